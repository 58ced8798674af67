/** Indices into a sentence's words; `end` is exclusive. */
export interface WordRange {
  readonly start: number;
  readonly end: number;
}

interface Labelled {
  /** What follows the category in `DP-SBJ`. Several function tags keep their hyphens: `LOC-PRD`. */
  readonly function?: string | undefined;
  /** The number by which traces point at this node. */
  readonly index?: number | undefined;
}

export interface Phrase extends Labelled {
  readonly kind: 'phrase';
  readonly category: string;
  readonly children: readonly Tree[];
}

export interface Leaf extends Labelled {
  readonly kind: 'leaf';
  readonly tag: string;
  /** A word, several joined by `_`, or something silent: `∅`, `*T*-1`, `*PRO*-1`, `*pro*`. */
  readonly text: string;
  /** Undefined for a silent leaf. */
  readonly words?: WordRange | undefined;
}

export type Tree = Phrase | Leaf;

export const SILENT_HEAD = '∅';

// Nodes are made only by these two, so that every phrase and every leaf has one shape in memory.
export function phrase(category: string, children: readonly Tree[], role?: string, index?: number): Phrase {
  return { kind: 'phrase', category, function: role, index, children };
}

export function leaf(tag: string, text: string, words?: WordRange, role?: string, index?: number): Leaf {
  return { kind: 'leaf', tag, function: role, index, text, words };
}

export function categoryOf(tree: Tree): string {
  return tree.kind === 'phrase' ? tree.category : tree.tag;
}

/** The whole label, as in `DP-OBJ-1`. */
export function labelOf(tree: Tree): string {
  const label = tree.function ? `${categoryOf(tree)}-${tree.function}` : categoryOf(tree);
  return tree.index === undefined ? label : `${label}-${tree.index}`;
}

/** The index that a trace or controlled subject points at. */
export function antecedentIndex({ text, words }: Leaf): number | undefined {
  const digits = words ? undefined : /-(\d+)$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Every node, each before its children, from left to right. Safe at any depth. */
export function nodesOf(tree: Tree): Tree[] {
  const nodes: Tree[] = [];
  const pending = [tree];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    if (node.kind === 'phrase') for (let at = node.children.length - 1; at >= 0; at--) pending.push(node.children[at]);
  }
  return nodes;
}

/** The leaves from left to right, silent ones included. */
export function leavesOf(tree: Tree): Leaf[] {
  return nodesOf(tree).filter((node) => node.kind === 'leaf');
}

/** The words that a node covers, or undefined when it is all silent. */
export function rangeOf(tree: Tree): WordRange | undefined {
  const ranges = leavesOf(tree).flatMap(({ words }) => words ?? []);
  return ranges.length > 0 ? { start: ranges[0].start, end: ranges[ranges.length - 1].end } : undefined;
}
