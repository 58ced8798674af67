/** What a clause says in other words. */

import {
  BE,
  type Clause,
  clauseWith,
  fillersOf,
  isCore,
  type Phrase,
  type Slot,
  slotIn,
  slotOf,
  slotWith,
  termOfKey,
} from './clause.ts';
import { keyOf, pattern, wordList } from './lexicon.ts';
import { gather } from './lists.ts';
import { IN, TO, UNTIL, VERB, WITH, WORD } from './named-words.ts';
import { isCurrency } from './numbers.ts';
import { VERBS } from './word-classes.ts';

export { predications } from './predications.ts';

const isExpression = wordList('paraphrases', 'expressions');
const together = pattern('together');

/** The predicate of "mais alto que": the subject is the higher on the scale. */
export function comparativeKey(scale: string): string {
  return `${WORD.more}_${scale}`;
}

/** What follows "que" or "do que", wherever the parser hung it. */
export function comparedWith(slots: readonly Slot[]): readonly Phrase[] {
  for (const { role, fillers } of slots) {
    const inner = role === 'than' ? fillers : gather(fillers, (filler) => comparedWith(filler.slots));
    if (inner.length > 0) return inner;
  }
  return [];
}

/** "Ter início" and "dar aula" are predicates of their own, whose roles include the noun's. */
export function asExpression(clause: Clause): Clause | undefined {
  const keyWith = ({ fillers }: Slot): string => `${clause.predicate.key}_${fillers[0].kinds[0]?.key}`;
  const slot = clause.slots.find((each) => !each.weak && each.role !== 'subject' && isExpression(keyWith(each)));
  if (!slot || slot.fillers[0].asks) return undefined;
  const slots = [...clause.slots.filter((other) => other !== slot && !other.weak), ...slot.fillers[0].slots];
  return clauseWith(clause, { predicate: termOfKey(keyWith(slot)), slots });
}

/** The sentence's own words do not tell a clause with other roles. */
function untold(clause: Clause, slots: readonly Slot[], negated: boolean = clause.negated): Clause {
  return clauseWith(clause, { slots, negated, opening: [], telling: '' });
}

/** "Ana e Rui têm dez e doze anos, respectivamente" */
function inPairs(clause: Clause): Clause[] | undefined {
  const membersOf = ({ fillers }: Slot): readonly Phrase[] =>
    fillers[0].aliases.length > 1 ? fillers[0].aliases : fillers;
  const paired = clause.slots.filter((slot) => !slot.weak && membersOf(slot).length > 1);
  if (paired.length < 2) return undefined;
  return membersOf(paired[0]).map((_, index) => {
    const slots = clause.slots.map((slot) =>
      paired.includes(slot) ? slotWith(slot, { fillers: membersOf(slot).slice(index, index + 1) }) : slot,
    );
    return untold(
      clause,
      slots.filter(({ fillers }) => fillers.length > 0),
    );
  });
}

function hasContrary({ fillers }: Slot): boolean {
  return fillers.some(({ contrary }) => contrary) && fillers.some(({ contrary }) => !contrary);
}

/** "Para Dora, e não para Selma" is two clauses, one of each polarity. */
function byPolarity(clause: Clause): Clause[] {
  if (!clause.slots.some(hasContrary)) return [clause];
  const only = (wanted: boolean): Slot[] =>
    clause.slots.map((slot) =>
      hasContrary(slot)
        ? slotWith(slot, { fillers: slot.fillers.filter(({ contrary }) => contrary === wanted) })
        : slot,
    );
  const own = clauseWith(clause, { slots: only(false) });
  const denies = clause.slots.some((slot) => !slot.weak && hasContrary(slot));
  return denies ? [own, untold(clause, only(true), !clause.negated)] : [own];
}

/** The role to which an exception is made: "todos", "ninguém", or else the last core role. */
function sweepingSlot(slots: readonly Slot[]): Slot | undefined {
  return (
    slots.find(({ fillers }) => fillers[0].sort === 'none' || fillers[0].determiner === 'universal') ??
    slots.find(({ fillers }) => fillers[0].sort === 'anyone') ??
    slots.findLast(({ role }) => isCore(role))
  );
}

/** "Todos saíram, exceto Rui", "ninguém além de Rui saiu" */
function exceptionTo(clause: Clause): Clause | undefined {
  const { slots } = clause;
  const excepts = ({ role }: Slot): boolean =>
    role === 'except' || (role === 'besides' && sweepingSlot(slots)?.fillers[0].sort === 'none');
  let exception = slots.find(excepts);
  for (const { fillers } of slots) for (const filler of fillers) exception ??= filler.slots.find(excepts);
  if (!exception) return undefined;
  const { fillers, role: marker } = exception;
  const sweeping = sweepingSlot(slots);
  const role = fillers[0].sort === 'time' ? 'time' : (sweeping?.role ?? 'subject');
  const others = slots.filter((slot) => slot.role !== role && slot.role !== marker && !slot.weak);
  return untold(clause, [...others, slotOf(role, fillers, sweeping?.preposition)], !clause.negated);
}

/** "Ao contrário de Rui, Ana nada" and "trouxe suco em vez de água" deny the same of the other. */
function ofRival(clause: Clause): Clause | undefined {
  const { slots, negated } = clause;
  const rival = slots.find(({ role }) => role === 'unlike' || (role === 'instead' && !negated));
  if (!rival) return undefined;
  const [{ sort }] = rival.fillers;
  const alike = slots.findLast((slot) => !slot.weak && isCore(slot.role) && slot.fillers[0].sort === sort);
  const replaced = rival.role === 'unlike' ? slotIn(slots, 'subject') : alike;
  if (!replaced || sort === 'clause') return undefined;
  const others = slots.filter((slot) => slot !== replaced && slot.role !== rival.role && !slot.weak);
  return untold(clause, [...others, slotOf(replaced.role, rival.fillers)], !negated);
}

