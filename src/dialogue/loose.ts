import type { Wanted } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import type { NearSentence } from '../store/nearest.ts';
import type { View } from '../store/view.ts';
import type { Finder, Finding } from './finding.ts';

export async function looseAnswer(
  _view: View,
  _question: Question,
  _words: readonly Wanted[],
  _rows: readonly NearSentence[],
  _finder: Finder,
): Promise<Finding | undefined> {
  return undefined;
}
