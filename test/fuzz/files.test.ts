import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import * as lab from '../../src/lab/index.ts';
import { packageFile } from '../../src/support/files.ts';
import { grammarLines, readGrammar } from '../../src/support/grammar-file.ts';
import { project } from '../../src/syntax/projection.ts';
import { parseRules } from '../../src/syntax/rules.ts';
import { orRefusal, tags, tree } from '../lab/helpers.ts';
import { damaged, SEEDED, wordsCovered } from './damage.ts';

const shipped = (name: string): string =>
  readFileSync(packageFile('grammar', name), 'utf8').replace(/^#.*\n| +(?= )/gm, '');
const [sentence] = parse('Quem a Ana disse que não quis vê-lo na casa que Rui e Eva compraram?');
const brackets = lab.writeBrackets(sentence.tree);
const valencies = readGrammar('valencies.txt');

function useTrees(source: string): void {
  for (const found of lab.readTrees(source, 'file')) {
    lab.writeIndented(found);
    lab.writeConllu(lab.dependenciesOf(found));
  }
}

function useGrammar(source: string): void {
  const forest = lab.parseWith(lab.readGrammar(source, 'file'), tags('N V N P N'));
  expect(forest.best(3)).toHaveLength(Math.min(3, Number(forest.count())));
  forest.fragments();
}

function useRules(source: string): void {
  const projected = project(sentence, parseRules(grammarLines(source, 'file'), valencies));
  expect(wordsCovered(projected)).toEqual([...sentence.words.keys()]);
}

const GRAMMAR = `%start S
S -> NP VP [1.0]
NP -> N [0.6] { + X -> $ ; - NP -> NP PP } | NP PP [0.3] | X | (empty)
VP -> V NP | VP PP | 'v' # A comment.
PP -> P NP
`;

const READERS: readonly (readonly [string, string, (source: string) => unknown])[] = [
  ['brackets', brackets, useTrees],
  ['CoNLL-U', lab.writeConllu(sentence), useTrees],
  ['judgements', lab.writeJudgement(sentence), (source) => lab.readJudgements(source, 'file')],
  ['grammars', GRAMMAR, useGrammar],
  ['X-bar rules', shipped('xbar.txt'), useRules],
  ['tagsets', shipped('tagsets/lx.txt'), (source) => lab.readTagset(source, 'file').tagsOf(sentence)],
  [
    'patterns',
    '@DP|NP !<< /^\\*T/ [< NP | <2 __] & $- (V < vê)',
    (source) => lab.compilePattern(source)(sentence.tree),
  ],
];

test.each(READERS)('damaged %s can be used, or are refused with the place', (_, source, use) => {
  use(source);
  const place = /^(?:file:\d+|grammar\/xbar\.txt|pattern, column \d+): |^a pattern may have/;
  fc.assert(
    fc.property(damaged(source), (text) => void orRefusal(place, () => use(text))),
    SEEDED,
  );
});

describe('inputs made to be costly', () => {
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');
  const doubling = `S -> A0 N\n${lines(60, (at) => `A${at} -> A${at + 1} A${at + 1}`)}A60 -> | E\nE ->`;
  const crossing = lines(501, (at) => `${at + 1}\ta\ta\tNOUN\t_\t_\t${at < 2 ? at : at - 1}\tnmod\t_\t_`);

  test.each<[string, () => unknown]>([
    ['this [ is never closed', () => lab.readGrammar(`S -> ${'['.repeat(100_000)}`)],
    ['over 100000 nodes', () => lab.parseWith(lab.readGrammar(doubling), tags('N'))],
    ['over 100000 nodes', () => lab.parseWith(lab.readGrammar(doubling), tags('N N')).fragments()],
    ['up to 6 of', () => lab.readTagset(`[tags]\n* if ${'head.any.'.repeat(9_000)}tag=X -> a`)],
    ['up to 100 conditions', () => lab.readTagset(`[tags]\n* if ${'tag=X '.repeat(50_000)}-> a`)],
    ['the limit is 500', () => lab.readTrees(crossing)],
    ['too large to search', () => lab.compilePattern('A < B')(tree(`(S ${'(A a)'.repeat(5_000)})`))],
  ])('are refused: %s', (cause, read) => expect(read).toThrow(cause));

  test('a long chain of empty rules is read', () => {
    const source = `${lines(20_000, (at) => `A${at} -> A${at + 1}`)}A20000 ->`;
    expect(lab.readGrammar(source).rules).toHaveLength(20_001);
  });

  test('a refusal quotes only the ends of a huge word', () => {
    expect(() => lab.readTrees('a'.repeat(100_000))).toThrow(/^input:1: "a{490}…a{479}" is outside any tree$/);
  });
});
