import type { Vocabulary } from '../model/vocabulary.ts';
import { splitToken } from '../words/contractions.ts';
import { type FormFeatures, formFeatures } from '../words/form-features.ts';
import { tokenise } from '../words/tokens.ts';
import type { Treebank } from './corpora.ts';
import { Tally } from './tally.ts';
import type { NumberedText } from './word-vectors.ts';

/** A form met in a treebank counts as this many in raw text. */
const ANNOTATED_WORTH = 3;

function formsOf(sentence: string): string[] {
  return tokenise(sentence).flatMap(({ text }) => splitToken(text, false).forms);
}

export function countForms(raw: readonly string[], treebanks: readonly Treebank[]): Tally {
  const forms = new Tally();
  for (const sentence of raw) for (const form of formsOf(sentence)) forms.add(form);
  for (const { words } of treebanks.flatMap(({ sentences }) => sentences)) {
    for (const { form } of words) forms.add(form, ANNOTATED_WORTH);
  }
  return forms;
}

/** The `size` commonest features. */
export function commonFeatures(forms: Tally, featuresOf: (form: string) => FormFeatures, size: number): string[] {
  const features = new Tally();
  for (const [form, count] of forms) {
    const { whole, parts } = featuresOf(form);
    for (const feature of [...whole, ...parts]) features.add(feature, count);
  }
  return features.common(1).slice(0, size);
}

export function numberText(raw: readonly string[], forms: Tally, vocabulary: Vocabulary): NumberedText {
  const ranked = forms.common(1);
  const numbers = new Map(ranked.map((form, number) => [form, number]));
  const stream: number[] = [];
  for (const sentence of raw) stream.push(...formsOf(sentence).map((form) => numbers.get(form) ?? -1), -1, -1);
  return {
    stream: Int32Array.from(stream),
    rows: ranked.map(formFeatures).map(({ whole, parts }) => vocabulary.rows([...whole, ...parts])),
    counts: ranked.map((form) => forms.get(form) ?? 0),
  };
}
