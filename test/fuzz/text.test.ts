import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatTree, LIMITS, parse, readings, writeConllu } from '../../src/index.ts';
import { readBrackets } from '../../src/syntax/brackets.ts';
import { readConllu } from '../../src/syntax/conllu.ts';
import { splitSentences } from '../../src/words/sentences.ts';
import { tokenise } from '../../src/words/tokens.ts';
import { runsOf, SEEDED, wordsCovered } from './damage.ts';

const PIECES = [
  ...'Ana viu que nos do dá -se -lho -á Sr. J. 1 1.500 R$ www. a.com http:// <@1> constructor __proto__'.split(' '),
  ...' \n\r\t.,!?…:;-—()«»"\'@#/_\u0301\u0323\u00ad\u200d\ufe0f\u{e0100}\u00a0\0😀🇧',
  '\ud800',
];
const UNSEEN = /[\s\p{Cc}\p{Cf}\p{Variation_Selector}]/gu;

test('sentences hold every visible character once, in order', () => {
  const property = fc.property(runsOf(PIECES, 300), (text) => {
    const tokens = splitSentences(text).flatMap((sentence) => sentence.tokens);
    const gaps = [0, ...tokens.map(({ end }) => end)].map((end, at) => text.slice(end, tokens.at(at)?.start));
    expect(tokens.every(({ start, end }, at) => start < end && start >= (tokens[at - 1]?.end ?? 0))).toBe(true);
    expect(gaps.join('').replace(UNSEEN, '')).toBe('');
  });
  fc.assert(property, SEEDED);
});

test('any text gives trees of all its words, which can be written and read back', () => {
  const property = fc.property(runsOf(PIECES, 30), (text) => {
    for (const sentence of parse(text)) {
      const { tree, words } = sentence;
      expect(wordsCovered(tree)).toEqual([...words.keys()]);
      expect(readBrackets(formatTree(tree, 'brackets'))).toHaveLength(1);
      expect(readConllu(writeConllu(sentence))[0].words).toHaveLength(words.length);
    }
  });
  fc.assert(property, SEEDED);
});

test('long runs cost in proportion', () => {
  expect(splitSentences(`Fim.${')'.repeat(200_000)} Outra.`)).toHaveLength(2);
  expect(tokenise('a'.repeat(100_000))).toHaveLength(50);
  expect(tokenise(`a${'\u200b'.repeat(9_000_000)}b`)).toHaveLength(2);
  expect(parse(`dá${'-lho'.repeat(499)}`)[0].words).toHaveLength(1);
});

test.each([0, Number.NaN, LIMITS.readings + 1])('%d readings are refused', (count) => {
  expect(() => readings('Ana viu o gato com a luneta.', count)).toThrow('de 1 a 100 leituras');
});
