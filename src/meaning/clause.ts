import type { Span } from '../words/types.ts';

/** A content word. `key` is how it is stored; `spelling` is its form as a key, in case the tagger mistook it. */
export interface Term {
  readonly key: string;
  readonly spelling: string;
  /** A name or a number: never loosened or left out. */
  readonly exact: boolean;
}

export interface Quantity {
  readonly value: number;
  /** The number as written, without its noun: "cerca de 150". */
  readonly text: string;
  /** A dimension of grammar/meaning/values.txt, in whose base unit `value` is; or '' for a count. */
  readonly unit: string;
}

/** Any part may be unknown. */
export interface Moment {
  readonly year?: number | undefined;
  readonly month?: number | undefined;
  readonly day?: number | undefined;
  /** Whether it names a day of the week, and a time of day. */
  readonly weekday?: boolean;
  readonly clock?: boolean;
  /** Days from when it was said: 1 for "amanhã". */
  readonly offset?: number | undefined;
  /** The end of "das 10h às 22h". */
  readonly until?: Phrase;
}

export type Sort =
  | 'name'
  | 'noun'
  | 'time'
  | 'quality'
  | 'clause'
  /** Refers back: a pronoun or a missing subject. */
  | 'pronoun'
  | 'speaker'
  | 'anyone'
  /** ninguém, nada, nenhum aluno */
  | 'none';

export type Determiner = 'definite' | 'indefinite' | 'demonstrative' | 'universal' | 'bare';

/** What fills a role. A phrase that plays several roles, as a shared subject does, is the same object in each. */
export interface Phrase extends Span {
  readonly sort: Sort;
  /** The phrase without its preposition, appositions and relative clauses; and with the last two. */
  readonly text: string;
  readonly extent: string;
  /** The head noun, then any that it is transparent to. Empty for "a de Cássia" and "duas". */
  readonly kinds: readonly Term[];
  readonly names: readonly Term[];
  /** Adjectives, numbers, and all the words of a date or a clause. */
  readonly traits: readonly Term[];
  readonly determiner: Determiner;
  readonly gender: string | undefined;
  readonly plural: boolean;
  readonly quantity: Quantity | undefined;
  readonly moment: Moment | undefined;
  /** The kind of question word that it is or has: quem, que, onde, quando, como, porque, quanto. */
  readonly asks: string | undefined;
  /** A conjunct of the opposite polarity: "para Dora, e não para Selma". */
  readonly contrary: boolean;
  readonly slots: readonly Slot[];
  /** Other descriptions of the same thing, and notes in brackets or after commas that are not. */
  readonly aliases: readonly Phrase[];
  readonly notes: readonly Phrase[];
  /** Its relative clauses, in which it appears itself; or, for the sort `clause`, its content. */
  readonly clauses: readonly Clause[];
}

export interface Slot {
  /** subject, object, time, place, manner, cause, purpose, condition, or a preposition. */
  readonly role: string;
  /** As written, with contractions undone. */
  readonly preposition: string;
  /** Several when coordinated. */
  readonly fillers: readonly Phrase[];
  readonly disjunctive?: boolean;
  /** The tree hangs it elsewhere, on a noun or a sister clause, but it may well belong here. */
  readonly weak?: boolean;
}

/** What is `former` is past, and is said to be so no longer. */
export type Tense = 'past' | 'former' | 'present' | 'future' | 'none';

/** Any other standing is the key of the word that suspends the clause: querer, dizer, talvez. */
export const ASSERTED = 'asserted';
export const PERMITTED = 'poder';
export const REQUIRED = 'dever';
/** Given on a named authority: "segundo o diretor". */
export const ATTRIBUTED = 'segundo';
export const DOUBTED = 'talvez';

export const BE = 'ser';

export interface Comparison {
  /** The adjective, adverb, counted noun or verb that is compared. */
  readonly scale: string;
  readonly direction: 1 | -1;
}

