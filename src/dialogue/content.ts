/** Compares texts by the words that say something. */
import { keyOf } from '../meaning/lexicon.ts';
import { KEYS } from '../questions/word-classes.ts';

export const SHORTEST_INFLECTED = 4;
const LONGEST_INFLECTION = 2;
/** In a longer word, inflection may also change the last letter. */
const LONGEST_UNCHANGED = 5;

export function contentKeys(text: string): string[] {
  return text
    .split(/[\s,;:()"«»“”]+/)
    .map(keyOf)
    .filter((key) => /[\p{L}\p{N}]/u.test(key) && !KEYS.article(key) && !KEYS.small(key));
}

/** Whether `whole` has every content word of `part`. */
export function contains(whole: string, part: string): boolean {
  const keys = contentKeys(whole);
  return contentKeys(part).every((key) => keys.includes(key));
}

/** Whether two keys are one word, allowing for inflection. */
export function isSameWord(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  if (shorter < SHORTEST_INFLECTED || Math.abs(a.length - b.length) > LONGEST_INFLECTION) return a === b;
  const stem = shorter > LONGEST_UNCHANGED ? shorter - 1 : shorter;
  return a.slice(0, stem) === b.slice(0, stem);
}

/** Whether a text says nothing that is not among the keys of a question's words. */
export function echoes(text: string, question: readonly string[]): boolean {
  return contentKeys(text).every((key) => question.some((word) => isSameWord(word, key)));
}

/** The same for a name, which has no inflections: "Brasília" is not "Brasil". */
export function isSpelledIn(name: string, question: readonly string[]): boolean {
  return contentKeys(name).every((key) => question.includes(key));
}
