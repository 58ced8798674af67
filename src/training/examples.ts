import type { Model } from '../model/model-file.ts';
import { Network } from '../model/network.ts';
import { Vocabulary } from '../model/vocabulary.ts';
import type { Shape } from '../model/weights.ts';
import { withoutAccents } from '../support/fold.ts';
import type { Analysis, AttachedWord } from '../syntax/analysis.ts';
import { lift, relationOf } from '../syntax/lifting.ts';
import { LONGEST_PIECE } from '../syntax/parser.ts';
import { lemmaRuleOf, type Names, type Options, SPLIT_VERDICTS, WordClasses } from '../words/classes.ts';
import { splitToken } from '../words/contractions.ts';
import { formatFeatures } from '../words/features.ts';
import {
  type FormFeatures,
  HOME_TREEBANK,
  STYLES,
  settingFeatures,
  styleOf,
  UNACCENTED,
} from '../words/form-features.ts';
import type { Token } from '../words/types.ts';
import { type Treebank, tokensOf } from './corpora.ts';
import type { Choice, Example } from './learner.ts';
import type { Random } from './random.ts';
import { Tally } from './tally.ts';

export type Origin = Pick<Treebank, 'name' | 'morphology'>;
export const HOME: Origin = { name: HOME_TREEBANK, morphology: true };

const LEAST = { bundle: 2, lemmaRule: 2, label: 12 };

function arcsOf({ words }: Analysis): ReturnType<typeof lift> {
  return lift({ heads: words.map(({ head }) => head), labels: words.map(({ relation }) => relation) });
}

/** The classes and labels worth learning. Feature bundles come from the home treebank alone. */
export function collectNames(treebanks: readonly Omit<Treebank, 'weight'>[]): Names {
  const [tags, bundles, rules, labels] = [new Tally(), new Tally(), new Tally(), new Tally()];
  for (const { name, morphology, sentences } of treebanks) {
    for (const sentence of sentences) {
      for (const label of arcsOf(sentence).labels) if (!/^(?:root|punct\^)/.test(label)) labels.add(label);
      for (const { tag, form, lemma, features } of sentence.words) {
        if (tag !== '_') tags.add(tag);
        if (name === HOME_TREEBANK) bundles.add(JSON.stringify([tag, formatFeatures(features)]));
        if (morphology && lemma !== '_')
          rules.add(JSON.stringify(lemmaRuleOf(tag, form, lemma)), name === HOME_TREEBANK ? 1 : 0.5);
      }
    }
  }
  return {
    tags: tags.common(1),
    bundles: bundles.common(LEAST.bundle).map((key) => JSON.parse(key)),
    lemmaRules: rules.common(LEAST.lemmaRule).map((key) => JSON.parse(key)),
    labels: labels.common(LEAST.label),
  };
}

export type Widths = Omit<Shape, 'features' | 'classes' | 'labels'>;

export function blankModel(names: Names, features: string[], treebanks: Treebank[], widths: Widths): Model<Names> {
  const settings = treebanks.flatMap(({ name }) =>
    Array.from({ length: 2 * STYLES }, (_, index) => settingFeatures(index >> 1, index % 2 === 1, name)).flat(),
  );
  const vocabulary = Vocabulary.of([...features, ...settings]);
  const counts = { features: vocabulary.hashes.length, classes: new WordClasses(names).count };
  return { network: new Network({ ...counts, labels: names.labels.length, ...widths }), vocabulary, names };
}

/** How often features are hidden from the network, so that it learns to do without each. */
export interface Hiding {
  readonly whole: number;
  readonly part: number;
}

/** Turns annotated sentences into the network's examples. */
export class ExampleMaker {
  readonly #classes: WordClasses;
  readonly #labels: ReadonlyMap<string, number>;
  readonly #rows = new Map<string, { whole: number[]; parts: number[] }>();
  readonly #lemmas = new Map<string, Options<string>>();

  constructor(
    readonly model: Model<Names>,
    readonly featuresOf: (form: string) => FormFeatures,
    readonly hiding: Hiding,
  ) {
    this.#classes = new WordClasses(model.names);
    this.#labels = new Map(model.names.labels.map((label, index) => [label, index]));
  }

