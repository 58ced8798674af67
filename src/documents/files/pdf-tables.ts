/** Tables in a PDF, found from the order in which their text is drawn: row by row, and each cell from the top. */
import type { Line } from './pdf-lines.ts';

export type Cell = readonly Line[];
/** A line of prose is a row with one cell. */
export type PlacedRow = readonly Cell[];

/** In font sizes. Text that starts higher than this above the last line is a new column of the page. */
const TALLEST_CELL = 10;
const LINE_STEP = 1.6;

function startsCell(previous: Line, line: Line): boolean {
  const rise = (previous.baseline - line.baseline) / line.size;
  return line.page === previous.page && line.left > previous.right && rise > -1 && rise < TALLEST_CELL;
}

function continuesCell(row: PlacedRow, previous: Line, line: Line): boolean {
  const drop = (line.baseline - previous.baseline) / line.size;
  return row.length > 1 && drop > 0 && drop < LINE_STEP && line.left > row[row.length - 2][0].right;
}

export function rowsOf(lines: readonly Line[]): PlacedRow[] {
  const rows: Line[][][] = [];
  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    const row = rows[rows.length - 1];
    if (previous && startsCell(previous, line)) {
      // The upper lines of a wrapped first cell looked like prose until now. If the new cell is centred, they reach as
      // far above it as the last one is below.
      const top = line.baseline - Math.abs(previous.baseline - line.baseline) - line.size / 2;
      while (row.length === 1 && rows.at(-2)?.length === 1) {
        const [[above]] = rows[rows.length - 2];
        if (above.page !== line.page || above.baseline < top || above.right > line.left) break;
        row[0].unshift(above);
        rows.splice(-2, 1);
      }
      row.push([line]);
    } else if (previous && continuesCell(row, previous, line)) row[row.length - 1].push(line);
    else rows.push([[line]]);
  });
  // One row alone is no table: justified text and tabs leave wide gaps too.
  const hasCells = (index: number): boolean => rows[index]?.length > 1;
  return rows.flatMap((row, index) =>
    hasCells(index) && !hasCells(index - 1) && !hasCells(index + 1) ? asProse(row) : [row],
  );
}

function asProse(row: PlacedRow): PlacedRow[] {
  const lines = row.flat();
  if (lines.length > row.length) return lines.map((line) => [[line]]);
  const text = lines.map((line) => line.text).join(' ');
  return [[[{ ...lines[0], text, right: lines[lines.length - 1].right }]]];
}

/** Puts each cell under the column that it overlaps most, since an empty cell leaves no trace. */
export function alignColumns(rows: readonly PlacedRow[]): Cell[][] {
  const widest = rows.reduce((best, row) => (row.length > best.length ? row : best));
  return rows.map((row) => {
    if (row.length === widest.length) return [...row];
    const aligned: Cell[] = [];
    for (const cell of row) {
      const overlap = (column: number): number =>
        Math.min(widest[column][0].right, cell[0].right) - Math.max(widest[column][0].left, cell[0].left);
      while (aligned.length + 1 < widest.length && overlap(aligned.length + 1) > overlap(aligned.length))
        aligned.push([]);
      aligned.push(cell);
    }
    return aligned;
  });
}
