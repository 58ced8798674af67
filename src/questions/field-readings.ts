/** Readings that look in fields and tables, where there are words and values but no roles. */

import { ASSERTED, type Clause, fillersOf, slotIn } from '../meaning/clause.ts';
import { keysOfMoment } from '../meaning/dates.ts';
import { PERSON } from '../meaning/kinds.ts';
import { keyOf, pairsOf } from '../meaning/lexicon.ts';
import { ASKS, WITHOUT } from '../meaning/named-words.ts';
import { unitOf } from '../meaning/numbers.ts';
import { VERBS } from '../meaning/word-classes.ts';
import { isKnownWord } from '../syntax/parser.ts';
import { fillersFor } from './fillers.ts';
import type { Asked, Want } from './gaps.ts';
import { nounsOfDeed } from './paraphrase-rules.ts';
import type { Filler, Frame, Stray, Wanted } from './query.ts';
import type { Question } from './question.ts';
import type { Reading, ReadingBuilder } from './reading.ts';
import { firmSlots, headOf, phrasesOf } from './slots.ts';
import { absent } from './strays.ts';
import { nounOf } from './units.ts';
import { KEYS, LISTS } from './word-classes.ts';

const QUESTION_OF_WANT: Partial<Record<Want, string>> = {
  time: ASKS.when,
  place: ASKS.where,
  amount: ASKS.howMuch,
  person: ASKS.who,
  cause: ASKS.why,
};

const field = (predicate: string, cost: number): Frame => ({ predicate, roles: ['subject'], cost });

/** A field or a table's row that holds all the question's words, and a value of the kind that it asks for. */
export function fieldReadings(builder: ReadingBuilder): Reading[] {
  const { clause, asked } = builder.question;
  if (
    !asked ||
    clause.negated ||
    slotIn(clause.slots, WITHOUT) ||
    (clause.comparison && asked.role === 'subject') ||
    asked.want === 'manner' ||
    asked.want === 'purpose'
  )
    return [];
  const words = neededWords(builder, asked);
  const base = builder.build([], [{ role: 'subject', description: undefined }], asked, 0);
  const options = builder.question.options.map((option) => builder.describer.describe(option));
  // A number counts what its own cell or heading names, and not whatever the document is about.
  const counted =
    asked.want === 'count' && asked.noun && !unitOf(asked.noun) ? [nounOf(asked.noun, builder.describer)] : [];
  const reading = (frames: readonly Frame[], fillers: readonly Filler[], cost: number): Reading => {
    const strays = [...datesIn(clause), ...(frames.length === 0 ? oppositeFields(clause) : [])];
    const pattern = { ...base.query.pattern, frames, standings: { [ASSERTED]: 0 }, words };
    return {
      ...base,
      cost,
      query: {
        pattern,
        strays,
        gap: { slot: 0, fillers, among: frames.length === 0 ? [...options, ...counted] : options, unsaid: undefined },
      },
    };
  };
  const columns = phrasesOf(firmSlots(clause.slots)).flatMap((phrase) =>
    phrase.asks || !headOf(phrase) ? [] : field(headOf(phrase), 0),
  );
  const names = fieldNames(builder.question, asked);
  const priced = VERBS.paying(clause.predicate.key);
  const values = tellingValues(asked).filter(({ units }) => !priced || asked.want !== 'amount' || units !== 'any');
  const anyValue: Filler = {
    roles: 'own',
    sorts: asked.want === 'place' ? ['name', 'noun'] : undefined,
    inCell: true,
    cost: 0,
  };
  // "Que horas sai o ônibus?" and "Saída: 6h30". What leaves need only be in the passage.
  const deeds = nounsOfDeed(clause.predicate.key).map((noun) => field(noun, 0));
  const byDeed = (): Reading => {
    const { query, ...rest } = reading(deeds, values.length > 0 ? values : [anyValue], 3);
    const [firm, common] = [
      words.filter(({ optional }) => !optional),
      words.filter(({ optional, keys }) => optional && !keys.includes(clause.predicate.key)),
    ];
    const strays = common.map((word) => ({ kind: 'topic' as const, word }));
    return {
      ...rest,
      query: { ...query, strays: [...datesIn(clause), ...strays], pattern: { ...query.pattern, words: firm } },
    };
  };
  return [
    ...(deeds.length > 0 && asked.role !== 'subject' && asked.want !== 'thing' && asked.want !== 'person'
      ? [byDeed()]
      : []),
    ...(names.length > 0 && words.length > 0 ? [reading(names, asked.want === 'time' ? values : [anyValue], 1)] : []),
    // "Quantos tem em estoque?" and the column "Estoque".
    ...(counted.length > 0 && columns.length > 0 ? [reading(columns, values, 2)] : []),
    ...(values.length > 0 && words.length > 0 ? [reading([], values, 2)] : []),
  ];
}

/** A row of "10 de junho" in "sala 9" has the words of "9 de junho", but not side by side. */
function datesIn({ slots }: Clause): Stray[] {
  return phrasesOf(slots).flatMap(({ moment }): Stray | [] => {
    if (!moment?.day || !moment.month) return [];
    const date = keysOfMoment({ day: moment.day, month: moment.month }).join(' ');
    return { kind: 'name', word: { keys: [date], near: [], optional: false } };
  });
}

/** A row with only a "Chegada" does not tell when anything leaves. */
function oppositeFields({ predicate }: Clause): Stray[] {
  return LISTS.oppositeFields().flatMap(([verb, noun]) => (keyOf(verb) === predicate.key ? absent(noun) : []));
}

function neededWords(builder: ReadingBuilder, { noun, phrase }: Asked): Wanted[] {
  const { clause, outer } = builder.question;
  const verb = builder.describer.word(clause.predicate);
  const deeds = nounsOfDeed(clause.predicate.key).filter(isKnownWord);
  return [
    ...(KEYS.light(clause.predicate.key) ? [] : [{ ...verb, near: [...deeds, ...verb.near] }]),
    ...builder.wordsOf([...outer, ...firmSlots(clause.slots), ...(phrase.moment ? [] : phrase.slots)]),
    ...(noun ? [builder.describer.keyed(noun)] : []),
  ].map((word) => ({ ...word, needed: true }));
}

/** The fields whose name says that they hold what is asked: "Local" for "onde". */
function fieldNames({ clause }: Question, { want, noun }: Asked): Frame[] {
  if (noun && (want === 'thing' || want === 'count')) return [field(noun, 0)];
  const names = pairsOf('paraphrases', 'fields')
    .filter(([word]) => word === QUESTION_OF_WANT[want])
    .map(([, key]) => field(key, 0));
  // "Onde é a largada?" and the field "Largada: Praça do Relógio".
  const subject = headOf(fillersOf(clause.slots, 'subject')[0]);
  return want === 'place' && KEYS.light(clause.predicate.key) && subject ? [...names, field(subject, 2)] : names;
}

/** The values that answer by their form alone, whatever their field is called. */
function tellingValues(asked: Asked): Filler[] {
  if (asked.want === 'person') return [{ sorts: ['name'], categories: ['', PERSON], cost: 1 }];
  if (asked.want === 'thing') return [{ sorts: ['name', 'noun', 'clause'], cost: 2 }];
  return fillersFor({ ...asked, role: 'subject', preposition: '' })
    .filter(({ units, sorts }) => units || sorts?.join() === 'time')
    .map((filler) => ({ ...filler, roles: undefined, cost: filler.cost + 1 }));
}
