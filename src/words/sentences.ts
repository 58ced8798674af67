import { readGrammar, sectionItems } from '../support/grammar-file.ts';
import { lazy } from '../support/lazy.ts';
import { abbreviations, tokenise } from './tokens.ts';
import type { Span, Token } from './types.ts';

export interface Sentence extends Span {
  readonly text: string;
  readonly tokens: readonly Token[];
}

const clues = lazy(() => {
  const lines = readGrammar('sentences.txt');
  const neverLast = sectionItems(lines, 'never last');
  return { neverLast: new Set(neverLast), openers: new Set([...neverLast, ...sectionItems(lines, 'openers')]) };
});

const STOP = /^(?:\.+|[!?…])$/;
const CLOSER = /^[)\]»”’"']$/;
const OPENER = /^(?:[([«“‘"'—–¿¡•*]|-+)$/;
const CLOSING_QUOTES: Readonly<Record<string, string>> = { '«': '»', '“': '”', '"': '"', '(': ')' };
/** How many tokens ahead a quotation may close and still keep its sentences together. */
const QUOTATION_REACH = 120;
/** A line of this length that ends without punctuation was probably broken by the editor. */
const WRAPPED_LINE = { shortest: 58, longest: 125 };

function startsLower({ text }: Token): boolean {
  return text[0] !== text[0].toUpperCase();
}

function startsUpper({ text }: Token): boolean {
  return text[0] !== text[0].toLowerCase();
}

export function sentenceOf(text: string, tokens: readonly Token[]): Sentence {
  const [start, end] = [tokens[0].start, tokens[tokens.length - 1].end];
  return { text: text.slice(start, end), start, end, tokens };
}

/** Blank lines always part sentences; a single line break does unless the line looks hard-wrapped. */
export function splitSentences(text: string): Sentence[] {
  const tokens = tokenise(text);
  const sentences: Sentence[] = [];
  let [first, heldUntil, lineStart, stop] = [0, -1, 0, 0];
  for (let at = 0; at < tokens.length; at++) {
    const [token, next] = [tokens[at], tokens[at + 1]];
    if (token.text.length === 1 && at > heldUntil) heldUntil = embeddedQuotationEnd(tokens, at, first);
    if (at === first || token.text.length > 1 || !CLOSER.test(token.text)) stop = at;
    let ends = next === undefined || (at >= heldUntil && endsAtStop(tokens, at, first, stop));
    if (next && next.start > token.end && (next.start > token.end + 1 || text[token.end] !== ' ')) {
      const breaks = text.slice(token.end, next.start).match(/\r\n|[\n\r\u2028\u2029]/g)?.length ?? 0;
      ends ||= breaks > 1 || (breaks === 1 && at >= heldUntil && endsAtLineBreak(tokens, at, first, lineStart));
      if (breaks > 0) lineStart = next.start;
    }
    if (!ends) continue;
    sentences.push(sentenceOf(text, tokens.slice(first, at + 1)));
    [first, heldUntil] = [at + 1, -1];
  }
  return sentences;
}

/** Where a quotation or bracket that opens here closes, if the sentence goes on after it: "Volto já. Esperem!", disse. */
function embeddedQuotationEnd(tokens: readonly Token[], at: number, first: number): number {
  const { text, start } = tokens[at];
  const closer = CLOSING_QUOTES[text];
  if (!closer || (text === '"' && at > first && tokens[at - 1].end === start)) return -1;
  for (let end = at + 1; end < tokens.length - 1 && end < at + QUOTATION_REACH; end++) {
    if (tokens[end].text !== closer) continue;
    const after = tokens[end + 1];
    return after.text === ',' || startsLower(after) || (text === '(' && at > first) ? end : -1;
  }
  return -1;
}

function isStop({ text }: Token, next: Token): boolean {
  if (!/[.!?…]$/.test(text)) return false;
  if (STOP.test(text)) return true;
  const word = text.slice(0, -1).toLowerCase();
  if (abbreviations().leading.has(word)) return false;
  // "Pedro I. Ele..." and "Silva Jr. O...": only a function word tells an initial or a suffix from a sentence's end.
  const opens = startsUpper(next) && clues().openers.has(next.text.toLowerCase());
  return opens || (abbreviations().closing.has(word) && startsLower({ ...next, text }) && startsUpper(next));
}

/** `stop` is the last token up to `at` that is not a closing quote or bracket. */
function endsAtStop(tokens: readonly Token[], at: number, first: number, stop: number): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]];
  if (!isStop(tokens[stop], next)) return false;
  if (STOP.test(next.text) || (next.start === token.end && CLOSER.test(next.text))) return false;
  // The number of a list item.
  if (stop === first + 1 && /^\d{1,2}$/.test(tokens[first].text)) return false;
  const word = OPENER.test(next.text) ? (tokens[at + 2] ?? next) : next;
  if (/^[,;:)]$/.test(next.text)) return false;
  // People who type without capitals still end sentences with a stop and a space.
  const casual = startsLower(tokens[first]) && next === word && stop === at && token.text.length === 1;
  return !startsLower(word) || (casual && next.start > token.end);
}

function endsAtLineBreak(tokens: readonly Token[], at: number, first: number, lineStart: number): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]];
  const length = token.end - lineStart;
  if (/^[-–—•*]$/.test(next.text) && !startsLower(token) && token.text !== ',') return true;
  if (token.text === ',' || clues().neverLast.has(token.text) || /\w\.$/.test(token.text)) return false;
  if (length > WRAPPED_LINE.longest || /^[-•*]$/.test(next.text)) return true;
  if (startsLower(next)) return length < WRAPPED_LINE.shortest && startsLower(tokens[first]);
  if (startsUpper(next) && clues().openers.has(next.text.toLowerCase())) return true;
  return length < WRAPPED_LINE.shortest || token.text === ':';
}
