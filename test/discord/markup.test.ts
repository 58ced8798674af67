import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inert, inertPieces, oneLine, paged } from '../../src/discord/markup.ts';

const SIGNS = [...'\\*_~`|<>[]()@#-:. \n1aé😀', '||', '@everyone', '<@1>', 'https://a.b/c_d', '\u202e'];
const texts = fc.array(fc.constantFrom(...SIGNS), { maxLength: 150, size: 'max' }).map((signs) => signs.join(''));
const SEEDED = { seed: 5, numRuns: 400 };

/** What Discord could still read as markup, once escapes and plain links are taken out. */
function live(markup: string): string {
  return (
    markup
      .replace(/\\[^\p{L}\d\s]|<https?:[^\s<>|]+>|@\u200b/gu, 'x')
      .match(/[\\*_~`|<>[\]@\n\u202e]|^[#-]|^\d+\./)?.[0] ?? ''
  );
}

test('any text becomes one inert line that fits, and a spoiler cannot be closed from inside', () => {
  fc.assert(
    fc.property(texts, fc.integer({ min: 12, max: 200 }), (text, length) => {
      const [open, covered] = [inert(text, length), inert(text, length, true)];
      expect(live(open)).toBe('');
      expect(covered).toBe(open && `||${open}||`);
      expect(covered.length).toBeLessThanOrEqual(length);
      expect(open.isWellFormed()).toBe(true);
    }),
    SEEDED,
  );
});

test('pieces fit, and lose nothing', () => {
  fc.assert(
    fc.property(texts, fc.integer({ min: 12, max: 200 }), (text, length) => {
      const pieces = inertPieces(text, length, false);
      expect(pieces.filter((piece) => piece.length > length || live(piece) || !piece.isWellFormed())).toEqual([]);
      const read = pieces.map((piece) => piece.replace(/\\(.)|<(http[^>]+)>|\u200b/g, '$1$2')).join('');
      expect(read.replaceAll(' ', '')).toBe(oneLine(text).replaceAll(' ', ''));
    }),
    SEEDED,
  );
});

test('an address stays whole, and cannot hide behind other words', () => {
  expect(inert('Veja [aqui](https://a.b/c_d).', 100)).toBe('Veja \\[aqui\\](<https://a.b/c_d>).');
});

test('pages keep their heading and stay within a message', () => {
  const line = 'a'.repeat(900);
  expect(paged('T', [line, line, line])).toEqual([`T\n${line}\n${line}`, `T\n${line}`]);
});
