/** What the search index files a sentence under. Changing it takes a migration: SQLite removes a sentence by its terms. */
import { stemOf } from '../support/stem.ts';

// The index takes any character outside ASCII for a letter, and no stem has these three.
const CONTEXT = '¬';
/** The key of every field and table row. */
export const FIELD = '§';
/** The key of table rows alone. */
export const ROW = '¶';

export interface Filed {
  readonly kind: string;
  readonly words: string;
  readonly headings: string;
  readonly context: string;
}

/** The key of a sentence that lacks a word, but follows sentences that were about it. */
export function inContext(key: string): string {
  return CONTEXT + key;
}

export function termOf(key: string): string {
  if (key === FIELD || key === ROW) return key;
  return key.startsWith(CONTEXT) ? CONTEXT + stemOf(key.slice(1)) : stemOf(key);
}

export function keysOfSentence({ kind, words, headings, context }: Filed): string[] {
  const own = words + headings;
  const keys = own.split(' ');
  for (const key of context.split(' ')) if (key && !own.includes(` ${key} `)) keys.push(inContext(key));
  if (kind === 'field' || kind === 'row') keys.push(FIELD);
  if (kind === 'row') keys.push(ROW);
  return keys;
}
