import type { Phrase, Slot } from './clause.ts';
import { anchored, dayNumber } from './dates.ts';
import { type ArgumentFact, DAY, type EventFact, HOUR, type SentenceFacts } from './facts.ts';
import { numberOfName, type Thing } from './thing.ts';

/** An argument while its thing may still get a name. */
export interface DraftArgument {
  readonly slot: number;
  readonly role: string;
  readonly weak: boolean;
  readonly preposition: string;
  readonly thing: Thing;
  readonly phrase: Phrase;
  /** Its own words are the point, as in a predicate, so it is not called by its thing's name. */
  readonly literal: boolean;
}

export type DraftEvent = EventFact<DraftArgument>;
export type DraftSentence = SentenceFacts<Thing, DraftArgument>;

export function draftArgument(
  number: number,
  slot: Pick<Slot, 'role' | 'preposition' | 'weak'>,
  phrase: Phrase,
  thing: Thing,
  literal = false,
): DraftArgument {
  return {
    slot: number,
    role: slot.role,
    weak: slot.weak ?? false,
    preposition: slot.preposition,
    thing,
    phrase,
    literal,
  };
}

/** How an answer calls the thing that a phrase refers to. */
export function callingOf(phrase: Phrase, thing: Thing): string {
  const { real } = thing;
  const headless = phrase.sort === 'noun' && phrase.kinds.length === 0 && real.head !== undefined;
  const borrowed = real.names.length > 0 || headless || phrase.sort === 'pronoun' || phrase.sort === 'speaker';
  return borrowed ||
    (phrase.sort === 'noun' && real.head !== phrase.kinds[0]?.key) ||
    (phrase.determiner !== 'bare' && real.owners.length > 0)
    ? real.text
    : phrase.text;
}

function finishedArgument(draft: DraftArgument, numberOf: (thing: Thing) => number, today: number): ArgumentFact {
  const { slot, role, weak, preposition, phrase, literal } = draft;
  const thing = draft.thing.real;
  const text = literal ? phrase.text : callingOf(phrase, thing);
  const extent = text === phrase.text ? phrase.extent : thing.extent;
  const quantity =
    phrase.quantity ??
    (phrase.sort === 'pronoun'
      ? undefined
      : thing.phrase.sort === 'noun' && phrase.plural && !literal
        ? thing.phrase.quantity
        : undefined);
  const moment = phrase.moment && anchored(phrase.moment, today);
  const referring = phrase.sort === 'pronoun' || phrase.sort === 'speaker' || phrase.sort === 'noun';
  return {
    slot,
    role,
    weak,
    preposition,
    thing: numberOf(thing),
    sort: literal || !referring ? phrase.sort : thing.names.length > 0 || thing.identity ? 'name' : thing.phrase.sort,
    category: thing.category,
    gender: thing.gender ?? '',
    text,
    extent: extent.length > text.length ? extent : null,
    amount: quantity?.text ?? null,
    value: quantity?.value ?? null,
    unit: quantity?.unit ?? null,
    day: moment ? dayNumber(moment) : 0,
    precision: moment ? (moment.weekday || dayNumber(moment) > 0 ? DAY : 0) + (moment.clock ? HOUR : 0) : 0,
    start: phrase.start,
    end: phrase.end,
  };
}

/** Numbers the things, once nothing more will be learned of them. */
export function finished(sentences: readonly DraftSentence[], today: number): SentenceFacts[] {
  const numbers = new Map<Thing, number>();
  let locals = 0;
  const numberOf = ({ real }: Thing): number => {
    let number = numbers.get(real);
    if (number === undefined) {
      number =
        real.names.length > 0 || real.identity ? numberOfName(real.names.join(' ') || (real.identity ?? '')) : locals++;
      numbers.set(real, number);
    }
    return number;
  };
  return sentences.map((sentence) => ({
    ...sentence,
    events: sentence.events.map((event) => ({
      ...event,
      arguments: event.arguments.map((draft) => finishedArgument(draft, numberOf, today)),
    })),
    mentions: sentence.mentions
      .filter(({ thing }) => thing.real === thing)
      .map(({ thing, word, sort }) => ({ thing: numberOf(thing), word, sort })),
  }));
}
