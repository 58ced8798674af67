/** The numbers and dates by which things may be ranked, when no text compares them. */

import { BE, type Clause, fillersOf, type Slot, termOfKey } from '../meaning/clause.ts';
import { keyOf, sectionOf } from '../meaning/lexicon.ts';
import { BY, IN, OF, VERB } from '../meaning/named-words.ts';
import type { Describer } from '../questions/descriptions.ts';
import type { Description, Filler, Valued } from '../questions/query.ts';
import { firmSlots, headOf } from '../questions/slots.ts';
import { nounOf, valuedIn } from '../questions/units.ts';
import { KEYS } from '../questions/word-classes.ts';
import { SCALES } from './word-classes.ts';

/** An event that those who are compared take part in, and the value in it that ranks them. */
export interface Basis {
  readonly clause: Clause;
  readonly measure: Valued;
  /** -1 when the greater value is the lesser on the scale. */
  readonly sign: 1 | -1;
  /** The role of those that are compared. */
  readonly role: string;
}

/** The roles that hold those who are compared, or the comparison itself. */
const COMPARING_ROLES = ['subject', 'than', 'manner', OF, 'aside', 'predicative'];
const DATE: Filler = { dated: true, cost: 0 };
const ANY_NUMBER: Filler = { units: 'any', cost: 0 };
const NUMBER_OF_VERB: Filler = { ...ANY_NUMBER, roles: ['object', BY, OF, 'time', IN, 'aside'] };

function basis(clause: Clause, filler: Filler, counted?: Description): Basis {
  return { clause, measure: { filler, counted }, sign: 1, role: 'subject' };
}

/** The slots that say which event is meant. */
function circumstancesOf({ slots }: Clause): Slot[] {
  return firmSlots(slots).filter(
    ({ role, fillers }) => !COMPARING_ROLES.includes(role) && !SCALES.order(fillers[0].kinds[0]?.spelling ?? ''),
  );
}

/** "Quem chegou antes de Rui?" ranks by the event's date. `standard` is the slot of "antes de Rui". */
export function basisInTime(clause: Clause, standard: Slot | undefined, role = 'subject'): Basis {
  const doers = clause.slots.filter(
    (slot) => slot.role === 'subject' && role !== 'subject' && !SCALES.order(slot.fillers[0].kinds[0]?.spelling ?? ''),
  );
  const slots = [...doers, ...circumstancesOf(clause)].filter((slot) => slot !== standard && !slot.fillers[0].asks);
  return { ...basis({ ...clause, slots }, DATE), role };
}

/** Those under [measures] in scales.txt. */
function listedBases(clause: Clause, scale: string, describer: Describer): Basis[] {
  return sectionOf('scales', 'measures')
    .map((line) => line.split(/:?\s+/))
    .filter(([name]) => keyOf(name) === scale)
    .map(([, verb, unit]) => {
      const event: Clause = { ...clause, predicate: termOfKey(verb), tense: 'none', reflexive: false, slots: [] };
      return {
        clause: event,
        measure: valuedIn(keyOf(unit), describer),
        sign: unit.startsWith('-') ? -1 : 1,
        role: 'subject',
      };
    });
}

/** A number that a question gives as a bound, with the event that it measures. */
export interface Threshold {
  readonly basis: Basis;
  readonly direction: 1 | -1;
  readonly value: number;
}

export function thresholdIn(clause: Clause, describer: Describer): Threshold | undefined {
  if (clause.negated) return undefined;
  for (const slot of firmSlots(clause.slots).filter(({ role }) => role !== 'subject')) {
    const [{ quantity, kinds }] = slot.fillers;
    const bound = SCALES.bound(quantity?.text.split(' ')[0].toLowerCase() ?? '');
    if (!quantity || !bound) continue;
    const event = { ...clause, slots: circumstancesOf(clause).filter((other) => other !== slot) };
    const counted = quantity.unit === '' && kinds[0] ? nounOf(kinds[0].key, describer) : undefined;
    const { unit, value } = quantity;
    return { basis: basis(event, { units: [unit], cost: 0 }, counted), direction: bound === 'more' ? 1 : -1, value };
  }
  return undefined;
}

/** The ways to rank on the scale of a clause's comparison, the likeliest first. */
export function basesOnScale(clause: Clause, scale: string, describer: Describer): Basis[] {
  const { key } = clause.predicate;
  const listed = listedBases(clause, scale, describer);
  if (key === BE) return listed;
  // "Qual item tem a maior chance?" ranks by the column or the noun "chance".
  const attribute = fillersOf(clause.slots, 'object')[0]?.kinds[0];
  const column =
    attribute && key === VERB.have
      ? [{ ...basis({ ...clause, predicate: attribute, slots: [] }, ANY_NUMBER), role: OF }]
      : [];
  if (column.length > 0 && SCALES.ofSize(scale)) return column;
  // "Quem vendeu mais livros?" ranks by the number in the slot that names the scale.
  const holdsScale = ({ role, fillers: [first] }: Slot): boolean =>
    headOf(first) === scale || (role === 'object' && first.kinds.length === 0);
  const circumstances = circumstancesOf(clause);
  const counts = circumstances.some(holdsScale) && scale !== key && listed.length === 0 && !KEYS.quantity(scale);
  const event = { ...clause, slots: circumstances.filter((slot) => !holdsScale(slot)) };
  return [basis(event, NUMBER_OF_VERB, counts ? nounOf(scale, describer) : undefined), ...listed, ...column];
}
