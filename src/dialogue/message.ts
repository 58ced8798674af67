import { keyOf, sectionOf, wordList, wordTable } from '../meaning/lexicon.ts';
import { WORDS } from '../meaning/word-classes.ts';
import { lazy } from '../support/lazy.ts';
import { tokenise } from '../words/tokens.ts';
import type { Token } from '../words/types.ts';

const isOpening = wordList('chat', 'openings');
const isAsking = wordList('chat', 'askings');
const isClosing = wordList('chat', 'closings');
const isCorrection = wordList('chat', 'corrections');
const rewording = wordTable('chat', 'rewordings');
const smallTalk = wordTable('chat', 'small talk');
const laughter = lazy(
  () =>
    new RegExp(
      `^(?:${sectionOf('chat', 'laughter')
        .join(' ')
        .split(' ')
        .map((sound) => `(?:${sound}){2,}`)
        .join('|')})\\w?$`,
    ),
);
const spellings = lazy(
  () =>
    new Map(
      sectionOf('chat', 'spellings').flatMap((line) => {
        const [full, typed] = line.split(/:\s+/);
        return typed.split(/\s+/).map((form) => [form, full.split('_')] as const);
      }),
    ),
);

const LONGEST_EXPRESSION = 5;
const isMark = (word: string): boolean => !/[\p{L}\p{N}$%]/u.test(word);

/** How many of the words make the longest expression that passes the test. */
function leading(words: readonly string[], test: (key: string) => unknown, reversed = false): number {
  for (let count = Math.min(LONGEST_EXPRESSION, words.length); count > 0; count--) {
    if (test((reversed ? words.slice(-count) : words.slice(0, count)).map(keyOf).join('_'))) return count;
  }
  return 0;
}

/** The words of a message with abbreviations spelled out, and without emoji, laughter or a mention at its start. */
function wordsOf(message: string): string[] {
  const shouted = message === message.toUpperCase();
  return tokenise(shouted ? message.toLowerCase() : message).flatMap(({ text }, index) => {
    if (
      /\p{Extended_Pictographic}|^[*_`~]$/u.test(text) ||
      laughter().test(text.toLowerCase()) ||
      (index === 0 && /^<?@/.test(text))
    )
      return [];
    return (index === 0 || text === text.toLowerCase() ? spellings().get(text.toLowerCase()) : undefined) ?? [text];
  });
}

function reworded(words: readonly string[]): string[] {
  const result: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const count = leading(words.slice(at, at + LONGEST_EXPRESSION), rewording);
    result.push(
      ...(count > 0
        ? (
            rewording(
              words
                .slice(at, at + count)
                .map(keyOf)
                .join('_'),
            ) ?? ''
          ).split('_')
        : [words[at]]),
    );
    at += Math.max(0, count - 1);
  }
  return result;
}

export interface Stripped {
  readonly words: readonly string[];
  /** Whether it was put as a question in words: "queria saber se...". */
  readonly requested: boolean;
}

/** A question without what surrounds it in a chat: greetings, "sabe me dizer", thanks. */
export function stripped(message: string): Stripped {
  let words = reworded(wordsOf(message));
  let requested = false;
  for (;;) {
    const asking = leading(words, isAsking);
    const opening = leading(words, isOpening);
    const follows = words[opening] ?? '';
    // "Bom", "cara" and the like are also ordinary words, and open a message only before a pause or a question.
    const pauses =
      opening > 1 ||
      isMark(follows) ||
      smallTalk(keyOf(words[0] ?? '')) === 'greeting' ||
      WORDS.questionKind(keyOf(follows)) ||
      leading(words.slice(opening), (key) => isOpening(key) || isAsking(key)) > 0 ||
      (words[0] === words[0]?.toLowerCase() && /^(?:[oa]s?|por|para|com|de|em|pode|posso|tem|vai)$/.test(follows));
    const count =
      asking > 0
        ? asking + (words[asking] === 'se' ? 1 : 0)
        : words.length > 0 && isMark(words[0]) && !/^["“«#]/.test(words[0])
          ? 1
          : pauses
            ? opening
            : 0;
    if (count === 0) break;
    requested ||= asking > 0;
    words = words.slice(count);
  }
  for (let count = 1; count > 0 && words.length > 0; words = words.slice(0, words.length - count)) {
    const tag = words.at(-3) === ',' && words.at(-2) === 'não' ? 2 : 0;
    count = /^[?!.,;:…]+$/.test(words[words.length - 1])
      ? 1
      : words.length > 2
        ? tag || leading(words, isClosing, true)
        : 0;
    if (count === 1 && /^\p{Lu}/u.test(words[words.length - 1])) count = 0;
  }
  // What comes before the question's own sentence is preamble.
  const preamble = words.findLastIndex((word) => word === '!' || word === '.' || word === '?');
  if (preamble < 0 || !words.slice(preamble + 1).some((word) => WORDS.questionKind(keyOf(word))))
    return { words, requested };
  return stripped(words.slice(preamble + 1).join(' '));
}

/** The words as a sentence that ends in a question mark. "Porque" and a bare "e" are restored where only that makes sense. */
export function questionTokens(given: readonly string[]): { text: string; tokens: Token[] } {
  const words = given.flatMap((word, index) => {
    if (index === 0 && keyOf(word) === 'porque') return [word.slice(0, 3), 'que'];
    const copula =
      word === 'e' &&
      index > 0 &&
      index < 4 &&
      WORDS.questionKind(keyOf(given[index - 1])) &&
      !WORDS.questionKind(keyOf(given[index + 1] ?? '').replace(/^que$/, ''));
    return copula ? ['é'] : [word];
  });
  const text = `${words
    .join(' ')
    .replace(/ ([,;:)%»”])/g, '$1')
    .replace(/([(«“]) /g, '$1')}?`;
  return { text, tokens: tokenise(text) };
}

export type Intent =
  | { readonly kind: 'question' }
  | { readonly kind: 'statement' | 'correction'; readonly text: string }
  | { readonly kind: 'talk'; readonly topic: string };

/** What a message in a chat is for, as far as its words tell. */
export function intentOf(message: string): Intent {
  const all = wordsOf(message).filter((word) => !isMark(word));
  const topics: string[] = [];
  let rest = all;
  for (let count = leading(rest, smallTalk); count > 0; count = leading(rest, smallTalk)) {
    topics.push(smallTalk(rest.slice(0, count).map(keyOf).join('_')) ?? '');
    rest = rest.slice(count);
  }
  if (rest.every((word) => isClosing(keyOf(word))))
    return { kind: 'talk', topic: topics.find((topic) => topic !== 'assent') ?? topics[0] ?? 'nothing' };
  if (
    /\?[^\p{L}\p{N}]*$/u.test(message) ||
    /\?\s+\S+(?: \S+)?$/.test(message.trim().replace(/\?\s+(?:Sim|Não)\b.*$/s, '')) ||
    stripped(message).requested
  )
    return { kind: 'question' };
  const tokens = tokenise(message);
  const count = leading(
    tokens.map(({ text }) => text),
    isCorrection,
  );
  if (count > 0 && /^[,:.!]$/.test(tokens[count]?.text ?? '') && tokens.length > count + 2)
    return { kind: 'correction', text: message.slice(tokens[count + 1].start) };
  return { kind: 'statement', text: message };
}
