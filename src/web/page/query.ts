/** The last two stages: the SQL of a question, and its rows. */
import type { Stages } from '../shapes.ts';
import { byId, element, scrolling } from './dom.ts';
import { type Line, sqlLines } from './sql-lines.ts';
import { counted } from './terms.ts';

/** These come first. The other columns follow in the query's order. */
const LEADING_COLUMNS = ['text', 'role', 'predicate', 'cost', 'sentence', 'source'];

function codeLine({ indent, pieces }: Line): HTMLElement {
  const line = element(
    'code',
    {},
    ...pieces.map(({ kind, text }) =>
      kind === 'plain' ? text : element(kind === 'parameter' ? 'mark' : 'span', { class: kind }, text),
    ),
  );
  line.style.setProperty('--indent', `${indent}ch`);
  return line;
}

function table(rows: readonly object[]): HTMLElement {
  const names = Object.keys(rows[0]);
  const columns = [...new Set([...LEADING_COLUMNS.filter((name) => names.includes(name)), ...names])];
  const cells = (row: object): HTMLElement[] =>
    columns.map((column) => element('td', {}, element('div', {}, String(Reflect.get(row, column) ?? ''))));
  return element(
    'table',
    {},
    element(
      'thead',
      { lang: 'en' },
      element('tr', {}, ...columns.map((name) => element('th', { scope: 'col' }, name))),
    ),
    element('tbody', {}, ...rows.map((row) => element('tr', {}, ...cells(row)))),
  );
}

export function showQuery({ sql, rows, rowCount }: Stages): void {
  const wasRun = sql.text !== '';
  byId('sql-note').textContent = wasRun
    ? `${counted(sql.parameters.length, 'parâmetro', 'parâmetros')}, em destaque no lugar de cada um.`
    : 'Esta mensagem não fez nenhuma consulta.';
  byId('sql').replaceChildren(...(wasRun ? [scrolling('Consulta SQL', ...sqlLines(sql).map(codeLine))] : []));
  const shown = rowCount > rows.length ? ` Aqui estão as primeiras ${rows.length}.` : '';
  byId('rows-note').textContent =
    rowCount > 0
      ? `${counted(rowCount, 'linha', 'linhas')}. Quanto menor o custo (cost), mais fiel à pergunta.${shown}`
      : 'Nenhuma.';
  byId('rows').replaceChildren(...(rowCount > 0 ? [scrolling('Linhas do banco', table(rows))] : []));
}
