import { type Leaf, leaf, leavesOf, nodesOf, type Phrase, phrase, type Tree } from '../../syntax/tree.ts';
import type { TaggedWord } from '../tagging/tagged.ts';

/** The root of a sentence that has no full parse. */
export const FRAGMENTS = 'FRAG';

/** Judged by the form, since every treebank has tags of its own. Signs that are read aloud, like `%`, are words. */
export function isPunctuation(form: string): boolean {
  return /^(?:(?![%‰&§#@])[\p{P}`])+$/u.test(form);
}

/** Makes a value of each node from those of its daughters. Safe at any depth. */
export function foldTree<Value>(
  tree: Tree,
  ofLeaf: (node: Leaf) => Value,
  ofPhrase: (node: Phrase, daughters: Value[]) => Value,
): Value {
  const stack: Value[] = [];
  for (const node of nodesOf(tree).reverse()) {
    if (node.kind === 'leaf') stack.push(ofLeaf(node));
    else stack.push(ofPhrase(node, stack.splice(stack.length - node.children.length).reverse()));
  }
  return stack[0];
}

/** The tree without silent leaves, the phrases that they alone fill, and the indices that traces point at. */
export function spoken(tree: Tree): Tree | undefined {
  return foldTree<Tree | undefined>(
    tree,
    (node) => node.words && leaf(node.tag, node.text, node.words, node.function),
    (node, daughters) => {
      const kept = daughters.filter((daughter) => daughter !== undefined);
      return kept.length > 0 ? phrase(node.category, kept, node.function) : undefined;
    },
  );
}

export function wordsOf(tree: Tree): TaggedWord[] {
  return leavesOf(tree).flatMap(({ text, tag, words }) => (words ? { form: text, tag } : []));
}
