import type { Analysis } from './analysis.ts';
import { project } from './projection.ts';
import type { Tree } from './tree.ts';

/** A sentence's words, each with its tag, lemma, features and head, and its X-bar tree. */
export interface ParsedSentence extends Analysis {
  readonly tree: Tree;
}

export function withTree(analysis: Analysis): ParsedSentence {
  return { ...analysis, tree: project(analysis) };
}