  /** The sentence as annotated and, if the default split of some token is wrong, as the tagger would first read it. */
  make(sentence: Analysis, origin: Origin, random: Random): Example[] {
    const { words } = sentence;
    if (words.length > LONGEST_PIECE) return [];
    const tokens = tokensOf(sentence);
    const style = styleOf(tokens);
    const settings = [false, true].map((split) =>
      this.model.vocabulary.rows(settingFeatures(style, split, origin.name)),
    );
    const inputOf = (forms: readonly string[]): number[][] =>
      forms.map((form) => this.#input(form, settings[forms.length > 1 ? 1 : 0], random));

    const [input, choices]: [number[][], Choice[]] = [[], []];
    const [firstInput, verdicts]: [number[][], Choice[]] = [[], []];
    for (const token of tokens) {
      const own = formsFrom(words, input.length, token);
      const { forms, otherwise } = splitToken(token.text, (style & UNACCENTED) !== 0);
      const wrong = otherwise !== undefined && forms.length !== own.length;
      const verdict = { candidates: SPLIT_VERDICTS, answer: wrong ? 1 : 0 };
      if (otherwise) verdicts.push({ word: firstInput.length, ...verdict });
      if (otherwise && !wrong) choices.push({ word: input.length, ...verdict });
      const rows = inputOf(own);
      input.push(...rows);
      firstInput.push(...(wrong ? inputOf(forms) : rows));
    }
    words.forEach((word, index) => {
      this.#addChoices(choices, word, index, origin);
    });

    const { heads, labels } = arcsOf(sentence);
    const numbers = labels.map((label) => this.#labels.get(label) ?? this.#labels.get(relationOf(label)) ?? -1);
    const annotated = { input, choices, heads, labels: numbers };
    if (verdicts.every(({ answer }) => answer === 0)) return [annotated];
    return [annotated, { input: firstInput, choices: verdicts, heads: [], labels: [] }];
  }

  #input(form: string, setting: readonly number[], random: Random): number[] {
    let rows = this.#rows.get(form);
    if (!rows) {
      const { whole, parts } = this.featuresOf(form);
      rows = { whole: this.model.vocabulary.rows(whole), parts: this.model.vocabulary.rows(parts) };
      this.#rows.set(form, rows);
    }
    const parts = rows.parts.filter(() => !random.chance(this.hiding.part));
    return parts.concat(setting, random.chance(this.hiding.whole) ? [] : rows.whole);
  }

  #addChoices(choices: Choice[], { form, tag, lemma, features }: AttachedWord, word: number, origin: Origin): void {
    const add = <Value>({ classes, values }: Options<Value>, ...acceptable: Value[]): void => {
      const index = acceptable.map((value) => values.indexOf(value)).find((found) => found >= 0);
      if (index !== undefined && classes.length > 1)
        choices.push({ word, candidates: classes, answer: classes[index] });
    };
    add(this.#classes.tags, tag);
    if (!origin.morphology) return;
    add(this.#classes.bundles(tag), features);
    const key = `${tag} ${form}`;
    const lemmas = this.#lemmas.get(key) ?? this.#classes.lemmas(tag, form);
    this.#lemmas.set(key, lemmas);
    // A lemma that no rule restores from a carelessly typed form is learned as it was typed.
    add(lemmas, lemma, withoutAccents(lemma), lemma.toLowerCase(), withoutAccents(lemma).toLowerCase());
  }
}

function formsFrom(words: readonly AttachedWord[], first: number, token: Token): string[] {
  const forms: string[] = [];
  for (let at = first; words[at]?.token === token; at++) forms.push(words[at].form);
  return forms;
}

/** Each sentence of each treebank, as often as its weight says. */
export function* sampled(treebanks: readonly Treebank[], random: Random): Generator<[Analysis, Origin]> {
  for (const treebank of treebanks) {
    for (const sentence of treebank.sentences) {
      for (let left = treebank.weight; random.chance(left); left--) yield [sentence, treebank];
    }
  }
}
