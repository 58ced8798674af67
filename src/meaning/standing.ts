import { ASSERTED, ATTRIBUTED, DOUBTED, PERMITTED, REQUIRED, type Slot, type Tense } from './clause.ts';
import type { VerbGroup } from './verb-group.ts';
import { VERBS, WORDS } from './word-classes.ts';

/** How far a clause is claimed to be true. */
export interface Stance {
  readonly standing: string;
  readonly negated: boolean;
  readonly conditional: boolean;
  /** For a verb that has no tense of its own. */
  readonly tense: Tense;
}

export const PLAIN: Stance = { standing: ASSERTED, negated: false, conditional: false, tense: 'none' };

/** The outermost operator wins: what someone says must happen is still only said. */
export function suspended<Suspended extends Stance>(stance: Suspended, standing: string): Suspended {
  const firm = stance.standing === ASSERTED || (stance.standing === ATTRIBUTED && standing !== ASSERTED);
  return firm ? { ...stance, standing } : stance;
}

function underModal(stance: Stance, modal: string): Stance {
  const forbids = modal === 'proibir';
  return { ...suspended(stance, forbids ? PERMITTED : modal), negated: stance.negated !== forbids };
}

/** The stance that a verb or adjective gives to the clause that it governs through `link`. */
export function governed(stance: Stance, key: string, link: string, finite: boolean): Stance {
  const has = (test: (key: string) => unknown): boolean => Boolean(test(`${key}_${link}`) || test(key));
  const modal = VERBS.modal(`${key}_${link}`) ?? VERBS.modal(key);
  // "Não precisa pagar" frees from a duty, and forbids nothing.
  if (modal === REQUIRED && stance.negated && key !== REQUIRED) return suspended(stance, 'precisar');
  if (modal) return underModal(stance, modal);
  if (has(VERBS.failing) || has(VERBS.ceasing))
    return stance.negated ? suspended(stance, key) : { ...stance, negated: true };
  if (!finite && has(VERBS.aspectual))
    return key === 'ir' && stance.tense === 'present' ? { ...stance, tense: 'future' } : stance;
  const holds = !stance.negated && (has(VERBS.causative) || (finite && has(VERBS.factive)));
  return { ...(holds ? stance : suspended(stance, VERBS.speech(key) ? 'dizer' : key)), negated: false };
}

/** What a clause's own mood, negation and adverbs add to the stance that it is given. */
export function ownStance(
  given: Stance,
  group: VerbGroup,
  adverbs: readonly string[],
  slots: readonly Slot[],
  expectsSubjunctive: boolean,
): Stance {
  const neither = slots.some(({ role, fillers }) => role !== 'sem' && fillers[0].sort === 'none');
  let stance: Stance = {
    ...given,
    tense:
      group.tense === 'none' || (group.mood === 'subjunctive' && !group.perfect && given.tense !== 'none')
        ? given.tense
        : group.tense,
    negated: neither || given.negated !== group.negated,
  };
  if (adverbs.some(WORDS.doubt)) stance = suspended(stance, DOUBTED);
  if (adverbs.some(WORDS.nearMiss))
    stance = stance.tense === 'past' && !stance.negated ? { ...stance, negated: true } : suspended(stance, 'quase');
  for (const {
    role,
    fillers: [source],
  } of slots) {
    if (role === 'source')
      stance = suspended(stance, source.kinds.some(({ key }) => WORDS.hearsay(key)) ? 'dizer' : ATTRIBUTED);
    if (role === 'condition') stance = { ...stance, conditional: true };
  }
  if (group.modal) stance = governed(stance, group.modal, '', false);
  if (group.mood === 'imperative') return suspended(stance, REQUIRED);
  const unreal = group.mood === 'conditional' || (group.mood === 'subjunctive' && !expectsSubjunctive);
  return unreal && !stance.conditional ? suspended(stance, DOUBTED) : stance;
}
