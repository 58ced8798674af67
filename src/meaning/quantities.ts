import type { Moment, Quantity } from './clause.ts';
import { isEdge, isPeriod, namesTime, readMoment, YEAR } from './dates.ts';
import { keyOf, wordList } from './lexicon.ts';
import { BETWEEN, IN, OF, WORD } from './named-words.ts';
import { approximationAt, isCurrency, isMultiplier, readDigits, readNumber, unitOf, valueOfWord } from './numbers.ts';
import { childOf, childrenOf, type Node, type Outline } from './outline.ts';
import { isCapitalised, startsWithDigit } from './shapes.ts';
import { WORDS } from './word-classes.ts';

const LONGEST_APPROXIMATION = 3;
const LONGEST_SIGN = 3;
const YEAR_RANGE = /^\d{4}[-/]\d{2,4}$/;
const isAlsoPlace = wordList('values', 'holidays named like places');

function mayStartNumber({ nodes, spellings }: Outline, start: number): boolean {
  const { tag, form } = nodes[start].word;
  // The tagger takes a rare numeral for a noun.
  if (tag === 'NOUN' && (valueOfWord(form, spellings[start]) ?? 0) > 2) return true;
  return tag === 'NUM' || (startsWithDigit(form) && tag !== 'ADJ') || isMultiplier(spellings[start + 1] ?? '');
}

/** Takes in the "cerca de" before a number. */
function withApproximation({ spellings }: Outline, start: number): number {
  for (let at = Math.max(0, start - LONGEST_APPROXIMATION); at < start; at++)
    if (approximationAt(spellings, at)?.end === start) return at;
  return start;
}

/** "Entre 11 e 20", for the number from `start` to `end`. */
function rangeAt(outline: Outline, start: number, end: number): string | undefined {
  const { forms, spellings } = outline;
  const upper =
    spellings[start - 1] === BETWEEN && spellings[end] === WORD.and && readNumber(forms, spellings, end + 1);
  return upper ? outline.spell(start - 1, upper.end - 1) : undefined;
}

function quantityAt(outline: Outline, start: number): Quantity | undefined {
  const { forms, spellings, keys } = outline;
  const number = readNumber(forms, spellings, start);
  if (!number) return undefined;
  const { value, end } = number;
  const signed = start > 0 && isCurrency(keys[start - 1]) && forms[start - 1].length <= LONGEST_SIGN;
  // "dois milhões de reais"
  const noun = keys[end] === OF && isCurrency(keys[end + 1] ?? '') ? end + 1 : end;
  const suffix = keyOf(readDigits(forms[start])?.suffix ?? '');
  const measure = unitOf(signed ? keys[start - 1] : suffix || (keys[noun] ?? ''));
  const first = withApproximation(outline, signed ? start - 1 : start);
  const text = rangeAt(outline, start, end) ?? outline.spell(first, keys[noun] === WORD.percent ? noun : end - 1);
  return { value: value * (measure?.factor ?? 1), unit: measure?.unit ?? '', text };
}

/** The number that counts or measures a phrase's head: it stands before the head, is the head, or follows a currency. */
export function quantityOf(outline: Outline, node: Node, first: number): Quantity | undefined {
  const money = isCurrency(outline.key(node)) && outline.nodes[node.index + 1]?.word.tag === 'NUM';
  if (money) return quantityAt(outline, node.index + 1);
  for (let start = first; start <= node.index; start++) {
    const quantity = mayStartNumber(outline, start) ? quantityAt(outline, start) : undefined;
    if (quantity) return quantity;
  }
  return undefined;
}

/** What a phrase says of the date, when it is a time. */
export function momentOf(outline: Outline, node: Node, first: number, last: number): Moment | undefined {
  if (!isTime(outline, node)) return undefined;
  const moment = readMoment(outline.forms.slice(first, last + 1), outline.keys.slice(first, last + 1));
  return isBareHour(outline, node) ? { ...moment, clock: true } : moment;
}

/** "Em Natal" is a city, and "no Natal" a day. */
function isNameNotTime(outline: Outline, node: Node): boolean {
  const { form, tag } = node.word;
  const key = outline.key(node);
  if (tag === 'PROPN' && outline.startsLongName(node)) return true;
  if (childOf(node, 'det')) return false;
  return (tag === 'PROPN' && isAlsoPlace(key)) || (node.index > 0 && isCapitalised(form) && isPeriod(key));
}

function isTime(outline: Outline, node: Node): boolean {
  const { form, tag } = node.word;
  const key = outline.key(node);
  if (tag === 'ADV') return WORDS.timeAdverb(key);
  if (isNameNotTime(outline, node)) return false;
  if (isEdge(key) || (outline.asking && isAttributeOfThing(outline, node))) return isOfTime(outline, node);
  if (namesTime(form, key)) return true;
  return tag === 'NUM' ? isNumberOfTime(outline, node) : startsWithDigit(form) && isOfTime(outline, node);
}

/** "Qual é o dia da capina?" gives no time. */
function isAttributeOfThing(outline: Outline, node: Node): boolean {
  return (
    node.function === 'SBJ' &&
    isPeriod(outline.key(node)) &&
    childOf(node, 'nmod') !== undefined &&
    !childOf(node, 'nummod')
  );
}

/** "o fim do ano", "1º de maio" */
function isOfTime(outline: Outline, node: Node): boolean {
  const inner = childOf(node, 'nmod');
  return inner !== undefined && isTime(outline, inner);
}

/** "Às seis", "até as nove" */
function isBareHour(outline: Outline, node: Node): boolean {
  const [marker, article] = [childOf(node, 'case'), childOf(node, 'det')];
  if (node.word.tag !== 'NUM' || !marker || !article) return false;
  return WORDS.hourPreposition(outline.key(marker)) && outline.spelling(article) === WORD.theHours;
}

/** A bare number is an hour or a year only after a fitting preposition. */
function isNumberOfTime(outline: Outline, node: Node): boolean {
  const { form } = node.word;
  const complements = childrenOf(node, 'nmod');
  if (YEAR_RANGE.test(form) || complements.some((each) => isTime(outline, each))) return true;
  const marker = childOf(node, 'case');
  const preposition = marker ? outline.key(marker) : '';
  const article = childOf(node, 'det');
  if (isBareHour(outline, node)) return true;
  if (YEAR.test(form)) return !WORDS.amountPreposition(preposition) && node.function !== 'OBJ';
  return /^\d\d$/.test(form) && preposition === IN && complements.length === 0 && !article;
}
