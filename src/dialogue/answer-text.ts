/** The words of a match that are given as the answer. `question` is always the keys of the question's words. */

import { ASSERTED } from '../meaning/clause.ts';
import { isRelativeDay, momentOfDay, spellDay } from '../meaning/dates.ts';
import { keyOf } from '../meaning/lexicon.ts';
import { AS } from '../meaning/named-words.ts';
import { readNumber, unitOf } from '../meaning/numbers.ts';
import { type Asked, datePartOf, type Want } from '../questions/gaps.ts';
import type { Reading } from '../questions/reading.ts';
import { FORMS, LISTS } from '../questions/word-classes.ts';
import type { Match } from '../store/answers.ts';
import { withPreposition } from '../words/contractions.ts';
import { contentKeys, echoes } from './content.ts';

/** Answers to these keep their preposition. */
const ADVERBIAL: readonly Want[] = ['place', 'time', 'duration', 'manner', 'cause', 'purpose'];

/** In content words. */
const LONGEST_RESTRICTION = 4;

/** Drops a last complement that only repeats the question: "uma rosa para Rosa", asked of Rosa. */
function trimmed(text: string, question: readonly string[]): string {
  for (const { index, 1: word } of text.matchAll(/ (\S+)(?= )/g)) {
    if (!FORMS.complementPreposition(word)) continue;
    const [head, tail] = [text.slice(0, index), text.slice(index)];
    if (contentKeys(tail).length > 0 && echoes(tail, question) && !echoes(head, question)) return head;
  }
  return text;
}

/** Numbers up to twenty read well as words, and larger ones as digits. */
function inDigits(amount: string, { value, unit }: Match): string {
  const words = amount.split(' ');
  const written = readNumber(words, words.map(keyOf), 0);
  if (written?.end !== words.length || /\d/.test(amount)) return amount;
  const unwieldy = written.value > 20 && written.value < 1000;
  return unwieldy && (unit || value === written.value) ? String(written.value) : amount;
}

/** "Quantos metros?" is answered by a bare number only if the text has the same unit. */
function countText(amount: string, match: Match, { noun = '' }: Asked): string {
  const sameUnit = contentKeys(match.text).some((key) => key.startsWith(noun.slice(0, 3)));
  return (unitOf(noun) ? !sameUnit : match.unit) ? match.text : inDigits(amount, match);
}

/** The year, month or hour of a dated match, when only that is asked. */
function partOfDate({ day, text }: Match, asked: Asked): string | undefined {
  const part = datePartOf(asked);
  const { year, month } = momentOfDay(day);
  if (part === 'year' && year) return String(year);
  if (part === 'month' && month) return spellDay(day, false).split(' ').at(-1);
  return part === 'hour' && day > 0 ? LISTS.clock().exec(text)?.[0] : undefined;
}

function timeText(match: Match, asked: Asked, today: number): string {
  const { text, day, preposition } = match;
  const words = text.split(' ');
  // "Amanhã", taught on another day, is no longer tomorrow.
  if (match.taught !== today && day > 0 && words.map(keyOf).some(isRelativeDay)) {
    const date = spellDay(day, momentOfDay(day).year !== momentOfDay(today).year);
    return words.map((word) => (isRelativeDay(keyOf(word)) ? date : word)).join(' ');
  }
  const repeatsLimit = asked.preposition === preposition && LISTS.limits().has(preposition);
  return repeatsLimit ? text : withPreposition(preposition, text);
}

/** "O erro" tells nothing without its "que duplicava as mensagens". */
function needsItsClause({ sort, text, extent }: Match, question: readonly string[]): boolean {
  if (
    sort !== 'noun' ||
    !extent?.startsWith(`${text} `) ||
    contentKeys(text).length > 1 ||
    !FORMS.definite(text.split(' ')[0])
  )
    return false;
  const rest = extent.slice(text.length);
  const keys = contentKeys(rest);
  const clausal = !FORMS.complementPreposition(rest.split(' ')[1]);
  return (
    clausal && !/[,;:(]/.test(rest) && keys.length <= LONGEST_RESTRICTION && !keys.some((key) => echoes(key, question))
  );
}

/** What was done, and by whom unless the question says so. */
function deedText(
  { opening, telling, standing }: Match,
  asked: Asked | undefined,
  question: readonly string[],
): string {
  if (asked?.role === 'subject' && !echoes(opening, question)) return `${opening} ${telling}`;
  // "O que Ana resolveu fazer?" has said "resolveu" already.
  const words = telling.split(' ');
  const governing =
    standing === ASSERTED ? -1 : words.slice(0, -1).findIndex((word) => keyOf(word).startsWith(standing.slice(0, -2)));
  return words.slice(governing >= 0 && question.includes(standing) ? governing + 1 : 0).join(' ');
}

export function answerText(
  match: Match,
  { asked, shows }: Reading,
  question: readonly string[],
  today: number,
): string {
  if (shows === 'deed') return deedText(match, asked, question);
  if (!asked) return match.text;
  if (match.amount !== null && asked.want === 'count') return countText(match.amount, match, asked);
  if (match.sort === 'time' && (asked.want === 'time' || match.day > 0))
    return partOfDate(match, asked) ?? timeText(match, asked, today);
  const phrase =
    shows === 'extent' || match.sort === 'clause' || needsItsClause(match, question)
      ? (match.extent ?? match.text)
      : trimmed(match.text, question);
  // In "portos como Santos e Recife", the examples are answers of their own.
  const exemplified =
    match.extent?.startsWith(`${phrase} ${AS} `) && /^ \S+ (?:\S+ )?\p{Lu}/u.test(match.extent.slice(phrase.length));
  const text = match.sort !== 'name' && echoes(phrase, question) && !exemplified ? (match.extent ?? phrase) : phrase;
  return ADVERBIAL.includes(asked.want) && !(asked.want === 'manner' && match.sort === 'name')
    ? withPreposition(match.preposition, text)
    : text;
}
