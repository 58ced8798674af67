import type { Tense } from '../meaning/clause.ts';

/**
 * Every way in which a match falls short of the question has a cost, and the cheapest match wins. None of them swaps
 * a role, drops a negation, changes a name or a number, or takes a rumour for a fact.
 */
export const COST = {
  /** The question gives only part of a name. */
  shortName: 1,
  otherTense: 1,
  /** The question is in the present, and the text tells of a past deed. */
  past: 5,
  paraphrase: 2,
  /** The tree hangs the phrase on a noun, or gives it a kindred preposition. */
  weakRole: 2,
  /** "Todos" or "ninguém" stands for the one asked about. */
  sweeping: 3,
  /** A modifier's words are not where the question has them, but in the clause, the sentence or its surroundings. */
  inClause: 2,
  inSentence: 4,
  nearby: 5,
  /** A common modifier is nowhere, and the text has nothing else in its place. */
  missing: 8,
  /** Past this, a match in prose is a guess. A table's row pays for each of its words, and may cost more. */
  prose: 9,
  /** The same among very many sentences, where loose matches occur by chance. */
  leastCeiling: 3,
  most: 18,
} as const;

/** A word of the question: the keys that are that word, and those that may stand for it. */
export interface Wanted {
  readonly keys: readonly string[];
  readonly near: readonly string[];
  /** A common word, which a relative of the same root may stand for, and which a match may lack unless `needed`. */
  readonly optional: boolean;
  readonly needed?: boolean;
}

/** A complement or a relative clause: the thing described is the first slot of `pattern`. */
export interface Link {
  readonly pattern: Pattern;
  readonly words: readonly Wanted[];
  /** The role in which a different complement rules the thing out. */
  readonly role: string | undefined;
  /** Whether it tells what the thing is, so that the text need not use the description's noun. */
  readonly defines: boolean;
  /** Whether it may be left understood, when the sentences before are about it: "o técnico", of the Santos. */
  readonly understood: boolean;
}

export interface Description {
  readonly sort: string;
  readonly head: Wanted | undefined;
  readonly names: readonly Wanted[];
  readonly traits: readonly Wanted[];
  readonly links: readonly Link[];
  /** All its content words. */
  readonly words: readonly Wanted[];
}

export const BLANK_DESCRIPTION: Description = {
  sort: 'noun',
  head: undefined,
  names: [],
  traits: [],
  links: [],
  words: [],
};

/** Predicates that stand for a whole class. */
export const ANY_NOUN = '*';
export const ANY_VERB = '?';

/** One way of saying a pattern: a predicate, and the role of each slot under it. */
export interface Frame {
  readonly predicate: string;
  readonly roles: readonly string[];
  readonly cost: number;
}

export interface PatternSlot {
  readonly role: string;
  /** Undefined for the slot that is asked for, or that a link describes. */
  readonly description: Description | undefined;
}

export function rolesOf(slots: readonly PatternSlot[]): string[] {
  return slots.map(({ role }) => role);
}

export interface Pattern {
  /** The first is the question's own wording. With none, the pattern fits any field or cell. */
  readonly frames: readonly Frame[];
  readonly slots: readonly PatternSlot[];
  /** Words that must be in or near the sentence, in whatever role. */
  readonly words: readonly Wanted[];
  readonly tenses: Readonly<Partial<Record<Tense, number>>>;
  readonly standings: Readonly<Record<string, number | undefined>>;
  /** The present is asked about: "dirigiu o filme" tells who its director is, but "foi diretor" does not. */
  readonly incumbent?: boolean;
  readonly conditional: boolean;
  /** Undefined when either will do. */
  readonly negated: boolean | undefined;
  /** The sex of the first slot's filler, when the predicate tells it: mãe. */
  readonly gender?: string | undefined;
  /** The value that a verb's event must hold to stand for the predicate: "tem 30 anos" for idade. */
  readonly having?: Valued | undefined;
}

/** One kind of argument that answers a question word. Every condition that is given must hold. */
export interface Filler {
  readonly cost: number;
  /** `own` is the role of the gap's slot in the frame that matched. */
  readonly roles?: readonly string[] | 'own';
  readonly sorts?: readonly string[];
  readonly categories?: readonly string[];
  readonly prepositions?: readonly string[];
  /** Prepositions that it must not have. */
  readonly unlike?: readonly string[];
  /** Dimensions of a quantity, '' for a count; or `any`. */
  readonly units?: readonly string[] | 'any';
  readonly precision?: number;
  readonly dated?: boolean;
  /** Of a field or a table, and not of prose. */
  readonly inCell?: boolean;
  /** Not of a copula, where an amount may be anything. */
  readonly verbatim?: boolean;
}

export interface Unsaid {
  readonly category: string;
  /** The texts say which nouns are of the kind asked for, so no other is taken on trust. */
  readonly listed: boolean;
}

export interface Gap {
  /** An index into the pattern's slots. */
  readonly slot: number;
  /** The first that fits gives the cost. */
  readonly fillers: readonly Filler[];
  /** What the answer must be: any one of these, if there are any. */
  readonly among: readonly Description[];
  /** Given when something will do of which the text does not say what it is, unless it is of another category. */
  readonly unsaid: Unsaid | undefined;
}

/** A kind of number or date among an event's arguments. */
export interface Valued {
  readonly filler: Filler;
  readonly counted?: Description | undefined;
}

/** A number or a date in the same event, by which answers are ranked. */
export interface Measure extends Valued {
  readonly direction: 1 | -1;
  /** Keeps only the answers beyond this value. */
  readonly beyond?: number;
}

/**
 * A word of the question that its query does not test: a name or number, a word that ranks, a common one, or one
 * that says what the passage must be about. Or else words that the sentence must lack.
 */
export interface Stray {
  readonly kind: 'name' | 'rank' | 'common' | 'topic' | 'absent';
  readonly word: Wanted;
}

export interface Query {
  readonly pattern: Pattern;
  /** Undefined for a question of yes or no. */
  readonly gap: Gap | undefined;
  readonly measure?: Measure;
  readonly strays?: readonly Stray[];
  /** How far this way of reading the question is from its words. */
  readonly handicap?: number;
}