export interface Clause {
  readonly predicate: Term;
  readonly lemma: string;
  readonly tense: Tense;
  readonly negated: boolean;
  readonly standing: string;
  readonly conditional: boolean;
  /** The verb has "se", so its subject may be what is acted upon. */
  readonly reflexive: boolean;
  /** Its coordinated phrases go in pairs: "respectivamente". */
  readonly respective?: boolean;
  /** In active order, whatever the voice. A copula's predicate is its object. */
  readonly slots: readonly Slot[];
  readonly comparison: Comparison | undefined;
  /** The phrases before the verb, and the rest, for retelling the clause on its own. */
  readonly opening: readonly Phrase[];
  readonly telling: string;
  /** Where its verb starts in the sentence. */
  readonly verbAt: number;
  /** The indices of its first and last words. */
  readonly first: number;
  readonly last: number;
}

export function fillersOf(slots: readonly Slot[], role: string): Phrase[] {
  const fillers: Phrase[] = [];
  for (const slot of slots) if (slot.role === role && !slot.weak) fillers.push(...slot.fillers);
  return fillers;
}

export function slotIn(slots: readonly Slot[], role: string): Slot | undefined {
  return slots.find((slot) => slot.role === role);
}

export function isCore(role: string | undefined): boolean {
  return role === 'subject' || role === 'object';
}

export function slotOf(role: string, fillers: readonly Phrase[], preposition = ''): Slot {
  return { role, preposition, fillers, disjunctive: false, weak: false };
}

/**
 * Slots, phrases and clauses are copied field by field, because a spread gives each copy a hidden class of its own,
 * and all the code that reads them then slows down.
 */
export function slotWith(slot: Slot, changes: Partial<Slot>): Slot {
  const { role, preposition, fillers, disjunctive, weak } = slot;
  return Object.assign({ role, preposition, fillers, disjunctive, weak }, changes);
}

export function weakly({ role, preposition, fillers, disjunctive }: Slot): Slot {
  return { role, preposition, fillers, disjunctive, weak: true };
}

export function phraseWith(phrase: Phrase, changes: Partial<Phrase>): Phrase {
  const copy: Phrase = {
    sort: phrase.sort,
    text: phrase.text,
    extent: phrase.extent,
    start: phrase.start,
    end: phrase.end,
    kinds: phrase.kinds,
    names: phrase.names,
    traits: phrase.traits,
    determiner: phrase.determiner,
    gender: phrase.gender,
    plural: phrase.plural,
    quantity: phrase.quantity,
    moment: phrase.moment,
    asks: phrase.asks,
    contrary: phrase.contrary,
    slots: phrase.slots,
    aliases: phrase.aliases,
    notes: phrase.notes,
    clauses: phrase.clauses,
  };
  return Object.assign(copy, changes);
}

export function clauseWith(clause: Clause, changes: Partial<Clause>): Clause {
  const copy: Clause = {
    predicate: clause.predicate,
    lemma: clause.lemma,
    tense: clause.tense,
    negated: clause.negated,
    standing: clause.standing,
    conditional: clause.conditional,
    reflexive: clause.reflexive,
    respective: clause.respective,
    slots: clause.slots,
    comparison: clause.comparison,
    opening: clause.opening,
    telling: clause.telling,
    verbAt: clause.verbAt,
    first: clause.first,
    last: clause.last,
  };
  return Object.assign(copy, changes);
}

export function termOfKey(key: string): Term {
  return { key, spelling: key, exact: false };
}

export const BLANK_PHRASE: Phrase = {
  sort: 'noun',
  text: '',
  extent: '',
  start: 0,
  end: 0,
  kinds: [],
  names: [],
  traits: [],
  determiner: 'bare',
  gender: undefined,
  plural: false,
  quantity: undefined,
  moment: undefined,
  asks: undefined,
  contrary: false,
  slots: [],
  aliases: [],
  notes: [],
  clauses: [],
};
