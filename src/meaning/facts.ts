import type { Tense } from './clause.ts';

/** The standing of an event that a noun names, in a clause that does not vouch for it: "exige a demissão". */
export const MENTIONED = 'mentioned';
/** The role in which a noun's event holds the thing that the noun itself refers to. */
export const SELF = 'self';

/**
 * `Thing` is how a referent is held: while reading, an object; in the end, a number. A name's number is negative and
 * the same in every source; any other is local to the part of the document that was read.
 */
export interface ArgumentFact<Thing = number> {
  /** Conjuncts share their slot's number. */
  readonly slot: number;
  readonly role: string;
  readonly weak: boolean;
  readonly preposition: string;
  readonly thing: Thing;
  readonly sort: string;
  /** pessoa, lugar or evento when it is known to be one. */
  readonly category: string;
  readonly gender: string;
  readonly text: string;
  /** The whole phrase, when it is longer than `text`. */
  readonly extent: string | null;
  readonly amount: string | null;
  readonly value: number | null;
  readonly unit: string | null;
  /** For a time: its date as yyyymmdd with zeros for unknown parts, and 1 if it names a day, plus 2 for an hour. */
  readonly day: number;
  readonly precision: number;
  /** Its place in the sentence's text. */
  readonly start: number;
  readonly end: number;
}

export interface EventFact<Argument = ArgumentFact> {
  readonly kind: 'verb' | 'noun' | 'field';
  readonly predicate: string;
  readonly lemma: string;
  readonly tense: Tense;
  readonly negated: boolean;
  readonly standing: string;
  readonly conditional: boolean;
  /** The clause retold on its own, as its subject and the rest; empty when it cannot be. */
  readonly opening: string;
  readonly telling: string;
  /** The clause's own part of the sentence's `words`, as a position from 1 and a length. */
  readonly wordsFrom: number;
  readonly wordsLength: number;
  readonly arguments: readonly Argument[];
}

/** A word by which a thing is known. `whole` is all of a name, as one word. */
export interface MentionFact<Thing = number> {
  readonly thing: Thing;
  readonly word: string;
  readonly sort: 'whole' | 'name' | 'kind' | 'trait';
}

export interface SentenceFacts<Thing = number, Argument = ArgumentFact> {
  readonly text: string;
  readonly kind: 'statement' | 'question' | 'heading' | 'field' | 'row';
  readonly spoiler: boolean;
  /** Keys, with a space around each: the sentence's own in order, then those of what it refers to. */
  readonly words: string;
  /** The same for its headings, and for what the sentences just before it were about. */
  readonly headings: string;
  readonly context: string;
  readonly events: readonly EventFact<Argument>[];
  readonly mentions: readonly MentionFact<Thing>[];
  /** "Toda serpente é um réptil." */
  readonly kinds: readonly (readonly [general: string, specific: string])[];
}

export const DAY = 1;
export const HOUR = 2;

/** Who taught a text, and on which calendar day (yyyymmdd): what "eu" and "amanhã" mean in it. */
export interface Occasion {
  readonly authorId: string;
  readonly authorName: string;
  readonly today: number;
}

/** The word by which the author is known, whatever their name. */
export function authorKey(id: string): string {
  return `@${id}`;
}
