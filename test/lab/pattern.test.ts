import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compilePattern, wordsOf } from '../../src/lab/index.ts';
import { orRefusal, SEEDED, soup, tree } from './helpers.ts';

const TREE = tree(`(S (NP-SBJ (D a) (N menina))
  (VP (V viu) (NP (D o) (N' (N homem) (PP (P de) (NP (N Lisboa))))) (ADV ontem)) (PNT .))`);

function found(pattern: string): string {
  const texts = compilePattern(pattern)(TREE).map((node) => Array.from(wordsOf(node), ({ form }) => form).join(' '));
  return texts.join('; ');
}

describe('tree patterns', () => {
  it.each([
    ['NP < D', 'o homem de Lisboa'],
    ['@NP<D', 'a menina; o homem de Lisboa'],
    ['/-SBJ$/', 'a menina'],
    ['V|ADV', 'viu; ontem'],
    ['N >> PP', 'Lisboa'],
    ['N !>> VP', 'menina'],
    ["N > N'", 'homem'],
    ['VP < V < ADV', 'viu o homem de Lisboa ontem'],
    ['VP < (V < ADV)', ''],
    ['__ <: N', 'Lisboa'],
    ['__ >, VP', 'viu'],
    ['__ >- VP', 'ontem'],
    ['__ >2 VP', 'o homem de Lisboa'],
    ['VP <-3 V', 'viu o homem de Lisboa ontem'],
    ['NP <<, o <<- Lisboa', 'o homem de Lisboa'],
    ['D . (N < homem)', 'o'],
    ['N , P', 'Lisboa'],
    ['N .. V', 'menina'],
    ['D ,, V', 'o'],
    ['__ $ V', 'o homem de Lisboa; ontem'],
    ['__ $+ ADV', 'o homem de Lisboa'],
    ['__ $-- NP-SBJ & !< /^\\.$/', 'viu o homem de Lisboa ontem'],
    ['N [< menina | < homem] $- D', 'menina'],
    ['N < menina | < Lisboa', 'menina; Lisboa'],
    ['!D|N > @NP', 'homem de Lisboa'],
    ['viu', 'viu'],
  ])('%s finds "%s"', (pattern, expected) => {
    expect(found(pattern)).toBe(expected);
  });

  it.each([
    ['NP <', 'column 5: expected a label'],
    ['NP <# N', 'column 4: there is no relation <#'],
    ['NP < (N', 'expected ")"'],
    ['NP VP', 'column 4: expected a relation'],
    ['/(/', 'is not a regular expression'],
    ['('.repeat(1001), 'up to 1000 characters'],
  ])('refuses %s', (pattern, message) => {
    expect(() => compilePattern(pattern)).toThrow(message);
  });

  it('are either refused with a column or run', () => {
    const pieces = ['NP', 'N', '__', ' ', ' < ', ...'<>$.,!&|@()[]/\\-+2=?*:'];
    const property = fc.property(soup(pieces), (pattern) => {
      orRefusal(/^pattern, column \d+: /, () => compilePattern(`NP${pattern}`)(TREE));
    });
    fc.assert(property, { ...SEEDED, numRuns: 5000 });
    expect(found(`${'__ << ('.repeat(120)}__${')'.repeat(120)}`)).toBe('');
  });
});
