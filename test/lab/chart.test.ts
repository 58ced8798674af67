import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  deleteRules,
  type Grammar,
  insertRules,
  parseWith,
  readGrammar,
  readRules,
  readTagged,
  reweigh,
  writeBrackets,
} from '../../src/lab/index.ts';
import { orRefusal, SEEDED, tags } from './helpers.ts';

const example = (name: string): Grammar => readGrammar(readFileSync(`grammar/examples/${name}`, 'utf8'));
const count = (grammar: Grammar, tagged: string): bigint => parseWith(grammar, readTagged(tagged)).count();
const best = (grammar: Grammar, tagged: string, most = 1): string[] =>
  Array.from(parseWith(grammar, readTagged(tagged)).best(most), ({ tree }) => writeBrackets(tree));

/** The probability of every derivation, by trying every rule and split. `path` holds the symbols over this span. */
function enumerate({ rules }: Grammar, symbol: string, words: readonly string[], path: string[] = []): number[] {
  if (path.includes(symbol)) return [];
  const sequence = (right: readonly string[], rest: readonly string[]): number[] => {
    if (right.length === 0) return rest.length === 0 ? [1] : [];
    return Array.from({ length: rest.length + 1 }, (_, cut) => cut).flatMap((cut) => {
      const tails = sequence(right.slice(1), rest.slice(cut));
      if (tails.length === 0) return [];
      const above = cut === words.length ? [...path, symbol] : [];
      const heads = enumerate({ start: '', rules }, right[0], rest.slice(0, cut), above);
      return heads.flatMap((head) => tails.map((tail) => head * tail));
    });
  };
  const built = rules.flatMap(({ left, right, weight = 1 }) => {
    const symbols = right.map(({ text }) => text);
    return left === symbol ? sequence(symbols, words).map((probability) => probability * weight) : [];
  });
  return words.length === 1 && words[0] === symbol ? [1, ...built] : built;
}

