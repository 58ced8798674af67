import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Analysis, type AttachedWord, ROOT } from '../../src/syntax/analysis.ts';
import { readBrackets, writeBrackets } from '../../src/syntax/brackets.ts';
import { RELATIONS, TAGS } from '../../src/syntax/conditions.ts';
import { project } from '../../src/syntax/projection.ts';
import { labelOf, leavesOf, nodesOf, type Tree } from '../../src/syntax/tree.ts';
import { parseFeatures } from '../../src/words/features.ts';
import { analysis, QUESTION } from './analyses.ts';
import { faultsOf } from './schema.ts';

/** Brackets with the inside of one-word phrases and of plain nominals left out. */
function outline(tree: Tree): string {
  if (tree.kind === 'leaf') return `(${labelOf(tree)} ${tree.text})`;
  const words = leavesOf(tree).filter(({ text }) => text !== '∅');
  const isPlain = /^[DP]P$/.test(tree.category) && nodesOf(tree).every((node) => /^[DPN]/.test(labelOf(node)));
  const isSimple = tree.category.endsWith('P') && (isPlain || words.length === 1);
  return `(${labelOf(tree)} ${(isSimple ? words.map(({ text }) => text) : tree.children.map(outline)).join(' ')})`;
}

const FINITE = 'VerbForm=Fin';

