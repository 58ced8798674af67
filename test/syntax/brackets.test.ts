import { describe, expect, it } from 'vitest';
import { readBrackets, writeBrackets } from '../../src/syntax/brackets.ts';
import { antecedentIndex, leaf, leavesOf, phrase, rangeOf } from '../../src/syntax/tree.ts';

describe('brackets', () => {
  it('reads functions, indices and silent leaves', () => {
    const source = '(S (NP-SBJ-TMP-1 (N Ana)) (VP (V saiu) (NP (-NONE- *-1)) (DP *T*-12) (I ∅)) (-LRB- -LRB-) (SYM *))';
    const [tree] = readBrackets(source);
    expect(tree).toMatchObject({ children: [{ category: 'NP', function: 'SBJ-TMP', index: 1 }, {}, {}, {}] });
    expect(leavesOf(tree).flatMap(({ words, text }) => (words ? text : []))).toEqual(['Ana', 'saiu', '(', '*']);
    expect(leavesOf(tree).flatMap((node) => antecedentIndex(node) ?? [])).toEqual([1, 12]);
    expect(writeBrackets(tree)).toBe(source);
  });

  it('reads trees of several lines, without their wrappers', () => {
    const trees = readBrackets('( (S\r\n  (N a)\n  (V b)) )\n(S (N c))');
    expect(trees.map(writeBrackets)).toEqual(['(S (N a) (V b))', '(S (N c))']);
    expect(rangeOf(trees[1])).toEqual({ start: 0, end: 1 });
  });

  it('keeps spaces and brackets in a word from breaking the format', () => {
    expect(writeBrackets(phrase('X', [leaf('N', '12 500\n'), leaf('N', ':-)')]))).toBe('(X (N 12_500_) (N :--RRB-))');
  });

  it('takes any depth', () => {
    const source = `${'(X '.repeat(100_000)}a${')'.repeat(100_000)}`;
    expect(writeBrackets(readBrackets(source)[0])).toBe(source);
  });

  it.each([
    ['(S (N a))\n(S (N b)\n', 'trees.mrg:2: the tree that starts here is never closed'],
    ['(S (N a)))', 'trees.mrg:1: ")" is outside any tree'],
    ['\n\n(S (N a b))', 'trees.mrg:3: the word "b" needs a bracket of its own'],
    ['(S a (N b))', 'trees.mrg:1: the word "a" needs a bracket of its own'],
    ['(S (N))', 'trees.mrg:1: (N) holds neither a word nor a phrase'],
    ['()', 'trees.mrg:1: a bracket has no label'],
  ])('refuses %j', (source, message) => {
    expect(() => readBrackets(source, 'trees.mrg')).toThrow(message);
  });
});
