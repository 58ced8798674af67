import { type Analysis, type AttachedWord, ROOT } from '../syntax/analysis.ts';
import { lower } from '../syntax/lifting.ts';
import { casedLike, contractionOf } from '../words/contractions.ts';
import type { Token, Word } from '../words/types.ts';

export type Entry = Omit<Word, 'token'>;

/** A word with its dependents in order: a tree that is easy to build and rearrange. */
export interface Sketch extends Entry {
  /** May be a lifted label, such as `obj^xcomp`. */
  readonly relation: string;
  readonly before: readonly Sketch[];
  readonly after: readonly Sketch[];
}

export function sketchOf(words: readonly AttachedWord[], index: number): Sketch {
  const { form, lemma, tag, features, relation, token } = words[index];
  const dependents = (side: number): Sketch[] =>
    words.flatMap(({ head }, other) =>
      head === index && Math.sign(other - index) === side ? [sketchOf(words, other)] : [],
    );
  const enclitic = token.text.includes('-') && words[index - 1]?.token === token;
  const written = enclitic ? `-${form}` : tag === 'PROPN' || index > 1 ? form : form.toLowerCase();
  return { form: written, lemma, tag, features, relation, before: dependents(-1), after: dependents(1) };
}

export function sizeOf({ before, after }: Sketch): number {
  return [...before, ...after].reduce((sum, dependent) => sum + sizeOf(dependent), 1);
}

/** Spells a sketch out as a sentence: capitalised, with its contractions made and its clitics joined. */
export function analysisOf(root: Sketch): Analysis {
  const order: { sketch: Sketch; head: number }[] = [];
  const place = (sketch: Sketch): number => {
    const before = sketch.before.map(place);
    const index = order.push({ sketch, head: ROOT }) - 1;
    for (const dependent of [...before, ...sketch.after.map(place)]) order[dependent].head = index;
    return index;
  };
  place(root);
  const { heads, labels } = lower({
    heads: order.map(({ head }) => head),
    labels: order.map(({ sketch, head }) => (head === ROOT ? 'root' : sketch.relation)),
  });
  const forms = order.map(({ sketch }) => sketch.form);
  [forms[0]] = casedLike('Aa', [forms[0]]);

  const words: AttachedWord[] = [];
  let text = '';
  while (words.length < forms.length) {
    const [first, second = ''] = forms.slice(words.length, words.length + 2);
    const contraction = order[words.length].sketch.tag === 'ADP' && contractionOf(first.toLowerCase(), second);
    const joined = /^-\p{L}/u.test(second);
    const written = contraction ? casedLike(first, [contraction])[0] : joined ? first + second : first;
    const token: Token = { text: written, start: text.length, end: text.length + written.length };
    text += `${written} `;
    for (const form of contraction || joined ? [first, second.replace(/^-/, '')] : [first]) {
      const { lemma, tag, features } = order[words.length].sketch;
      words.push({ form, token, lemma, tag, features, head: heads[words.length], relation: labels[words.length] });
    }
  }
  return { text: text.trimEnd(), start: 0, end: text.length - 1, words };
}
