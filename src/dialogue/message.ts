import { keyOf } from '../meaning/lexicon.ts';
import { SHOWN, WORD } from '../meaning/named-words.ts';
import { WORDS } from '../meaning/word-classes.ts';
import { KEYS } from '../questions/word-classes.ts';
import { tokenise } from '../words/tokens.ts';
import { expressionKey, leading, reworded, trailing, wordsOf } from './typing.ts';
import { CHAT } from './word-classes.ts';

export interface Stripped {
  readonly words: readonly string[];
  /** Whether it was put as a question in words: "queria saber se...". */
  readonly requested: boolean;
}

export type Intent =
  | { readonly kind: 'question' }
  | { readonly kind: 'statement' | 'correction'; readonly text: string }
  | { readonly kind: 'talk'; readonly topic: string };

/** In words. */
const LONGEST_THANKS = 5;

const isMark = (word: string): boolean => !/[\p{L}\p{N}$%]/u.test(word);
export const isQuestionWord = (word: string): boolean => WORDS.questionKind(keyOf(word)) !== undefined;

/** "Bom", "cara" and the like are also ordinary words, and open a message only before a pause or a question. */
function isOnlyOpening([first, ...rest]: readonly string[]): boolean {
  const [next = ''] = rest;
  if (CHAT.smallTalk(keyOf(first)) === 'greeting' || isMark(next) || isQuestionWord(next)) return true;
  if (leading(rest, (key) => CHAT.opening(key) || CHAT.asking(key)) > 0) return true;
  return first === first.toLowerCase() && CHAT.questionStarter(next);
}

/** How many of the first words are a request, a stray mark or a greeting. */
function openingLength(words: readonly string[]): number {
  if (words.length === 0) return 0;
  const request = leading(words, CHAT.asking);
  if (request > 0) return words[request] === WORD.whether ? request + 1 : request;
  if (isMark(words[0]) && !/^["“«#]/.test(words[0])) return 1;
  const opening = leading(words, CHAT.opening);
  return opening === 1 && !isOnlyOpening(words) ? 0 : opening;
}

/** How many of the last words are punctuation, thanks, or a tag such as ", não foi". */
function closingLength(words: readonly string[]): number {
  const last = words.at(-1) ?? '';
  if (/^[?!.,;:…]+$/.test(last)) return 1;
  if (words.length <= 2) return 0;
  if (words.at(-3) === ',' && words.at(-2) === SHOWN.not) return 2;
  const count = trailing(words, CHAT.closing);
  // "A fantasia mais cara" ends in no form of address.
  const before = words[words.length - 2];
  const meant =
    /^\p{Lu}/u.test(last) ||
    WORDS.degree(keyOf(before)) !== undefined ||
    before === SHOWN.is ||
    KEYS.article(before) ||
    KEYS.small(before);
  return count === 1 && meant ? 0 : count;
}

/** A question without what surrounds it in a chat: greetings, "sabe me dizer", thanks. */
export function stripped(message: string): Stripped {
  let words = reworded(wordsOf(message));
  let requested = false;
  for (let count = openingLength(words); count > 0; count = openingLength(words)) {
    requested ||= leading(words, CHAT.asking) > 0;
    words = words.slice(count);
  }
  for (let count = closingLength(words); count > 0; count = closingLength(words)) words = words.slice(0, -count);
  // What comes before the question's own sentence is preamble.
  const lastSentence = words.slice(words.findLastIndex((word) => /^[.!?]$/.test(word)) + 1);
  const hasPreamble = lastSentence.length < words.length && lastSentence.some(isQuestionWord);
  return hasPreamble ? stripped(lastSentence.join(' ')) : { words, requested };
}

/** What a message is about, if it is nothing but small talk. */
function smallTalkTopic(message: string): string | undefined {
  const topics: string[] = [];
  let rest = wordsOf(message).filter((word) => !isMark(word));
  for (let count = leading(rest, CHAT.smallTalk); count > 0; count = leading(rest, CHAT.smallTalk)) {
    topics.push(CHAT.smallTalk(expressionKey(rest.slice(0, count))) ?? '');
    rest = rest.slice(count);
  }
  // "Obrigado pela ajuda"
  const thanksFor =
    topics.at(-1) === 'thanks' && rest.length <= LONGEST_THANKS && CHAT.thanksLink(keyOf(rest[0] ?? ''));
  if (!thanksFor && !rest.every((word) => CHAT.closing(keyOf(word)))) return undefined;
  return topics.find((topic) => topic !== 'assent') ?? topics[0] ?? 'nothing';
}

/** Whether a question mark ends the message, or all but two words of it that do not answer it. */
function endsInQuestion(message: string): boolean {
  if (/\?[^\p{L}\p{N}]*$/u.test(message)) return true;
  const text = message.trim();
  if (CHAT.tag(text.slice(text.lastIndexOf(' ') + 1))) return true;
  const answer = [...text.matchAll(/\?\s+(\p{L}+)/gu)].find(([, word]) => CHAT.ownAnswer(word));
  return /\?\s+\S+(?: \S+)?$/.test(text.slice(0, answer?.index));
}

/** What follows the "Não," of a correction. */
function correctionIn(message: string): string | undefined {
  const tokens = tokenise(message);
  const words = tokens.map(({ text }) => text);
  const count = leading(words, CHAT.correction);
  // "Na verdade" needs no comma, unlike "não".
  const paused = /^[,:.!]$/.test(words[count] ?? '');
  const start = paused ? count + 1 : count;
  return count > 0 && (paused || count > 1) && words.length > start + 1
    ? message.slice(tokens[start].start)
    : undefined;
}

/** What a message in a chat is for, as far as its words tell. */
export function intentOf(message: string): Intent {
  const topic = smallTalkTopic(message);
  if (topic) return { kind: 'talk', topic };
  if (endsInQuestion(message) || stripped(message).requested) return { kind: 'question' };
  const correction = correctionIn(message);
  return correction ? { kind: 'correction', text: correction } : { kind: 'statement', text: message };
}
