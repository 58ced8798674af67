import { phraseOfCell } from './cell-phrases.ts';
import { BE, type Phrase, phraseWith, type Slot, slotOf, type Tense, weakly } from './clause.ts';
import { type DraftArgument, type Frame, timeless } from './drafts.ts';
import { isA, PERSON } from './kinds.ts';
import { keyOf, wordTable } from './lexicon.ts';
import { gather } from './lists.ts';
import { OF } from './named-words.ts';
import { unitOf } from './numbers.ts';
import type { Outline } from './outline.ts';
import type { Recorder } from './recorder.ts';
import { positionOf } from './references.ts';
import type { SentenceWords } from './sentence-words.ts';
import type { Thing } from './thing.ts';
import { WORDS } from './word-classes.ts';

export interface CellOutline {
  readonly name: Outline | undefined;
  readonly values: readonly Outline[];
}

interface Value {
  readonly phrase: Phrase;
  readonly thing: Thing;
}

interface Column {
  readonly heading: Phrase | undefined;
  readonly frame: Frame;
  readonly values: readonly Value[];
}

const SUBJECT = slotOf('subject', []);
const OBJECT = slotOf('object', []);
const OWNER = weakly(slotOf(OF, []));
const impliedUnit = wordTable('values', 'implied units');

function valuesOf({ references }: Recorder, phrase: Phrase, role: string): Value[] {
  return references.refer(phrase, positionOf(role)).map((thing) => ({ phrase, thing }));
}

function draftsOf(number: number, slot: Slot, values: readonly Value[]): DraftArgument[] {
  return values.map(({ phrase, thing }) => ({ number, slot, phrase, thing, literal: phrase.sort !== 'name' }));
}

/** What is listed under "O que não levar" is no thing to take. */
function isDenial(name: Outline | undefined): boolean {
  return name?.spellings.some(WORDS.negation) ?? false;
}

/** A bare number under "Preço" is money, and under "Idade" years. */
function inUnitOf(heading: Phrase | undefined, value: Phrase): Phrase {
  const { quantity } = value;
  const measure =
    quantity?.unit === '' &&
    quantity.text === value.text &&
    unitOf(keyOf(impliedUnit(heading?.kinds[0]?.key ?? '') ?? ''));
  return measure
    ? phraseWith(value, { quantity: { ...quantity, value: quantity.value * measure.factor, unit: measure.unit } })
    : value;
}

function eraOf(name: Outline | undefined): Tense {
  const era = name && name.nodes.length > 1 ? name.keys.map(WORDS.era).find(Boolean) : undefined;
  return era === 'former' || era === 'present' ? era : 'none';
}

/** "Preço" and "Instrutor" say nothing of whose they are, unlike "Coxinha". */
function isAttribute(heading: Phrase | undefined): boolean {
  const key = heading?.slots.length === 0 ? (heading.kinds[0]?.key ?? '') : '';
  return WORDS.fieldQuestion(key) !== undefined || isA(key, PERSON);
}

function recordField(recorder: Recorder, { heading, frame, values }: Column, owners: readonly Value[]): void {
  const complements = gather(heading?.slots ?? [], ({ role, fillers }) =>
    gather(fillers, (filler) => draftsOf(2, slotOf(role, []), valuesOf(recorder, filler, role))),
  );
  const drafts = [...draftsOf(0, SUBJECT, values), ...draftsOf(1, OWNER, owners), ...complements];
  const predicate = heading?.kinds[0]?.key ?? '';
  recorder.events.push({ kind: 'field', predicate, lemma: predicate, frame, arguments: drafts });
}

/** "Coordenador: Ataíde" says what Ataíde is. An item of a list is only filed under its heading. */
function describeValues(recorder: Recorder, { heading, frame, values }: Column, listed: boolean): void {
  if (heading?.sort !== 'noun') return;
  for (const value of values) {
    const { phrase, thing } = value;
    recorder.referents.describe(thing, phraseWith(heading, { traits: [] }));
    if (phrase.sort !== 'name' || listed) continue;
    const drafts = [...draftsOf(0, SUBJECT, [value]), ...draftsOf(1, OBJECT, [{ phrase: heading, thing }])];
    recorder.events.push({ kind: 'noun', predicate: BE, lemma: BE, frame, arguments: drafts });
  }
}

/**
 * A field or cell is an event named by its heading: "Peso: 30%" is peso(30%). It belongs to its row's first cell and
 * names or, for a field, to its section or its own name, so that "Coxinha: R$ 8" can be asked from either side.
 */
export function recordCells(
  cells: readonly CellOutline[],
  recorder: Recorder,
  words: SentenceWords,
  listed: boolean,
): void {
  const row = cells.length > 1;
  const columns = cells.map(({ name, values }, index): Column => {
    const role = row && index === 0 ? 'subject' : 'object';
    const heading = name && phraseOfCell(name, 'heading');
    const use = isA(heading?.kinds[0]?.key ?? '', PERSON) ? 'person' : 'value';
    return {
      heading,
      frame: {
        ...timeless(words.rangeIn(row ? name : undefined)(0, Infinity)),
        negated: listed && isDenial(name),
        tense: eraOf(name),
      },
      values: gather(values, (value) => valuesOf(recorder, inUnitOf(heading, phraseOfCell(value, use)), role)),
    };
  });
  const ownersOf = (index: number): readonly Value[] => {
    const holders = columns.filter(
      ({ values }, other) =>
        other !== index && (other === (index === 0 ? 1 : 0) || (index > 0 && values[0]?.phrase.sort === 'name')),
    );
    if (row) return gather(holders, ({ values }) => values);
    const { topic } = recorder.referents.discourse;
    if (topic && !listed && isAttribute(columns[0].heading)) return [{ phrase: topic.phrase, thing: topic }];
    const { name } = cells[0];
    return name && !listed ? valuesOf(recorder, phraseOfCell(name, 'value'), 'modifier') : [];
  };
  columns.forEach((column, index) => {
    recordField(recorder, column, ownersOf(index));
    if (index === 0 || column.values[0]?.phrase.sort === 'name') describeValues(recorder, column, listed);
  });
}
