import { fold } from '../support/fold.ts';
import { type GrammarLine, readGrammar } from '../support/grammar-file.ts';
import { lazy } from '../support/lazy.ts';

const files = new Map<string, GrammarLine[]>();

/** The lines of one section of a file in grammar/meaning/. */
export function sectionOf(file: string, section: string): string[] {
  const lines = files.get(file) ?? readGrammar(`meaning/${file}.txt`);
  files.set(file, lines);
  const found = lines.filter((line) => line.section === section).map(({ text }) => text);
  if (found.length === 0) throw new Error(`grammar/meaning/${file}.txt has no section [${section}]`);
  return found;
}

/** The form in which words are stored and compared: folded, with nothing but letters, digits and decimal points. */
export function keyOf(word: string): string {
  return /^[a-z]+$/.test(word) ? word : fold(word).replace(/[^\p{L}\p{N}_]/gu, '') || word;
}

/** A section that lists words, as a test on keys. */
export function wordList(file: string, section: string): (key: string) => boolean {
  const keys = lazy(() => new Set(sectionOf(file, section).flatMap((line) => line.split(/\s+/).map(keyOf))));
  return (key) => keys().has(key);
}

/** The lines `NAME: WORDS` of a section, as pairs of a name and a word's key. */
export function pairsOf(file: string, section: string): [name: string, key: string][] {
  return sectionOf(file, section).flatMap((line) => {
    const [name, words] = line.split(/:\s+/);
    return words.split(/\s+/).map((word): [string, string] => [name, keyOf(word)]);
  });
}

/** A section of lines `NAME: WORDS`, as a look-up from a word's key to its name. */
export function wordTable(file: string, section: string): (key: string) => string | undefined {
  const names = lazy(() => new Map(pairsOf(file, section).map(([name, key]) => [key, name])));
  return (key) => names().get(key);
}
