import { distance } from 'fastest-levenshtein';
import { keyOf } from '../meaning/lexicon.ts';
import { remembered } from '../meaning/lists.ts';
import { LISTS } from '../questions/word-classes.ts';
import { isKnownWord } from '../syntax/parser.ts';

const SHORTEST_RESPELLED = 4;

export const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);
export const isLowerCase = (word: string): boolean => word === word.toLowerCase();

const soundOf = remembered((key) =>
  LISTS.likeSounds().reduce((word, [sound, spellings]) => word.replace(spellings, sound), key),
);

/** The same sounds; or one letter added, lost or changed; or two swapped. */
function isSlip(typed: string, meant: string): boolean {
  if (soundOf(typed) === soundOf(meant)) return true;
  if (Math.abs(typed.length - meant.length) > 1) return false;
  const apart = distance(typed, meant);
  return apart === 1 || (apart === 2 && [...typed].sort().join() === [...meant].sort().join());
}

/** The words of some sentences that a word may be a slip for. None if they have the word itself. */
export function slipsFor(word: string, sentences: readonly (readonly string[])[]): string[] {
  const typed = keyOf(word);
  if (typed.length < SHORTEST_RESPELLED || /\d/.test(typed)) return [];
  // A common word has its capital only because it opens the sentence.
  const opensOnly = (text: string, index: number): boolean => index === 0 && isKnownWord(text) && !isCapitalised(word);
  const written = sentences.flatMap((words) =>
    words.map((text, index) => (opensOnly(text, index) ? text.toLowerCase() : text)),
  );
  return written.some((each) => keyOf(each) === typed) ? [] : written.filter((each) => isSlip(typed, keyOf(each)));
}
