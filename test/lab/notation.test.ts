import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  grammarWarnings,
  induceGrammar,
  parseWith,
  plainTree,
  readGrammar,
  readTagged,
  readTrees,
  wordsOf,
  writeBrackets,
  writeGrammar,
} from '../../src/lab/index.ts';
import { anyTree, orRefusal, SEEDED, soup } from './helpers.ts';

describe('grammar files', () => {
  it("follow NLTK's notation, with primes and actions", () => {
    const source = `# a comment\r\n%start NP\r\nN' -> N [.25] | "d'água" [0.75] # more\nNP->D \\\n N' |\nD -> 'o' {\n + X -> $ Y\n - Z -> }`;
    expect(writeGrammar(readGrammar(source)).split('\n')).toEqual([
      '%start NP',
      "N' -> N [0.25]",
      `N' -> "d'água" [0.75]`,
      "NP -> D N'",
      'NP ->',
      "D -> 'o' { + X -> $ Y ; - Z -> }",
      '',
    ]);
  });

  it.each([
    ['S -> A\nNP D N', 'g:2: expected "->" after NP, found "D"'],
    ["\n\nS -> 'a", "g:3: this ' is never closed"],
    ['S -> A [2]', 'g:1: [2] is not a probability from 0 to 1'],
    ['S -> A   B -> C', 'g:1: a second "->": write one rule a line'],
    ['-> A', 'g:1: expected a symbol, found "->"'],
    ['S -> A { + B -> C', 'g:1: expected "+ RULE", "- RULE" or "}", found the end of the line'],
    ['S -> $', 'g:1: $ belongs in an action'],
    ['# nothing', 'g:1: the grammar has no rules'],
    ['%start T\nS -> A', 'no rule has the start symbol, T,'],
    ['S -> A\nA -> B\nB -> E A\nE ->', 'g:3: the cycle B -> A -> B reads no word'],
    ['S -> A { + A -> S }', 'g:1: the cycle A -> S -> A'],
  ])('refuse %j', (source, message) => {
    expect(() => readGrammar(source, 'g')).toThrow(message);
  });

  it('warn of unknown symbols and of probabilities that do not add up', () => {
    expect(grammarWarnings(readGrammar('S -> NP VP [0.5]\nNP -> N', 'g'), (symbol) => symbol === 'N')).toEqual([
      'g:1: VP is neither a tag nor the left side of a rule',
      'g:1: the probabilities of S add up to 0.5, not 1',
    ]);
  });

  it('are either refused with a place, or parse and survive being written', () => {
    const pieces = [
      'S ',
      'A ',
      "N'",
      '->',
      '\nA -> ',
      '|',
      "'a'",
      '"',
      "'",
      '[0.5]',
      '[0]',
      '[',
      '{ + A -> ',
      '}',
      ';',
    ];
    const odd = ['$', '\\', '\n', '\r', '#', '%start ', '%', '(', '(empty)', '-', '>', '+', '\u2028', '😀', ' '];
    let read = 0;
    const property = fc.property(soup([...pieces, ...pieces, ...odd]), (source) => {
      const grammar = orRefusal(/^input:\d+: /, () => readGrammar(`S -> ${source}`));
      if (!grammar) return;
      read++;
      expect(writeGrammar(readGrammar(writeGrammar(grammar)))).toBe(writeGrammar(grammar));
      const forest = parseWith(grammar, readTagged('a/A a/A'));
      expect(forest.best(1).length).toBe(forest.count() > 0n ? 1 : 0);
    });
    fc.assert(property, { ...SEEDED, numRuns: 5000 });
    expect(read).toBeGreaterThan(500);
  });
});

describe('induced grammars', () => {
  const trees = readTrees(`(S (NP-SBJ-1 (D a) (A b) (N c)) (VP (V d) (NP (-NONE- *T*-1))) (; ;))
    (S (NP-SBJ (NP-SBJ (N e))) (VP (V f)) (; ;))`);
  const rulesOf = (options = {}): string[] => writeGrammar(induceGrammar(trees, options)).trim().split('\n');

  it('have relative frequencies, and neither traces nor cycles', () => {
    expect(rulesOf()).toEqual([
      '%start _ROOT',
      '_ROOT -> S [1]',
      'NP-SBJ -> D A N [0.5]',
      'NP-SBJ -> N [0.5]',
      'S -> NP-SBJ VP \\; [1]',
      'VP -> V [1]',
    ]);
  });

  it('take parent annotation and Markovisation', () => {
    expect(rulesOf({ parent: true, markov: 1 })).toEqual(
      expect.arrayContaining(['NP-SBJ^S -> D _NP-SBJ^S<D> [0.5]', '_NP-SBJ^S<D> -> A N [1]', 'VP^S -> V [1]']),
    );
  });

  it('give back the tree that they came from', () => {
    const property = fc.property(
      anyTree,
      fc.boolean(),
      fc.option(fc.nat(2), { nil: undefined }),
      (tree, parent, markov) => {
        const written = writeBrackets(tree);
        // A phrase with one phrase as its daughter may be part of a cycle.
        fc.pre(written.length < 200 && !written.includes('N-SBJ') && !/\([\w'-]+ \([\w'-]+ \(/.test(written));
        const grammar = readGrammar(writeGrammar(induceGrammar([tree], { parent, markov })));
        const words = wordsOf(tree).map(({ tag }) => ({ form: 'w', tag }));
        const shapes = Array.from(parseWith(grammar, words).best(1000), (each) => writeBrackets(plainTree(each.tree)));
        expect(shapes).toContain(written.replace(/ [^\s()]+\)/g, ' w)'));
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });
});
