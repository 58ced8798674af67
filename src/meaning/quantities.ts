import type { Moment, Quantity } from './clause.ts';
import { isEdge, isPeriod, namesTime, readMoment, YEAR } from './dates.ts';
import { keyOf } from './lexicon.ts';
import { DURATION, isApproximation, isCurrency, isMultiplier, readDigits, readNumber, unitOf } from './numbers.ts';
import { childOf, childrenOf, type Node, type Outline } from './outline.ts';
import { WORDS } from './word-classes.ts';

/** The number that counts or measures a phrase's head: it stands before the head, is the head, or follows a currency. */
export function quantityOf(outline: Outline, node: Node, first: number): Quantity | undefined {
  const { forms, spellings, keys, nodes } = outline;
  const money = isCurrency(outline.key(node)) && nodes[node.index + 1]?.word.tag === 'NUM';
  for (let start = money ? node.index + 1 : first; start <= node.index + (money ? 1 : 0); start++) {
    const { tag, form } = nodes[start].word;
    if (tag !== 'NUM' && !(/^\d/.test(form) && tag !== 'ADJ') && !isMultiplier(spellings[start + 1] ?? '')) continue;
    const number = readNumber(forms, spellings, start);
    if (!number) continue;
    const signed = start > 0 && isCurrency(keys[start - 1]) && forms[start - 1].length <= 3;
    const after = keys[number.end] === 'de' && isCurrency(keys[number.end + 1] ?? '') ? number.end + 1 : number.end;
    const suffix = keyOf(readDigits(form)?.suffix ?? '');
    const measure = unitOf(signed ? keys[start - 1] : suffix || (keys[after] ?? ''));
    let from = signed ? start - 1 : start;
    for (let at = Math.max(0, from - 3); at < from; at++)
      if (outline.match(at, isApproximation)?.end === from) from = at;
    const text = outline.spell(from, keys[after] === 'porcento' ? after : number.end - 1);
    return { value: number.value * (measure?.factor ?? 1), unit: measure?.unit ?? '', text };
  }
  return undefined;
}

/** What a phrase says of the date, when it is a time. A bare number is a year only after a preposition of time. */
export function momentOf(outline: Outline, node: Node, first: number, last: number): Moment | undefined {
  if (!isTime(outline, node)) return undefined;
  return readMoment(outline.forms.slice(first, last + 1), outline.keys.slice(first, last + 1));
}

function isTime(outline: Outline, node: Node): boolean {
  const { form, tag } = node.word;
  const key = outline.key(node);
  const inner = childOf(node, 'nmod');
  if (tag === 'ADV') return WORDS.timeAdverb(key);
  // "em Natal" is a city, and "no Natal" a day.
  if (tag === 'PROPN' && (outline.nameEnds.has(node.index) || (key === 'natal' && !childOf(node, 'det')))) return false;
  if (/^\p{Lu}/u.test(form) && node.index > 0 && isPeriod(key) && !childOf(node, 'det')) return false;
  if (isEdge(key)) return inner !== undefined && isTime(outline, inner);
  if (tag !== 'NUM') return namesTime(form, key) || (inner !== undefined && /^\d/.test(form) && isTime(outline, inner));
  if (namesTime(form, key) || childrenOf(node, 'nmod').some((each) => isTime(outline, each))) return true;
  const marker = childOf(node, 'case');
  const preposition = marker ? outline.key(marker) : '';
  const article = childOf(node, 'det');
  if (preposition === 'a' && article && outline.spelling(article) === 'as') return true;
  if (/^\d{4}[-/]\d{2,4}$/.test(form)) return true;
  if (YEAR.test(form)) return preposition !== 'por' && preposition !== 'com' && node.function !== 'OBJ';
  return /^\d\d$/.test(form) && preposition === 'em' && !inner && !article;
}

export function isDuration(quantity: Quantity | undefined): boolean {
  return quantity?.unit === DURATION;
}
