import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from '../../src/index.ts';
import { splitToken, withPreposition } from '../../src/words/contractions.ts';
import { splitSentences } from '../../src/words/sentences.ts';
import { tokenise } from '../../src/words/tokens.ts';

const wordsOf = (text) => parse(text).flatMap(({ words }) => words);
const formsOf = (text) =>
  wordsOf(text)
    .map(({ form }) => form)
    .join(' ');
const described = (text) => wordsOf(text).map(({ form, lemma, tag }) => `${form}/${lemma}/${tag}`);

describe('tokens', () => {
  test.each([
    ['Custa R$ 1.250,50 (10%).', 'Custa|R$|1.250,50|(|10|%|)|.'],
    ['às 19h30 de 04/07/2019', 'às|19h30|de|04/07/2019'],
    ['A vila tem 12 500 moradores', 'A|vila|tem|12 500|moradores'],
    ['ana@example.com, https://example.com/a?b=1.', 'ana@example.com|,|https://example.com/a?b=1|.'],
    ['@bia viu <@123> no #geral 👍🏽', '@bia|viu|<@123>|no|#geral|👍🏽'],
    ["O Sr. J. d'Ávila saiu...", "O|Sr.|J.|d'Ávila|saiu|..."],
    ['cafe\u0301 e pa\u0303o', 'café|e|pão'],
  ])('%s', (text, expected) => {
    expect(
      tokenise(text)
        .map((token) => token.text)
        .join('|'),
    ).toBe(expected);
  });

  test('any text is covered in order, and only spaces and controls are left out', () => {
    const piece = fc.oneof(
      fc.constantFrom(' ', '\n', '.', '-', '"', 'Sr.', 'do', 'R$', '1.5', 'é', '@', 'www.', '😀'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const property = fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const text = pieces.join('');
      const tokens = splitSentences(text).flatMap((sentence) => sentence.tokens);
      const gaps = [...tokens, { start: text.length }].map(({ start }, index) =>
        text.slice(tokens[index - 1]?.end ?? 0, start),
      );
      expect(gaps.join('')).toMatch(/^[\s\p{Cc}\p{Cf}\p{Variation_Selector}]*$/u);
      expect(parse(text).flatMap(({ words }) => [...new Set(words.map(({ token }) => token))])).toEqual(tokens);
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

describe('sentences', () => {
  test.each([
    ['O site da escola é escola.example.com.', 1],
    ['"Volto já. Esperem!", disse Otávio.', 1],
    ['Iara nasceu em S.Paulo.Depois mudou-se.', 2],
    ['A Dra. Lia e o Sr. J. Pinto saíram. Voltaram tarde.', 2],
    ['Comprou pão, leite etc. Depois saiu.', 2],
    ['Depois de muitos anos de espera e de muita conversa, Lili casou com\nJoaquim, que\nmorava longe.', 1],
    ['Aviso aos moradores\nA água acaba amanhã', 2],
    ['ana ama rui. rui ama eva', 2],
    ['Ela disse: "Vou sair. Volto logo." Ele riu.', 3],
  ])('%s', (text, count) => {
    expect(splitSentences(text)).toHaveLength(count);
  });

  test('addresses and initials stay whole', () => {
    expect(formsOf('O site é escola.example.com.')).toBe('O site é escola.example.com .');
    expect(formsOf('Iara nasceu em S.Paulo.Depois mudou-se.')).toBe('Iara nasceu em S.Paulo . Depois mudou se .');
  });
});

describe('contractions and clitics', () => {
  test.each([
    ['Daquelas', 'De aquelas'],
    ['entregar-lhe-á', 'entregará lhe'],
    ['lê-lo-á', 'lerá o'],
    ['doá-las-ia', 'doaria as'],
    ['vendê-la', 'vender a'],
    ['fê-lo', 'fez o'],
    ['comprámo-lo', 'comprámos o'],
    ['deu-lho', 'deu lhe o'],
    ['segunda-feira', 'segunda-feira'],
    ['bem-te-vi', 'bem-te-vi'],
  ])('%s', (token, words) => {
    expect(splitToken(token, false).forms.join(' ')).toBe(words);
  });

  test.each([
    ['Rita nos esperou nos fundos.', 'Rita nos esperou em os fundos .'],
    ['Tu deste a chave ao dono deste bar.', 'Tu deste a chave a o dono de este bar .'],
    ['Tu nunca me deste a chave.', 'Tu nunca me deste a chave .'],
    ['Tu gostas muito deste bar.', 'Tu gostas muito de este bar .'],
    ['O menino chutou a bola.', 'O menino chutou a bola .'],
    ['Não consigo sair daqui.', 'Não consigo sair de aqui .'],
    ['Ela levou o mapa consigo.', 'Ela levou o mapa com si .'],
    ['Apesar disso, Davi saiu às pressas.', 'Apesar de isso , Davi saiu a as pressas .'],
    ['Nina pegou a flor e deu-a à mãe.', 'Nina pegou a flor e deu a a a mãe .'],
    ['Ela escovou o pelo do gato pelo jardim.', 'Ela escovou o pelo de o gato por o jardim .'],
  ])('%s', (text, forms) => {
    expect(formsOf(text)).toBe(forms);
  });

  test('contractions are restored', () => {
    expect([
      withPreposition('em', 'o rio'),
      withPreposition('perto de', 'a ponte'),
      withPreposition('para', 'o avô'),
    ]).toEqual(['no rio', 'perto da ponte', 'para o avô']);
  });
});

describe('tags and lemmas', () => {
  test.each([
    ['Rita nos esperou nos fundos.', ['nos/nós/PRON', 'em/em/ADP']],
    ['Tu deste a chave ao dono deste bar.', ['deste/dar/VERB']],
    ['Não consigo sair daqui.', ['consigo/conseguir/VERB']],
    ['Lia comprou a casa e quer vendê-la.', ['vender/vender/VERB', 'a/ela/PRON']],
    ['O bolo, Caio fê-lo ontem.', ['fez/fazer/VERB', 'o/ele/PRON']],
    ['Nina pegou a flor e deu-a à mãe.', ['a/ela/PRON', 'a/a/ADP']],
    ['Bento foi prefeito e foi a Recife.', ['foi/ser/AUX', 'foi/ir/VERB']],
    ['Umas alunas leram uma carta.', ['Umas/um/DET', 'uma/um/DET']],
    ['Chegaram as malas. Nós devolveremos tudo.', ['Chegaram/chegar/VERB', 'devolveremos/devolver/VERB']],
    ['As mães compraram pães.', ['mães/mãe/NOUN', 'pães/pão/NOUN']],
    ['vou compra-lo amanha', ['comprar/comprar/VERB', 'o/ele/PRON', 'amanha/amanhã/ADV']],
  ])('%s', (text, expected) => {
    expect(described(text)).toEqual(expect.arrayContaining(expected));
  });

  test('an unaccented form is read as the word that was meant', () => {
    expect(wordsOf('ontem eu cai da escada')[2]).toMatchObject({
      lemma: 'cair',
      features: { Person: '1', Tense: 'Past' },
    });
  });

  test('a subject may follow its verb', () => {
    expect(wordsOf('Chegaram as malas.')[2]).toMatchObject({ form: 'malas', relation: 'nsubj', head: 0 });
  });
});
