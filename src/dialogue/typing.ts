/** From words as they are typed in a chat to words that the parser knows. */

import { keyOf, sectionOf } from '../meaning/lexicon.ts';
import { ASKS, BY, SHOWN, WORD } from '../meaning/named-words.ts';
import { WORDS } from '../meaning/word-classes.ts';
import { lazy } from '../support/lazy.ts';
import { isKnownWord } from '../syntax/parser.ts';
import { tokenise } from '../words/tokens.ts';
import { CHAT } from './word-classes.ts';

const LONGEST_EXPRESSION = 6;
/** A copula follows a question word no later than this. */
const LATEST_COPULA = 3;
const DECORATION = /\p{Extended_Pictographic}|^[*_`~]$/u;
const MENTION = /^<?@/;

const laughter = lazy(() => {
  const runs = sectionOf('chat', 'laughter').flatMap((line) => line.split(' ').map((sound) => `(?:${sound}){2,}`));
  return new RegExp(`^(?:${runs.join('|')})\\w?$`);
});

const spellings = lazy(
  () =>
    new Map(
      sectionOf('chat', 'spellings').flatMap((line) => {
        const [full, typed] = line.split(/:\s+/);
        return typed.split(/\s+/).map((form) => [form, full.split('_')] as const);
      }),
    ),
);

type Lookup = (key: string) => unknown;

export function expressionKey(words: readonly string[]): string {
  return words.map(keyOf).join('_');
}

function longest(most: number, wordsOf: (count: number) => readonly string[], has: Lookup): number {
  let count = Math.min(LONGEST_EXPRESSION, most);
  while (count > 0 && !has(expressionKey(wordsOf(count)))) count--;
  return count;
}

/** How many of the first words make the longest expression of a class. */
export function leading(words: readonly string[], has: Lookup): number {
  return longest(words.length, (count) => words.slice(0, count), has);
}

export function trailing(words: readonly string[], has: Lookup): number {
  return longest(words.length, (count) => words.slice(-count), has);
}

/** "Oiii", "bom diaa" */
function unstretched(word: string): string {
  return isKnownWord(word) || !/\p{Ll}/u.test(word)
    ? word
    : word.replace(/([aio])\1+$/, (run, vowel) => (isKnownWord(word.slice(0, -run.length) + vowel) ? vowel : run));
}

/** The words of a message with abbreviations spelled out, and without emoji, laughter or a mention at its start. */
export function wordsOf(message: string): string[] {
  const shouted = message === message.toUpperCase();
  return tokenise(shouted ? message.toLowerCase() : message).flatMap(({ text }, index) => {
    const lower = text.toLowerCase();
    if (DECORATION.test(text) || laughter().test(lower) || (index === 0 && MENTION.test(text))) return [];
    const mayBeName = index > 0 && text !== lower;
    return mayBeName ? [text] : (spellings().get(lower) ?? [unstretched(text)]);
  });
}

/** The words with each idiom of asking put the plain way. */
export function reworded(words: readonly string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < words.length; ) {
    const count = leading(words.slice(at, at + LONGEST_EXPRESSION), CHAT.rewording);
    const plain = CHAT.rewording(expressionKey(words.slice(at, at + count)));
    result.push(...(plain?.split('_') ?? [words[at]]));
    at += Math.max(1, count);
  }
  return result;
}

/** The "e" of "quem e o diretor", but not that of "onde e quando". */
function isUnaccentedCopula(words: readonly string[], index: number): boolean {
  if (words[index] !== WORD.and || index === 0 || index > LATEST_COPULA) return false;
  const next = keyOf(words[index + 1] ?? '');
  return WORDS.questionKind(keyOf(words[index - 1])) !== undefined && (next === ASKS.what || !WORDS.questionKind(next));
}

/** The words as a sentence that ends in a question mark. "Por que" and "é" are restored where only they make sense. */
export function questionText(typed: readonly string[]): string {
  const words = typed.flatMap((word, index) => {
    if (index === 0 && keyOf(word) === ASKS.why) return [word.slice(0, BY.length), ASKS.what];
    return isUnaccentedCopula(typed, index) ? SHOWN.is : word;
  });
  const text = words
    .join(' ')
    .replace(/ ([,;:)%»”])/g, '$1')
    .replace(/([(«“]) /g, '$1');
  return `${text}?`;
}
