/** Lays a query out for reading, with each parameter in its place. It changes only white space otherwise. */
import type { Statement } from '../../index.ts';

export interface Piece {
  readonly kind: 'keyword' | 'literal' | 'parameter' | 'plain';
  readonly text: string;
}

export interface Line {
  readonly indent: number;
  readonly pieces: Piece[];
}

// Quoted text comes first, so that a question mark inside it is no parameter.
const PIECE = /'(?:[^']|'')*'|"[^"]*"|\?|\$\d+|[\w.]+|\s+|./g;
const KEYWORD =
  /^(?:with|as|materialized|values|select|distinct|from|where|cross|left|join|on|and|or|not|in|is|null|like|between|exists|case|when|then|else|end|union|all|group|order|by|having|desc|limit)$/i;
const STEP = 2;

function literal(value: unknown): string {
  return typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value);
}

/** Keeps the query's own lines, and starts a further one at each subquery, indented by how deep it lies. */
export function sqlLines({ text, parameters }: Statement): Line[] {
  const tokens = text.match(PIECE) ?? [];
  const lines: Line[] = [{ indent: 0, pieces: [] }];
  /** For each open bracket, whether it holds a subquery that was given a line. */
  const brackets: boolean[] = [];
  let [margin, next] = [0, 0];
  tokens.forEach((token, at) => {
    const add = (kind: Piece['kind'], shown: string): unknown =>
      lines[lines.length - 1].pieces.push({ kind, text: shown });
    if (/^\s*\n/.test(token)) {
      margin = token.length - token.lastIndexOf('\n') - 1;
      lines.push({ indent: margin, pieces: [] });
      return;
    }
    if (token === '(') brackets.push(tokens[at + 1] === 'select');
    if (token === ')') brackets.pop();
    if (token === '(' && brackets.at(-1))
      lines.push({ indent: margin + STEP * brackets.filter(Boolean).length, pieces: [] });
    if (token === '?') add('parameter', literal(parameters[next++]));
    else if (/^\$\d/.test(token)) add('parameter', literal(parameters[Number(token.slice(1)) - 1]));
    else add(KEYWORD.test(token) ? 'keyword' : /^['\d]/.test(token) ? 'literal' : 'plain', token);
  });
  return lines.filter(({ pieces }) => pieces.length > 0);
}
