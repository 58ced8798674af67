import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { grammarLines, readGrammar } from '../../src/support/grammar-file.ts';
import { writeBrackets } from '../../src/syntax/brackets.ts';
import { attach } from '../../src/syntax/constituents.ts';
import { project } from '../../src/syntax/projection.ts';
import { allowsRelation, parseRules, type Rules, uniqueGroup } from '../../src/syntax/rules.ts';
import { analysis, QUESTION } from './analyses.ts';

const SOURCE = readFileSync('grammar/xbar.txt', 'utf8');
const SUBJECT_RULE = /^nsubj csubj .*$/m;

function edited(pattern: RegExp, replacement: string): Rules {
  return parseRules(grammarLines(SOURCE.replace(pattern, replacement), 'xbar.txt'), readGrammar('valencies.txt'));
}

describe('the rules', () => {
  it('tell the parser which relations exist, and which are unique', () => {
    expect(['obj', 'nsubj:outer', 'root', 'invented'].map(allowsRelation)).toEqual([true, true, true, false]);
    expect(['nsubj:pass', 'csubj', 'obj'].map(uniqueGroup)).toEqual(['nsubj', 'nsubj', undefined]);
  });

  it.each([
    ['lhe/PRON/obj/2 disse/VERB/root/0', 'IOBJ'],
    ['Rui/PROPN/obj/3 de/ADP/case/1 gosta/VERB/root/0', 'OBL'],
    ['Rui/PROPN/iobj/3 para/ADP/case/1 deu/VERB/root/0', 'IOBJ'],
    ['Rui/PROPN/obl/3 com/ADP/case/1 casou/VERB/root/0/casar', 'OBL'],
    ['Rui/PROPN/obl/3 com/ADP/case/1 dormiu/VERB/root/0/dormir', 'ADV'],
    ['1990/NUM/obl/3 em/ADP/case/1 entrou/VERB/root/0/entrar', 'ADV'],
    ['cães/NOUN/nmod/3 de/ADP/case/1 medo/NOUN/root/0', 'OBL'],
    ['triste/ADJ/xcomp/2 ficou/VERB/root/0', 'PRD'],
    ['é/AUX/cop/2 médica/NOUN/root/0', ''],
  ])('give the first word of %s the function "%s"', (source, role) => {
    expect(attach(analysis(source))[0].function).toBe(role);
  });

  it('change the tree when they are edited', () => {
    const brackets = (rules: Rules): string => writeBrackets(project(QUESTION, rules));
    expect(brackets(edited(SUBJECT_RULE, 'nsubj -> specifier of I SUJ'))).toContain('(IP (DP-SUJ ');
    expect(brackets(edited(/-> N D$/m, '-> N'))).toContain("(IP (NP-SBJ (N' (N Raimundo)))");
    expect(brackets(edited(/^fronted if wh/m, 'fronted if wh tag=ADV'))).toMatch(/^\(CP \(C' \(DP-OBJ-1 /);
  });

  it.each([
    ['nsubj specifier of I', 'expected "CHOICES -> RESULT"'],
    ['subj -> specifier of I', '"subj" is not a relation'],
    ['nsubj -> specifier of T', '"T" is not a layer'],
    ['nsubj -> sister of I', 'expected "specifier|complement'],
    ['nsubj -> head of word', 'the layer "word" is headed by the word itself'],
    ['nsubj -> specifier of I S-1', 'the function "S-1" must be in capital letters'],
    ['nsubj if tall -> specifier of I', '"tall" is not a test'],
    ['nsubj if tag=NOME -> specifier of I', '"NOME" is not a tag'],
    ['nsubj if colour=red -> specifier of I', '"colour=" is neither a condition nor a feature'],
  ])('report the line and cause of "%s"', (rule, cause) => {
    const line = SOURCE.split('\n').findIndex((text) => SUBJECT_RULE.test(text)) + 1;
    expect(() => edited(SUBJECT_RULE, rule)).toThrow(`xbar.txt:${line}: ${cause}`);
  });

  it('need a rule that always fits', () => {
    expect(() => edited(/^\* +-> X$/m, '')).toThrow(/xbar.txt:\d+: \[categories\] needs a last rule/);
  });
});
