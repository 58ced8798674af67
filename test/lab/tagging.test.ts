import { describe, expect, it } from 'vitest';
import {
  grammarWords,
  nameChunks,
  nounChunks,
  readConllu,
  readTagged,
  readTagset,
  shippedTagset,
  tagRuns,
  writeRuns,
  writeTagged,
  writeXml,
} from '../../src/lab/index.ts';

const [SENTENCE] = readConllu(
  `1 As o DET _ Gender=Fem|Number=Plur|PronType=Art 2 det _ _
2 meninas menina NOUN _ Gender=Fem|Number=Plur 9 nsubj _ _
3 muito muito ADV _ _ 4 advmod _ _
4 altas alto ADJ _ Gender=Fem|Number=Plur 2 amod _ _
5-6 da _ _ _ _ _ _ _ _
5 de de ADP _ _ 7 case _ _
6 a o DET _ Gender=Fem|Number=Sing|PronType=Art 7 det _ _
7 Vila Vila PROPN _ Number=Sing 2 nmod _ _
8 Nova Nova PROPN _ Number=Sing 7 flat:name _ _
9-10 viram-me _ _ _ _ _ _ _ _
9 viram ver VERB _ Mood=Ind|Tense=Past|VerbForm=Fin 0 root _ _
10 me eu PRON _ Case=Acc|PronType=Prs 9 obj _ _
11 . . PUNCT _ _ 9 punct _ _`.replaceAll(' ', '\t'),
);
const tagged = (name: string, options = {}): string => writeRuns(tagRuns(SENTENCE, shippedTagset(name), options));

describe('tagging', () => {
  it('maps to LX tags, and joins names for a grammar', () => {
    expect(writeTagged(grammarWords(SENTENCE, shippedTagset('lx')))).toBe(
      'As/DA meninas/CN muito/ADV altas/ADJ de/PREP a/DA Vila_Nova/PNM viram/V me/CL ./PNT',
    );
  });

  it('maps to Tycho Brahe tags, with tokens whole', () => {
    expect(tagged('tycho', { whole: true })).toBe(
      'As/D-F-P meninas/N-P muito/Q altas/ADJ-F-P da/P+D-F Vila/NPR Nova/NPR viram-me/VB-D+CL ./.',
    );
  });

  it('marks noun phrases and names', () => {
    expect(tagged('xbar', { chunks: nounChunks(SENTENCE) })).toBe(
      '[NP As/D meninas/N muito/Adv altas/A ] de/P [NP a/D Vila/N Nova/N ] viram/V [NP me/D ] ./PUNCT',
    );
    expect(tagged('ud', { chunks: nameChunks(SENTENCE), whole: true })).toContain(
      'da/ADP+DET [NAME Vila/PROPN Nova/PROPN ] viram-me/VERB+PRON',
    );
  });

  it("reads a user's tagset, and names the line of a fault", () => {
    const tagset = readTagset('[tags]\nNOUN PROPN -> n\n[number]\nn if Number=Plur -> -pl');
    expect(tagset.tagsOf(SENTENCE).slice(0, 2)).toEqual(['DET', 'n-pl']);
    expect(() => readTagset('[tags]\nNOME -> n', 'mine')).toThrow('mine:2: "NOME" is not a tag');
  });

  it('reads word/TAG at the last slash', () => {
    expect(readTagged('1/2/NUM //PUNCT').map(({ form }) => form)).toEqual(['1/2', '/']);
    expect(() => readTagged('a/D casa')).toThrow('found "casa"');
  });

  it('numbers and escapes XML', () => {
    const sentence = [{ type: 'NP' as const, words: readTagged('<b>&/X"') }];
    const xml = writeXml([[sentence], [sentence]]).replace(/\n */g, '');
    expect(xml).toContain('<p n="2"><s n="2"><phr type="NP"><w n="2" type="X&quot;">&lt;b&gt;&amp;</w></phr></s></p>');
  });
});
