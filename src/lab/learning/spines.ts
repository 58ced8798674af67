/**
 * A tree as head attachments, after Fernández-González and Martins (2015). The phrases that a word heads are its
 * spine; each other daughter of such a phrase depends on the word, and says which level of the spine it joins.
 */
import { ROOT } from '../../syntax/analysis.ts';
import { categoryOf, leaf, phrase, type Tree } from '../../syntax/tree.ts';
import { foldTree } from '../treebank/trees.ts';
import { headDaughter } from './heads.ts';

/** A category, then a tab and the function if there is one. */
export type Label = string;
/** The labels of phrases with one daughter each, from the top down, with spaces between. May be empty. */
export type Chain = string;

/** A phrase with several daughters. */
export interface Level {
  /** Counts from 1, up the spine. */
  readonly rank: number;
  readonly label: Label;
  /** What stands between the phrase and the level or tag below. */
  readonly chain: Chain;
}

export interface SpineWord {
  readonly form: string;
  readonly tag: Label;
  readonly head: number;
  /** The level of its head's spine that it joins. The root joins none. */
  readonly level: Level | undefined;
  /** What stands above the top of its own spine. */
  readonly crown: Chain;
}

function labelFor(node: Tree): Label {
  return node.function ? `${categoryOf(node)}\t${node.function}` : categoryOf(node);
}

/** Takes a tree without silent leaves. */
export function toSpines(tree: Tree): SpineWord[] {
  type Draft = { -readonly [Key in keyof SpineWord]: SpineWord[Key] };
  const words: Draft[] = [];
  foldTree<{ word: number; rank: number }>(
    tree,
    (node) => {
      const word = node.words?.start ?? 0;
      words[word] = { form: node.text, tag: labelFor(node), head: ROOT, level: undefined, crown: '' };
      return { word, rank: 0 };
    },
    (node, daughters) => {
      const { word, rank } = daughters[headDaughter(node)];
      const chain = words[word].crown;
      if (daughters.length === 1) {
        words[word].crown = chain ? `${labelFor(node)} ${chain}` : labelFor(node);
        return { word, rank };
      }
      const level = { rank: rank + 1, label: labelFor(node), chain };
      for (const other of daughters) if (other.word !== word) Object.assign(words[other.word], { head: word, level });
      words[word].crown = '';
      return { word, rank: rank + 1 };
    },
  );
  return words;
}

export function dependentsOf(heads: readonly number[]): number[][] {
  const dependents = heads.map((): number[] => []);
  for (const [word, head] of heads.entries()) if (head !== ROOT) dependents[head].push(word);
  return dependents;
}

/** For each word, the levels of its spine from the bottom up. */
export function spinesOf(words: readonly Pick<SpineWord, 'head' | 'level'>[]): Level[][] {
  return dependentsOf(words.map(({ head }) => head)).map((dependents) => {
    const levels = dependents.flatMap((dependent) => words[dependent].level ?? []);
    return [...new Map(levels.map((level) => [level.rank, level])).values()].sort((a, b) => a.rank - b.rank);
  });
}

function labelled(label: Label, children: readonly Tree[]): Tree {
  const [category, role] = label.split('\t');
  return phrase(category, children, role);
}

function under(chain: Chain, tree: Tree): Tree {
  return chain ? chain.split(' ').reduceRight((below, label) => labelled(label, [below]), tree) : tree;
}

/** The inverse of `toSpines`. The leaves are numbered from `offset`. */
export function fromSpines(words: readonly SpineWord[], offset = 0): Tree {
  const spines = spinesOf(words);
  const dependents = dependentsOf(words.map(({ head }) => head));
  const build = (word: number): Tree => {
    const [tag, role] = words[word].tag.split('\t');
    let tree: Tree = leaf(tag, words[word].form, { start: offset + word, end: offset + word + 1 }, role);
    for (const { rank, label, chain } of spines[word]) {
      const joining = dependents[word].filter((dependent) => words[dependent].level?.rank === rank);
      const side = (sign: number): Tree[] => joining.filter((other) => Math.sign(other - word) === sign).map(build);
      tree = labelled(label, [...side(-1), under(chain, tree), ...side(1)]);
    }
    return under(words[word].crown, tree);
  };
  return build(words.findIndex(({ head }) => head === ROOT));
}
