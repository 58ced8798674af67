/** Answers that are quoted from a sentence, since no event of it was matched. */

import { keyOf, wordList } from '../meaning/lexicon.ts';
import type { Wanted } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import { KEYS } from '../questions/word-classes.ts';
import type { Match } from '../store/answers.ts';
import { type NearSentence, sentencesAfter } from '../store/nearest.ts';
import type { View } from '../store/view.ts';
import { tokenise } from '../words/tokens.ts';
import type { Finding, Rows } from './finding.ts';
import { isQuestionWord, stripped } from './message.ts';

export const QUOTED = 'quoted';
export const isAuxiliary = wordList('verbs', 'auxiliaries');

/** How much of each other's words two questions must have to be the same. */
const LEAST_SHARED = 0.6;
const COMPARED_LETTERS = 5;

const NO_EVENT = {
  number: 0,
  predicate: '',
  lemma: '',
  tense: 'none',
  negated: 0,
  conditional: 0,
  opening: '',
  telling: '',
};
const NO_ARGUMENT = {
  slot: 0,
  role: '',
  weak: 0,
  preposition: '',
  thing: 0,
  category: '',
  gender: '',
  first: 0,
  last: 0,
};
const NO_VALUE = { extent: null, amount: null, value: null, unit: null, day: 0, precision: 0, measure: null };
const NO_COST = { cost: 0, rewording: 0, details: 0 };

export function quoted(sentence: NearSentence, text: string): Match {
  return {
    ...sentence,
    ...NO_EVENT,
    ...NO_ARGUMENT,
    ...NO_VALUE,
    ...NO_COST,
    standing: QUOTED,
    sort: 'clause',
    text,
  };
}

function asksTheSame({ kind, score, words }: NearSentence, wanted: readonly Wanted[]): boolean {
  if (kind !== 'question' || score < LEAST_SHARED) return false;
  const start = (key: string): string => key.slice(0, COMPARED_LETTERS);
  const starts = new Set(wanted.flatMap(({ keys, near }) => [...keys, ...near].map(start)));
  const own = words
    .trim()
    .split(' ')
    .filter((key) => !isAuxiliary(key));
  const hasFirmWords = wanted.every(({ optional, keys }) => optional || keys.some((key) => words.includes(` ${key} `)));
  return hasFirmWords && own.filter((key) => starts.has(start(key))).length >= LEAST_SHARED * own.length;
}

/** "Será que saiu?" has its "que" only as a conjunction. */
function isOpenQuestion(text: string): boolean {
  return stripped(text).words.some(isQuestionWord);
}

/** A document's own question, when it says what this one says, is answered by the sentence below it. */
export async function frequentlyAsked(
  view: View,
  { asked }: Question,
  wanted: readonly Wanted[],
  { rows, statement }: Rows<NearSentence>,
): Promise<Finding | undefined> {
  const listed = rows.find((row) => asksTheSame(row, wanted) && (!asked || isOpenQuestion(row.sentence)));
  if (!listed) return undefined;
  const [below] = (await view.run(sentencesAfter(view, listed.sentence_id, 1))).rows;
  if (!below || below.kind === 'question' || below.kind === 'heading') return undefined;
  const match = quoted(below, below.sentence);
  const matches = [match, { ...match, ...listed }];
  const verdict = KEYS.verdict(keyOf(tokenise(below.sentence)[0].text));
  if (verdict === 'yes' || verdict === 'no')
    return asked ? undefined : { kind: verdict, answers: [], matches, statement };
  return (
    asked && { kind: 'answer', answers: [{ text: below.sentence.replace(/[.!]$/, ''), match }], matches, statement }
  );
}
