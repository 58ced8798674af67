import { leaf, phrase, SILENT_HEAD, type Tree } from '../../syntax/tree.ts';
import type { TaggedWord } from '../tagging/tagged.ts';
import { FRAGMENTS, foldTree, isPunctuation } from '../treebank/trees.ts';
import { Chart } from './chart.ts';
import { bestAnalyses, checkAnalysisSize, countAnalyses, type Node, type RankedTree } from './forest.ts';
import { type Grammar, isHidden, possibleRules, termKey, wordKey } from './grammar.ts';

/** All the analyses of a sentence, packed. */
export interface Forest {
  /** The exact number of analyses. None is built. */
  count(): bigint;
  best(count: number): RankedTree[];
  /** The longest phrases that do not overlap, and the words left over, under `FRAG`. */
  fragments(): Tree;
}

/** Punctuation is dropped unless the grammar mentions the mark or its tag. */
export function parseWith(grammar: Grammar, sentence: readonly TaggedWord[]): Forest {
  const mentions = (key: string): boolean =>
    possibleRules(grammar.rules).some(({ right }) => right.some((term) => termKey(term) === key));
  const words = sentence.filter(({ form, tag }) => !isPunctuation(form) || mentions(tag) || mentions(wordKey(form)));
  const chart = new Chart(grammar, words);
  const root = chart.phrases(grammar.start, 0).get(words.length);
  if (root) checkAnalysisSize(root);
  return {
    count: () => (root ? countAnalyses(root) : 0n),
    best: (count) => (root ? bestAnalyses(root, count) : []),
    fragments: () => fragmentsOf(grammar, words, chart),
  };
}

/** Of two phrases of one length, the one whose symbol comes first in the grammar wins. */
function fragmentsOf({ rules }: Grammar, words: readonly TaggedWord[], chart: Chart): Tree {
  const phrases: { start: number; end: number; forest: Node }[] = [];
  for (const symbol of new Set(rules.map(({ left }) => left).filter((left) => !isHidden(left)))) {
    for (const start of words.keys()) {
      for (const [end, forest] of chart.phrases(symbol, start)) if (end > start) phrases.push({ start, end, forest });
    }
  }
  const pieces = words.map(({ form, tag }, start): Tree[] => [leaf(tag, form, { start, end: start + 1 })]);
  const taken = words.map(() => false);
  for (const { start, end, forest } of phrases.sort((a, b) => b.end - b.start - (a.end - a.start))) {
    if (taken.slice(start, end).includes(true)) continue;
    checkAnalysisSize(forest);
    taken.fill(true, start, end);
    pieces.fill([], start, end)[start] = [bestAnalyses(forest, 1)[0].tree];
  }
  return words.length > 0 ? phrase(FRAGMENTS, pieces.flat()) : leaf(FRAGMENTS, SILENT_HEAD);
}

/** Undoes what `induceGrammar` adds: drops each `^PARENT`, and the phrases whose symbols start with `_`. */
export function plainTree(tree: Tree): Tree {
  const pieces = foldTree<readonly Tree[]>(
    tree,
    (word) => [word],
    ({ category }, daughters) =>
      isHidden(category) ? daughters.flat() : [phrase(category.replace(/(?<=.)\^.*/, ''), daughters.flat())],
  );
  return pieces.length === 1 ? pieces[0] : tree;
}
