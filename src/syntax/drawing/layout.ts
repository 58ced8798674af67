/** Places a view's nodes in rows, packed as closely as their outlines allow. */
import { type Piece, textOf, type ViewNode } from './view.ts';

/** In the drawing's own units: columns of a terminal, or pixels. */
export interface Metrics {
  readonly widthOf: (text: string) => number;
  readonly gap: number;
}

export interface Box {
  readonly node: ViewNode;
  readonly lines: readonly (readonly Piece[])[];
  readonly row: number;
  readonly width: number;
  /** The centre. */
  x: number;
  readonly children: readonly Box[];
}

export interface Layout {
  readonly root: Box;
  /** Each box before its children, from left to right. */
  readonly boxes: readonly Box[];
  readonly width: number;
}

/** How far a subtree reaches on each side of its centre, row by row. The last entry holds for all the rows below. */
interface Outline {
  readonly left: readonly number[];
  readonly right: readonly number[];
}

const LINE_LENGTH = 14;
const LINES_IN_A_ROW = 2;

export function layOut(root: ViewNode, metrics: Metrics): Layout {
  const { box, outline } = place(root, 0, metrics);
  const boxes: Box[] = [];
  const settle = (current: Box, origin: number): void => {
    current.x += origin;
    boxes.push(current);
    for (const child of current.children) settle(child, current.x);
  };
  settle(box, -Math.min(...outline.left));
  return { root: box, boxes, width: box.x + Math.max(...outline.right) };
}

/** Until the layout is settled, `x` is measured from the box's mother. */
function place(node: ViewNode, row: number, metrics: Metrics): { box: Box; outline: Outline } {
  const lines = wrap(node.pieces);
  const width = Math.max(...lines.map((line) => metrics.widthOf(textOf(line))));
  const children: Box[] = [];
  // Below a word runs a line of no width. It keeps the words in reading order, and leaves a way for arrows.
  let below: Outline = { left: [0], right: [0] };
  for (const child of node.children) {
    const { box, outline } = place(child, row + 1, metrics);
    if (children.length > 0) {
      box.x = Math.ceil(Math.max(...zip(below.right, outline.left, (right, left) => right - left)) + metrics.gap);
      const right = zip(below.right, outline.right, (first, second) => Math.max(first, second + box.x));
      below = { left: zip(below.left, outline.left, (first, second) => Math.min(first, second + box.x)), right };
    } else below = outline;
    children.push(box);
  }
  const centre = Math.floor((children.at(-1)?.x ?? 0) / 2);
  for (const child of children) child.x -= centre;
  const own = (reach: number): number[] => Array(Math.ceil(lines.length / LINES_IN_A_ROW)).fill(reach);
  const outline = {
    left: [...own(-Math.floor(width / 2)), ...below.left.map((reach) => reach - centre)],
    right: [...own(Math.ceil(width / 2)), ...below.right.map((reach) => reach - centre)],
  };
  return { box: { node, lines, row, width, x: 0, children }, outline };
}

function zip(first: readonly number[], second: readonly number[], join: (a: number, b: number) => number): number[] {
  const at = (reaches: readonly number[], row: number): number => reaches[Math.min(row, reaches.length - 1)];
  return Array.from({ length: Math.max(first.length, second.length) }, (_, row) =>
    join(at(first, row), at(second, row)),
  );
}

function wrap(pieces: readonly Piece[]): Piece[][] {
  const lines: Piece[][] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last && textOf([...last, piece]).length <= LINE_LENGTH) last.push(piece);
    else lines.push([piece]);
  }
  return lines;
}
