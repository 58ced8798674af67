import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { analyseSentence } from '../../src/lab/index.ts';
import { type GrammarLine, grammarLines } from '../../src/support/grammar-file.ts';
import { project } from '../../src/syntax/projection.ts';
import { outline } from './outline.ts';

const read = (name: string): GrammarLine[] => grammarLines(readFileSync(`test/coverage/${name}`, 'utf8'), name);
const LINES = read('sentences.txt');
const MISPARSED = read('misparsed.txt').map(({ text }) => text);
const CASES = LINES.flatMap(({ section, text }, at) =>
  at % 2 === 0 ? { section, text, tree: LINES[at + 1].text } : [],
);
const parsed = (text: string): string => outline(project(analyseSentence(text)));

describe('the constructions of Portuguese', () => {
  it.each(CASES.filter(({ text }) => !MISPARSED.includes(text)))('$section: $text', ({ text, tree }) => {
    expect(parsed(text)).toBe(tree);
  });

  it('are misparsed only where misparsed.txt says so', () => {
    expect(CASES.filter(({ text, tree }) => parsed(text) !== tree).map(({ text }) => text)).toEqual(MISPARSED);
  });
});
