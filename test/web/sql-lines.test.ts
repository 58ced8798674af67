import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Line, sqlLines } from '../../src/web/page/sql-lines.ts';

const textOf = ({ indent, pieces }: Line): string => ' '.repeat(indent) + pieces.map(({ text }) => text).join('');

test('puts parameters in place and indents subqueries', () => {
  const text = "select '?', ?\n  where exists (select 1 where a in (select ?)) and b = (?)";
  expect(sqlLines({ text, parameters: ["d'água", 2, null] }).map(textOf)).toEqual([
    "select '?', 'd''água'",
    '  where exists ',
    '    (select 1 where a in ',
    '      (select 2)) and b = (null)',
  ]);
});

test('reads numbered parameters', () => {
  expect(sqlLines({ text: 'select $2, $1', parameters: ['a', 'b'] }).map(textOf)).toEqual(["select 'b', 'a'"]);
});

test('changes nothing but white space in a query without parameters', () => {
  const piece = fc.constantFrom('select', ' ', '\n  ', '(', ')', '(select ', "'a ?'", "'", '"', 's.id', '1', ',', 'é');
  const bare = (text: string): string => text.replace(/\s/g, '');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      const lines = sqlLines({ text, parameters: [] });
      fc.pre(lines.every((line) => line.pieces.every(({ kind }) => kind !== 'parameter')));
      expect(bare(lines.map(textOf).join(''))).toBe(bare(text));
    }),
    { seed: 1 },
  );
});
