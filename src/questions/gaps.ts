import type { Phrase, Slot } from '../meaning/clause.ts';
import { isA, PERSON } from '../meaning/kinds.ts';
import { wordTable } from '../meaning/lexicon.ts';
import { ASKS, BY, IN } from '../meaning/named-words.ts';
import { WORDS } from '../meaning/word-classes.ts';
import { FORMS, KEYS } from './word-classes.ts';

/** What a question asks for. */
export type Want =
  'person' | 'thing' | 'place' | 'time' | 'duration' | 'manner' | 'cause' | 'purpose' | 'amount' | 'count';

export interface Asked {
  readonly want: Want;
  readonly role: string;
  readonly preposition: string;
  readonly phrase: Phrase;
  /** The noun of "que livro" or "quantos gatos", unless it only tells the kind of question, as in "que dia". */
  readonly noun: string | undefined;
}

type Position = Pick<Slot, 'role' | 'preposition'>;
type Sought = Pick<Asked, 'want'> & { readonly noun?: string | undefined };

const wantOfNoun = wordTable('function-words', 'asking nouns');

/** The question word that a noun amounts to: "data" is quando. */
export const questionOfNoun = WORDS.fieldQuestion;

/** The role that a question word asks for when it stands alone. */
export const ROLE_OF_ADVERB: Readonly<Record<string, string | undefined>> = {
  [ASKS.where]: IN,
  [ASKS.when]: 'time',
  [ASKS.how]: 'manner',
  [ASKS.why]: 'cause',
  [ASKS.howMuch]: 'object',
};

function questionWordOf({ asks, kinds: [term] }: Phrase): string | undefined {
  if (asks !== ASKS.what || !term || KEYS.kindOfPlace(term.key)) return asks;
  return questionOfNoun(term.key) ?? asks;
}

function quantitySought({ asks, kinds: [term] }: Phrase): Sought {
  if (!term) return { want: 'amount' };
  const uncounted = KEYS.quantity(term.key);
  if (uncounted) return { want: uncounted as Want };
  return asks === ASKS.howMuch ? { want: 'count', noun: term.key } : { want: 'amount' };
}

function sought(phrase: Phrase, { role, preposition }: Position): Sought {
  const key = phrase.kinds[0]?.key;
  const word = questionWordOf(phrase);
  if (word === ASKS.howMuch) return quantitySought(phrase);
  if (word === ASKS.when || (role === 'time' && phrase.moment)) return { want: 'time' };
  if (word === ASKS.where) return { want: 'place' };
  const meant = wantOfNoun(key ?? '');
  if (meant && preposition !== '') return { want: meant as Want };
  if (word === ASKS.how) return { want: 'manner' };
  const bare = key === undefined && word === ASKS.what && !FORMS.pronounOpening(phrase.text);
  if (word === ASKS.why || (bare && preposition === BY)) return { want: 'cause' };
  if (bare && FORMS.purposePreposition(preposition)) return { want: 'purpose' };
  if (meant === 'amount') return { want: 'amount' };
  const personal = word === ASKS.who || (key !== undefined && isA(key, PERSON));
  const telling = key !== undefined && (!WORDS.emptyNoun(key) || phrase.kinds.length > 1);
  return { want: personal ? 'person' : 'thing', noun: telling ? key : undefined };
}

export function askedOf(phrase: Phrase, { role, preposition }: Position): Asked {
  const { want, noun } = sought(phrase, { role, preposition });
  return { want, role, preposition, phrase, noun };
}

/** The part of a date that "que dia" or "a que horas" asks for: hour, day, month or year. */
export function datePartOf({ phrase }: Asked): string | undefined {
  return KEYS.datePart(phrase.kinds[0]?.key ?? '');
}
