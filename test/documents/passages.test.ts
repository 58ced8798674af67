import { expect, test } from 'vitest';
import { passagesOf } from '../../src/documents/passages.ts';

const read = (text) => [...passagesOf(text)].flat();

test('headings, fields, items and rows keep their setting', () => {
  const passages = read(
    '# Clube 🎉\n\n**Sócios:** Ana, Rui e Eva\n\nTraga:\n\n- caderno\n\n## Datas\n\n| Livro | Dia |\n|---|---|\n| *Iracema* | 3 de maio |',
  );
  expect(passages).toMatchObject([
    { kind: 'heading', text: 'Clube' },
    { kind: 'field', cell: { name: 'Sócios', values: ['Ana', 'Rui', 'Eva'] }, headings: ['Clube'] },
    { kind: 'prose', text: 'Traga:' },
    { kind: 'item', text: 'caderno', lead: 'Traga' },
    { kind: 'heading', text: 'Datas' },
    { kind: 'row', text: 'Livro: Iracema; Dia: 3 de maio', headings: ['Clube', 'Datas'] },
  ]);
});

test('struck text and code are left out, and a spoiler is marked', () => {
  expect(read('A aula é na ~~sexta~~ quinta.\n\n```\nx\n```\n\nRui ||morre|| no fim.')).toMatchObject([
    { text: 'A aula é na quinta.', spoiler: false },
    { text: 'Rui morre no fim.', spoiler: true },
  ]);
});

test('line endings, indentation and the form of accents change nothing', () => {
  const clean = 'Érico pinta.\n\nAna tem 12 anos.';
  expect(read(clean.normalize('NFD').replaceAll('\n', '\r\n').replace('12 ', '12\u00a0'))).toEqual(read(clean));
  expect(read(`    ${clean}`)).toEqual(read(clean));
});

test('a long document is cut between blocks, and never inside code or a table', () => {
  const rows = Array.from({ length: 9000 }, (_, row) => `| item ${row} | ${row} |`).join('\n');
  const parts = [
    ...passagesOf(
      `${'Ana ama Rui.\n\n'.repeat(3400)}\`\`\`\n${'segredo\n\n'.repeat(500)}\`\`\`\n\n| a | b |\n|---|---|\n${rows}\n\nFim.`,
    ),
  ];
  const count = (kind) => parts.flat().filter((passage) => passage.kind === kind).length;
  expect([parts.length > 1, count('prose'), count('row')]).toEqual([true, 3401, 9000]);
});
