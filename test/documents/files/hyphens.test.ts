import { expect, test } from 'vitest';
import { joinHyphens } from '../../../src/documents/files/hyphens.ts';

const DIVIDED = 'esco|la dis|se fra|se deta|lhe gen|te no|me pré|dio ex|plicar aqui|lo moder|nos CONS|TITUIÇÃO';
const HYPHENATED = `vendê|la segunda|feira chama|se deu|lhe entregar|lhe-á entregar-lhe|á ex|presidente guarda|chuva
  Guiné|Bissau COVID|19 pé|de-moleque fazem|no tornando|se`;

test.each(DIVIDED.split(' '))('joins %s', (word) => {
  expect(joinHyphens(`a ${word.replace('|', '-\r\n')}.`)).toBe(`a ${word.replace('|', '')}.`);
});

test.each(HYPHENATED.split(/\s+/))('keeps the hyphen of %s', (word) => {
  expect(joinHyphens(word.replace('|', '-\n'))).toBe(word.replace('|', '-'));
});

test('follows the document, a repeated hyphen and a soft one', () => {
  expect(joinHyphens('tatu-bola e tatu-\nbola')).toBe('tatu-bola e tatu-bola');
  expect(joinHyphens('tatu-\n-bola e ca\u00ad\nsa\u00adco')).toBe('tatu-bola e casaco');
});

test('leaves dashes, lists and paragraphs', () => {
  const text = 'sim -\nnão\n---\npré-\n- item\nfim-\n\noutro';
  expect(joinHyphens(text)).toBe(text);
});
