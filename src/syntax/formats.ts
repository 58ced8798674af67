import { writeBrackets } from './brackets.ts';
import { drawLatex } from './drawing/latex.ts';
import { drawSvg } from './drawing/svg.ts';
import { drawText, type TextOptions } from './drawing/text.ts';
import type { Tree } from './tree.ts';

export { drawPng } from './drawing/png.ts';

export type TreeOptions = TextOptions;

/** The formats that are text. PNG is bytes and takes time, so it has `drawPng`. */
export const TREE_FORMATS = ['brackets', 'text', 'svg', 'latex'] as const;

export type TreeFormat = (typeof TREE_FORMATS)[number];

const WRITERS: Readonly<Record<TreeFormat, (tree: Tree, options: TreeOptions) => string>> = {
  brackets: writeBrackets,
  text: drawText,
  svg: drawSvg,
  latex: drawLatex,
};

/** With no final newline. Brackets always hold the full tree, whatever the options. */
export function formatTree(tree: Tree, format: TreeFormat, options: TreeOptions = {}): string {
  return WRITERS[format](tree, options);
}
