import { expressionMatcher, keyOf, wordList, wordsOf, wordTable } from './lexicon.ts';
import { WORD } from './named-words.ts';

const numberWord = wordTable('values', 'numbers');
const multiplier = wordTable('values', 'multipliers');
const unitEntry = wordTable('values', 'units');
export const ordinalWord = wordTable('values', 'ordinals');
export const symbolWord = wordTable('values', 'symbols');
export const approximationAt = expressionMatcher(() =>
  wordsOf('values', 'approximations').map((words) => [words, keyOf(words)]),
);
export const isCurrency = wordList('values', 'currencies');

export const DURATION = 'duration';

/** Reads 1.500, 12 500, 2,5 and 1.21 as Brazilians write them, with any unit that is glued on: 10km. */
export function readDigits(form: string): { value: number; suffix: string } | undefined {
  const match = /^(\d{1,3}(?:[.\s]\d{3})+|\d+)(?:[,.](\d+))?(\p{L}*[²³]?)$/u.exec(form);
  return match ? { value: Number(`${match[1].replace(/\D/g, '')}.${match[2] ?? 0}`), suffix: match[3] } : undefined;
}

export function valueOfWord(form: string, key: string): number | undefined {
  const word = numberWord(key);
  return word ? Number(word) : readDigits(form)?.value;
}

export function isMultiplier(key: string): boolean {
  return multiplier(key) !== undefined;
}

/** The number that starts at `start`, such as "duzentas e três" or "2,5 milhões", and the index after it. */
export function readNumber(
  forms: readonly string[],
  keys: readonly string[],
  start: number,
): { value: number; end: number } | undefined {
  let total = 0;
  /** What has been read since the last multiplier. */
  let group = 0;
  let end = start;
  for (let at = start; at < keys.length; at++) {
    const factor = Number(multiplier(keys[at]) ?? 0);
    const value = valueOfWord(forms[at], keys[at]);
    const linked = at === start || (at === end + 1 && numberWord(keys[at]) !== undefined);
    const joins = keys[at] === WORD.and && at === end && at > start && !/\d/.test(forms[at - 1]);
    if (factor > 0 && at === end) {
      total += (group || 1) * factor;
      group = 0;
    } else if (value !== undefined && linked && canFollow(group, value)) group += value;
    else if (joins) continue;
    else break;
    end = at + 1;
  }
  return end > start ? { value: total + group, end } : undefined;
}

/** "Vinte e três" is one number; "dois e três" are two. */
function canFollow(group: number, value: number): boolean {
  return group === 0 || (value < group && group >= 20);
}

/** The dimension of a unit, and how many of the dimension's base unit it is. */
export function unitOf(key: string): { unit: string; factor: number } | undefined {
  const [unit, factor] = unitEntry(key)?.split(' ') ?? [];
  return unit ? { unit: keyOf(unit), factor: Number(factor) } : undefined;
}