describe('project', () => {
  it('gives a fronted question word a trace', () => {
    expect(writeBrackets(project(QUESTION))).toBe(
      "(CP (DP-OBJ-1 (D' (D Quem))) (C' (C ∅) (IP (DP-SBJ (D' (D ∅) (NP (N' (N Raimundo))))) " +
        "(I' (I ∅) (VP (V' (V amava) (DP *T*-1)))))) (PUNCT ?))",
    );
  });

  it.each([
    [
      'a copula',
      'Ana/PROPN/nsubj/3 é/AUX/cop/3 médica/NOUN/root/0',
      "(IP (DP-SBJ Ana) (I' (I ∅) (VP (V' (V é) (DP-PRD médica)))))",
    ],
    [
      'negation, an auxiliary and a selected preposition',
      'Lili/PROPN/nsubj/4 não/ADV/advmod/4 tinha/AUX/aux/4 entrado/VERB/root/0/entrar em/ADP/case/7 a/DET/det/7 história/NOUN/obl/4',
      "(IP (DP-SBJ Lili) (I' (AdvP-NEG não) (I' (I tinha) (VP (V' (V entrado) (PP-OBL em a história))))))",
    ],
    [
      'a preposition that is not selected',
      'Lili/PROPN/nsubj/2 dormiu/VERB/root/0/dormir em/ADP/case/4 casa/NOUN/obl/2',
      "(IP (DP-SBJ Lili) (I' (I ∅) (VP (V' (V' (V dormiu)) (PP-ADV em casa)))))",
    ],
    [
      'a second auxiliary and an agent',
      'Rui/PROPN/nsubj:pass/4 tinha/AUX/aux/4 sido/AUX/aux:pass/4 visto/VERB/root/0 por/ADP/case/6 Eva/PROPN/obl:agent/4',
      "(IP (DP-SBJ Rui) (I' (I tinha) (VP (V' (V sido) (VP (V' (V visto) (PP-AGT por Eva)))))))",
    ],
    [
      'a clitic',
      'Rita/PROPN/nsubj/3 nos/PRON/obj/3 esperou/VERB/root/0',
      "(IP (DP-SBJ Rita) (I' (I ∅) (VP (V' (DP-OBJ nos) (V esperou)))))",
    ],
    [
      'a late subject',
      'Chegaram/VERB/root/0 as/DET/det/3 malas/NOUN/nsubj/1',
      "(IP (I' (I ∅) (VP Chegaram)) (DP-SBJ as malas))",
    ],
    [
      'a subject between verb and object',
      'Comprou/VERB/root/0 Ana/PROPN/nsubj/1 pão/NOUN/obj/1',
      "(IP (I' (I ∅) (VP (V' (V Comprou) (DP-SBJ Ana) (DP-OBJ pão)))))",
    ],
    [
      'three conjuncts',
      'Ana/PROPN/nsubj/6 ,/PUNCT/punct/3 Rui/PROPN/conj/1 e/CCONJ/cc/5 Eva/PROPN/conj/1 saíram/VERB/root/0',
      "(IP (ConjP-SBJ (DP Ana) (PUNCT ,) (Conj' (Conj ∅) (ConjP (DP Rui) (Conj' (Conj e) (DP Eva))))) (I' (I ∅) (VP saíram)))",
    ],
    [
      'a shared subject',
      `Ana/PROPN/nsubj/2 lavou/VERB/root/0 o/DET/det/4 carro/NOUN/obj/2 e/CCONJ/cc/6 saiu/VERB/conj/2//${FINITE}`,
      "(IP (DP-SBJ Ana) (I' (I ∅) (ConjP (VP (V' (V lavou) (DP-OBJ o carro))) (Conj' (Conj e) (VP saiu)))))",
    ],
    [
      'a negation of the first conjunct only',
      `Ana/PROPN/nsubj/3 não/ADV/advmod/3 comeu/VERB/root/0 mas/CCONJ/cc/5 saiu/VERB/conj/3//${FINITE}`,
      "(IP (DP-SBJ Ana) (I' (I ∅) (ConjP (VP (V' (AdvP-NEG não) (V' (V comeu)))) (Conj' (Conj mas) (VP saiu)))))",
    ],
    [
      'control by a null subject',
      'Quero/VERB/root/0 sair/VERB/xcomp/1',
      "(IP (DP-SBJ-1 *pro*) (I' (I ∅) (VP (V' (V Quero) (IP (DP-SBJ *PRO*-1) (I' (I ∅) (VP sair)))))))",
    ],
    [
      'control by an object',
      'Ana/PROPN/nsubj/2 obrigou/VERB/root/0 Rui/PROPN/obj/2 a/SCONJ/mark/5 sair/VERB/xcomp/2',
      "(IP (DP-SBJ Ana) (I' (I ∅) (VP (V' (V obrigou) (DP-OBJ-1 Rui) (PP (P' (P a) (IP (DP-SBJ *PRO*-1) (I' (I ∅) (VP sair)))))))))",
    ],
    [
      'a relative clause',
      'Teresa/PROPN/root/0 que/PRON/nsubj/3 amava/VERB/acl:relcl/1 Raimundo/PROPN/obj/3',
      "(DP (D' (D ∅) (NP (N' (N' (N Teresa)) (CP (DP-SBJ-1 que) (C' (C ∅) (IP (DP *T*-1) (I' (I ∅) (VP (V' (V amava) (DP-OBJ Raimundo)))))))))))",
    ],
    [
      'a question word from a lower clause',
      'O/DET/det/2 que/PRON/obj/5 Ana/PROPN/nsubj/4 quer/VERB/root/0 vender/VERB/xcomp/4',
      "(CP (DP-OBJ-1 O que) (C' (C ∅) (IP (DP-SBJ-2 Ana) (I' (I ∅) (VP (V' (V quer) (IP (DP-SBJ *PRO*-2) (I' (I ∅) (VP (V' (V vender) (DP *T*-1)))))))))))",
    ],
    [
      'a questioned predicate',
      'De/ADP/case/2 quem/PRON/root/0 é/AUX/cop/2 isto/PRON/nsubj/2',
      "(CP (PP-PRD-1 De quem) (C' (C ∅) (IP (I' (I ∅) (VP (V' (V é) (PP *T*-1)))) (DP-SBJ isto))))",
    ],
    [
      'a topic',
      'Ontem/ADV/advmod/3 Ana/PROPN/nsubj/3 saiu/VERB/root/0',
      "(CP (C' (AdvP-ADV Ontem) (C' (C ∅) (IP (DP-SBJ Ana) (I' (I ∅) (VP saiu))))))",
    ],
    [
      'an indirect object',
      'Ana/PROPN/nsubj/2 deu/VERB/root/0/dar pão/NOUN/obj/2 a/ADP/case/5 Rui/PROPN/obl/2',
      "(IP (DP-SBJ Ana) (I' (I ∅) (VP (V' (V deu) (DP-OBJ pão) (PP-IOBJ a Rui)))))",
    ],
    ['several roots', 'Ana/PROPN/root/0 Rui/PROPN/root/0', '(FRAG (DP Ana) (DP Rui))'],
    ['punctuation alone', '?/PUNCT/root/0 ?/PUNCT/punct/1', '(FRAG (PUNCT ?) (PUNCT ?))'],
  ])('projects %s', (_, source, expected) => {
    expect(outline(project(analysis(source)))).toBe(expected);
  });

  it('projects a chain of 20,000 words', () => {
    const chain = analysis(Array.from({ length: 20_000 }, (_, at) => `casa/NOUN/nmod/${at}`).join(' '));
    expect(leavesOf(readBrackets(writeBrackets(project(chain)))[0]).filter(({ words }) => words)).toHaveLength(20_000);
  });

  it('gives any analysis a lawful tree that survives the bracket format', () => {
    const common = ['cop', 'conj', 'cc', 'nsubj', 'aux', 'xcomp', 'acl:relcl', 'unheard-of'];
    const word = fc.record({
      form: fc.constantFrom('que', 'de', 'e', 'não', 'Rui', 'quem', 'a b', '(', ':-)', 'dar'),
      tag: fc.oneof(fc.constantFrom(...TAGS, '_'), fc.constantFrom('VERB', 'PUNCT', 'PROPN', 'PRON')),
      relation: fc.oneof(fc.constantFrom(...RELATIONS), fc.constantFrom(...common)),
      features: fc.constantFrom('_', FINITE, 'VerbForm=Part', 'PronType=Art').map(parseFeatures),
      rank: fc.nat(30),
      choice: fc.nat(1000),
    });
    // Each word picks its head among those of lower rank, which can make any forest and no cycle.
    const analyses = fc.array(word, { maxLength: 14, size: 'max' }).map((drafts): Analysis => {
      const words = drafts.map(({ rank, choice, ...rest }): AttachedWord => {
        const heads = drafts.flatMap((other, at) => (other.rank < rank ? at : []));
        const token = { text: rest.form, start: 0, end: 0 };
        return { ...rest, token, lemma: rest.form, head: heads[choice % heads.length] ?? ROOT };
      });
      return { text: '', start: 0, end: 0, words };
    });
    const property = fc.property(analyses, (given) => {
      const tree = project(given);
      expect(faultsOf(tree, given)).toEqual([]);
      expect(nodesOf(readBrackets(writeBrackets(tree))[0]).map(labelOf)).toEqual(nodesOf(tree).map(labelOf));
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});
