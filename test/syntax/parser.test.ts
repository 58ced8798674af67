import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatTree, parse, readings, writeConllu } from '../../src/index.ts';
import { decodeModel } from '../../src/model/model-file.ts';
import { readConllu } from '../../src/syntax/conllu.ts';
import { MODEL_FILE } from '../../src/syntax/parser.ts';

const brackets = (text) => formatTree(parse(text)[0].tree, 'brackets');

test('a fronted object leaves a trace', () => {
  expect(brackets('Quem Raimundo amava?')).toBe(
    "(CP (DP-OBJ-1 (D' (D Quem))) (C' (C ∅) (IP (DP-SBJ (D' (D ∅) (NP (N' (N Raimundo))))) (I' (I ∅) (VP (V' (V amava) (DP *T*-1)))))) (PUNCT ?))",
  );
});

test.each([
  ['Lili casou com J. Pinto Fernandes.', '(N J._Pinto_Fernandes)'],
  ['Ela trabalha no Ministério da Ciência e Tecnologia.', '(N Ministério_de_a_Ciência_e_Tecnologia)'],
])('a complex name is one leaf: %s', (text, leaf) => {
  expect(brackets(text)).toContain(leaf);
});

test('a long extraction is attached to the infinitive', () => {
  const [{ words }] = parse('O que Ana quer vender?');
  expect([words[1].relation, words[words[1].head].form]).toEqual(['obj', 'vender']);
});

// Model-labelled, written without sight of the training rules, and never trained on.
test('97% of 200 questions get their subject, verb and object right', () => {
  const rows = readFileSync(new URL('questions.tsv', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const wrong = rows.filter(([question, subject, verb, object]) => {
    const [{ words }] = parse(question, { lines: true });
    const at = words.findIndex(({ token, tag }) => token.text === verb && tag === 'VERB');
    const marked = (index) => words.some(({ head, relation }) => head === index && relation === 'case');
    const filler = (type) =>
      words.find(({ head, relation }, index) => head === at && relation.startsWith(type) && !marked(index))?.form ??
      '-';
    return at < 0 || filler('nsubj') !== subject || filler('obj') !== object;
  });
  expect(rows).toHaveLength(200);
  expect(wrong.length, wrong.join('\n')).toBeLessThanOrEqual(6);
});

test('a sentence parses the same alone and in a batch', () => {
  const lines = readFileSync(new URL('questions.tsv', import.meta.url), 'utf8')
    .split('\n')
    .slice(0, 70)
    .map((line) => line.split('\t')[0]);
  expect(parse(lines.join('\n'), { lines: true }).map(writeConllu)).toEqual(
    lines.map((line) => writeConllu(parse(line, { lines: true })[0])),
  );
});

test('next-best readings differ, and come best first', () => {
  const text = 'Ana viu o homem com o telescópio.';
  const found = readings(text, 4);
  expect(found[0].words).toEqual(parse(text)[0].words);
  expect(found.map(({ cost }) => cost)).toEqual(found.map(({ cost }) => cost).sort((a, b) => a - b));
  expect(new Set(found.map(({ words }) => words[words[6].head].form))).toEqual(
    expect.objectContaining(new Set(['viu', 'homem'])),
  );
  expect(new Set(found.map(writeConllu)).size).toBe(4);
});

test('an overlong sentence becomes fragments that keep every word', () => {
  const [sentence, ...others] = parse('o gato viu o rato '.repeat(1000));
  expect([others.length, sentence.words.length, sentence.tree.category]).toEqual([0, 5000, 'FRAG']);
  expect(readConllu(writeConllu(sentence))[0].words.filter(({ head }) => head < 0)).toHaveLength(1);
});

test('CoNLL-U keeps contractions and spacing, and names the line of a fault', () => {
  const written = writeConllu(parse('Rita saiu do carro.')[0]);
  expect(written).toContain('3-4\tdo\t_');
  expect(writeConllu(readConllu(written)[0])).toBe(written);
  expect(() => readConllu('1\tAna\tAna', 'a.conllu')).toThrow('a.conllu:1: expected 10');
  expect(() => readConllu('1\ta\ta\tX\t_\t_\t1\tdep\t_\t_')).toThrow('do not form a tree');
});

test('a damaged model file is refused', () => {
  const file = readFileSync(MODEL_FILE);
  expect(() => decodeModel(file.subarray(0, 5000), 'm.bin')).toThrow('corrompido');
  expect(() => decodeModel(Buffer.from('not a model at all'), 'm.bin')).toThrow('não é um modelo');
});
