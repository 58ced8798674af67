/** Which of a reading's matches are its answers. */

import { BE, fillersOf, type Term } from '../meaning/clause.ts';
import { COST } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import type { Reading } from '../questions/reading.ts';
import { isSingleValued } from '../questions/single-values.ts';
import { phrasesOf } from '../questions/slots.ts';
import type { Match } from '../store/answers.ts';
import { answerText } from './answer-text.ts';
import { contains, contentKeys, echoes, isSameWord, isSpelledIn, SHORTEST_INFLECTED } from './content.ts';

export interface Answer {
  readonly text: string;
  readonly match: Match;
}

/** More answers than this are not compared pair by pair. */
const MOST_COMPARED = 50;

/** The same for all the matches of one event. */
export function eventOf({ sentence_id, number }: Match): string {
  return `${sentence_id} ${number}`;
}

/** Under the question's own verb a name may be counted as a cidade on trust. Another noun is never counted as a gato. */
function countable(matches: readonly Match[], words: readonly string[]): readonly Match[] {
  const keys = contentKeys(matches[0].text);
  const named = words.some((word) => word.length >= SHORTEST_INFLECTED && keys.some((key) => isSameWord(word, key)));
  const trusted = ({ kind, sort, cost, rewording, value }: Match): boolean =>
    sort === 'noun' && !(kind === 'field' && value !== null)
      ? cost < COST.nearby
      : value !== null || rewording === 0 || cost < COST.nearby;
  return named ? matches : matches.filter(trusted);
}

/** A row for "Detergente" does not say that there is one. */
function isRowOf({ kind, predicate, rewording, value, text }: Match, words: readonly string[]): boolean {
  return value === null && (kind === 'field' ? echoes(text, words) : predicate === BE && rewording > 0);
}

/** Of several nouns that the text does not call a peixe, nothing tells which is one. */
function areGuesses(answers: readonly Answer[], { asked }: Reading): boolean {
  const guessed = ({ match }: Answer): boolean => match.sort === 'noun' && match.cost - match.rewording >= COST.nearby;
  const [first, second] = answers;
  return (
    asked?.want === 'thing' &&
    asked.noun !== undefined &&
    second !== undefined &&
    eventOf(first.match) === eventOf(second.match) &&
    answers.every(guessed)
  );
}

/** "Ninguém" answers only when it fits clearly better than anybody. */
function preferringSomething(answers: readonly Answer[]): readonly Answer[] {
  const positive = answers.filter(({ match }) => match.sort !== 'none');
  return positive.length > 0 && positive[0].match.cost <= answers[0].match.cost + 1 ? positive : answers;
}

function isAsGood(match: Match, best: Match): boolean {
  return match.cost <= best.cost && match.rewording <= best.rewording + 1;
}

function isAsGoodInOtherWords(match: Match, best: Match): boolean {
  if (match.kind === 'field' || match.tense !== best.tense || match.rewording > COST.paraphrase) return false;
  return match.cost - match.rewording <= best.cost - best.rewording;
}

/** "O treino passou para as 20h" is not hidden by an older "começa às 19h", though that has the question's verb. */
function isLaterVersion(match: Match, best: Match): boolean {
  const later = match.source_id > best.source_id && match.rewording <= COST.paraphrase;
  return later && match.cost - match.rewording <= best.cost - best.rewording;
}

/** An event answers with its likeliest slot only, and with its objects. */
function oneSlotEach(answers: readonly Answer[]): Answer[] {
  const slots = new Map(answers.toReversed().map(({ match }) => [eventOf(match), match.slot]));
  return answers.filter(({ match }) => slots.get(eventOf(match)) === match.slot || match.role === 'object');
}

/** "Que prova é na terça?" is answered by one cell of a row, and not by all the others. */
function oneCellEach(answers: readonly Answer[]): Answer[] {
  const cells = new Map(answers.toReversed().map(({ match }) => [match.sentence_id, match.number]));
  return answers.filter(({ match }) => match.kind !== 'field' || cells.get(match.sentence_id) === match.number);
}

