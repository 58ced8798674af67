/** What every drawing shows of a tree. */

import { QuadrilhaError } from '../../support/errors.ts';
import { composed } from '../../support/fold.ts';
import {
  antecedentIndex,
  type Leaf,
  labelOf,
  leavesOf,
  nodesOf,
  type Phrase,
  rangeOf,
  SILENT_HEAD,
  type Tree,
  type WordRange,
} from '../tree.ts';
import { LEFT_OUT, schoolTerm, silentTerm } from './school-terms.ts';

export interface ViewOptions {
  /** Show every node. The compact view hides silent heads and idle bar levels, and folds phrases of long sentences. */
  readonly full?: boolean;
  /** Label nodes with the terms of school grammar, such as "sujeito". */
  readonly schoolTerms?: boolean;
}

/** A word of a node's text, with no control characters. */
export interface Piece {
  readonly text: string;
  readonly words?: WordRange | undefined;
}

export interface ViewNode {
  /** A label has children. The others are its ends: a word, the words under a triangle, or something silent. */
  readonly kind: 'label' | 'word' | 'folded' | 'silent';
  readonly pieces: readonly Piece[];
  readonly words: WordRange | undefined;
  readonly children: readonly ViewNode[];
}

export interface View {
  readonly root: ViewNode;
  /** From each trace to the first end of the phrase that moved. */
  readonly movements: readonly { readonly from: ViewNode; readonly to: ViewNode }[];
}

const MOST_NODES = 2000;
// The drawings recurse, so this keeps them within the stack.
const MOST_LEVELS = 300;
const MOST_WORDS_UNFOLDED = 12;
const MOST_WORDS_IN_A_FOLD = 8;
const NEVER_FOLDED = /^(?:IP|CP|VP|FRAG|S)$|'$/;
// Besides terminal controls: what reorders text on screen, and what XML forbids.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\ufffe\uffff]/gu;

export function viewOf(tree: Tree, { full = false, schoolTerms = false }: ViewOptions): View {
  requireDrawable(tree);
  const folds = !full && (rangeOf(tree)?.end ?? 0) > MOST_WORDS_UNFOLDED;
  const antecedents = new Map<number | undefined, ViewNode>();
  const traces: { from: ViewNode; index: number | undefined }[] = [];

  function endOf(leaf: Leaf): ViewNode {
    if (leaf.words) return end('word', [leaf]);
    const node = end('silent', [{ ...leaf, text: (schoolTerms && silentTerm(leaf)) || leaf.text }]);
    if (leaf.text.startsWith('*T*-')) traces.push({ from: node, index: antecedentIndex(leaf) });
    return node;
  }

  function childrenOf(node: Tree): ViewNode[] {
    if (node.kind === 'leaf') return [endOf(node)];
    if (folds && isFoldable(node)) return [end('folded', leavesOf(node).filter(isVisible))];
    const isOnlyDaughter = node.children.filter((child) => labelOf(child) !== 'PUNCT').length === 1;
    return node.children.flatMap((child) => shown(child, node.category, isOnlyDaughter));
  }

  function shown(node: Tree, mother: string, isOnlyDaughter: boolean): ViewNode[] {
    if (!full && node.kind === 'leaf' && !isVisible(node)) return [];
    const children = childrenOf(node);
    const term = schoolTerms ? schoolTerm(node, mother) : undefined;
    const isIdleBar = labelOf(node).endsWith("'") && (schoolTerms || isOnlyDaughter || children.length === 1);
    const isHidden = isIdleBar || labelOf(node) === 'PUNCT' || (term === LEFT_OUT && children[0]?.kind !== 'folded');
    const parts = !full && isHidden ? children : [labelled(node, term === LEFT_OUT ? undefined : term, children)];
    if (node.index !== undefined && parts.length > 0) antecedents.set(node.index, firstEnd(parts[0]));
    return parts;
  }

  const parts = shown(tree, '', false);
  const root = parts.length === 1 ? parts[0] : labelled(tree, undefined, parts);
  const movements = traces.flatMap(({ from, index }) => {
    const to = antecedents.get(index);
    return to ? { from, to } : [];
  });
  return { root, movements };
}

function requireDrawable(tree: Tree): void {
  for (let row = [tree], levels = 1, size = 1; row.length > 0; levels++, size += row.length) {
    if (size > MOST_NODES || levels > MOST_LEVELS) {
      throw new QuadrilhaError(`a tree of over ${MOST_NODES} nodes or ${MOST_LEVELS} levels is too large to draw`);
    }
    row = row.flatMap((node) => (node.kind === 'phrase' ? node.children : []));
  }
}

export function textOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join(' ');
}

function isVisible({ text, words }: Leaf): boolean {
  return words !== undefined || text !== SILENT_HEAD;
}

/** A short phrase with no clause in it, and nothing that an arrow or index needs to reach. */
function isFoldable(phrase: Phrase): boolean {
  const { start, end } = rangeOf(phrase) ?? { start: 0, end: 0 };
  if (end === start || end - start > MOST_WORDS_IN_A_FOLD || NEVER_FOLDED.test(phrase.category)) return false;
  return nodesOf(phrase).every((node) => {
    if (node !== phrase && node.index !== undefined) return false;
    return node.kind === 'leaf' ? node.words !== undefined || !isVisible(node) : node.category !== 'VP';
  });
}

function labelled(node: Tree, term: string | undefined, children: readonly ViewNode[]): ViewNode {
  return { kind: 'label', pieces: [{ text: printable(term ?? labelOf(node)) }], words: rangeOf(node), children };
}

function end(kind: ViewNode['kind'], leaves: readonly Leaf[]): ViewNode {
  const pieces = leaves.flatMap(({ text, words }) => {
    const isJoined = words !== undefined && words.end - words.start > 1;
    return (isJoined ? text.split('_') : [text]).map((part) => ({ text: printable(part), words }));
  });
  const [first, last] = [leaves[0].words, leaves[leaves.length - 1].words];
  return { kind, pieces, words: first && last && { start: first.start, end: last.end }, children: [] };
}

function firstEnd(node: ViewNode): ViewNode {
  return node.children.length > 0 ? firstEnd(node.children[0]) : node;
}

function printable(text: string): string {
  return composed(text).replace(UNSAFE, '\ufffd');
}
