/** From the words of a message to the question that they ask. */

import { WORD } from '../meaning/named-words.ts';
import { type Asking, optionsStart, readQuestion } from '../questions/question.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { shippedParser } from '../syntax/parser.ts';
import { sentenceOf } from '../words/sentences.ts';
import { tokenise } from '../words/tokens.ts';
import { isQuestionWord } from './message.ts';
import { questionText } from './typing.ts';

const BETWEEN_OPTIONS = new RegExp(` (?:${WORD.or}|,) `);

function analyse(words: readonly string[]): Analysis {
  const text = questionText(words);
  return shippedParser().parse([sentenceOf(text, tokenise(text))])[0];
}

/** "Perdi o crachá, quanto é a segunda via?": what the asker tells of themselves first is no part of the question. */
function withoutPreamble(words: readonly string[]): readonly string[] {
  const comma = words.findIndex(
    (word, index) => word === ',' && words.slice(index + 1, index + 3).some(isQuestionWord),
  );
  if (comma < 1 || words.slice(0, comma).some(isQuestionWord)) return words;
  const told = analyse(words.slice(0, comma)).words;
  const own =
    told.some(({ head, features }) => head < 0 && features.Person === '1') &&
    !told.some(({ relation }, index) => index === 0 && relation === 'mark');
  return own ? words.slice(comma + 1) : words;
}

export function readAsking(written: readonly string[]): Asking {
  const words = withoutPreamble(written);
  const start = optionsStart(words);
  if (start === undefined) return readQuestion(analyse(words), []);
  const choices = words
    .slice(start + 1)
    .join(' ')
    .split(BETWEEN_OPTIONS)
    .map((choice) => analyse(choice.split(' ')));
  return readQuestion(analyse(words.slice(0, start)), choices);
}
