import { callingOf } from './calling.ts';
import { ASSERTED, type Moment, type Phrase, type Quantity, type Slot } from './clause.ts';
import { anchored, dayNumber } from './dates.ts';
import { type ArgumentFact, DAY, type EventFact, HOUR, type SentenceFacts } from './facts.ts';
import { numberOfName, type Thing } from './thing.ts';

/** An argument while its thing may still get a name. */
export interface DraftArgument {
  /** Conjuncts share their slot's number. */
  readonly number: number;
  readonly slot: Slot;
  readonly phrase: Phrase;
  readonly thing: Thing;
  /** Its own words are the point, as in a predicate, so it is not called by its thing's name. */
  readonly literal: boolean;
}

/** All of an event but its predicate and arguments. */
export type Frame = Omit<EventFact, 'kind' | 'predicate' | 'lemma' | 'arguments'>;

export interface DraftEvent extends Pick<EventFact, 'kind' | 'predicate' | 'lemma'> {
  readonly frame: Frame;
  readonly arguments: readonly DraftArgument[];
}

export interface DraftSentence extends Omit<SentenceFacts<Thing>, 'events'> {
  readonly events: readonly DraftEvent[];
}

/** The frame of what some words say in passing: it has no time, and cannot be retold. */
export function timeless(
  { wordsFrom, wordsLength }: Pick<Frame, 'wordsFrom' | 'wordsLength'>,
  standing = ASSERTED,
): Frame {
  return {
    tense: 'none',
    negated: false,
    standing,
    conditional: false,
    opening: '',
    telling: '',
    wordsFrom,
    wordsLength,
  };
}

/** "Os gatos" are as many as the text said when it introduced them. */
function quantityOf({ phrase, literal }: DraftArgument, { phrase: introduced }: Thing): Quantity | undefined {
  const inherits = phrase.plural && !literal && phrase.sort !== 'pronoun' && introduced.sort === 'noun';
  const completed = phrase.kinds.length === 0 && introduced.start === phrase.start;
  if (completed && introduced.quantity) return introduced.quantity;
  return phrase.quantity ?? (inherits ? introduced.quantity : undefined);
}

function sortOf({ phrase: { sort }, literal }: DraftArgument, thing: Thing): string {
  const refers = !literal && (sort === 'pronoun' || sort === 'speaker' || sort === 'noun');
  if (!refers) return sort;
  return thing.names.length > 0 || thing.identity ? 'name' : thing.phrase.sort;
}

function precisionOf(moment: Moment): number {
  return (moment.weekday || dayNumber(moment) > 0 ? DAY : 0) + (moment.clock ? HOUR : 0);
}

function finishedArgument(draft: DraftArgument, number: number, today: number): ArgumentFact {
  const { slot, phrase, literal } = draft;
  const thing = draft.thing.real;
  const text = literal ? phrase.text : callingOf(phrase, thing);
  const extent = text === phrase.text ? phrase.extent : thing.extent;
  const quantity = quantityOf(draft, thing);
  const moment = phrase.moment && anchored(phrase.moment, today);
  return {
    slot: draft.number,
    role: slot.role,
    weak: slot.weak ?? false,
    preposition: slot.preposition,
    thing: number,
    sort: sortOf(draft, thing),
    category: thing.category,
    gender: thing.gender ?? '',
    text,
    extent: extent.length > text.length ? extent : null,
    amount: quantity?.text ?? null,
    value: quantity?.value ?? null,
    unit: quantity?.unit ?? null,
    day: moment ? dayNumber(moment) : 0,
    precision: moment ? precisionOf(moment) : 0,
    start: phrase.start,
    end: phrase.end,
  };
}

/** Numbers the things, once nothing more will be learned of them. */
export function finished(sentences: readonly DraftSentence[], today: number): SentenceFacts[] {
  let locals = 0;
  const numberOf = ({ real }: Thing): number => {
    if (real.number === undefined) {
      const name = real.names.length > 0 ? real.names.join(' ') : real.identity;
      real.number = name === undefined ? locals++ : numberOfName(name);
    }
    return real.number;
  };
  const finishedEvent = ({ kind, predicate, lemma, frame, arguments: drafts }: DraftEvent): EventFact => ({
    kind,
    predicate,
    lemma,
    tense: frame.tense,
    negated: frame.negated,
    standing: frame.standing,
    conditional: frame.conditional,
    opening: frame.opening,
    telling: frame.telling,
    wordsFrom: frame.wordsFrom,
    wordsLength: frame.wordsLength,
    arguments: drafts.map((draft) => finishedArgument(draft, numberOf(draft.thing), today)),
  });
  return sentences.map(({ text, kind, spoiler, words, headings, context, events, mentions, kinds }) => ({
    text,
    kind,
    spoiler,
    words,
    headings,
    context,
    events: events.map(finishedEvent),
    mentions: mentions
      .filter(({ thing }) => thing.real === thing)
      .map(({ thing, word, sort }) => ({ thing: numberOf(thing), word, sort })),
    kinds,
  }));
}