/** Of "21 da Bélgica e 7 de Luxemburgo", a question that names one country counts only its own. */
function namedParts(matches: readonly Match[], names: readonly Term[]): readonly Match[] {
  const named = matches.filter(
    ({ text, value }) => value !== null && names.some(({ key }) => contentKeys(text).includes(key)),
  );
  return named.length > 0 && new Set(matches.map(eventOf)).size === 1 ? named : matches;
}

/** The answers among some matches, which like them come cheapest first. `words` are the keys of the question's. */
export function selectAnswers(
  matches: readonly Match[],
  reading: Reading,
  question: Question,
  words: readonly string[],
  today: number,
): Answer[] {
  const counts = reading.asked?.want === 'count';
  const mayEcho = counts || question.options.length > 0;
  // "Íris Oliveira" does not give away "uma oliveira".
  const names = phrasesOf(question.clause.slots).flatMap(({ names, text }) =>
    /\p{Lu}/u.test(text) && !/^\p{Ll}+ /u.test(text) ? names : [],
  );
  const common = words.filter((word) => !names.some(({ key }) => key === word));
  const informs = ({ match, text }: Answer): boolean =>
    match.sort === 'none' ||
    (text !== '' && (mayEcho || !(match.sort === 'name' ? isSpelledIn(text, words) : echoes(text, common))));
  const candidates = preferringSomething(
    (counts ? countable(namedParts(matches, names), words).filter((match) => !isRowOf(match, words)) : matches)
      .filter(({ kind, cost }) => kind === 'field' || cost <= COST.prose)
      .map((match) => ({ match, text: answerText(match, reading, words, today) }))
      .filter(informs),
  );
  if (candidates.length === 0) return [];
  // "Quem mora em Natal?" wants those who "residem" there too; "O que Ana ganhou?" does not want whom she beat.
  const [{ match: best }] = candidates;
  const constraints = fillersOf(question.clause.slots, 'object').length + reading.query.pattern.slots.length;
  const pinned = reading.asked?.role === 'subject' && constraints > 1;
  const single = isSingleValued(question);
  const answers = oneSlotEach(
    candidates.filter(
      ({ match }) =>
        isAsGood(match, best) ||
        (single && isLaterVersion(match, best)) ||
        (pinned && isAsGoodInOtherWords(match, best)),
    ),
  );
  if (areGuesses(answers, reading)) return [];
  return reading.asked?.want === 'thing' ? oneCellEach(answers) : answers;
}

/** Of one source's several descriptions of a thing, its first full statement says best what it is. */
export function defining(answers: readonly Answer[]): readonly Answer[] {
  if (new Set(answers.map(({ match }) => match.source_id)).size > 1) return answers;
  const ranked = answers.toSorted(
    ({ match: a }, { match: b }) =>
      Number(a.sort === 'quality') - Number(b.sort === 'quality') ||
      Number(a.telling === '') - Number(b.telling === '') ||
      a.sentence_id - b.sentence_id,
  );
  return ranked.filter(({ match }) => eventOf(match) === eventOf(ranked[0].match));
}

function isPartOf(short: Answer, long: Answer): boolean {
  if (short === long || short.match.sort === 'name') return false;
  // "O fiscal, Adroaldo, é um ex-pescador" has one fiscal.
  const described = [short, long].every(({ match }) => match.kind === 'noun' && match.role === 'subject');
  const together = short.match.sentence_id === long.match.sentence_id && short.match.number !== long.match.number;
  if (described && together && long.match.sort === 'name') return true;
  const related = short.match.thing === long.match.thing || short.match.sentence_id === long.match.sentence_id;
  return related && contains(long.text, short.text);
}

/** One answer for each thing or wording. A description that is part of another is the same answer. */
export function distinct(answers: readonly Answer[]): Answer[] {
  const seen = new Set<string | number>();
  const unique = answers.filter(({ text, match }) => {
    const keys = [contentKeys(text).join(' '), ...(match.sort === 'name' && match.thing ? [match.thing] : [])];
    const fresh = !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return fresh;
  });
  if (unique.length > MOST_COMPARED) return unique;
  return unique.filter((answer) => !unique.some((other) => isPartOf(answer, other)));
}
