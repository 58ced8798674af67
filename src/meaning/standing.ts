import { ASSERTED, ATTRIBUTED, DOUBTED, PERMITTED, type Phrase, REQUIRED, type Slot, type Tense } from './clause.ts';
import { VERB, WITHOUT, WORD } from './named-words.ts';
import type { Node } from './outline.ts';
import type { VerbGroup } from './verb-group.ts';
import { VERBS, WORDS } from './word-classes.ts';

/** How far a clause is claimed to be true. */
interface Stance {
  readonly standing: string;
  readonly negated: boolean;
  readonly conditional: boolean;
  /** For a verb that has no tense of its own. */
  readonly tense: Tense;
}

/** What a clause's relative word stands for. */
export interface Antecedent {
  readonly word: Node | undefined;
  readonly fillers: readonly Phrase[];
}

/** What a clause inherits from the one above it or before it. */
export interface Setting extends Stance {
  /** Its subject, unless it has its own. */
  readonly subject: Slot | undefined;
  /** Roles that the tree hangs on a governing verb, and that are this clause's too. */
  readonly shared: readonly Slot[];
  readonly antecedent: Antecedent | undefined;
  /** The words of the governing verbs, from which its telling starts. */
  readonly from: number | undefined;
  readonly passive: boolean | undefined;
  readonly expectsSubjunctive: boolean;
}

export const PLAIN_STANCE: Stance = { standing: ASSERTED, negated: false, conditional: false, tense: 'none' };

/** The setting of a main clause. */
export const PLAIN: Setting = {
  standing: ASSERTED,
  negated: false,
  conditional: false,
  tense: 'none',
  subject: undefined,
  shared: [],
  antecedent: undefined,
  from: undefined,
  passive: undefined,
  expectsSubjunctive: false,
};

/** Field by field, for the same reason as `slotWith`. */
export function settingWith(setting: Setting, changes: Partial<Setting>): Setting {
  const { standing, negated, conditional, tense, subject, shared, antecedent, from, passive, expectsSubjunctive } =
    setting;
  const copy = {
    standing,
    negated,
    conditional,
    tense,
    subject,
    shared,
    antecedent,
    from,
    passive,
    expectsSubjunctive,
  };
  return Object.assign(copy, changes);
}

/** The outermost operator wins: what someone says must happen is still only said. */
export function standingUnder(outer: string, inner: string): string {
  return outer === ASSERTED || (outer === ATTRIBUTED && inner !== ASSERTED) ? inner : outer;
}

export function suspended(setting: Setting, standing: string): Setting {
  return settingWith(setting, { standing: standingUnder(setting.standing, standing) });
}

/** The key of a verb with its link to an infinitive, as grammar/meaning/verbs.txt writes it. */
export function linked(key: string, link: string): string {
  return link ? `${key}_${link}` : key;
}

export function modalOf(key: string, link: string): string | undefined {
  return VERBS.modal(linked(key, link)) ?? VERBS.modal(key);
}

function underModal(setting: Setting, key: string, modal: string): Setting {
  // "Não precisa pagar" frees from a duty, and forbids nothing.
  if (modal === REQUIRED && setting.negated && key !== REQUIRED) return suspended(setting, VERB.need);
  if (modal !== VERB.forbid) return suspended(setting, modal);
  return settingWith(suspended(setting, PERMITTED), { negated: !setting.negated });
}

/** The setting that a verb or adjective gives to the clause that it governs through `link`. */
export function governed(setting: Setting, key: string, link: string, finite: boolean): Setting {
  const modal = modalOf(key, link);
  if (modal) return underModal(setting, key, modal);
  const expression = linked(key, link);
  const is = (test: (key: string) => boolean): boolean => test(expression) || test(key);
  if (finite && link === WORD.whether) return suspended(settingWith(setting, { negated: false }), DOUBTED);
  // "Ninguém deixou de vir" is not "ninguém veio".
  if (is(VERBS.reversing) && setting.subject?.fillers[0].sort !== 'none')
    return settingWith(setting, { negated: !setting.negated });
  if (finite && link === WORD.that && VERBS.presupposing(key)) return settingWith(setting, { negated: false });
  if (is(VERBS.failing) || is(VERBS.ceasing))
    return setting.negated ? suspended(setting, key) : settingWith(setting, { negated: true });
  if (!finite && is(VERBS.aspectual))
    return key === VERB.go && setting.tense === 'present' ? settingWith(setting, { tense: 'future' }) : setting;
  if (!setting.negated && (is(VERBS.causative) || (finite && is(VERBS.factive)))) return setting;
  const own = VERBS.speech(key) ? VERB.say : key;
  // Who "não quer sair" wants not to. Who "não disse que saiu" said nothing, either way.
  if (!finite || !setting.negated) return suspended(setting, own);
  return settingWith(setting, { standing: standingUnder(setting.standing, `${WORD.not}_${own}`), negated: false });
}

function tenseUnder(given: Tense, { tense, mood, perfect }: VerbGroup): Tense {
  const dependent = tense === 'none' || (mood === 'subjunctive' && !perfect && given !== 'none');
  return dependent ? given : tense;
}

function underAdverbs(given: Setting, adverbs: readonly string[]): Setting {
  const setting = adverbs.some(WORDS.doubt) ? suspended(given, DOUBTED) : given;
  if (!adverbs.some(WORDS.nearMiss)) return setting;
  const missed = setting.tense === 'past' && !setting.negated;
  return missed ? settingWith(setting, { negated: true }) : suspended(setting, WORD.almost);
}

function underRole(setting: Setting, { role, fillers }: Slot): Setting {
  if (role === 'condition') return settingWith(setting, { conditional: true });
  if (role !== 'source') return setting;
  return suspended(setting, fillers[0].kinds.some(({ key }) => WORDS.hearsay(key)) ? VERB.say : ATTRIBUTED);
}

function underMood(setting: Setting, { mood }: VerbGroup): Setting {
  if (mood === 'imperative') return suspended(setting, REQUIRED);
  const unreal = mood === 'conditional' || (mood === 'subjunctive' && !setting.expectsSubjunctive);
  return unreal && !setting.conditional ? suspended(setting, DOUBTED) : setting;
}

/** What a clause's own mood, negation, adverbs and roles add to the setting that it is given. */
export function ownStance(
  given: Setting,
  group: VerbGroup,
  adverbs: readonly string[],
  slots: readonly Slot[],
): Setting {
  const nobody = slots.some(({ role, fillers }) => role !== WITHOUT && fillers[0].sort === 'none');
  const negated = nobody || given.negated !== group.negated;
  const own = settingWith(given, { tense: tenseUnder(given.tense, group), negated });
  const setting = slots.reduce(underRole, underAdverbs(own, adverbs));
  return underMood(group.modal ? governed(setting, group.modal, '', false) : setting, group);
}
