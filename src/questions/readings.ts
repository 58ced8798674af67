import {
  BE,
  type Clause,
  fillersOf,
  isCore,
  PERMITTED,
  REQUIRED,
  type Slot,
  slotIn,
  slotOf,
} from '../meaning/clause.ts';
import { asExpression, predications } from '../meaning/implications.ts';
import { isA, isPersonalTie, PERSON } from '../meaning/kinds.ts';
import { OF, TO, VERB, WITH } from '../meaning/named-words.ts';
import { VERBS } from '../meaning/word-classes.ts';
import { copularReadings, nameReadings } from './copular-readings.ts';
import type { Describer } from './descriptions.ts';
import { fieldReadings } from './field-readings.ts';
import { ANY_VERB, COST, rolesOf } from './query.ts';
import type { Question } from './question.ts';
import { type Reading, ReadingBuilder, withPattern } from './reading.ts';
import { firmSlots, holdsGap, phrasesOf, withChange } from './slots.ts';
import { tensesFor } from './stances.ts';
import { KEYS } from './word-classes.ts';

const INVERSION_COST = 3;

/** The ways to look for the answer to one question, the most literal first. */
export function readingsOf(question: Question, describer: Describer): Reading[] {
  const builder = new ReadingBuilder(question, describer);
  const { clause } = question;
  const { key } = clause.predicate;
  const copular = key === BE || (VERBS.linking(key) && predications(clause).length > 0);
  const expression = asExpression(clause);
  const [bearer] = [...fillersOf(clause.slots, 'subject'), ...fillersOf(clause.slots, 'object')];
  return [
    ...(copular ? copularReadings(builder) : []),
    ...(VERBS.naming(key) ? nameReadings(builder, bearer) : []),
    ...(expression ? [builder.verbal(expression, 0)] : []),
    ...deedReadings(builder),
    ...eventReadings(builder),
    ...(copular && equates(question) ? [] : [builder.verbal(clause, copular ? 1 : 0)]),
    ...censusReadings(builder),
    ...resultReadings(builder),
    ...invertedReadings(builder),
    ...fieldReadings(builder),
  ].sort((a, b) => a.cost - b.cost);
}

/** Whether a copula only joins two descriptions, so that the copular readings say all that its verb would. */
function equates({ clause, asked }: Question): boolean {
  if (clause.slots.filter(({ role }) => isCore(role)).length < 2) return false;
  return asked ? isCore(asked.role) : predications(clause).some(({ description }) => description.slots.length > 0);
}

/** "O que Ana fez?", "O que acontece com quem falta?": any verb will do, and is the answer. */
function deedReadings(builder: ReadingBuilder): Reading[] {
  const { clause, asked } = builder.question;
  const { key } = clause.predicate;
  const befalls = KEYS.befalling(key);
  if (asked?.want !== 'thing' || asked.noun || !(befalls || key === VERB.do)) return [];
  const given = firmSlots(clause.slots)
    .filter(({ fillers }) => !holdsGap(fillers[0]))
    .map((slot) => (befalls && [WITH, TO].includes(slot.role) ? { ...slot, role: 'subject' } : slot));
  const slots = builder.describer.slots(given);
  if (slots.length === 0) return [];
  const base = builder.build([], slots, undefined, befalls ? 0 : 3);
  const ruled = clause.tense === 'past' ? {} : { [REQUIRED]: 1, [PERMITTED]: 1 };
  const reading = withPattern(base, {
    standings: { ...base.query.pattern.standings, ...ruled },
    tenses: tensesFor(clause.tense, key, false),
    frames: [{ predicate: ANY_VERB, roles: rolesOf(slots), cost: 0 }],
  });
  return [{ ...reading, asked, shows: 'deed' }];
}

/** "Quando foi o casamento de Ana?": the subject names an event, which the text may tell with a verb. */
function eventReadings(builder: ReadingBuilder): Reading[] {
  const { clause, asked } = builder.question;
  if (!asked || !VERBS.happening(clause.predicate.key) || fillersOf(clause.slots, 'object').length > 0) return [];
  const [event] = fillersOf(clause.slots, 'subject');
  if (event?.sort !== 'noun' || event.asks) return [];
  const readings = builder.nominal(event, [], asked, 2);
  if (asked.want !== 'time' || isA(event.kinds[0]?.key ?? PERSON, PERSON)) return readings;
  return [...readings, builder.implied(ANY_VERB, [slotOf('subject', [event])], asked, COST.nearby)];
}

/** "Quantos moderadores tem?" counts those who are one, and "Quantos filhos José tem?" those who are his. */
function censusReadings(builder: ReadingBuilder): Reading[] {
  const { clause, asked } = builder.question;
  if (asked?.want !== 'count' || !asked.noun || !KEYS.existing(clause.predicate.key)) return [];
  const given = phrasesOf(firmSlots(clause.slots)).filter(({ asks, text }) => !asks && text);
  if (clause.negated || given.length > (isPersonalTie(asked.noun) ? 1 : 0)) return [];
  const counted = {
    ...asked.phrase,
    asks: undefined,
    plural: true,
    slots: [...asked.phrase.slots, ...given.map((owner) => slotOf(OF, [owner]))],
  };
  return builder.nominal(counted, [], { ...asked, role: 'subject', noun: undefined }, COST.nearby).map((reading) => {
    const { gap } = reading.query;
    const holders = gap && { ...gap, fillers: gap.fillers.filter(({ roles }) => roles === 'own') };
    return { ...reading, query: { ...reading.query, gap: holders } };
  });
}

/** "Quantas famílias ficaram desalojadas?" asks whom something desalojou. */
function resultReadings(builder: ReadingBuilder): Reading[] {
  const { clause, asked } = builder.question;
  const state = slotIn(clause.slots, 'predicative');
  const [subject, verb] = [slotIn(clause.slots, 'subject'), state?.fillers[0].kinds[0]];
  if (
    !VERBS.passiveAuxiliary(clause.predicate.key) ||
    !subject ||
    !verb?.key.endsWith('r') ||
    verb.key === verb.spelling
  )
    return [];
  const slots = withChange(clause.slots, subject, { role: 'object' }).filter((slot) => slot !== state);
  const gap = asked?.role === 'subject' ? { ...asked, role: 'object' } : asked;
  return [builder.verbal({ ...clause, predicate: verb, slots }, 1, gap)];
}

/** A phrase after the verb may have the other core role than the tree gives it. */
function invertedReadings(builder: ReadingBuilder): Reading[] {
  const { clause, asked } = builder.question;
  const cores = firmSlots(clause.slots).filter(({ role }) => isCore(role));
  const other = cores.find(({ fillers }) => !fillers[0].asks);
  if (!other || clause.predicate.key === BE || other.fillers[0].start < clause.verbAt) return [];
  const recast = (role: string): Clause => ({ ...clause, slots: withChange(clause.slots, other, { role }) });
  // "Onde divulgaram as senhas?"
  if (cores.length === 1 && other.role === 'subject' && other.fillers[0].plural)
    return [builder.verbal(recast('object'), INVERSION_COST)];
  // In "O que diz a lei?" the phrase after the verb may be its subject; after "quem" it never is.
  if (!asked || (asked.want === 'person' && other.role === 'object') || isBareObject(other)) return [];
  if (cores.length !== 2 || !cores.some(({ role }) => role === asked.role)) return [];
  return [builder.verbal(recast(asked.role), INVERSION_COST, { ...asked, role: other.role })];
}

function isBareObject({ role, fillers: [{ determiner, sort }] }: Slot): boolean {
  return role === 'object' && determiner === 'bare' && sort !== 'name';
}
