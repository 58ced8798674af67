/** Brings a table to the plain layout: a thing in each row, named in its first cell. */
import { pattern } from '../meaning/lexicon.ts';
import { verdictIn } from './fields.ts';

type Grid = readonly (readonly string[])[];

/** A table of more rows lists things, and not their attributes. */
const MOST_ATTRIBUTES = 40;

const codeHeading = pattern('code heading');

/** What sort of value a cell has: "R$ 300" and "R$ 450" are alike. */
function shapeOf(text: string): string {
  if (verdictIn(text)) return 'verdict';
  return /\d/.test(text) ? text.replace(/[\d.,\s]+|s\b/g, '') || 'number' : '';
}

function isUniform(cells: readonly string[]): boolean {
  return new Set(cells.map(shapeOf).filter(Boolean)).size <= 1;
}

function transposed(grid: Grid): Grid {
  return grid[0].map((_, column) => grid.map((row) => row[column] ?? ''));
}

/** Its columns name things of a kind ("Chapa Azul", "Chapa Verde"), or its values are alike only along each row. */
function hasAttributesInRows([header, ...rows]: Grid): boolean {
  if (header.length < 3 || rows.length < 2 || rows.length > MOST_ATTRIBUTES) return false;
  const nouns = header.slice(1).map((name) => /^(\S+) \p{Lu}/u.exec(name)?.[1]);
  if (nouns.every((noun) => noun !== undefined && noun === nouns[0]) && !rows.some(([first]) => shapeOf(first)))
    return true;
  const values = rows.map((row) => row.slice(1));
  const typed = values.filter((row) => row.every(shapeOf));
  return typed.length > 1 && values.every(isUniform) && !transposed(typed).some(isUniform);
}

/** The first row is the header. An empty first cell repeats the one above, as merged cells do. */
export function plainTable(given: Grid): Grid {
  const coded = given[0].length > 2 && codeHeading().test(given[0][0]);
  const grid = coded ? given.map(([code, name, ...rest]) => [name, code, ...rest]) : given;
  if (hasAttributesInRows(grid)) return transposed(grid);
  let above = '';
  return grid.map(([first, ...rest], index) => {
    above = index === 0 ? '' : first || above;
    return [first || (rest.some(Boolean) ? above : ''), ...rest];
  });
}
