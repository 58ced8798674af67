import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeFact, extract } from '../../src/index.ts';
import { anchored, numericDate } from '../../src/meaning/dates.ts';
import { keyOf } from '../../src/meaning/lexicon.ts';
import { readNumber } from '../../src/meaning/numbers.ts';

async function factsOf(text) {
  const facts = [];
  for await (const fact of extract(text)) facts.push(describeFact(fact));
  return facts;
}

describe('facts', () => {
  test.each([
    ['Ana deu o livro a Rui em Recife.', ['dar(Ana, o livro, a Rui, em Recife)']],
    ['O muro foi pintado por Jonas.', ['pintar(Jonas, o muro)']],
    ['João amava Teresa, que amava Raimundo.', ['amar(Teresa, Raimundo)', 'amar(João, Teresa)']],
    ['Téo e Bia são médicos.', ['ser(Téo, médicos)', 'ser(Bia, médicos)']],
    ['Ana lavou o carro e saiu.', ['lavar(Ana, o carro)', 'sair(Ana)']],
    ['Lili não amava ninguém.', ['não amar(Lili, ninguém)']],
    ['Apesar disso, Davi saiu às pressas.', ['sair(Davi, apesar disso, às pressas)']],
    ['O diretor da escola, fechou a auto-estrada.', ['fechar(o diretor da escola, a auto-estrada)']],
    ['Rui disse que Ana venceu.', ['vencer(Ana) [dizer]', 'dizer(Rui, que Ana venceu)']],
    ['Ana comprou uma casa. Ela a vendeu.', ['comprar(Ana, uma casa)', 'vender(Ana, uma casa)']],
    ['É proibido fumar.', ['não fumar(?) [poder]']],
    ['```\nAna ama Rui.\n```\n\nAna ama Eva?', []],
  ])('%s', async (text, expected) => {
    expect((await factsOf(text)).sort()).toEqual(expected.sort());
  });

  test('no jumble of words and markup makes the reader fail', async () => {
    const words =
      'Ana Rui o a que quem não é foi de com e ou se , . ( ) " : ; - | # * \n \n\n livro casa ama disse quer comprado mais dois R$ 10 ontem seu ele cujo onde Instituto também'.split(
        ' ',
      );
    const property = fc.asyncProperty(
      fc.array(fc.constantFrom(...words), { maxLength: 45, size: 'max' }),
      async (drawn) => {
        const text = drawn.join(' ');
        for await (const { sentence, spans } of extract(text)) {
          for (const { start, end } of spans) expect(start >= 0 && end <= sentence.length + 16).toBe(true);
        }
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 600 });
  });
});

describe('values', () => {
  test.each([
    ['duzentas e três', 203],
    ['2,5 milhões', 2_500_000],
    ['meia dúzia', 6],
    ['dois mil e quinhentos', 2500],
    ['1.500', 1500],
    ['12\u00a0500', 12_500],
  ])('%s', (text, value) => {
    const forms = text.split(' ');
    expect(readNumber(forms, forms.map(keyOf), 0)).toEqual({ value, end: forms.length });
  });

  test('the day comes before the month', () => {
    expect(numericDate('04/07/2019')).toEqual({ day: 4, month: 7, year: 2019 });
    expect(numericDate('13/13/2019')).toBeUndefined();
  });

  test('tomorrow may be in the next year', () => {
    expect(anchored({ offset: 1 }, 20261231)).toMatchObject({ year: 2027, month: 1, day: 1 });
  });
});
