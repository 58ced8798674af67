/** What answers a question of yes or no. */
import {
  ASSERTED,
  BE,
  type Clause,
  fillersOf,
  PERMITTED,
  REQUIRED,
  slotOf,
  type Term,
  termOfKey,
} from '../meaning/clause.ts';
import { withFillers } from '../meaning/clauses.ts';
import { keyOf, pairsOf } from '../meaning/lexicon.ts';
import { COST, type Pattern } from '../questions/query.ts';
import { IN, WITH } from '../questions/vocabulary.ts';
import type { Match } from '../store/answers.ts';

export interface Verdict {
  readonly kind: 'yes' | 'no';
  /** The newest first. */
  readonly matches: readonly Match[];
  readonly cost: number;
}

/** "Não" only when the text denies at least as much as was asked: "não comeu o pudim" does not deny "comeu". */
export function verdictOf(rows: readonly Match[], { slots }: Pattern, { standing }: Clause): Verdict | undefined {
  const detailsAsked = slots.filter(({ role }) => role !== 'subject').length;
  // That something was once done does not show that it is allowed.
  const isPrecedent = (row: Match): boolean =>
    standing === PERMITTED && row.standing === ASSERTED && row.tense !== 'present';
  // That Biro is "o atacante" does not show where he will stay, though "ficar" may mean "ser".
  const isAside = ({ kind, cost, rewording, predicate }: Match): boolean =>
    kind === 'noun' && predicate === BE && rewording > 0 && cost > rewording;
  const telling = rows
    .filter((row) => row.cost <= COST.prose && !isPrecedent(row) && !isAside(row))
    .filter(({ negated, details }) => negated === 0 || details <= detailsAsked);
  const matches = telling
    .filter(({ cost }) => cost === telling[0].cost)
    .sort((a, b) => b.time - a.time || b.sentence_id - a.sentence_id);
  const [newest] = matches;
  if (!newest) return undefined;
  const denied = newest.negated === 1 || (standing === REQUIRED && newest.standing !== REQUIRED);
  return { kind: denied ? 'no' : 'yes', matches, cost: newest.cost };
}

/** "Pode levar cães?" is also answered by a rule on the thing itself: "Cães são proibidos". */
export function rulingsOn(clause: Clause): { clause: Clause; forbids: boolean }[] {
  if (clause.standing !== PERMITTED) return [];
  const thing = ['object', WITH, 'subject']
    .flatMap((role) => fillersOf(clause.slots, role))
    .find(({ sort }) => sort === 'noun' || sort === 'name');
  if (!thing) return [];
  const slots = [slotOf('object', [thing]), ...clause.slots.filter(({ role }) => [IN, 'place', 'time'].includes(role))];
  return pairsOf('questions', 'rulings').map(([ruling, verb]) => ({
    clause: { ...clause, predicate: termOfKey(verb), standing: ASSERTED, slots },
    forbids: ruling === 'forbids',
  }));
}

function antonymsOf(key: string | undefined): Term[] {
  return pairsOf('verbs', 'opposites').flatMap(([name, opposite]) => {
    if (keyOf(name) === key) return [termOfKey(opposite)];
    return opposite === key ? [termOfKey(keyOf(name))] : [];
  });
}

/** The clause with the opposite of its verb or adjective: "rejeitou" for "aprovou". */
export function oppositesOf(clause: Clause): Clause[] {
  const { key } = clause.predicate;
  if (key !== BE) return antonymsOf(key).map((predicate) => ({ ...clause, predicate }));
  const [quality] = fillersOf(clause.slots, 'object');
  return antonymsOf(quality?.kinds[0]?.key).map((term) =>
    withFillers(clause, 'object', [{ ...quality, kinds: [term] }]),
  );
}
