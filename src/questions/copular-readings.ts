/** Readings of questions with "ser" and its like, whose meaning lies in their nouns. */

import { BE, fillersOf, type Phrase, type Slot, slotOf } from '../meaning/clause.ts';
import { predications } from '../meaning/implications.ts';
import { isA, isPosition, membersOf, PERSON } from '../meaning/kinds.ts';
import { ASKS, IN, OF, VERB, WORD } from '../meaning/named-words.ts';
import { type Asked, askedOf, questionOfNoun, ROLE_OF_ADVERB } from './gaps.ts';
import { synonymsOf } from './paraphrase-rules.ts';
import type { Description } from './query.ts';
import { COST } from './query.ts';
import { type Reading, type ReadingBuilder, withPattern } from './reading.ts';
import { headOf } from './slots.ts';
import { FORMS } from './word-classes.ts';

export function copularReadings(builder: ReadingBuilder): Reading[] {
  const { clause, asked } = builder.question;
  const sides = ['subject', 'object', 'predicative']
    .flatMap((role) => fillersOf(clause.slots, role))
    .filter(({ text }) => text !== '');
  if (!asked || !sides.includes(asked.phrase))
    return predications(clause).flatMap(({ description, holders }) => builder.nominal(description, holders, asked, 0));
  const topic = sides.find((phrase) => phrase !== asked.phrase);
  if (!topic) return [];
  const subject = [slotOf('subject', [topic])];
  if (asked.want === 'time') return [builder.implied(BE, subject, { ...asked, role: 'time' }, 0)];
  if (asked.want === 'place') return [builder.implied(BE, subject, { ...asked, role: IN }, 0)];
  if (asked.want === 'count' || asked.want === 'amount') return quantityReadings(builder, topic, asked);
  if (isNamed(topic)) return identityReadings(builder, topic, asked);
  if (headOf(topic) === WORD.name && topic.slots.length === 1)
    return [
      ...nameReadings(builder, topic.slots[0].fillers[0]),
      ...builder.nominal(topic, [], { ...asked, role: 'subject' }, 1),
    ];
  return descriptionReadings(builder, topic, asked);
}

/** "Como se chama o gato de Ana?" asks who is the gato. */
export function nameReadings(builder: ReadingBuilder, bearer: Phrase | undefined): Reading[] {
  const { asked } = builder.question;
  if (!bearer || !asked || bearer.asks) return [];
  return builder.nominal(bearer, [], { ...asked, want: 'thing', role: 'subject', noun: undefined }, 0);
}

function isNamed({ sort, aliases }: Phrase): boolean {
  return sort === 'name' || sort === 'speaker' || aliases.some((alias) => alias.sort === 'name');
}

/** "Quantos são os alunos?", "Quanto é o ingresso?" */
function quantityReadings(builder: ReadingBuilder, topic: Phrase, asked: Asked): Reading[] {
  const want = topic.plural ? 'count' : asked.want;
  return [
    builder.implied(VERB.cost, [slotOf('subject', [topic])], { ...asked, role: 'object' }, want === 'amount' ? 0 : 1),
    ...builder.nominal(topic, [], { ...asked, want, role: 'subject' }, 0),
  ];
}

/** What the text says that the topic is, or means. */
function definition(builder: ReadingBuilder, verb: string, topic: Phrase, asked: Asked, cost: number): Reading {
  const reading = builder.implied(
    verb,
    [slotOf('subject', [topic])],
    { ...asked, want: 'thing', role: 'object' },
    cost,
  );
  return { ...reading, shows: 'extent' };
}

function definitions(builder: ReadingBuilder, topic: Phrase, asked: Asked): Reading[] {
  return [definition(builder, BE, topic, asked, 0), definition(builder, VERB.mean, topic, asked, 1)];
}

/** "Quem é Ana?" */
function identityReadings(builder: ReadingBuilder, topic: Phrase, asked: Asked): Reading[] {
  const readings = definitions(builder, topic, asked);
  // "Admin", in lower case, may have been taken for a name.
  if (topic.kinds.length === 0 && /\p{Lu}/u.test(topic.text)) return readings;
  return [...readings, builder.implied(BE, [slotOf('object', [topic])], { ...asked, role: 'subject' }, 1)];
}

