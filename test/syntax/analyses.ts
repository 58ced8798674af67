import type { Analysis } from '../../src/syntax/analysis.ts';
import { readConllu } from '../../src/syntax/conllu.ts';

/** An analysis from words written `form/TAG/relation/head`, then perhaps `/lemma` and `/Features`. Heads count from 1. */
export function analysis(source: string): Analysis {
  const rows = source.trim().split(/\s+/);
  const lines = rows.map((row, at) => {
    const [form, tag, relation, head, lemma, features = '_'] = row.split('/');
    return [at + 1, form, lemma || form.toLowerCase(), tag, '_', features, head, relation, '_', '_'].join('\t');
  });
  return readConllu(lines.join('\n'))[0];
}

export const QUESTION = analysis('Quem/PRON/obj/3 Raimundo/PROPN/nsubj/3 amava/VERB/root/0 ?/PUNCT/punct/3');