describe('the chart', () => {
  it.each([
    ['PNM V PNM REL V PNM', 1n],
    ['PNM V PREP CN PNT', 0n],
    ['PNM V PREP CN', 2n],
    ['PNM V PREP PNM REL ADV V PPA PREP DA CN', 10n],
  ])("counts %s under Alencar's grammar", (sentence, expected) => {
    expect(parseWith(example('quadrilha.cfg'), tags(sentence)).count()).toBe(expected);
  });

  it('counts exactly, far past what could be listed', () => {
    let catalan = 1n;
    for (let n = 0n; n < 59n; n++) catalan = (catalan * 2n * (2n * n + 1n)) / (n + 2n);
    const forest = parseWith(readGrammar('S -> S S | A'), tags('A '.repeat(60)));
    expect(forest.count()).toBe(catalan);
    expect(new Set(forest.best(50).map(({ tree }) => writeBrackets(tree))).size).toBe(50);
  });

  it('agrees with enumeration, with empty, left-recursive and lexical symbols', () => {
    const rule = fc
      .tuple(fc.constantFrom(...'SAB'), fc.array(fc.constantFrom(...'SABXX'), { maxLength: 3 }), fc.nat(8))
      .map(([left, right, weight]) => `${left} -> ${right.join(' ')} [0.${weight + 1}]`);
    let ambiguous = 0;
    const sentences = fc.array(fc.constantFrom(...'XXA'), { maxLength: 4 });
    const property = fc.property(fc.array(rule, { minLength: 3, maxLength: 6 }), sentences, (rules, words) => {
      const grammar = orRefusal(/cycle/, () => readGrammar(rules.join('\n')));
      if (!grammar) return;
      const expected = enumerate(grammar, grammar.start, words).sort((a, b) => b - a);
      const forest = parseWith(grammar, tags(words.join(' ')));
      if (expected.length > 1) ambiguous++;
      expect(forest.count()).toBe(BigInt(expected.length));
      expect(forest.best(7).map(({ score }) => Math.exp(score))).toEqual(
        expected.slice(0, 7).map((probability) => expect.closeTo(probability, 12)),
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
    expect(ambiguous).toBeGreaterThan(20);
  });

  it('matches quoted words in any case, and counts a spelt-out entry once', () => {
    const grammar = readGrammar("S -> DET 'de' N\nDET -> 'o'\nN -> 'Rio de Janeiro'");
    expect(best(grammar, 'O/DET de/ADP Rio_de_Janeiro/PROPN', 2)).toEqual(['(S (DET O) (ADP de) (N Rio_de_Janeiro))']);
  });

  it('keeps only the punctuation that the grammar mentions', () => {
    expect(count(readGrammar("S -> N ',' N"), 'a/N ,/PNT b/N ./PNT')).toBe(1n);
    expect(count(readGrammar('S -> N PNT'), 'a/N ./PNT')).toBe(1n);
    expect(count(readGrammar('S -> N PNT'), 'a/N')).toBe(0n);
  });

  it('gives the longest phrases when there is no parse', () => {
    const forest = parseWith(readGrammar('S -> NP V\nNP -> D N | N'), tags('C D N V C N'));
    expect(writeBrackets(forest.fragments())).toBe('(FRAG (C c) (S (NP (D d) (N n)) (V v)) (C c) (NP (N n)))');
  });

  it('is safe at any depth, and refuses an overlong sentence', () => {
    const chain = Array.from({ length: 20_000 }, (_, at) => `A${at} -> A${at + 1}`).join('\n');
    expect(best(readGrammar(chain), 'a/A20000')[0]).toContain('(A19999 (A20000 a))');
    expect(() => parseWith(readGrammar('S -> A'), tags('A '.repeat(501)))).toThrow('the limit is 500');
  });
});

describe('adaptive grammars', () => {
  it('let a linking verb enable one predicative', () => {
    const linking = example('linking.cfg');
    expect(count(linking, 'Ana/PROPN ficou/VERB triste/ADJ')).toBe(1n);
    expect(count(linking, 'Ana/PROPN comprou/VERB triste/ADJ')).toBe(0n);
    expect(count(linking, 'Ana/PROPN ficou/VERB triste/ADJ e/CCONJ comprou/VERB feliz/ADJ')).toBe(0n);
    expect(count(linking, 'Ana/PROPN ficou/VERB triste/ADJ e/CCONJ parece/VERB feliz/ADJ')).toBe(1n);
  });

  it('accept the copy language and nothing else', () => {
    const copy = readGrammar('S -> First Again\nFirst -> W { + Again -> $ }\nW -> A | B | W A | W B');
    const property = fc.property(fc.array(fc.constantFrom('A', 'B'), { minLength: 1, maxLength: 6 }), (words) => {
      const isCopy = /^(.+)\1$/.test(words.join(''));
      expect(parseWith(copy, tags(words.join(' '))).count()).toBe(isCopy ? 1n : 0n);
    });
    fc.assert(property, SEEDED);
  });

  it('keep the actions of one analysis from another', () => {
    const grammar = readGrammar('S -> P X | Q X\nP -> A { + X -> B }\nQ -> A');
    expect(best(grammar, 'a/A b/B', 5)).toEqual(['(S (P (A a)) (X (B b)))']);
  });

  it('refuse actions that multiply without bound', () => {
    const grammar = readGrammar('S -> P | S P\nP -> W { + X -> $ }\nW -> A | W A');
    const words = Array.from({ length: 40 }, (_, at) => ({ form: `w${at}`, tag: 'A' }));
    expect(() => parseWith(grammar, words)).toThrow('over 5000 grammars');
  });

  it('take and lose rules, leaving the old grammar as it was', () => {
    const [grammar, rules] = [readGrammar('S -> N V'), readRules('S -> V N')];
    const larger = insertRules(grammar, rules);
    expect([grammar, larger, deleteRules(larger, rules)].map((each) => count(each, 'v/V n/N'))).toEqual([0n, 1n, 0n]);
    expect(() => deleteRules(grammar, rules)).toThrow('no such rule');
  });

  it('learn to prefer what was accepted', () => {
    const grammar = example('attachment.pcfg');
    const sentence = 'Ana/PROPN viu/VERB Rui/PROPN com/ADP Eva/PROPN';
    const [, { tree }] = parseWith(grammar, readTagged(sentence)).best(2);
    const learned = reweigh(grammar, [tree, tree]);
    expect(best(learned, sentence)).toEqual([writeBrackets(tree)]);
    expect(learned.rules.filter(({ left }) => left === 'VP').map(({ weight }) => weight)).toEqual([0.6, 0.2, 0.2]);
  });
});
