import { lazy } from '../support/lazy.ts';
import type { Moment } from './clause.ts';
import { keyOf, sectionOf, wordList, wordTable } from './lexicon.ts';

const monthNames = lazy(() => sectionOf('values', 'months').join(' ').split(/\s+/));
const monthKeys = lazy(() => monthNames().map(keyOf));
const relativeDay = wordTable('values', 'relative days');
const isTimeOfDay = wordList('values', 'times of day');
export const isPeriod = wordList('values', 'periods');
export const isWeekday = wordList('values', 'weekdays');
export const isEdge = wordList('values', 'edges');

const NUMERIC_DATE = /^(?:(\d{1,2})\/(\d{1,2})(?:\/(\d{4}|\d\d))?|(\d{1,2})[.-](\d{1,2})[.-](\d{4}))$/;
const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)$/;
const CLOCK = /^(?:[01]?\d|2[0-4])(?:hs?|h[0-5]\d(?:min)?|:[0-5]\dh?)$/i;
export const YEAR = /^(?:1\d|20|21)\d\d$/;

/** Day first, as in Brazil and Portugal. */
export function numericDate(form: string): Moment | undefined {
  const parts = ISO_DATE.exec(form)?.slice(1).reverse() ?? NUMERIC_DATE.exec(form)?.slice(1).filter(Boolean);
  const [day, month, year] = parts?.map(Number) ?? [];
  if (!(day >= 1 && day <= 31 && month >= 1 && month <= 12)) return undefined;
  return { day, month, year: year < 100 ? year + (year < 50 ? 2000 : 1900) : year };
}

/** Whether a phrase with this head is a time whatever its preposition. */
export function namesTime(form: string, key: string): boolean {
  if (/^\d/.test(form)) return CLOCK.test(form) || numericDate(form) !== undefined;
  return (
    monthKeys().includes(key) || isWeekday(key) || isTimeOfDay(key) || isPeriod(key) || relativeDay(key) !== undefined
  );
}

/** Gathers what the words of a time phrase say of the date. */
export function readMoment(forms: readonly string[], keys: readonly string[]): Moment {
  let moment: Moment = {};
  forms.forEach((form, at) => {
    const key = keys[at];
    const month = monthKeys().indexOf(key) + 1;
    const number = /^\d{1,2}$/.test(key) ? Number(key) : undefined;
    const dayOfMonth = keys[at - 1] === 'dia' || monthKeys().includes(keys[at + 2]);
    const found: Moment = {
      ...numericDate(form),
      ...(month > 0 && { month }),
      ...(YEAR.test(form) && { year: Number(form) }),
      ...(number !== undefined && number <= 31 && dayOfMonth && { day: number }),
      ...(isWeekday(key) && { weekday: true }),
      ...((CLOCK.test(form) || isTimeOfDay(key)) && { clock: true }),
      ...(relativeDay(key) !== undefined && { offset: Number(relativeDay(key)) }),
    };
    moment = { ...found, ...moment };
  });
  return moment;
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
  return `${day === 1 ? '1º' : day} de ${monthNames()[month - 1]}${withYear ? ` de ${year}` : ''}`;
}
