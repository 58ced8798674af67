import { fold } from '../support/fold.ts';
import { type GrammarLine, readGrammar } from '../support/grammar-file.ts';
import { lazy } from '../support/lazy.ts';
import { remembered } from './lists.ts';

const files = new Map<string, GrammarLine[]>();

/** The lines of one section of a file in grammar/meaning/. */
export function sectionOf(file: string, section: string): string[] {
  const lines = files.get(file) ?? readGrammar(`meaning/${file}.txt`);
  files.set(file, lines);
  const found = lines.filter((line) => line.section === section).map(({ text }) => text);
  if (found.length === 0) throw new Error(`grammar/meaning/${file}.txt has no section [${section}]`);
  return found;
}

/** The words of a section, as written. */
export function wordsOf(file: string, section: string): string[] {
  return sectionOf(file, section).join(' ').split(/\s+/);
}

/** Among shorter words, a silent letter tells two apart: pacto and pato. */
const SHORTEST_RESPELLED = 6;
const silentLetter = pattern('silent letter');
const grandmother = pattern('telling accent');

/** The form in which words are stored and compared: folded, with nothing but letters and digits. */
export const keyOf: (word: string) => string = remembered((word) => {
  const key = fold(word.replace(grandmother(), '$1a')).replace(/[^\p{L}\p{N}_]/gu, '') || word;
  return key.length < SHORTEST_RESPELLED ? key : key.replace(silentLetter(), '');
});

/** A section that lists words, as a test on keys. */
export function wordList(file: string, section: string): (key: string) => boolean {
  let keys: Set<string> | undefined;
  return (key) => {
    keys ??= new Set(wordsOf(file, section).map(keyOf));
    return keys.has(key);
  };
}

/** The lines `NAME: WORDS` of a section, as pairs of a name and a word's key. */
export function pairsOf(file: string, section: string): [name: string, key: string][] {
  return sectionOf(file, section).flatMap((line) => {
    const [name, words] = line.split(/:\s+/);
    return words.split(/\s+/).map((word): [string, string] => [name, keyOf(word)]);
  });
}

function namesByKey(file: string, section: string): Map<string, string> {
  return new Map(pairsOf(file, section).map(([name, key]) => [key, name]));
}

/** A section of lines `NAME: WORDS`, as a look-up from a word's key to its name. */
export function wordTable(file: string, section: string): (key: string) => string | undefined {
  let names: Map<string, string> | undefined;
  return (key) => {
    names ??= namesByKey(file, section);
    return names.get(key);
  };
}

/** The longest expression that starts at a word: its name, and the index after it. */
export type ExpressionMatcher = (keys: readonly string[], start: number) => { name: string; end: number } | undefined;

interface Branch {
  name: string | undefined;
  readonly next: Map<string, Branch>;
}

function treeOf(expressions: readonly (readonly [name: string, key: string])[]): Branch {
  const root: Branch = { name: undefined, next: new Map() };
  for (const [name, expression] of expressions) {
    let branch = root;
    for (const key of expression.split('_')) {
      const next = branch.next.get(key) ?? { name: undefined, next: new Map() };
      branch.next.set(key, next);
      branch = next;
    }
    branch.name = name;
  }
  return root;
}

/** Finds expressions, whose words `_` joins, along the keys of a sentence. */
export function expressionMatcher(read: () => readonly (readonly [name: string, key: string])[]): ExpressionMatcher {
  let root: Branch | undefined;
  return (keys, start) => {
    root ??= treeOf(read());
    let found: ReturnType<ExpressionMatcher>;
    let branch: Branch | undefined = root;
    for (let at = start; branch && at < keys.length; at++) {
      branch = branch.next.get(keys[at]);
      if (branch?.name) found = { name: branch.name, end: at + 1 };
    }
    return found;
  };
}

/** The regular expression in a section of grammar/meaning/patterns.txt. */
export function pattern(section: string): () => RegExp {
  return lazy(() => {
    const [literal] = sectionOf('patterns', section);
    const close = literal.lastIndexOf('/');
    return new RegExp(literal.slice(1, close), literal.slice(close + 1));
  });
}