/** "Ana e Rui se casaram" is "Ana casou com Rui". */
function withEachOther(clause: Clause): Clause | undefined {
  if (!VERBS.symmetric(clause.predicate.key)) return undefined;
  const pair = fillersOf(clause.slots, 'subject');
  if (pair.length !== 2 || fillersOf(clause.slots, WITH).length > 0) return undefined;
  const others = clause.slots.filter(({ role }) => !isCore(role));
  return clauseWith(clause, { slots: [slotOf('subject', [pair[0]]), slotOf(WITH, [pair[1]], WITH), ...others] });
}

/** "Rui, junto com Ana, saiu" says that Ana saiu. */
function ofCompanions(clause: Clause): Clause | undefined {
  const companions = clause.slots.find(
    ({ preposition, fillers }) => fillers[0].end < clause.verbAt && together().test(preposition),
  );
  if (!companions) return undefined;
  const others = clause.slots.filter((slot) => slot !== companions && slot.role !== 'subject');
  return untold(clause, [slotOf('subject', companions.fillers), ...others]);
}

/** What "abre das 10h às 22h" ends at 22h. */
function endOfRange(clause: Clause): Clause | undefined {
  const { predicate, slots, negated } = clause;
  const range =
    VERBS.spanning(predicate.key) && !negated ? slots.find(({ fillers }) => fillers[0].moment?.until) : undefined;
  const end = range?.fillers[0].moment?.until;
  if (!end) return undefined;
  const ending = untold(clause, [...slots.filter((slot) => slot !== range), slotOf('time', [end], TO)]);
  return clauseWith(ending, { predicate: termOfKey(VERB.end), lemma: VERB.end });
}

function verbOfOutcome({ predicate, reflexive, slots }: Clause, { sort, quantity }: Phrase): string | undefined {
  if (sort === 'time') return BE;
  if (quantity && isCurrency(quantity.unit)) return VERB.cost;
  const dated = slots.some(({ fillers }) => fillers[0].moment?.year);
  return VERBS.moving(predicate.key) && reflexive && sort === 'name' && !dated ? VERB.live : undefined;
}

/** What was "adiado para maio" is in maio; what "subiu para R$ 5" costs that; who "se mudou para Natal" lives there. */
function asOutcome(clause: Clause): Clause | undefined {
  const { predicate, slots, negated, tense } = clause;
  if (!VERBS.changing(predicate.key) || negated) return undefined;
  const goal = slots.find(({ preposition }) => preposition === WORD.for);
  const verb = goal && verbOfOutcome(clause, goal.fillers[0]);
  const objects = fillersOf(slots, 'object');
  const changed = objects.length > 0 ? objects : fillersOf(slots, 'subject');
  if (!verb || changed.length === 0 || (verb !== BE && tense !== 'past')) return undefined;
  const role = verb === VERB.live ? slotOf(IN, goal.fillers, IN) : verb === BE ? goal : slotOf('object', goal.fillers);
  const hours = slots.filter(
    ({ fillers, weak }) => verb === BE && !weak && fillers[0].moment?.clock && fillers[0].start > goal.fillers[0].start,
  );
  const outcome = untold(clause, [slotOf('subject', changed), role, ...hours]);
  return clauseWith(outcome, {
    predicate: termOfKey(verb),
    lemma: verb,
    tense: verb === BE ? 'none' : 'present',
    reflexive: false,
  });
}

/** Who "morou em Natal até 2019" does not now. */
function asEnded(clause: Clause): Clause | undefined {
  const { predicate, slots, negated, tense } = clause;
  if (tense !== 'past' || negated || !VERBS.state(predicate.key)) return undefined;
  const ended = slots.some(({ preposition, fillers }) => keyOf(preposition) === UNTIL && fillers[0].moment?.year);
  const others = slots.filter(({ role }) => role !== 'time');
  return ended && others.length > 1 ? clauseWith(untold(clause, others, true), { tense: 'present' }) : undefined;
}

function asComparative(clause: Clause): Clause | undefined {
  const { comparison, slots } = clause;
  const standards = comparison ? comparedWith(slots) : [];
  if (!comparison || standards.length === 0) return undefined;
  const subjects = fillersOf(slots, 'subject');
  const [higher, lower] = comparison.direction === 1 ? [subjects, standards] : [standards, subjects];
  const predicate = termOfKey(comparativeKey(comparison.scale));
  const lemma = clause.predicate.key === BE ? VERB.exceed : clause.lemma;
  return clauseWith(clause, { predicate, lemma, slots: [slotOf('subject', higher), slotOf('than', lower)] });
}

/** A clause, and what follows from it: its denied conjuncts, its exceptions, its comparison and the like. */
export function implied(clause: Clause): Clause[] {
  const pairs = clause.respective ? inPairs(clause) : undefined;
  if (pairs) return pairs;
  // Which goes with which could not be told.
  if (clause.respective && clause.slots.some(({ fillers }) => fillers.length > 1)) return [];
  const compared = asComparative(clause);
  // Who is "mais alto que" another need not be alto.
  if (compared && clause.predicate.key === BE && fillersOf(clause.slots, 'object')[0]?.sort === 'quality')
    return [compared];
  const others = [
    exceptionTo(clause),
    ofRival(clause),
    withEachOther(clause),
    ofCompanions(clause),
    endOfRange(clause),
    asOutcome(clause),
    asEnded(clause),
    compared ?? asExpression(clause),
  ];
  return byPolarity(clause).concat(others.filter((other) => other !== undefined));
}
