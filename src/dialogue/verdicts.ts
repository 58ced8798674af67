/** What answers a question of yes or no. */

import {
  ASSERTED,
  BE,
  BLANK_PHRASE,
  type Clause,
  fillersOf,
  PERMITTED,
  type Phrase,
  REQUIRED,
  slotOf,
  type Term,
  termOfKey,
} from '../meaning/clause.ts';
import { withFillers } from '../meaning/clauses.ts';
import { keyOf, pairsOf } from '../meaning/lexicon.ts';
import { IN, OF, WITH } from '../meaning/named-words.ts';
import { nounsOfDeed } from '../questions/paraphrase-rules.ts';
import { COST, type Pattern } from '../questions/query.ts';
import { firmSlots } from '../questions/slots.ts';
import type { Match } from '../store/answers.ts';
import { isKnownWord } from '../syntax/parser.ts';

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
    (predicate === BE || rewording > COST.paraphrase + 1) &&
    (kind === 'noun' && rewording > 0 ? cost > rewording : cost - rewording >= 2 * COST.inClause);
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

/** The clause as a noun: "o uso de celular" for "usar celular". */
function deedsOf({ predicate, slots }: Clause): Phrase[] {
  const complements = firmSlots(slots)
    .filter(({ role }) => role !== 'subject')
    .map((slot) => (slot.role === 'object' ? { ...slot, role: OF } : slot));
  return nounsOfDeed(predicate.key)
    .filter(isKnownWord)
    .map((noun) => ({ ...BLANK_PHRASE, text: noun, kinds: [termOfKey(noun)], slots: complements }));
}

/** "Pode levar cães?" is also answered by a rule on the thing itself: "Cães são proibidos". */
export function rulingsOn(clause: Clause): { clause: Clause; forbids: boolean }[] {
  if (clause.standing !== PERMITTED && clause.predicate.key !== PERMITTED) return [];
  const thing = ['object', WITH, 'subject']
    .flatMap((role) => fillersOf(clause.slots, role))
    .find(({ sort }) => sort === 'noun' || sort === 'name');
  const circumstances = clause.slots.filter(({ role }) => [IN, 'place', 'time'].includes(role));
  const ruled = [
    ...(thing ? [[slotOf('object', [thing]), ...circumstances]] : []),
    ...deedsOf(clause).map((deed) => [slotOf('object', [deed])]),
  ];
  return ruled.flatMap((slots) =>
    pairsOf('questions', 'rulings').map(([ruling, verb]) => ({
      clause: {
        ...clause,
        predicate: termOfKey(verb),
        standing: ASSERTED,
        tense: clause.tense === 'past' ? 'past' : 'future',
        slots,
      },
      forbids: ruling === 'forbids',
    })),
  );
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
