import { Outline } from '../meaning/outline.ts';
import { LIMITS } from '../support/limits.ts';
import { parse } from './parsing.ts';

/** For each content word of a search, the keys that it may be stored under: its lemma's, or its own. */
export function searchKeys(search = ''): string[][] {
  if (search === '') return [];
  return parse(search.slice(0, LIMITS.questionCharacters)).flatMap((sentence) =>
    new Outline(sentence, true).terms(0, sentence.words.length - 1).map(({ key, spelling }) => [key, spelling]),
  );
}
