import { expect, it } from 'vitest';
import { nameSpans } from '../../src/syntax/names.ts';
import { analysis } from './analyses.ts';

const ARTICLE = 'o/PronType=Art';

it.each([
  ['J./PROPN/root/0 Pinto/PROPN/flat:name/1 Fernandes/PROPN/flat:name/1', ['name: J. Pinto Fernandes']],
  [
    `Ministério/PROPN/root/0 de/ADP/case/4 a/DET/det/4/${ARTICLE} Ciência/PROPN/nmod/1 e/CCONJ/cc/6 Tecnologia/PROPN/conj/4`,
    ['name: Ministério de a Ciência e Tecnologia'],
  ],
  ['Ana/PROPN/root/0 de/ADP/case/3 Sá/PROPN/nmod/1 e/CCONJ/cc/5 Rui/PROPN/conj/1', ['name: Ana de Sá']],
  ['o/DET/det/2 Banco/NOUN/root/0 Central/ADJ/amod/2', ['name: Banco Central']],
  ['apesar/ADV/case/3 de/ADP/fixed/1 tudo/PRON/root/0', ['expression: apesar de']],
  ['Ana/PROPN/root/0 e/CCONJ/cc/3 Rui/PROPN/conj/1', []],
  ['o/DET/det/2 carro/NOUN/root/0 de/ADP/case/4 Rui/PROPN/nmod/2', []],
  ['Estradas/NOUN/root/0 de/ADP/case/3 Minas/PROPN/nmod/1', []],
  ['Rui/PROPN/root/0 em/ADP/case/3 Natal/PROPN/nmod/1', []],
])('finds the units of %s', (source, expected) => {
  const given = analysis(source);
  const forms = given.words.map(({ form }) => form);
  expect(nameSpans(given).map(({ start, end, kind }) => `${kind}: ${forms.slice(start, end).join(' ')}`)).toEqual(
    expected,
  );
});
