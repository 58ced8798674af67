import { readData } from './corpora.ts';

/** MorphoBr: for each form, its analyses as `lemma+class+features`, diminutives aside. */
export type Lexicon = ReadonlyMap<string, readonly string[]>;

export function readLexicon(folder: string): Lexicon {
  const lexicon = new Map<string, string[]>();
  for (const part of ['verbs', 'nouns', 'adjectives', 'adverbs']) {
    for (const line of readData(folder, `lexicon/morphobr-${part}.tsv`).split('\n')) {
      const [form, analysis] = line.split('\t');
      if (analysis && !/\+(?:DIM|AUG)/.test(analysis)) lexicon.set(form, [...(lexicon.get(form) ?? []), analysis]);
    }
  }
  return lexicon;
}

/** The classes that a form may have, as input features. Only the teacher gets these: the lexicon is not shipped. */
export function lexiconFeatures(lexicon: Lexicon, form: string): string[] {
  const analyses = (lexicon.get(form.toLowerCase()) ?? []).map((analysis) => analysis.split('+'));
  const classes = [...new Set(analyses.map(([, wordClass]) => wordClass))].sort();
  const inflections = analyses.map(([, ...inflection]) => `m ${inflection.join('+')}`);
  return [...new Set([`m ${classes.join()} ${form === form.toLowerCase()}`, ...inflections])];
}

export function verbLemmas(lexicon: Lexicon, form: string): string[] {
  const analyses = (lexicon.get(form.toLowerCase()) ?? []).map((analysis) => analysis.split('+'));
  return [...new Set(analyses.filter(([, wordClass]) => wordClass === 'V').map(([lemma]) => lemma))];
}
