import type { Analysis } from '../syntax/analysis.ts';
import { shippedParser } from '../syntax/parser.ts';
import { project } from '../syntax/projection.ts';
import type { Tree } from '../syntax/tree.ts';
import { type Sentence, sentenceOf, splitSentences } from '../words/sentences.ts';
import { tokenise } from '../words/tokens.ts';

/** A sentence's words, each with its tag, lemma, features and head, and its X-bar tree. */
export interface ParsedSentence extends Analysis {
  readonly tree: Tree;
}

export interface ParseOptions {
  /** Take each line as one sentence. */
  readonly lines?: boolean;
}

export function sentencesOf(text: string, { lines }: ParseOptions): Sentence[] {
  if (!lines) return splitSentences(text);
  return [...text.matchAll(/[^\n\r]+/g)].flatMap(({ 0: line, index }) => {
    const tokens = tokenise(line).map(({ text, start, end }) => ({ text, start: start + index, end: end + index }));
    return tokens.length > 0 ? [sentenceOf(text, tokens)] : [];
  });
}

export function withTree(analysis: Analysis): ParsedSentence {
  return { ...analysis, tree: project(analysis) };
}

export function parse(text: string, options: ParseOptions = {}): ParsedSentence[] {
  return shippedParser().parse(sentencesOf(text, options)).map(withTree);
}

/** Up to `count` readings of one sentence, best first. `cost` is how much less likely each is, in natural logarithms. */
export function readings(sentence: string, count: number): (ParsedSentence & { readonly cost: number })[] {
  const tokens = tokenise(sentence);
  if (tokens.length === 0) return [];
  return shippedParser()
    .readings(sentenceOf(sentence, tokens), count)
    .map(({ analysis, cost }) => ({ ...withTree(analysis), cost }));
}