/** "Quem é o diretor?" asks who fits the description, and "O que é um soneto?" what it means. */
function descriptionReadings(builder: ReadingBuilder, topic: Phrase, asked: Asked): Reading[] {
  const defines = topic.sort === 'noun' && FORMS.definitionOpening(asked.phrase.text);
  const readings = builder.nominal(topic, [], { ...asked, role: 'subject' }, defines ? 1 : 0);
  if (defines) readings.push(...definitions(builder, topic, asked));
  if (topic.sort !== 'noun' || asked.want === 'person') return readings;
  if (!defines) readings.push(definition(builder, BE, topic, asked, 4));
  const isSomebody = isA(headOf(topic), PERSON) && !isPosition(headOf(topic));
  return isSomebody ? readings : [...readings, ...attributeReadings(builder, topic, asked)];
}

/** "Qual é a profissão de Ana?", "Qual é a área da vila?": something that the owner is or has. */
function attributeReadings(builder: ReadingBuilder, attribute: Phrase, asked: Asked): Reading[] {
  const owner = attribute.slots.find(({ role }) => role === OF);
  if (attribute.kinds.length === 0) return [];
  // "Qual é a multa?" and "uma multa de 2%".
  if (!owner) return builder.nominal(attribute, [], { ...asked, want: 'amount', role: OF }, COST.nearby);
  const given = [slotOf('subject', owner.fillers), ...attribute.slots.filter((slot) => slot !== owner)];
  const among = [kindOfAttribute(builder, attribute)];
  const valued = (verb: string, cost: number): Reading =>
    onlyIfSaid(builder.implied(verb, given, { ...asked, role: 'object' }, cost, among));
  const words = builder.wordsOf(given).map((word) => ({ ...word, optional: false }));
  const measured = builder.nominal({ ...attribute, slots: [] }, [], { ...asked, want: 'amount', role: OF }, 1);
  return [
    valued(BE, 2),
    ...measured.map((reading) => withPattern(reading, { words })),
    valued(VERB.have, 4),
    ...adverbialReadings(builder, attribute, given, asked),
  ];
}

/** A value is a kind of the attribute or of a synonym of it: "médica" for "profissão". */
function kindOfAttribute({ describer }: ReadingBuilder, attribute: Phrase): Description {
  const kind = describer.describe({ ...attribute, slots: [], clauses: [] });
  if (!kind.head) return kind;
  const wider = synonymsOf(headOf(attribute)).flatMap((key) => membersOf(key));
  return { ...kind, head: { ...kind.head, near: [...kind.head.near, ...wider] }, sort: 'quality' };
}

/** Takes no answer on trust: the text must say that it is of the kind asked for. */
function onlyIfSaid(reading: Reading): Reading {
  const { query } = reading;
  return { ...reading, query: { ...query, gap: query.gap && { ...query.gap, unsaid: undefined } } };
}

/** "Qual é a data da festa?" asks when the festa is. The owner is the first of `given`. */
function adverbialReadings(
  builder: ReadingBuilder,
  attribute: Phrase,
  given: readonly Slot[],
  asked: Asked,
): Reading[] {
  const word = questionOfNoun(headOf(attribute));
  if (!word) return [];
  const phrase = { ...asked.phrase, asks: ASKS.what, kinds: attribute.kinds.slice(0, 1) };
  const adverbial = askedOf(phrase, { role: ROLE_OF_ADVERB[word] ?? 'object', preposition: '' });
  if (adverbial.want === 'person' || adverbial.want === 'thing') return [];
  const [owner] = given[0].fillers;
  return [
    builder.implied(word === ASKS.howMuch ? VERB.cost : BE, given, adverbial, 2),
    ...(owner?.sort === 'noun' ? builder.nominal(owner, [], adverbial, 3) : []),
  ];
}
