/** Writing Markdown: what the readers of every format share. */

/** Makes text safe inside a line of Markdown, with its white space collapsed. */
export function escapeText(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\`*_[\]<>|~#]|&(?=#?\w{1,32};)/g, '\\$&');
}

export function heading(level: number, text: string): string {
  return `${'#'.repeat(Math.min(level, 6))} ${text}`;
}

export function joinBlocks(blocks: readonly string[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

export type Row = readonly string[];

export function filledCells(row: Row): string[] {
  return row.filter(Boolean);
}

/** The commonest of the values, and the first of them on a tie. */
export function commonest<Value>(values: Iterable<Value>, weight: (index: number) => number = () => 1): Value {
  const counts = new Map<Value, number>();
  let index = 0;
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + weight(index++));
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** Where the header is: below any title, which fills a cell or two at the left of a wider table. */
export function headerIndex(rows: readonly Row[]): number {
  const widths = rows.map((row) => filledCells(row).length).filter((width) => width > 1);
  if (widths.length === 0) return 0;
  const usual = commonest(widths.toReversed());
  const margin = rows.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  return rows.findIndex((row) => {
    const filled = filledCells(row).length;
    const lacksOnlyCorner = !row[margin] && filled === usual - 1;
    return lacksOnlyCorner || filled > Math.max(1, usual / 2);
  });
}

/** A GFM table of escaped cells, without blank rows and columns. A title above the header becomes a heading. */
export function table(allRows: readonly Row[]): string {
  const rows = allRows.filter((row) => row.some(Boolean));
  if (rows.length === 0) return '';
  const start = headerIndex(rows);
  const [title, ...notes] = rows.slice(0, start).map((row) => filledCells(row).join(' '));
  const used = new Set<number>();
  for (const row of rows.slice(start)) {
    for (const [column, cell] of row.entries()) if (cell) used.add(column);
  }
  const [header, ...body] = rows.slice(start).map((row) => row.filter((_, column) => used.has(column)));
  const columns = Array.from({ length: used.size }, (_, column) => header[column] ?? '');
  const lines = [columns, columns.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`);
  return joinBlocks([title && heading(2, title), ...notes, lines.join('\n')]);
}
