import { foldTree } from '../../src/lab/treebank/trees.ts';
import { labelOf, nodesOf, SILENT_HEAD, type Tree } from '../../src/syntax/tree.ts';

const ALWAYS_SHOWN = ['CP', 'IP', 'VP', 'PP', 'ConjP'];

/**
 * The part of a tree that depends on the analysis. Bar levels, tags, silent heads, punctuation and the inner shells
 * of a phrase follow from it, and are left out.
 */
export function outline(tree: Tree): string {
  const conjuncts = new Set(
    nodesOf(tree).flatMap((node) => (node.kind === 'phrase' && node.category.startsWith('Conj') ? node.children : [])),
  );
  return foldTree<string>(
    tree,
    (node) => {
      if (node.tag === 'PUNCT' || node.text === SILENT_HEAD) return '';
      return node.words ? node.text : `(${labelOf(node)} ${node.text})`;
    },
    (node, daughters) => {
      const inside = daughters.filter(Boolean).join(' ');
      const isMarked = node === tree || node.function || node.index || conjuncts.has(node);
      const isShown = !node.category.endsWith("'") && (isMarked || ALWAYS_SHOWN.includes(node.category));
      return isShown ? `(${labelOf(node)} ${inside})` : inside;
    },
  );
}
