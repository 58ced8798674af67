/** A PDF holds only placed fragments of text. This finds its lines. Distances are multiples of the font size. */

export interface Fragment {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  /** Measured down from the top of the page. */
  readonly baseline: number;
  readonly size: number;
  readonly font: string;
}

/** Text on one baseline with no wide gap: a line of prose, or of a table cell. Its font is that of its last letters. */
export interface Line extends Fragment {
  readonly page: number;
}

interface Edge {
  readonly lines: readonly Line[];
  readonly isPageNumber: boolean;
  /** Whether it stands apart from the rest of the page, and is no heading. */
  readonly mayRun: boolean;
  /** The same for a header or footer on every page, though it holds the page's number. */
  readonly key: string;
}

const WORD_GAP = 0.15;
const CELL_GAP = 1.2;
/** How far a header or footer stands from the rest of the page, at least. */
const MARGIN_GAP = 1.8;
/** Below a half, because odd and even pages may have different headers. */
const RUNNING_SHARE = 0.4;

/** Symbol fonts put their bullets in the private use area. */
export const BULLET = /^(?:[•◦▪▫■□●○‣⁃·➢➤✓\p{Co}]\s*|[-–*]\s+)/u;
export const NUMBERING = /^(?:\d{1,3}(?:\.\d{1,3})*[.)]|[a-z]\)|[IVXL]{1,6}(?:[.)]| [-–])) /;
const PAGE_NUMBER = /^[-–— ]*(?:p(?:[áa]g(?:ina)?)?\.? ?)?\d{1,4}(?: ?(?:de|\/) ?\d{1,4})?[-–— ]*$/i;

function isLevelWith(one: Fragment, other: Fragment): boolean {
  return Math.abs(one.baseline - other.baseline) < Math.max(one.size, other.size) / 2;
}

/** A list marker or the name of a field is often followed by a tab, which starts no table cell. */
function awaitsText(text: string): boolean {
  return text.endsWith(':') || (text.length < 12 && !`${text} `.replace(BULLET, '').replace(NUMBERING, ''));
}

export function linesOf(fragments: readonly Fragment[], page: number): Line[] {
  const lines: Line[] = [];
  let spaced = false;
  for (const fragment of fragments) {
    const text = fragment.text.trim();
    if (!text) {
      spaced ||= fragment.text !== '';
      continue;
    }
    const line = lines.at(-1);
    const gap = line ? (fragment.left - line.right) / Math.max(line.size, fragment.size) : 0;
    if (line && isLevelWith(line, fragment) && gap > -1 && (gap < CELL_GAP || awaitsText(line.text))) {
      const space = spaced || gap > WORD_GAP || fragment.text.startsWith(' ') ? ' ' : '';
      const main = text.length > line.text.length ? fragment : line;
      const { baseline, size } = main;
      lines[lines.length - 1] = {
        ...line,
        text: line.text + space + text,
        right: fragment.right,
        baseline,
        size,
        font: fragment.font,
      };
    } else lines.push({ ...fragment, text, page });
    spaced = fragment.text.endsWith(' ');
  }
  return lines;
}

/** The top and bottom rows of a page. */
function edgesOf(lines: readonly Line[]): Edge[] {
  if (lines.length === 0) return [];
  const downwards = lines.toSorted((one, other) => one.baseline - other.baseline);
  return [downwards, downwards.toReversed()].map((sorted) => {
    const [{ page, baseline, size }] = sorted;
    const edge = sorted.filter((line, index) => index === 0 || isLevelWith(line, sorted[0]));
    const next = sorted.at(edge.length);
    const text = edge.map((line) => line.text).join(' ');
    const unnumbered = text.replace(/\d+/, (digits) => (Number(digits) === page + 1 ? '#' : digits));
    return {
      lines: edge,
      isPageNumber: edge.length === 1 && PAGE_NUMBER.test(text),
      mayRun: !!next && size <= next.size * 1.1 && Math.abs(next.baseline - baseline) > next.size * MARGIN_GAP,
      key: `${Math.round(baseline)} ${unnumbered}`,
    };
  });
}

/** Drops page numbers, and the headers and footers that many pages repeat. */
export function withoutRunningLines(pages: readonly (readonly Line[])[]): Line[] {
  const edges = pages.flatMap(edgesOf);
  const counts = new Map<string, number>();
  for (const { key, mayRun } of edges) if (mayRun) counts.set(key, (counts.get(key) ?? 0) + 1);
  const least = Math.max(2, pages.length * RUNNING_SHARE);
  const running = edges.filter(({ key, isPageNumber }) => isPageNumber || (counts.get(key) ?? 0) >= least);
  const dropped = new Set(running.flatMap((edge) => edge.lines));
  return pages.flat().filter((line) => !dropped.has(line));
}
