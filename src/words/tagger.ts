import type { Model } from '../model/model-file.ts';
import { type Names, type Options, SPLIT_VERDICTS, WordClasses } from './classes.ts';
import { splitToken } from './contractions.ts';
import { parseFeatures } from './features.ts';
import {
  type FormFeatures,
  formFeatures,
  HOME_TREEBANK,
  STYLES,
  settingFeatures,
  UNACCENTED,
} from './form-features.ts';
import type { Features, Token, Word } from './types.ts';

/** A syntactic word before tagging, with all the work that depends on its form alone. */
export interface Form {
  readonly text: string;
  readonly rows: readonly number[];
  /** A capitalised word that the model has never seen is no function word: "Cauê" only ends like "você". */
  readonly tags: Options<string>;
  /** On the first word of an ambiguous token: the token's other reading. */
  readonly otherwise: readonly Form[] | undefined;
  lemmas: Lemmas | undefined;
}

/** A form's lemma rules under the last tag that it was given, and the last one chosen. Most only ever have one of each. */
interface Lemmas {
  readonly tag: string;
  readonly classes: readonly number[];
  chosen: number | undefined;
  lemma: string;
}

/** Bounds memory on inputs of any length. The commonest forms are back in the cache within a few sentences. */
const CACHED_TOKENS = 12_000;

/** Turns tokens into the network's input, and the network's rows into words. */
export class Tagger {
  readonly #classes: WordClasses;
  readonly #cache = Array.from({ length: STYLES }, () => new Map<string, readonly Form[]>());

  constructor(
    readonly model: Model<Names>,
    readonly featuresOf: (form: string) => FormFeatures = formFeatures,
  ) {
    this.#classes = new WordClasses(model.names);
  }

  /** The words of a token under its default reading. */
  formsOf({ text }: Token, style: number): readonly Form[] {
    const cache = this.#cache[style];
    let forms = cache.get(text);
    if (!forms) {
      // A slice of the input would keep the whole input alive for as long as it is cached.
      const own = Buffer.from(text, 'utf16le').toString('utf16le');
      const split = splitToken(own, (style & UNACCENTED) !== 0);
      forms = this.#forms(split.forms, style, split.otherwise && this.#forms(split.otherwise, style));
      if (cache.size >= CACHED_TOKENS) cache.clear();
      cache.set(own, forms);
    }
    return forms;
  }

  /** Whether the model, having read the default reading of an ambiguous token, prefers the other. */
  objects(row: number): boolean {
    return this.model.network.choose(row, SPLIT_VERDICTS) === 1;
  }

  wordAt(row: number, form: Form, token: Token): Word {
    const { network } = this.model;
    const { tags } = form;
    const tag = tags.values[network.choose(row, tags.classes)];
    const bundles = this.#classes.bundles(tag);
    return {
      form: form.text,
      token,
      lemma: this.#lemmaAt(row, form, tag),
      tag,
      features: bundles.values[network.choose(row, bundles.classes)] ?? parseFeatures('_'),
    };
  }

  /** The likeliest features of a verb among those that agree with its subject: "eu cai" is "caí". */
  agreeing(row: number, { tag, features }: Word, { Person, Number: number }: Features): Features {
    const { classes, values } = this.#classes.bundles(tag);
    const agree = [...values.keys()].filter((at) => values[at].Person === Person && values[at].Number === number);
    return (
      values[
        agree[
          this.model.network.choose(
            row,
            agree.map((at) => classes[at]),
          )
        ]
      ] ?? features
    );
  }

  #lemmaAt(row: number, form: Form, tag: string): string {
    const { text } = form;
    if (form.lemmas?.tag !== tag)
      form.lemmas = { tag, classes: this.#classes.lemmaClasses(tag, text), chosen: undefined, lemma: text };
    const { lemmas } = form;
    const chosen = lemmas.classes.at(this.model.network.choose(row, lemmas.classes));
    if (chosen !== undefined && chosen !== lemmas.chosen)
      [lemmas.chosen, lemmas.lemma] = [chosen, this.#classes.lemmaBy(chosen, text)];
    return lemmas.lemma;
  }

  #forms(texts: readonly string[], style: number, otherwise?: readonly Form[]): Form[] {
    const setting = settingFeatures(style, texts.length > 1, HOME_TREEBANK);
    return texts.map((text, index) => {
      const { whole, parts } = this.featuresOf(text);
      const rows = this.model.vocabulary.rows([...whole, ...parts, ...setting]);
      const unseen = /^\p{Lu}\p{Ll}+$/u.test(text) && this.model.vocabulary.rows(whole).length === 0;
      const tags = unseen ? this.#classes.openTags : this.#classes.tags;
      return { text, rows, tags, otherwise: index === 0 ? otherwise : undefined, lemmas: undefined };
    });
  }
}
