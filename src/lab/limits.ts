import { QuadrilhaError } from '../support/errors.ts';

export const LAB_LIMITS = {
  /** The words of a sentence that is parsed with a user's grammar, projected from CoNLL-U, or aligned with another. */
  sentenceWords: 500,
  /** The ways of joining two parts that one chart may hold. */
  chartLinks: 20_000_000,
  /** The grammars that the actions of rules may lead to in one sentence. */
  adaptations: 5_000,
  /** The nodes of one analysis. Empty rules can make it exponentially larger than its sentence. */
  analysisNodes: 100_000,
  /** The nodes of a tree that is searched, words included. A relation compares every pair. */
  searchedNodes: 10_000,
  /** The characters of a tree pattern. */
  patternLength: 1_000,
} as const;

export function checkSentenceLength({ length }: readonly unknown[]): void {
  if (length > LAB_LIMITS.sentenceWords) {
    throw new QuadrilhaError(`a sentence has ${length} words, and the limit is ${LAB_LIMITS.sentenceWords}`);
  }
}
