import fc from 'fast-check';
import { encode } from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeStream, decodeText } from '../../../src/documents/files/decode.ts';

const TEXT = 'A médica Conceição não comprou pão, açúcar nem café, porque o armazém já está fechado.';

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['utf-16le', false],
  ['windows-1252', false],
])('reads %s (mark: %s)', async (encoding, addBOM) => {
  const text = `${TEXT} “Custa 5 €” — disse.`;
  expect(await decodeText('a.txt', encode(text, encoding, { addBOM }))).toBe(text);
});

test('finds Windows-1252 after a long ASCII start', async () => {
  const text = 'Ana mora em Recife.\n'.repeat(30_000) + TEXT;
  expect((await decodeText('a.txt', encode(text, 'windows-1252'))).slice(-TEXT.length)).toBe(TEXT);
});

test.each(['macroman', 'cp850'])('names %s, and reads it when told to', async (encoding) => {
  const bytes = encode(TEXT, encoding);
  await expect(decodeText('a.txt', bytes)).rejects.toThrow(`--encoding ${encoding}`);
  expect(await decodeText('a.txt', bytes, { encoding })).toBe(TEXT);
});

test('refuses what would be garbled', async () => {
  const latin = encode(TEXT, 'windows-1252');
  await expect(decodeText('a', Buffer.concat([Buffer.from(TEXT), latin]))).rejects.toThrow('--encoding');
  await expect(decodeText('a', Buffer.from('JoÃ£o Ã© mÃ©dico'))).rejects.toThrow('acentos corrompidos');
  await expect(decodeText('a', latin, { encoding: 'utf-8' })).rejects.toThrow('bytes inválidos em utf-8');
  await expect(decodeText('a', latin, { encoding: 'tupi' })).rejects.toThrow('"tupi" não existe');
  await expect(decodeText('a', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'))).rejects.toThrow('binário');
});

test('UTF-8 streams the same wherever it is cut', async () => {
  const text = `${TEXT} 🙂 é`;
  const bytes = Buffer.from(`\ufeff${text}`);
  const property = fc.asyncProperty(fc.array(fc.nat(bytes.length)), async (places) => {
    const cuts = [0, ...places.toSorted((a, b) => a - b)];
    const chunks = cuts.map((start, index) => bytes.subarray(start, cuts[index + 1]));
    let result = '';
    for await (const piece of decodeStream('a', chunks)) result += piece;
    expect(result).toBe(text);
  });
  await fc.assert(property, { seed: 1 });
});
