import type { Explanation } from '../dialogue/conversation.ts';
import { describeFact } from '../meaning/listing.ts';
import { formatTree } from '../syntax/formats.ts';
import type { ParsedSentence } from '../syntax/parsed-sentence.ts';
import { formatFeatures } from '../words/features.ts';

const SHOWN_ROWS = 10;
const ROW_COLUMNS = ['text', 'role', 'predicate', 'tense', 'negated', 'cost', 'sentence'];

function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd())
    .join('\n');
}

export function treesOf(sentences: readonly ParsedSentence[], full: boolean): string {
  return sentences.map(({ tree }) => formatTree(tree, 'text', { width: process.stdout.columns, full })).join('\n\n');
}

export function sqlOf({ sql }: Explanation): string {
  return sql.text
    ? `${sql.text}\n-- parâmetros: ${JSON.stringify(sql.parameters)}`
    : 'A última mensagem não fez nenhuma consulta.';
}

/** Every stage, from tokens to rows. */
export function stagesOf(explanation: Explanation): string {
  const { sentences, relations, rows, sql } = explanation;
  const words = sentences.flatMap((sentence) =>
    sentence.words.map(({ form, lemma, tag, features, head, relation }) => [
      form,
      lemma,
      tag,
      `${relation} → ${sentence.words[head]?.form ?? '∅'}`,
      formatFeatures(features),
    ]),
  );
  const tokens = sentences.flatMap((sentence) =>
    [...new Set(sentence.words.map(({ token }) => token))].map(({ text }) => text),
  );
  const found = rows
    .slice(0, SHOWN_ROWS)
    .map((row) => ROW_COLUMNS.map((column) => String((row as Record<string, unknown>)[column] ?? '')));
  const stages = [
    ['Tokens', `  ${tokens.join(' | ')}`],
    ['Palavras', table([['forma', 'lema', 'classe', 'ligação', 'traços'], ...words])],
    ['Árvore', treesOf(sentences, false)],
    ['Relações', relations.map((relation) => `  ${describeFact(relation)}`).join('\n') || '  nenhuma'],
    ...(sql.text
      ? [
          ['SQL', sqlOf(explanation)],
          ['Linhas', found.length > 0 ? table([ROW_COLUMNS, ...found]) : '  nenhuma'],
        ]
      : []),
  ];
  return stages.map(([title, body], index) => `${index + 1}. ${title}\n${body}`).join('\n\n');
}
