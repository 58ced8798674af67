import { describe, expect, it } from 'vitest';
import {
  compareJudgements,
  parseval,
  readJudgements,
  readTagged,
  readTrees,
  scoreAttachments,
  scoreTags,
  writeJudgement,
} from '../../src/lab/index.ts';
import { analysis } from '../syntax/analyses.ts';
import { tree } from './helpers.ts';

describe('Parseval', () => {
  it('counts brackets by span, category and function', () => {
    const gold = tree('(ROOT (S (NP-SBJ (N a)) (VP (V b) (NP-OBJ (N c) (N d)) (NP *T*-1))))');
    const given = tree("(S (NP-OBJ (N a)) (XP (V' (V b) (N c)) (N d)))");
    const scores = parseval([gold], [given]);
    expect([scores.unlabelled.f1, scores.labelled.f1, scores.withFunctions.f1]).toEqual([75, 50, 25]);
    expect(scores.byFunction.get('OBJ')).toEqual({ precision: 0, recall: 0, f1: 0, gold: 1, given: 1 });
    expect(scores).toMatchObject({ crossing: 1, exact: 0, coverage: 100 });
  });

  it('matches each bracket once, and counts fragments against coverage', () => {
    const scores = parseval(readTrees('(S (S (V a))) (S (V b))'), readTrees('(S (V a)) (FRAG (V b))'));
    expect(scores).toMatchObject({ labelled: { precision: 50, gold: 3 }, coverage: 50 });
  });

  it('allows names to be joined, and punctuation to be left out, but no other words', () => {
    const [gold, given] = readTrees('(S (NP (N São) (N Paulo)) (PNT .)) (S (NP (N São_Paulo)))');
    expect(parseval([gold], [given], { punctuation: false }).exact).toBe(100);
    expect(() => parseval([gold], [given])).toThrow('sentence 1 have different words');
    expect(() => parseval([gold], [])).toThrow('1 gold sentences and 0');
  });
});

describe('word scores', () => {
  it('list tag errors, and go on after a word that was split differently', () => {
    const scores = scoreTags(
      [readTagged('Ela/PRS nos/CL viu/V cedo/ADV')],
      [readTagged('Ela/PRS em/P os/DA viu/V cedo/V')],
    );
    expect(scores.accuracy).toBe(50);
    expect(scores.errors.map(({ form, given, right }) => `${form}/${given}@${right}`)).toEqual([
      'nos/_@CL',
      'cedo/V@ADV',
    ]);
    expect(scores.confusion.get('ADV')?.get('V')).toBe(1);
  });

  it('score heads and relations', () => {
    const gold = analysis('A/DET/det/2 casa/NOUN/nsubj:pass/3 caiu/VERB/root/0 cedo/ADV/advmod/3');
    const given = analysis('A/DET/amod/2 casa/NOUN/nsubj/3 caiu/VERB/root/0 cedo/ADV/advmod/2');
    expect(scoreAttachments([gold], [given])).toEqual({ words: 4, unlabelled: 75, labelled: 50 });
  });
});

describe('judgements', () => {
  const fileOf = (verdicts: string): string =>
    Array.from(verdicts, (verdict, at) =>
      writeJudgement({ text: `frase ${at}`, tree: verdict === '-' ? undefined : tree(`(${verdict} (N a))`) }),
    ).join('');

  it('are compared by kappa and crossed F', () => {
    const agreement = compareJudgements(readJudgements(fileOf('SSSSS-----')), readJudgements(fileOf('SSSX-SS---')));
    expect(agreement.observed).toBe(70);
    expect(agreement.kappa).toBeCloseTo(0.4);
    expect(agreement.brackets.withFunctions.f1).toBe(75);
    expect(agreement.differences.map(([{ text }]) => text)).toEqual(['frase 3', 'frase 4', 'frase 5', 'frase 6']);
  });

  it('are also a treebank, and a damaged file is refused at its line', () => {
    expect(readTrees(fileOf('S-S'))).toHaveLength(2);
    expect(() => readJudgements(`${fileOf('S')}# text = b\n(S (N b)`, 'f')).toThrow('f:4: ');
    expect(() => readJudgements('(S (N b))', 'f')).toThrow('f:1: expected');
  });
});
