import { withoutAccents } from '../support/fold.ts';
import type { GrammarLine } from '../support/grammar-file.ts';
import type { Analysis, AttachedWord } from '../syntax/analysis.ts';
import { formatFeatures, parseFeatures } from '../words/features.ts';
import type { Lexicon } from './lexicon.ts';
import type { Entry } from './sketch.ts';
import { Tally } from './tally.ts';

/** The words behind the open symbols of grammar/training/sentences.txt. A commoner word is listed more often. */
export type Pools = Map<string, Entry[]>;

const GENDERS: Readonly<Record<string, string>> = { Masc: 'm', Fem: 'f' };
const NUMBERS: Readonly<Record<string, string>> = { Sing: 's', Plur: 'p' };
const LEAST_VERB_USES = 2;
/** News text seldom has "pesquisa" or "cobra" as a verb, so a form that is also a noun is drawn this much more. */
const HOMOGRAPH_COPIES = 6;
/** The share of a verb's uses that puts it in a class. */
const SHARES: Readonly<Record<string, number>> = { tr: 0.45, intr: 0.85, say: 0.25, give: 0.1, preposition: 0.25 };

export function keyOf({ form, lemma, tag, features }: Entry): string {
  return [form, lemma, tag, formatFeatures(features)].join('\t');
}

export function entryOf(key: string): Entry {
  const [form, lemma, tag, features] = key.split(/\s+/);
  return { form, lemma, tag, features: parseFeatures(features) };
}

/** Flattened counts: rare words, which the model must learn to place by context, come up often. */
function copies(count: number): number {
  return Math.round(count ** 0.4);
}

function symbolOf(word: AttachedWord, next: AttachedWord | undefined, lexicon: Lexicon): string | undefined {
  const { form, tag, relation, features } = word;
  const [gender, number] = [GENDERS[features.Gender ?? ''], NUMBERS[features.Number ?? '']];
  if (tag === 'NUM') return /^(?:1[6-9]|20)\d\d$/.test(form) ? 'YEAR' : /^\d+$/.test(form) ? 'NUMBER' : undefined;
  if (tag === 'PROPN' && /^\p{Lu}\p{Ll}{2,}$/u.test(form)) {
    if (relation === 'flat:name') return 'SURNAME';
    return gender && (relation === 'nsubj' || next?.relation === 'flat:name') ? `NAME.${gender}` : undefined;
  }
  if (!lexicon.has(form)) return undefined;
  if (tag === 'ADV') return form.endsWith('mente') ? 'ADVERB' : undefined;
  return gender && number && (tag === 'NOUN' || tag === 'ADJ') ? `${tag}.${gender}.${number}` : undefined;
}

function verbClasses(words: readonly AttachedWord[], verb: number): string[] {
  const frames = words.flatMap(({ head, relation }, index) => {
    const marker = words.find((word) => word.head === index && word.relation === 'case');
    return head !== verb ? [] : [marker && /^(?:obl|i?obj)$/.test(relation) ? marker.lemma : relation];
  });
  if (frames.includes('ccomp')) return ['say'];
  if (frames.includes('obj')) return frames.includes('a') ? ['tr', 'give'] : ['tr'];
  return frames.some((frame) => /^(?:xcomp|expl)/.test(frame)) ? [] : ['intr', ...new Set(frames)];
}

export function collectPools(
  corpus: readonly Analysis[],
  lexicon: Lexicon,
  inflections: readonly GrammarLine[],
): Pools {
  const [uses, verbs, frames] = [new Tally(), new Tally(), new Tally()];
  const nouns = new Set<string>();
  for (const { words } of corpus) {
    words.forEach((word, index) => {
      const symbol = symbolOf(word, words[index + 1], lexicon);
      if (symbol) uses.add(`${symbol} ${keyOf(word)}`);
      if (/^(?:NOUN|ADJ|PRON)$/.test(word.tag)) nouns.add(withoutAccents(word.form));
      if (word.tag !== 'VERB' || word.features.VerbForm === 'Part') return;
      verbs.add(word.lemma);
      for (const wordClass of verbClasses(words, index)) frames.add(`${wordClass} ${word.lemma}`);
    });
  }

  const pools: Pools = new Map();
  const add = (symbol: string, entry: Entry, count: number, times = 1): void => {
    if (!pools.has(symbol)) pools.set(symbol, []);
    pools.get(symbol)?.push(...new Array<Entry>(times * copies(count)).fill(entry));
  };
  for (const [use, count] of uses) add(use.split(' ')[0], entryOf(use.split(' ')[1]), count);

  const conjugations = new Map<string, string>();
  for (const [form, analyses] of lexicon) {
    for (const analysis of analyses) if (verbs.has(analysis.split('+')[0])) conjugations.set(analysis, form);
  }
  for (const [frame, count] of frames) {
    const [wordClass, lemma] = frame.split(' ');
    const total = verbs.get(lemma) ?? 0;
    if (total < LEAST_VERB_USES || count < total * (SHARES[wordClass] ?? SHARES.preposition)) continue;
    for (const [inflection, tag, features] of inflections.map(({ text }) => text.split(/\s+/))) {
      const form = conjugations.get(`${lemma}+V+${tag}`);
      if (!form) continue;
      const entry = { form, lemma, tag: 'VERB', features: parseFeatures(features) };
      const homograph = tag.startsWith('PRS') && nouns.has(form);
      add(`V.${wordClass}.${inflection}`, entry, count, homograph ? HOMOGRAPH_COPIES : 1);
    }
  }
  return pools;
}
