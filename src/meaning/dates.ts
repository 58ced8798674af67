import { lazy } from '../support/lazy.ts';
import type { Moment } from './clause.ts';
import { keyOf, pattern, wordList, wordsOf, wordTable } from './lexicon.ts';
import { OF, WORD } from './named-words.ts';
import { startsWithDigit } from './shapes.ts';

const monthNames = lazy(() => wordsOf('values', 'months'));
const monthKeys = lazy(() => monthNames().map(keyOf));
const relativeDay = wordTable('values', 'relative days');
const isTimeOfDay = wordList('values', 'times of day');
export const isPeriod = wordList('values', 'periods');
export const isWeekday = wordList('values', 'weekdays');
export const isEdge = wordList('values', 'edges');

const NUMERIC_DATE = /^(?:(\d{1,2})\/(\d{1,2})(?:\/(\d{4}|\d\d))?|(\d{1,2})[.-](\d{1,2})[.-](\d{4}))$/;
const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const clock = pattern('clock');
const rangeLink = pattern('link of days');
export const YEAR = /^(?:1\d|20|21)\d\d$/;

/** Day first, as in Brazil and Portugal. */
export function numericDate(form: string): Moment | undefined {
  const parts = ISO_DATE.exec(form)?.slice(1).reverse() ?? NUMERIC_DATE.exec(form)?.slice(1).filter(Boolean);
  const [day, month, year] = parts?.map(Number) ?? [];
  if (!(day >= 1 && day <= 31 && month >= 1 && month <= 12)) return undefined;
  return { day, month, year: year < 100 ? withCentury(year) : year };
}

function withCentury(year: number): number {
  return year + (year < 50 ? 2000 : 1900);
}

/** Whether a phrase with this head is a time whatever its preposition. */
export function namesTime(form: string, key: string): boolean {
  if (startsWithDigit(form)) return clock().test(form) || numericDate(form) !== undefined;
  return monthKeys().includes(key) || isWeekday(key) || isTimeOfDay(key) || isPeriod(key) || isRelativeDay(key);
}

/** Gathers what the words of a time phrase say of the date. The first word to give a part wins. */
export function readMoment(forms: readonly string[], keys: readonly string[]): Moment {
  const moment: { -readonly [Part in keyof Moment]: Moment[Part] } = {};
  keys.forEach((key, at) => {
    const form = forms[at];
    const date = startsWithDigit(form) ? numericDate(form) : undefined;
    if (date) {
      moment.day ??= date.day;
      moment.month ??= date.month;
      moment.year ??= date.year;
    }
    if (monthKeys().includes(key)) moment.month ??= monthKeys().indexOf(key) + 1;
    if (YEAR.test(form)) moment.year ??= Number(form);
    if (isDayOfMonth(keys, at)) moment.day ??= Number(key);
    if (isWeekday(key)) moment.weekday = true;
    if (clock().test(form) || isTimeOfDay(key)) moment.clock = true;
    if (isRelativeDay(key)) moment.offset ??= Number(relativeDay(key));
  });
  return moment;
}

/** "dia 5", "5 de maio" */
function isDayOfMonth(keys: readonly string[], at: number): boolean {
  if (!/^\d\d?$/.test(keys[at]) || Number(keys[at]) > 31) return false;
  return keys[at - 1] === WORD.day || monthKeys().includes(keys[at + 2]);
}

/** A calendar day as the number yyyymmdd, with zeros for unknown parts, so that days sort. */
export function dayNumber({ year = 0, month = 0, day = 0 }: Moment): number {
  return year * 10_000 + month * 100 + day;
}

export function momentOfDay(number: number): Moment {
  return { year: Math.floor(number / 10_000), month: Math.floor(number / 100) % 100, day: number % 100 };
}

/** The calendar day of an instant, in a time zone; in the machine's when none is given. */
export function dayAt(time: Date, timeZone?: string): number {
  if (!timeZone) return dayNumber({ year: time.getFullYear(), month: time.getMonth() + 1, day: time.getDate() });
  return Number(time.toLocaleDateString('sv', { timeZone }).replaceAll('-', ''));
}

/** Pins "amanhã" to the calendar. */
export function anchored(moment: Moment, today: number): Moment {
  if (moment.offset === undefined || moment.month) return moment;
  const { year = 0, month = 0, day = 0 } = momentOfDay(today);
  const date = new Date(Date.UTC(year, month - 1, day + moment.offset));
  return { ...moment, year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

export function isRelativeDay(key: string): boolean {
  return relativeDay(key) !== undefined;
}

/** The keys by which a date is found, however it was written. */
export function keysOfMoment({ year, month, day }: Moment): string[] {
  return [day && String(day), month && monthKeys()[month - 1], year && String(year)].filter(
    (key) => typeof key === 'string',
  );
}

export function spellDay(number: number, withYear: boolean): string {
  const { year, month = 1, day } = momentOfDay(number);
  return `${day === 1 ? '1º' : day} ${OF} ${monthNames()[month - 1]}${withYear ? ` ${OF} ${year}` : ''}`;
}

/** The days within "de segunda a sexta". */
export function weekdaysWithin(text: string, keys: readonly string[]): string[] {
  const ends = keys.filter(isWeekday);
  if (ends.length !== 2 || !rangeLink().test(text)) return [];
  const week = wordsOf('values', 'weekdays').map(keyOf);
  const [first, last] = ends.map((day) => week.indexOf(day));
  return [...week, ...week].slice(first + 1, last > first ? last : last + week.length);
}
