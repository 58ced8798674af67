import type { Tree } from '../tree.ts';
import { type Box, type Layout, layOut } from './layout.ts';
import { textOf, type ViewNode, type ViewOptions, viewOf } from './view.ts';

export interface TextOptions extends ViewOptions {
  /** The terminal's columns, 100 unless given. A tree that is wider is drawn sideways, as an outline. */
  readonly width?: number | undefined;
}

const WIDE = /[\p{Emoji_Presentation}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;
const WIDTHLESS = /[\p{Mark}\p{Cf}]/gu;

export function drawText(tree: Tree, options: TextOptions = {}): string {
  const { root } = viewOf(tree, options);
  const layout = layOut(root, { widthOf: columnsOf, gap: 2 });
  return (layout.width <= (options.width ?? 100) ? topDown(layout) : sideways(root)).join('\n');
}

function columnsOf(text: string): number {
  return [...text.replace(WIDTHLESS, '').replace(WIDE, '  ')].length;
}

/** Two lines a row: the labels, then their branches. Boxes come from left to right, so a line only ever grows. */
function topDown({ boxes }: Layout): string[] {
  const lines: string[] = [];
  const write = (line: number, column: number, text: string): void => {
    const before = lines[line] ?? '';
    lines[line] = before + ' '.repeat(Math.max(0, column - columnsOf(before))) + text;
  };
  for (const box of boxes) {
    box.lines.map(textOf).forEach((text, line) => {
      write(2 * box.row + line, box.x - Math.floor(columnsOf(text) / 2), text);
    });
    if (box.children.length > 0) write(2 * box.row + 1, box.children[0].x, branches(box));
  }
  return lines;
}

function branches({ x, children }: Box): string {
  if (children.length === 1) return children[0].node.kind === 'folded' ? '△' : '│';
  const columns = children.map((child) => child.x);
  let line = '┌';
  for (let column = columns[0] + 1; column < columns[columns.length - 1]; column++) {
    if (columns.includes(column)) line += column === x ? '┼' : '┬';
    else line += column === x ? '┴' : '─';
  }
  return `${line}┐`;
}

/** A chain of only daughters shares one line. */
function sideways({ pieces, children }: ViewNode): string[] {
  const label = textOf(pieces);
  if (children.length === 1 && children[0].children.length <= 1) {
    const [first, ...rest] = sideways(children[0]);
    return [`${label}${children[0].kind === 'label' ? ' ─' : ':'} ${first}`, ...rest];
  }
  const below = children.flatMap((child, at) => {
    const [first, rest] = at < children.length - 1 ? ['├ ', '│ '] : ['└ ', '  '];
    return sideways(child).map((line, count) => (count === 0 ? first : rest) + line);
  });
  return [label, ...below];
}
