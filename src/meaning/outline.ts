import type { Analysis } from '../syntax/analysis.ts';
import { attach, type Constituent } from '../syntax/constituents.ts';
import { nameSpans } from '../syntax/names.ts';
import type { Word } from '../words/types.ts';
import type { Term } from './clause.ts';
import { isWeekday, namesTime } from './dates.ts';
import { keyOf } from './lexicon.ts';
import { ordinalWord, readDigits, symbolWord, valueOfWord } from './numbers.ts';
import { reattached } from './reattachment.ts';
import { WORDS } from './word-classes.ts';

export type Node = Constituent;

const CONTENT = new Set(['NOUN', 'PROPN', 'VERB', 'ADJ', 'NUM', 'SYM', 'X']);
const types = new Map<string, string>();

/** The relation without its subtype. */
export function typeOf({ word: { relation } }: Node): string {
  let type = types.get(relation);
  if (!type) {
    [type] = relation.split(':');
    types.set(relation, type);
  }
  return type;
}

export function childrenOf(node: Node, type: string): Node[] {
  return node.dependents.filter((dependent) => typeOf(dependent) === type);
}

export function childOf(node: Node, type: string): Node | undefined {
  return node.dependents.find((dependent) => typeOf(dependent) === type);
}

export function isVerb({ word }: Node): boolean {
  return word.tag === 'VERB' || word.tag === 'AUX';
}

export function isClausal(node: Node): boolean {
  return isVerb(node) || childOf(node, 'cop') !== undefined;
}

function storedKey({ form, lemma, tag }: Word, spelling: string): string {
  const digits = form.charCodeAt(0) <= 57 ? readDigits(form) : undefined;
  if (digits && /^[ºª]?$/.test(digits.suffix)) return String(digits.value);
  if (tag === 'NUM') return String(valueOfWord(form, spelling) ?? spelling);
  if (spelling.endsWith('feira') && isWeekday(spelling.slice(0, -5))) return spelling.slice(0, -5);
  const symbol = tag === 'SYM' || form.endsWith('$') ? symbolWord(spelling) : undefined;
  if (symbol && form.length <= 3 && !/^\p{L}+$/u.test(form)) return keyOf(symbol);
  if (tag === 'PROPN' || lemma === form || (tag !== 'VERB' && isWeekday(spelling))) return spelling;
  const key = keyOf(lemma);
  // The treebank gives some feminine nouns a masculine lemma, and others not.
  return tag === 'NOUN' && !key.endsWith('a') && /as?$/.test(spelling) && !key.endsWith('as')
    ? spelling.replace(/s$/, '')
    : key;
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
  readonly firsts: number[];
  readonly lasts: number[];
  /** For the first word of a name of several words, the index after its last. */
  readonly nameEnds = new Map<number, number>();

  /** In a question, "que" and "quem" ask; in a statement they never do. */
  constructor(
    parsed: Analysis,
    readonly asking: boolean,
  ) {
    const analysis = reattached(parsed);
    this.analysis = analysis;
    const { words } = analysis;
    this.nodes = attach(analysis);
    this.forms = words.map(({ form }) => form);
    this.spellings = this.forms.map(keyOf);
    this.keys = words.map((word, index) => storedKey(word, this.spellings[index]));
    this.firsts = [...words.keys()];
    this.lasts = [...words.keys()];
    for (const node of this.nodes) {
      for (let above = node.parent; above && node.word.tag !== 'PUNCT'; above = above.parent) {
        this.firsts[above.index] = Math.min(this.firsts[above.index], node.index);
        this.lasts[above.index] = Math.max(this.lasts[above.index], node.index);
      }
    }
    for (const { start, end, kind } of nameSpans(analysis)) if (kind === 'name') this.nameEnds.set(start, end);
  }

  key(node: Node): string {
    return this.keys[node.index];
  }

  spelling(node: Node): string {
    return this.spellings[node.index];
  }

  term(index: number): Term {
    const { tag, form } = this.nodes[index].word;
    const key = this.keys[index];
    const exact = tag === 'PROPN' || tag === 'NUM' || /^\d/.test(key) || (tag === 'NOUN' && isWeekday(key));
    const ordinal = tag === 'ADJ' && !namesTime(form, key) ? ordinalWord(key) : undefined;
    return { key: ordinal ?? key, spelling: this.spellings[index], exact: exact || ordinal !== undefined };
  }

  isContent(index: number): boolean {
    const { tag } = this.nodes[index].word;
    const key = this.keys[index];
    if (WORDS.degree(key)) return true;
    if (tag === 'ADV')
      return key.length > 3 && !WORDS.emptyAdverb(key) && !WORDS.negation(key) && !WORDS.questionKind(key);
    return CONTENT.has(tag) && /^[\p{L}\p{N}]/u.test(key);
  }

  /** The content words from `first` to `last`. */
  terms(first: number, last: number): Term[] {
    const terms: Term[] = [];
    for (let index = first; index <= last; index++) if (this.isContent(index)) terms.push(this.term(index));
    return terms;
  }

  /** The longest expression of a table that starts at a word: its value, and the index after it. */
  match<Value>(start: number, table: (key: string) => Value | undefined): { value: Value; end: number } | undefined {
    let found: { value: Value; end: number } | undefined;
    let expression = '';
    for (let at = start; at < start + 5 && at < this.spellings.length; at++) {
      expression += (at > start ? '_' : '') + this.spellings[at];
      const value = table(expression);
      if (value) found = { value, end: at + 1 };
    }
    return found;
  }

  /** The words from `first` to `last` as they were written, less those that `skipped` names. */
  spell(first: number, last: number, skipped?: (index: number) => boolean): string {
    const { words } = this.analysis;
    let text = '';
    let end = -1;
    for (let index = first; index <= last; index++) {
      if (skipped?.(index)) continue;
      const { token, form, tag } = words[index];
      let final = index;
      while (words[final + 1]?.token === token) final++;
      const whole = words[index - 1]?.token !== token && final <= last && !skipped?.(final);
      const written = whole ? token.text : form;
      const opens = index === 0 && tag !== 'PROPN' && !this.nameEnds.has(0) && !/^.\P{Ll}/u.test(written);
      text +=
        (text === '' || token.start === end || /^[,;:.)]$/.test(form) ? '' : ' ') +
        (opens ? written.toLowerCase() : written);
      end = whole ? token.end : -1;
      if (whole) index = final;
    }
    return balanced(text);
  }
}

const PAIRS = ['()', '«»', '“”', '[]'];

/** A span may cut a quotation or a bracket in two. */
function balanced(text: string): string {
  if (!/["(«“[)»”\]]/.test(text)) return text;
  const count = (mark: string): number => text.split(mark).length - 1;
  let whole = count('"') % 2 === 1 ? text.replaceAll('"', '') : text;
  for (const [open, close] of PAIRS) {
    if (count(open) === count(close) + 1) whole += close;
    else if (count(open) !== count(close)) whole = whole.replaceAll(open, '').replaceAll(close, '');
  }
  return whole;
}
