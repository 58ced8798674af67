import type { Word } from '../words/types.ts';
import type { Term } from './clause.ts';
import { isWeekday, namesTime } from './dates.ts';
import { keyOf, pattern } from './lexicon.ts';
import { remembered } from './lists.ts';
import { WORD } from './named-words.ts';
import { ordinalWord, readDigits, symbolWord, valueOfWord } from './numbers.ts';
import { startsWithDigit, startsWithLetterOrNumber } from './shapes.ts';
import { WORDS } from './word-classes.ts';

/** What follows from a word's form, lemma and tag alone. */
export interface Entry {
  readonly lemma: string;
  readonly tag: string;
  readonly key: string;
  /** Its key is the word's, but for an ordinal, which becomes its number. */
  readonly term: Term;
  readonly content: boolean;
}

const CONTENT_TAGS = new Set(['NOUN', 'PROPN', 'VERB', 'ADJ', 'NUM', 'SYM', 'X']);
const weekdayEnding = pattern('weekday ending');
const feminineEnding = pattern('feminine ending');
const pluralEnding = pattern('plural ending');
const irregularSuperlative = pattern('irregular superlative');

export function withoutPlural(key: string): string {
  return key.replace(pluralEnding(), '');
}

function numberKey({ form, tag }: Word, spelling: string): string | undefined {
  const digits = startsWithDigit(form) ? readDigits(form) : undefined;
  if (digits && /^[ºª]?$/.test(digits.suffix)) return String(digits.value);
  return tag === 'NUM' ? String(valueOfWord(form, spelling) ?? spelling) : undefined;
}

function weekdayKey(spelling: string): string | undefined {
  if (!weekdayEnding().test(spelling)) return undefined;
  const day = spelling.replace(weekdayEnding(), '');
  return isWeekday(day) ? day : undefined;
}

function symbolKey({ form, tag }: Word, spelling: string): string | undefined {
  if (form.length > 3 || (tag !== 'SYM' && !form.endsWith('$'))) return undefined;
  const word = symbolWord(spelling);
  return word && !/^\p{L}+$/u.test(form) ? keyOf(word) : undefined;
}

function lemmaKey({ form, lemma, tag }: Word, spelling: string): string {
  if (tag === 'PROPN' || lemma === form || WORDS.degree(spelling) || (tag !== 'VERB' && isWeekday(spelling)))
    return spelling;
  if (irregularSuperlative().test(spelling)) return spelling.replace(irregularSuperlative(), '$1o');
  const key = keyOf(lemma);
  // The treebank gives some feminine nouns a masculine lemma, and others not.
  const madeMasculine = tag === 'NOUN' && feminineEnding().test(spelling) && !feminineEnding().test(key);
  return madeMasculine ? withoutPlural(spelling) : key;
}

/** The key under which a word is stored. `spelling` is the key of its form. */
function storedKey(word: Word, spelling: string): string {
  return numberKey(word, spelling) ?? weekdayKey(spelling) ?? symbolKey(word, spelling) ?? lemmaKey(word, spelling);
}

function termOf({ tag, form }: Word, key: string, spelling: string): Term {
  const ordinal = tag === 'ADJ' ? ordinalWord(key) : undefined;
  if (ordinal && !namesTime(form, key)) return { key: ordinal, spelling, exact: true };
  const exact = tag === 'PROPN' || tag === 'NUM' || startsWithDigit(key) || (tag === 'NOUN' && isWeekday(key));
  return { key, spelling, exact };
}

function isContent(tag: string, key: string): boolean {
  if (WORDS.degree(key) || WORDS.scarce(key)) return true;
  if (tag !== 'ADV') return CONTENT_TAGS.has(tag) && startsWithLetterOrNumber(key);
  return key.length > 3 && !WORDS.emptyAdverb(key) && !WORDS.negation(key) && !WORDS.questionKind(key);
}

const entriesOfForm = remembered((): Entry[] => []);

export function entryOf(word: Word): Entry {
  const { form, lemma, tag } = word;
  const entries = entriesOfForm(form);
  for (const entry of entries) if (entry.tag === tag && entry.lemma === lemma) return entry;
  const spelling = keyOf(form);
  const key = storedKey(word, spelling);
  const entry = { lemma, tag, key, term: termOf(word, key, spelling), content: isContent(tag, key) };
  entries.push(entry);
  return entry;
}

export function deniedEntry(word: Word): Entry {
  const entry = entryOf(word);
  const key = WORD.not + entry.key;
  return { ...entry, key, term: { key, spelling: key, exact: true } };
}
