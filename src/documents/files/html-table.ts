import { childElements, contains, type HtmlElement } from './html-tree.ts';
import { heading, joinBlocks, table } from './markdown.ts';
import { checkUnpackedSize } from './refusal.ts';

/** What a cell costs beyond its text, so that spans of empty cells count against the limit too. */
const CELL_BYTES = 16;

type Cells = readonly HtmlElement[];

function rowsOf(element: HtmlElement): Cells[] {
  return childElements(element).flatMap((child) =>
    child.tag === 'tr' ? [childElements(child).filter(({ tag }) => tag === 'td' || tag === 'th')] : rowsOf(child),
  );
}

/** Whether a table holds data, and is not a way of laying out the page. */
export function isDataTable(element: HtmlElement): boolean {
  if (element.attributes.role === 'presentation' || contains(element, /^(?:table|h1|h2)$/)) return false;
  const rows = rowsOf(element);
  return rows.length > 1 && rows.some((row) => row.length > 1);
}

function span(value: string | undefined): number {
  return Math.max(1, Number.parseInt(value ?? '', 10) || 1);
}

/** Writes the tables of one document, which share one allowance for what merged cells expand to. */
export function tableWriter(name: string, textOf: (element: HtmlElement) => string): (table: HtmlElement) => string {
  let expanded = 0;

  /** A merged cell is true of every row and column that it covers, unless it is a title across the table. */
  function gridOf(rows: readonly Cells[]): string[][] {
    const grid = rows.map((): string[] => []);
    rows.forEach((cells, top) => {
      let left = 0;
      for (const cell of cells) {
        while (grid[top][left] !== undefined) left++;
        const text = textOf(cell);
        const width = cells.length === 1 && left === 0 ? 1 : span(cell.attributes.colspan);
        for (const row of grid.slice(top, top + span(cell.attributes.rowspan))) {
          expanded += width * (text.length + CELL_BYTES) + Math.max(0, left - row.length) * CELL_BYTES;
          checkUnpackedSize(name, expanded);
          for (let column = left; column < left + width; column++) row[column] = text;
        }
      }
    });
    return grid.map((row) => Array.from(row, (cell) => cell ?? ''));
  }

  return (element) => {
    const rows = rowsOf(element);
    const grid = gridOf(rows);
    const caption = childElements(element).find(({ tag }) => tag === 'caption');
    const isForm = rows.every(
      (row, index) => row.length === 2 && row[1].tag === 'td' && (row[0].tag === 'th' || grid[index][0].endsWith(':')),
    );
    const body = isForm ? grid.map(([field, value]) => `${field.replace(/:$/, '')}: ${value}`) : [table(grid)];
    return joinBlocks([caption ? heading(3, textOf(caption)) : '', ...body]);
  };
}
