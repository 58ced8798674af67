import { readGrammar } from '../support/grammar-file.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { formatFeatures, parseFeatures } from '../words/features.ts';
import type { Lexicon } from './lexicon.ts';
import type { Random } from './random.ts';
import type { Entry, Sketch } from './sketch.ts';
import { Tally } from './tally.ts';
import { collectPools, entryOf, keyOf, type Pools } from './word-pools.ts';

interface Item {
  readonly symbol: string;
  /** Undefined for the head. */
  readonly relation: string | undefined;
  readonly optional: boolean;
}

interface Rule {
  readonly weight: number;
  readonly items: readonly Item[];
}

const OPTIONAL = 0.3;
/** Now and then a name is a common word, as Rosa and Vitória are. */
const COMMON_WORD_AS_NAME = 0.04;
/** And often it is one that no corpus holds, made here from the start of one name and the end of another. */
const INVENTED_NAME = 0.25;

function parseItem(text: string, place: string): Item {
  const match = /^(.+?)(?:\*|:([a-z:^]+)(\?)?)$/.exec(text);
  if (!match) throw new Error(`${place}: "${text}" is neither the head nor has a relation`);
  return { symbol: match[1], relation: match[2], optional: match[3] !== undefined };
}

/** Makes sentences with their analyses from grammar/training/sentences.txt. */
export class Generator {
  readonly #rules = new Map<string, Rule[]>();
  readonly #pools: Pools;
  /** The commonest analysis of each `form/TAG` in the corpus. */
  readonly #closed = new Map<string, Entry>();

  constructor(corpus: readonly Analysis[], lexicon: Lexicon) {
    const lines = readGrammar('training/sentences.txt');
    const section = (name: string): typeof lines => lines.filter((line) => line.section === name);
    this.#pools = collectPools(corpus, lexicon, section('inflections'));
    for (const { text } of section('words')) {
      const [symbol, ...entry] = text.split(/\s+/);
      this.#pools.set(symbol, [entryOf(entry.join(' '))]);
    }
    const entries = new Tally();
    for (const { words } of corpus) for (const word of words) entries.add(keyOf(word));
    for (const entry of entries.common(1).reverse().map(entryOf)) this.#closed.set(`${entry.form}/${entry.tag}`, entry);

    const variables = section('variables').map(({ text }) => text.split(/\s+/));
    for (const { text, place } of section('rules')) {
      const versions = variables.reduce(
        (texts, [name, ...values]) =>
          text.includes(`$${name}`)
            ? texts.flatMap((each) => values.map((value) => each.replaceAll(`$${name}`, value)))
            : texts,
        [text],
      );
      for (const version of versions) {
        const [[symbol, weight = '1'], items] = version.split('->').map((side) => side.trim().split(/\s+/));
        // The weight is shared among the versions of one symbol, except among prepositions.
        const siblings = text.includes('$p') ? 1 : versions.filter((other) => other.startsWith(`${symbol} `)).length;
        const rule = { weight: Number(weight) / siblings, items: items.map((item) => parseItem(item, place)) };
        this.#rules.set(symbol, [...(this.#rules.get(symbol) ?? []), rule]);
      }
    }
  }

  expand(symbol: string, relation: string, random: Random): Sketch {
    const rules = this.#rules.get(symbol);
    if (!rules) return { ...this.#word(symbol, random), relation, before: [], after: [] };
    let left = random.next() * rules.reduce((sum, { weight }) => sum + weight, 0);
    const { items } =
      rules.find(({ weight }) => {
        left -= weight;
        return left < 0;
      }) ?? rules[0];
    const at = items.findIndex((item) => item.relation === undefined);
    const head = this.expand(items[at].symbol, relation, random);
    const passive = head.before.some((dependent) => dependent.relation === 'aux:pass');
    const dependents = (side: readonly Item[]): Sketch[] =>
      side
        .filter(({ optional }) => !optional || random.chance(OPTIONAL))
        .map((item) =>
          this.expand(item.symbol, passive && item.relation === 'nsubj' ? 'nsubj:pass' : (item.relation ?? ''), random),
        );
    return {
      ...head,
      before: [...dependents(items.slice(0, at)), ...head.before],
      after: [...head.after, ...dependents(items.slice(at + 1))],
    };
  }

  #word(symbol: string, random: Random): Entry {
    if (symbol.startsWith('NAME.') && random.chance(COMMON_WORD_AS_NAME)) {
      const noun = this.#word(`NOUN.${symbol.at(-1)}.s`, random);
      const form = noun.form[0].toUpperCase() + noun.form.slice(1);
      return { form, lemma: form, tag: 'PROPN', features: noun.features };
    }
    const pool = this.#pools.get(symbol);
    if (pool && symbol.startsWith('NAME.') && random.chance(INVENTED_NAME)) {
      const [first, second] = [random.pick(pool), random.pick(pool)];
      const form = first.form.slice(0, 2 + random.below(3)) + second.form.slice(-2 - random.below(3)).toLowerCase();
      return { ...second, form, lemma: form };
    }
    if (pool) return random.pick(pool);
    const [forms, tag, pronounType] = symbol.split('/');
    if (!tag) throw new Error(`grammar/training/sentences.txt: nothing defines ${symbol}`);
    const form = random.pick(forms.split('|'));
    const bare = form.replace(/^-/, '');
    const { lemma, features } = this.#closed.get(`${bare}/${tag}`) ?? { lemma: bare, features: parseFeatures('_') };
    const typed = pronounType ? parseFeatures(formatFeatures({ ...features, PronType: pronounType })) : features;
    return { form, lemma, tag, features: typed };
  }
}
