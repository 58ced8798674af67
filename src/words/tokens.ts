import { composed } from '../support/fold.ts';
import { readGrammar, sectionItems } from '../support/grammar-file.ts';
import { lazy } from '../support/lazy.ts';
import type { Token } from './types.ts';

const LETTER = String.raw`\p{L}\p{M}`;
const WORD_PART = String.raw`[${LETTER}\p{N}]+`;

/** A longer run is cut into several tokens, which bounds the expression's stack and all later work on one word. */
const LONGEST_TOKEN = 2_000;

// Tried in order. Every repetition that can fail is bounded, which keeps tokenising linear.
const TOKEN_SHAPES = [
  String.raw`(?:https?://|www\.)[^\s<>"«»“”]*[^\s<>"«»“”.,;:!?)\]]`,
  String.raw`[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}`,
  String.raw`(?:[a-z0-9-]{1,63}\.){1,8}(?:com|org|net|edu|gov|info|io|br|pt|gg|dev|app|tv)(?![${LETTER}])(?:[:/][^\s)]*[\w/])?`,
  String.raw`<(?:@[!&]?|#|a?:\w{1,32}:)\d{1,20}>`,
  String.raw`[@#][${LETTER}\d_]+(?:[-.][\p{Ll}\d_]+)*`,
  String.raw`[A-Z][A-Za-z]{0,2}\$`,
  String.raw`\d{1,3}(?:[ \u00a0\u202f]\d{3}){1,6}(?:,\d+)?(?![\d${LETTER}])`,
  String.raw`\d+(?:[.,:/-]\d+)+(?:[${LETTER}²³]+)?`,
  String.raw`\d+\.[ºª]|\d+°(?![CF])`,
  String.raw`(?:\p{Lu}\p{M}?\.){1,8}(?:\p{Lu}[${LETTER}]+)?`,
  String.raw`[ad]\.[Cc]\.|e/ou(?![${LETTER}])|km/h|[pc]/(?= )|[nN]\.?[º°]`,
  String.raw`${WORD_PART}(?:[-\u2011\u00ad'’&_]${WORD_PART})*(?:\([ao]?s?\))?`,
  String.raw`\p{RI}{2}|\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f|\u200d\p{Extended_Pictographic})*`,
  String.raw`\.{2,}|-{2,}|[^]`,
];
const anyToken = lazy(() => new RegExp(TOKEN_SHAPES.join('|'), 'uy'));
const SPACE = new RegExp(String.raw`[\s\p{Cc}\p{Cf}\p{Variation_Selector}]{0,${LONGEST_TOKEN}}`, 'uy');
// Nine tokens in ten are a plain word or mark. Reading them first also spares a short text the large expression.
const PLAIN_TOKEN =
  /[A-Za-zÀ-ÖØ-öø-ÿ]{1,64}(?=[ ,?!;)\n]|$)|[A-Za-zÀ-ÖØ-öø-ÿ]{2,64}(?=\.(?:\s|$))|[,?!;:()"«»]|\.(?=\s|$)/y;

export const abbreviations = lazy(() => {
  const lines = readGrammar('abbreviations.txt');
  const section = (name: string): Set<string> => new Set(sectionItems(lines, name));
  return { leading: section('leading'), closing: section('closing'), ordinary: section('ordinary words') };
});

function takesFullStop(text: string, start: number, end: number): boolean {
  if (text[end] !== '.' || text[end + 1] === '.') return false;
  const { leading, closing, ordinary } = abbreviations();
  const word = text.slice(start, end);
  const lower = word.toLowerCase();
  if (!leading.has(lower) && !closing.has(lower)) return false;
  if (word.length > 1 && word === word.toUpperCase() && !/^.[A-Z ]{3}/.test(text.slice(end, end + 4))) return false;
  return !ordinary.has(lower) || word !== lower || /^\. ?\d/.test(text.slice(end, end + 3));
}

function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

function afterSpace(text: string, start: number): number {
  let end = endOf(SPACE, text, start);
  for (let from = start; end - from >= LONGEST_TOKEN; end = endOf(SPACE, text, from)) from = end;
  return end;
}

/** A token's `text` is composed (NFC), whatever the input's form. */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (let start = afterSpace(text, 0); start < text.length; ) {
    const plainEnd = endOf(PLAIN_TOKEN, text, start);
    let end = plainEnd || start + endOf(anyToken(), text.slice(start, start + LONGEST_TOKEN), 0);
    if (takesFullStop(text, start, end)) end++;
    const written = text.slice(start, end);
    tokens.push({ text: plainEnd ? written : tidy(written), start, end });
    start = afterSpace(text, end);
  }
  return tokens;
}

function tidy(written: string): string {
  return composed(written).replaceAll('\u00ad', '').replaceAll('\u2011', '-');
}
