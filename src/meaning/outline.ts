import type { Analysis } from '../syntax/analysis.ts';
import { baseOf, RELATIONS, relationBit } from '../syntax/conditions.ts';
import { attach, type Constituent } from '../syntax/constituents.ts';
import { nameSpans } from '../syntax/names.ts';
import { edgesOf } from './arcs.ts';
import { balanced, hasBrackets } from './brackets.ts';
import type { Term } from './clause.ts';
import { mapped, NONE } from './lists.ts';
import { reattached } from './reattachment.ts';
import { WORDS } from './word-classes.ts';
import { deniedEntry, type Entry, entryOf } from './word-keys.ts';

export type Node = Constituent;

const COPULA = relationBit('cop');
/** A rare type has no bit, and so 0. */
const BITS: Readonly<Record<string, number>> = Object.fromEntries(RELATIONS.map((type) => [type, relationBit(type)]));

/** The relation without its subtype. */
export function typeOf({ bit, word }: Node): string {
  return bit === 0 ? baseOf(word.relation) : RELATIONS[31 - Math.clz32(bit)];
}

/** A test for any of some types of relation, which must be common enough to have a `relationBit`. */
export function typeTest(...types: string[]): (node: Node) => boolean {
  const bits = types.reduce((all, type) => all | relationBit(type), 0);
  return (node) => (node.bit & bits) !== 0;
}

/** The bits settle most searches before they start. */
function mayHave({ dependentBits }: Node, type: string): boolean {
  const bit = BITS[type];
  return (dependentBits & bit) === bit;
}

export function childrenOf(node: Node, type: string): readonly Node[] {
  return mayHave(node, type) ? node.dependents.filter((dependent) => typeOf(dependent) === type) : NONE;
}

export function childOf(node: Node, type: string): Node | undefined {
  return mayHave(node, type) ? node.dependents.find((dependent) => typeOf(dependent) === type) : undefined;
}

export function isVerb({ word }: Node): boolean {
  return word.tag === 'VERB' || word.tag === 'AUX';
}

export function hasCopula(node: Node): boolean {
  return (node.dependentBits & COPULA) !== 0;
}

export function isClausal(node: Node): boolean {
  return isVerb(node) || hasCopula(node);
}

export function isDenied({ dependents }: Node): boolean {
  return dependents.some((dependent) => dependent.function === 'NEG');
}

/** "Uma nave não tripulada" must not be found as tripulada. */
function isDeniedTrait(node: Node): boolean {
  return node.word.relation === 'amod' && isDenied(node);
}

function takesNoSpace(form: string): boolean {
  return form.length === 1 && ',;:.)'.includes(form);
}

/** The lexical skeleton of a sentence's X-bar tree, with what reading it needs at hand: keys, spans and spelling. */
export class Outline {
  readonly analysis: Analysis;
  readonly nodes: readonly Node[];
  readonly forms: readonly string[];
  /** Each word's form, and its lemma, as keys. */
  readonly spellings: readonly string[];
  readonly keys: readonly string[];
  /** The first and last word under each node. */
  readonly firsts: readonly number[];
  readonly lasts: readonly number[];
  /** Whether it says "respectivamente". */
  readonly respective: boolean;
  /** For each word, the last word of the name that it starts, or else itself. */
  readonly #nameLasts: number[];
  readonly #entries: readonly Entry[];
  readonly #bracketed: boolean;

  /** In a question, "que" and "quem" ask; in a statement they never do. */
  constructor(
    parsed: Analysis,
    readonly asking: boolean,
  ) {
    this.analysis = reattached(parsed);
    const { words, text } = this.analysis;
    this.nodes = mapped(attach(this.analysis), (node) => node);
    this.forms = mapped(words, ({ form }) => form);
    this.#entries = mapped(this.nodes, (node) => (isDeniedTrait(node) ? deniedEntry(node.word) : entryOf(node.word)));
    this.spellings = mapped(this.#entries, ({ term }) => term.spelling);
    this.keys = mapped(this.#entries, ({ key }) => key);
    this.firsts = edgesOf(words, 'first');
    this.lasts = edgesOf(words, 'last');
    this.respective = this.keys.some(WORDS.respectively);
    this.#bracketed = hasBrackets(text);
    this.#nameLasts = mapped(words, (_, index) => index);
    for (const { start, end, kind } of nameSpans(this.analysis)) if (kind === 'name') this.#nameLasts[start] = end - 1;
  }

  key(node: Node): string {
    return this.keys[node.index];
  }

  spelling(node: Node): string {
    return this.spellings[node.index];
  }

  /** The word just before a node's phrase, or ''. */
  formBefore(node: Node): string {
    const first = this.firsts[node.index];
    return first > 0 ? this.forms[first - 1] : '';
  }

  /** The node itself or, when it starts a name of several words, the last of them. */
  lastOfName(node: Node): number {
    return this.#nameLasts[node.index];
  }

  startsLongName(node: Node): boolean {
    return this.lastOfName(node) > node.index;
  }

  /** Where a word starts and ends in the sentence's text. */
  startOf(index: number): number {
    return this.nodes[index].word.token.start - this.analysis.start;
  }

  endOf(index: number): number {
    return this.nodes[index].word.token.end - this.analysis.start;
  }

  term(index: number): Term {
    return this.#entries[index].term;
  }

  isContent(index: number): boolean {
    return this.#entries[index].content;
  }

  /** The content words from `first` to `last`. */
  terms(first: number, last: number): Term[] {
    const terms: Term[] = [];
    for (let index = first; index <= last && index < this.nodes.length; index++)
      if (this.isContent(index)) terms.push(this.term(index));
    return terms;
  }

  /** The words from `first` to `last` as they were written, less those that `skipped` names. */
  spell(first: number, last: number, skipped?: (index: number) => boolean): string {
    const { words } = this.analysis;
    let text = '';
    let end = -1;
    for (let index = first; index <= last; index++) {
      if (skipped?.(index)) continue;
      const { token, form } = words[index];
      let final = index;
      while (final + 1 < words.length && words[final + 1].token === token) final++;
      const startsToken = index === 0 || words[index - 1].token !== token;
      const whole = startsToken && final <= last && !skipped?.(final);
      const written = whole ? token.text : form;
      if (text !== '' && token.start !== end && !takesNoSpace(form)) text += ' ';
      text += index === 0 ? this.#withoutOpeningCapital(written) : written;
      end = whole ? token.end : -1;
      if (whole) index = final;
    }
    return this.#bracketed ? balanced(text) : text;
  }

  #withoutOpeningCapital(written: string): string {
    const node = this.nodes[0];
    const named = node.word.tag === 'PROPN' || this.startsLongName(node) || /^.\P{Ll}/u.test(written);
    return named ? written : written.toLowerCase();
  }
}
