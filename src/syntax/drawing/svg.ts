import type { Tree, WordRange } from '../tree.ts';
import { type Box, type Layout, layOut } from './layout.ts';
import { type Piece, textOf, type View, type ViewOptions, viewOf } from './view.ts';

const FONT_SIZE = 15;
const LINE = 18;
const ROW = 42;
const MARGIN = 14;
const ARROW_STEP = 12;
// A page can set these variables. Words and branches take the colour of the text around the drawing.
const LABEL_COLOUR = 'var(--tree-label, #1d4ed8)';
const MOVEMENT_COLOUR = 'var(--tree-movement, #c2410c)';

/** Each node is a group round its subtree. It and each word carry `data-start` and `data-end`, their range of words. */
export function drawSvg(tree: Tree, options: ViewOptions = {}): string {
  const view = viewOf(tree, options);
  const layout = layOut(view.root, { widthOf, gap: 14 });
  const arrows = arrowsOf(view, layout);
  const width = Math.ceil(layout.width) + 2 * MARGIN;
  const height = Math.max(...layout.boxes.map(bottomOf), ...arrows.map(({ depth }) => depth)) + 2 * MARGIN;
  const words = layout.boxes.flatMap(({ node }) => (node.kind === 'label' || !node.words ? [] : node.pieces));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="tree" role="img" aria-label="${escapeXml(textOf(words))}"`,
    ` width="${width}" height="${height}" viewBox="${-MARGIN} ${-MARGIN} ${width} ${height}"`,
    ` font-family="DejaVu Sans, Verdana, sans-serif" font-size="${FONT_SIZE}" text-anchor="middle" fill="currentColor">`,
    group(layout.root),
    ...arrows.map(arrow),
    '</svg>',
  ].join('');
}

/** The drawing with each variable at its default, for renderers that know no CSS variables. */
export function withDefaultColours(svg: string): string {
  return svg.replace(/ color="var\([\w-]+, (#\w+)\)"/g, ' color="$1"');
}

/** An estimate for DejaVu Sans, which is wider than most fonts that could stand in for it. */
function widthOf(text: string): number {
  let ems = 0;
  for (const letter of text) {
    if (/[ijlíI.,:;'!\s-]/.test(letter)) ems += 0.33;
    else if (/[frt()*]/.test(letter)) ems += 0.43;
    else if (/[mwMW%@]|[^\0-\u024f]/u.test(letter)) ems += 0.98;
    else ems += /\p{Lu}/u.test(letter) ? 0.73 : 0.63;
  }
  return ems * FONT_SIZE;
}

function topOf({ row }: Box): number {
  return row * ROW;
}

function bottomOf(box: Box): number {
  return topOf(box) + box.lines.length * LINE;
}

function group(box: Box): string {
  const { kind, words } = box.node;
  const style = {
    label: ` color="${LABEL_COLOUR}" fill="currentColor"`,
    silent: ' opacity="0.65"',
    word: '',
    folded: '',
  }[kind];
  const lines = box.lines.map((line, count) => {
    const y = topOf(box) + count * LINE + FONT_SIZE - 1;
    return `<text x="${box.x}" y="${y}"${style}>${line.map(span).join(' ')}</text>`;
  });
  const path = box.children.map((child) => branch(box, child)).join('');
  const branches = path && `<path d="${path}" fill="none" stroke="currentColor" stroke-opacity="0.55"/>`;
  return `<g class="${kind}"${rangeData(words)}>${lines.join('')}${branches}${box.children.map(group).join('')}</g>`;
}

function branch(mother: Box, child: Box): string {
  const [start, y] = [`M${mother.x} ${bottomOf(mother) + 1}`, topOf(child) - 1];
  if (child.node.kind !== 'folded') return `${start}L${child.x} ${y}`;
  const half = Math.round(child.width / 2);
  return `${start}L${child.x - half} ${y}H${child.x + half}Z`;
}

function span({ text, words }: Piece): string {
  return words ? `<tspan${rangeData(words)}>${escapeXml(text)}</tspan>` : escapeXml(text);
}

function rangeData(words: WordRange | undefined): string {
  return words ? ` data-start="${words.start}" data-end="${words.end}"` : '';
}

interface Arrow {
  readonly from: Box;
  readonly to: Box;
  readonly left: number;
  readonly right: number;
  readonly depth: number;
}

/** Each arrow passes under all that lies between its ends, shorter arrows included. */
function arrowsOf({ movements }: View, { boxes }: Layout): Arrow[] {
  const byNode = new Map(boxes.map((box) => [box.node, box]));
  const ends = movements.flatMap((movement) => {
    const [from, to] = [byNode.get(movement.from), byNode.get(movement.to)];
    return from && to ? { from, to, left: Math.min(from.x, to.x), right: Math.max(from.x, to.x) } : [];
  });
  const arrows: Arrow[] = [];
  for (const end of ends.sort((first, second) => first.right - first.left - (second.right - second.left))) {
    const above = boxes.filter(({ x, width }) => x + width / 2 >= end.left && x - width / 2 <= end.right);
    const inner = arrows.filter(({ left, right }) => right >= end.left && left <= end.right);
    const floor = Math.max(...above.map((box) => bottomOf(box) + ARROW_STEP), ...inner.map(({ depth }) => depth));
    arrows.push({ ...end, depth: floor + ARROW_STEP });
  }
  return arrows;
}

function arrow({ from, to, depth }: Arrow): string {
  const bend = 7 * Math.sign(to.x - from.x);
  const tip = bottomOf(to) + 3;
  const line = `M${from.x} ${bottomOf(from) + 3}V${depth - 7}q0 7 ${bend} 7H${to.x - bend}q${bend} 0 ${bend} -7V${tip + 8}`;
  return (
    `<g class="movement" color="${MOVEMENT_COLOUR}">` +
    `<path d="${line}" fill="none" stroke="currentColor" stroke-width="1.3" stroke-dasharray="5 3"/>` +
    `<path d="M${to.x} ${tip}l4 9h-8z" fill="currentColor"/></g>`
  );
}

function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
