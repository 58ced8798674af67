import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { QuadrilhaError } from '../support/errors.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { readConllu } from '../syntax/conllu.ts';
import { splitToken } from '../words/contractions.ts';
import { HOME_TREEBANK } from '../words/form-features.ts';
import type { Token } from '../words/types.ts';

export interface Treebank {
  readonly name: string;
  readonly sentences: readonly Analysis[];
  /** How many times each sentence is seen in a round, on average. */
  readonly weight: number;
  /** False where lemmas and features were made by a program. */
  readonly morphology: boolean;
}

const TREEBANKS = [
  { name: HOME_TREEBANK, file: 'bosque-train', weight: 1.3, morphology: true },
  { name: 'porttinari', file: 'porttinari-train', weight: 1, morphology: true },
  { name: 'gsd', file: 'gsd-train', weight: 0.6, morphology: false },
  { name: 'petrogold', file: 'petrogold-part', weight: 0.7, morphology: true },
  { name: 'dantestocks', file: 'dantestocks-train', weight: 0.3, morphology: true },
];

export function readData(folder: string, file: string): string {
  const path = join(folder, `${file}.gz`);
  if (!existsSync(path)) throw new QuadrilhaError(`${path} is missing: grammar/MODEL.md lists the training data`);
  return gunzipSync(readFileSync(path)).toString();
}

export function readTreebank(folder: string, file: string): Analysis[] {
  return readConllu(readData(folder, `treebanks/${file}.conllu`), file).map(withOurForms);
}

export function readTreebanks(folder: string): Treebank[] {
  return TREEBANKS.map(({ file, ...treebank }) => ({ ...treebank, sentences: readTreebank(folder, file) }));
}

export function tokensOf({ words }: Analysis): Token[] {
  return [...new Set(words.map(({ token }) => token))];
}

/** Treebanks write `vendê` + `la` where the tagger is given `vender` + `a`. */
function withOurForms(analysis: Analysis): Analysis {
  const words = analysis.words.map((word, index) => {
    const first = analysis.words.findIndex(({ token }) => token === word.token);
    const count = analysis.words.findLastIndex(({ token }) => token === word.token) - first + 1;
    const { forms } = splitToken(word.token.text, false);
    return count > 1 && forms.length === count ? { ...word, form: forms[index - first] } : word;
  });
  return { ...analysis, words };
}
