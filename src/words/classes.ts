import { parseFeatures } from './features.ts';
import type { Features } from './types.ts';

/** Makes a lemma: keep or lower the form's case, take `strip` off its end, and put `append` there. */
export type LemmaRule = readonly [tag: string, keepCase: boolean, strip: string, append: string];

/** What the model's word classes and arc labels mean. Stored in the model file. */
export interface Names {
  readonly tags: readonly string[];
  readonly bundles: readonly (readonly [tag: string, features: string])[];
  readonly lemmaRules: readonly LemmaRule[];
  readonly labels: readonly string[];
}

/** Classes for the model to choose among, and what each stands for. */
export interface Options<Value> {
  readonly classes: number[];
  readonly values: Value[];
}

/** The model's verdict on the default reading of an ambiguous token: accept it, or take the other. */
export const SPLIT_VERDICTS: readonly number[] = [0, 1];
const LONGEST_STRIP = 9;
const CLOSED_TAGS = ['PRON', 'DET', 'ADP', 'CCONJ', 'SCONJ', 'PUNCT'];

export function lemmaRuleOf(tag: string, form: string, lemma: string): LemmaRule {
  const keepCase = lemma !== lemma.toLowerCase() || (tag === 'PROPN' && form === lemma);
  const base = keepCase ? form : form.toLowerCase();
  let shared = 0;
  while (shared < base.length && base[shared] === lemma[shared]) shared++;
  return [tag, keepCase, base.slice(shared).toLowerCase(), lemma.slice(shared)];
}

/** Numbers the classes: the verdicts, the tags, the feature bundles, then the lemma rules. */
export class WordClasses {
  readonly count: number;
  readonly tags: Options<string>;
  /** Those that a language adds words to. */
  readonly openTags: Options<string>;
  readonly #bundles = new Map<string, Options<Features>>();
  readonly #rules = new Map<string, Options<LemmaRule>>();
  readonly #lemmaRules: readonly LemmaRule[];

  constructor({ tags, bundles, lemmaRules }: Names) {
    let next = SPLIT_VERDICTS.length;
    const add = <Value>(table: Map<string, Options<Value>>, key: string, value: Value): void => {
      const options = table.get(key) ?? { classes: [], values: [] };
      options.classes.push(next++);
      options.values.push(value);
      table.set(key, options);
    };
    this.tags = { classes: tags.map(() => next++), values: [...tags] };
    const isOpen = (_: unknown, index: number): boolean => !CLOSED_TAGS.includes(tags[index]);
    this.openTags = { classes: this.tags.classes.filter(isOpen), values: tags.filter(isOpen) };
    for (const [tag, features] of bundles) add(this.#bundles, tag, parseFeatures(features));
    for (const rule of lemmaRules) add(this.#rules, `${rule[0]} ${rule[2]}`, rule);
    this.#lemmaRules = lemmaRules;
    this.count = next;
  }

  bundles(tag: string): Options<Features> {
    return this.#bundles.get(tag) ?? { classes: [], values: [] };
  }

  /** The classes of a tag's rules that can make a lemma from a form. */
  lemmaClasses(tag: string, form: string): readonly number[] {
    const lower = form.toLowerCase();
    const classes: number[] = [];
    for (let kept = form.length; kept >= 0 && kept >= form.length - LONGEST_STRIP; kept--) {
      const rules = this.#rules.get(`${tag} ${lower.slice(kept)}`);
      rules?.values.forEach(([, , , append], index) => {
        if (kept > 0 || append !== '') classes.push(rules.classes[index]);
      });
    }
    // A copy has no room to spare, and these are cached by the thousand.
    return classes.slice();
  }

  lemmaBy(lemmaClass: number, form: string): string {
    const [, keepCase, strip, append] = this.#lemmaRules[lemmaClass - this.count + this.#lemmaRules.length];
    return (keepCase ? form : form.toLowerCase()).slice(0, form.length - strip.length) + append;
  }

  /** The lemmas that the rules of a tag can make from a form. */
  lemmas(tag: string, form: string): Options<string> {
    const classes = [...this.lemmaClasses(tag, form)];
    return { classes, values: classes.map((each) => this.lemmaBy(each, form)) };
  }
}
