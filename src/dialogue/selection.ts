import { fillersOf } from '../meaning/clause.ts';
import { isRelativeDay, momentOfDay, spellDay } from '../meaning/dates.ts';
import { keyOf } from '../meaning/lexicon.ts';
import { readNumber, unitOf } from '../meaning/numbers.ts';
import type { Asked } from '../questions/gaps.ts';
import { COST } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import type { Reading } from '../questions/reading.ts';
import type { Match } from '../store/answers.ts';
import { withPreposition } from '../words/contractions.ts';

export interface Answer {
  readonly text: string;
  readonly match: Match;
}

const ADVERBIAL = new Set(['place', 'time', 'duration', 'manner', 'cause', 'purpose']);
const SMALL_WORD = /^(?:[oa]s?|u(?:m|ns|mas?)|d[eoa]s?|e|em|n[oa]s?|aos?|por|pel[oa]s?|para|com|que|seus?|suas?)$/;

export function contentKeys(text: string): string[] {
  return text
    .split(/[\s,;:()"«»“”]+/)
    .map(keyOf)
    .filter((key) => /[\p{L}\p{N}]/u.test(key) && !SMALL_WORD.test(key));
}

/** Whether the question has a word, allowing for inflection. */
export function knows(question: readonly string[], key: string): boolean {
  return question.some(
    (word) =>
      word === key ||
      (key.length > 3 &&
        word.length > 3 &&
        Math.abs(word.length - key.length) <= 2 &&
        word.slice(0, Math.min(word.length, key.length) - (Math.min(word.length, key.length) > 5 ? 1 : 0)) ===
          key.slice(0, Math.min(word.length, key.length) - (Math.min(word.length, key.length) > 5 ? 1 : 0))),
  );
}

/** Drops a last complement that only repeats the question: "uma rosa para Rosa", asked of Rosa. */
function trimmed(text: string, question: readonly string[]): string {
  for (const { index } of text.matchAll(/ (?:para|com|a|à|aos?|às|sobre|contra|em|n[oa]s?) /g)) {
    const [head, tail] = [contentKeys(text.slice(0, index)), contentKeys(text.slice(index))];
    if (tail.length > 0 && tail.every((key) => knows(question, key)) && head.some((key) => !knows(question, key)))
      return text.slice(0, index);
  }
  return text;
}

/** Numbers up to twenty read well as words, and larger ones as digits. */
function inDigits(amount: string, value: number | null, unit: string | null): string {
  const words = amount.split(' ');
  const written = readNumber(words, words.map(keyOf), 0);
  const spelledOut = written?.end === words.length && !/\d/.test(amount) && written.value > 20 && written.value < 1000;
  return spelledOut && (unit || value === written.value) ? String(written.value) : amount;
}

function timeText(match: Match, asked: Asked, today: number): string {
  const noun = asked.phrase.kinds[0]?.key;
  const { year, month } = momentOfDay(match.day);
  if (noun === 'ano' && year) return String(year);
  if (noun === 'mes' && month) return spellDay(match.day, false).replace(/^.* de /, '');
  const clock =
    noun === 'hora' ? /(?:\b[dà]as? |às? )?\d{1,2}(?:h|:)\d*(?: às \d+(?:h|:)\d*)?/.exec(match.text)?.[0] : undefined;
  if (clock && match.day > 0) return clock;
  const drifted = match.taught !== today && match.day > 0 && match.text.split(' ').map(keyOf).some(isRelativeDay);
  if (!drifted)
    return /^(?:desde|até)$/.test(asked.preposition) && asked.preposition === match.preposition
      ? match.text
      : withPreposition(match.preposition, match.text);
  const date = spellDay(match.day, year !== momentOfDay(today).year);
  return match.text
    .split(' ')
    .map((word) => (isRelativeDay(keyOf(word)) ? date : word))
    .join(' ');
}

export function answerText(
  match: Match,
  { asked, shows }: Pick<Reading, 'asked' | 'shows'>,
  question: readonly string[],
  today: number,
): string {
  if (shows === 'deed')
    return asked?.role === 'subject' && !contentKeys(match.opening).every((key) => knows(question, key))
      ? `${match.opening} ${match.telling}`
      : match.telling;
  if (!asked) return match.text;
  if (match.amount !== null && asked.want === 'count')
    return unitOf(asked.noun ?? '') &&
      !contentKeys(match.text).some((key) => key.startsWith((asked.noun ?? '').slice(0, 3)))
      ? match.text
      : inDigits(match.amount, match.value, match.unit);
  if (match.sort === 'time' && (asked.want === 'time' || match.day > 0)) return timeText(match, asked, today);
  const whole =
    shows === 'extent' || match.sort === 'clause' ? (match.extent ?? match.text) : trimmed(match.text, question);
  const text = contentKeys(whole).every((key) => knows(question, key)) ? (match.extent ?? whole) : whole;
  return ADVERBIAL.has(asked.want) ? withPreposition(match.preposition, text) : text;
}

/** The answers among a reading's matches, and their cost. */
export function selectAnswers(
  matches: readonly Match[],
  reading: Reading,
  question: Question,
  words: readonly string[],
  today: number,
): { answers: Answer[]; cost: number } {
  const chooses = question.options.length > 0 || reading.asked?.want === 'count';
  const informative = matches
    .filter(({ kind, cost }) => kind === 'field' || cost <= COST.prose)
    .map((match) => ({ match, text: answerText(match, reading, words, today) }))
    .filter(
      ({ match, text }) =>
        match.sort === 'none' || (text !== '' && (chooses || !contentKeys(text).every((key) => knows(words, key)))),
    );
  const positive = informative.filter(({ match }) => match.sort !== 'none');
  const all = positive.length > 0 && positive[0].match.cost <= informative[0].match.cost + 1 ? positive : informative;
  if (all.length === 0) return { answers: [], cost: Infinity };

  // "Quem mora em Natal?" wants those who "residem" there too; "O que Ana ganhou?" does not want whom she beat.
  const [{ match: best }] = all;
  const pinned =
    reading.asked?.role === 'subject' &&
    fillersOf(question.clause.slots, 'object').length + reading.query.pattern.slots.length > 1;
  const tier = all.filter(
    ({ match }) =>
      (match.cost <= best.cost && match.rewording <= best.rewording + 1) ||
      (pinned &&
        match.kind !== 'field' &&
        match.rewording <= 2 &&
        match.cost - match.rewording <= best.cost - best.rewording &&
        match.tense === best.tense),
  );
  const slots = new Map<string, number>();
  const answers = tier.filter(({ match }) => {
    const event = `${match.sentence_id} ${match.number}`;
    if (!slots.has(event)) slots.set(event, match.slot);
    return slots.get(event) === match.slot || match.role === 'object';
  });
  return { answers, cost: best.cost };
}

/** One answer for each thing or wording. A name that is part of another is the same answer. */
export function distinct(answers: readonly Answer[]): Answer[] {
  const seen = new Set<string | number>();
  const unique = answers.filter(({ text, match }) => {
    const keys = [contentKeys(text).join(' '), ...(match.sort === 'name' && match.thing ? [match.thing] : [])];
    const fresh = !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return fresh;
  });
  if (unique.length > 50) return unique;
  const within = (short: Answer, long: Answer): boolean =>
    short !== long &&
    (short.match.thing === long.match.thing || short.match.sentence_id === long.match.sentence_id) &&
    short.match.sort !== 'name' &&
    contentKeys(short.text).every((key) => contentKeys(long.text).includes(key));
  return unique.filter((answer) => !unique.some((other) => within(answer, other)));
}
