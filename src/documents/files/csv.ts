import { CsvError, type Options, parse } from 'csv-parse/sync';
import { LIMITS } from '../../support/limits.ts';
import { commonest, escapeText, filledCells, headerIndex, heading, joinBlocks, type Row, table } from './markdown.ts';
import { refusal } from './refusal.ts';

/** In order of preference: a file with semicolons may well have a decimal comma in every row. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 100;
/** Excel's way of stating the delimiter, on a first line of its own. */
const DECLARATION = /^"?sep=(.)"?[\r\n]+/i;
const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  skip_empty_lines: true,
};

export function csvToMarkdown(name: string, source: string): string {
  const text = source.replace(DECLARATION, '');
  const delimiter = DECLARATION.exec(source)?.[1] ?? likeliestDelimiter(text);
  const rows = readRows(name, text, delimiter).filter((row) => row.some(Boolean));
  if (rows.length === 0) return '';
  if (rows.every((row) => filledCells(row).length === 1)) {
    const [title, ...items] = rows.flatMap(filledCells);
    return joinBlocks([heading(2, title), items.map((item) => `- ${item}`).join('\n')]);
  }
  // A cell beyond the header means that a delimiter went unquoted, and that values sit in the wrong columns.
  const start = headerIndex(rows);
  const spilled = rows.slice(start).find((row) => row.findLastIndex(Boolean) >= rows[start].length);
  if (spilled) {
    const row = filledCells(spilled)[0].slice(0, 40);
    throw refusal(
      name,
      `a linha de "${row}" tem mais colunas que o cabeçalho; ponha entre aspas os valores com separador`,
    );
  }
  return table(rows);
}

function readRows(name: string, text: string, delimiter: string): Row[] {
  try {
    let cells = 0;
    const escaped = (row: string[]): string[] => {
      cells += row.length;
      if (cells > LIMITS.tableCells) throw refusal(name, `a tabela passa do limite de ${LIMITS.tableCells} células`);
      return row.map((cell) => escapeText(cell).trim());
    };
    return parse(text, { ...LENIENT, delimiter, on_record: escaped });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refusal(name, `há aspas que não se fecham na tabela (a leitura parou na linha ${error.lines})`);
  }
}

/** The delimiter that cuts most rows into the same number of cells. */
function likeliestDelimiter(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = parse(text, { ...LENIENT, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
    const widths = rows.map((row) => row.length).filter((width) => width > 1);
    const usual = widths.length > 0 ? commonest(widths) : 0;
    return widths.filter((width) => width === usual).length;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}
