/** The lines of a PDF as Markdown blocks. Distances are multiples of the font size. */
import { joinHyphens } from './hyphens.ts';
import { commonest, escapeText, heading, joinBlocks, table } from './markdown.ts';
import { BULLET, type Line, NUMBERING } from './pdf-lines.ts';
import { alignColumns, type PlacedRow, rowsOf } from './pdf-tables.ts';

/** How the body of the document is set. */
interface Body {
  readonly size: number;
  readonly font: string;
  /** The distance between the lines of a paragraph. */
  readonly leading: number;
  /** How far right the lines reach that start about where this one does. */
  rightMargin(line: Line): number;
}

const LARGER = 1.1;
const PARAGRAPH_GAP = 1.2;
const LONGEST_HEADING = 150;
/** A shorter line is not taken for a full one, even on a page of short lines. */
const SHORTEST_FULL_LINE = 14;
/** In points: wider than an indent, and narrower than a column. */
const MARGIN_BAND = 50;
const FIELD = /^\p{Lu}[^\s:.,;]*(?: [^\s:.,;]+){0,3}: /u;
const SENTENCE_END = /[.!?:;]["”»)]?$/;

function bodyOf(lines: readonly Line[]): Body {
  const byLength = (index: number): number => lines[index].text.length;
  const size = commonest(lines.map(sizeOf), byLength);
  const font = commonest(
    lines.map((line) => line.font),
    byLength,
  );
  const steps = lines
    .map((line, index) => (index > 0 && /^\p{Ll}/u.test(line.text) ? stepBetween(lines[index - 1], line) : 0))
    .filter((step) => step > 0.8 && step < 2.6)
    .map((step) => Math.round(step * 20) / 20);
  const bandOf = (line: Line): number => Math.floor(line.left / MARGIN_BAND);
  const reach = new Map<string, number>();
  for (const line of lines) {
    for (const band of [-1, 0, 1]) {
      const key = `${line.page} ${bandOf(line) + band}`;
      reach.set(key, Math.max(reach.get(key) ?? 0, line.right));
    }
  }
  const rightMargin = (line: Line): number => reach.get(`${line.page} ${bandOf(line)}`) ?? line.right;
  return { size, font, leading: steps.length > 0 ? commonest(steps) : 1.2, rightMargin };
}

function sizeOf(line: Line): number {
  return Math.round(line.size * 2) / 2;
}

function stepBetween(above: Line, below: Line): number {
  return (below.baseline - above.baseline) / below.size;
}

/** Whether the line ended for want of room for the next word, and not because its paragraph did. */
function isFull(line: Line, next: Line, body: Body): boolean {
  const letterWidth = (next.right - next.left) / next.text.length;
  const wordWidth = (next.text.split(' ', 1)[0].length + 3) * letterWidth;
  return line.right - line.left >= line.size * SHORTEST_FULL_LINE && line.right + wordWidth > body.rightMargin(line);
}

function continues(first: Line, previous: Line, line: Line, body: Body): boolean {
  if (sizeOf(line) !== sizeOf(previous) || BULLET.test(line.text)) return false;
  const sameColumn = line.page === previous.page && line.baseline > previous.baseline;
  if (sameColumn && stepBetween(previous, line) > body.leading * PARAGRAPH_GAP) return false;
  const ended = SENTENCE_END.test(previous.text);
  // A wrapped sentence may put "15. " or "Ana: " at the start of a line, but not after a full stop or a like line.
  const opens = (pattern: RegExp): boolean => pattern.test(line.text) && (ended || pattern.test(first.text));
  if (opens(NUMBERING) || opens(FIELD)) return false;
  if (!ended && (/^\p{Ll}(?!\))/u.test(line.text) || /\p{L}-$/u.test(previous.text))) return true;
  if (ended && (!sameColumn || line.left > previous.left + line.size) && !isItem(first.text)) return false;
  return isFull(previous, line, body);
}

function isItem(text: string): boolean {
  return BULLET.test(text) || NUMBERING.test(text);
}

/** Line ends are kept for joinHyphens, as carriage returns to tell them from those of the Markdown. */
function textOf(lines: readonly Line[]): string {
  return lines.map((line) => escapeText(line.text)).join('\r');
}

function proseBlock(lines: readonly Line[], body: Body, headingSizes: readonly number[]): string {
  const [first, ...rest] = lines;
  if (BULLET.test(first.text)) return `- ${textOf([{ ...first, text: first.text.replace(BULLET, '') }, ...rest])}`;
  const text = textOf(lines);
  if (text.length > LONGEST_HEADING || /[.,;]$/.test(text)) return text;
  const rank = headingSizes.indexOf(sizeOf(first));
  if (rank >= 0) return heading(rank + 1, text);
  const isEmphasised = first.font !== body.font && sizeOf(first) >= body.size && rest.length === 0;
  return isEmphasised && !FIELD.test(text) ? heading(headingSizes.length + 1, text) : text;
}

function tableBlock(rows: readonly PlacedRow[]): string {
  const [header, ...others] = alignColumns(rows).map((row) => row.map(textOf));
  return table([header, ...others.filter((row) => row.join() !== header.join())]);
}

export function layOut(lines: readonly Line[]): string {
  const body = bodyOf(lines);
  const groups: PlacedRow[][] = [];
  for (const row of rowsOf(lines)) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    const isProse = row.length === 1;
    const joins =
      group &&
      last &&
      isProse === (last.length === 1) &&
      (!isProse || continues(group[0][0][0], last[0][0], row[0][0], body));
    if (joins) group.push(row);
    else groups.push([row]);
  }
  const headingSizes = [...new Set(lines.map(sizeOf))]
    .filter((size) => size > body.size * LARGER)
    .sort((a, b) => b - a);
  const blocks = groups.map((rows) =>
    rows[0].length === 1 ? proseBlock(rows.flat(2), body, headingSizes) : tableBlock(rows),
  );
  return joinHyphens(joinBlocks(blocks)).replaceAll('\r', ' ');
}
