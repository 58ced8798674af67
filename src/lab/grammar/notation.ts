/** NLTK's notation for CFGs and PCFGs, with primes in symbols and with actions in braces. */
import { QuadrilhaError } from '../../support/errors.ts';
import { composed } from '../../support/fold.ts';
import { insertRules } from './editing.ts';
import type { Action, Grammar, Rule, Term } from './grammar.ts';

const SYMBOL_PART = String.raw`(?:\\\S|(?!->)[^\s|"[\](){};#\\])`;
const TOKEN = new RegExp(
  String.raw`(?<skip>[^\S\n]+|#.*|\\[^\S\n]*\n|\(empty\))|(?<word>'[^'\n]*'|"[^"\n]*")|(?<weight>\[[^[\]\n]*\])` +
    `|(?<mark>->|[|{};\n])|(?<symbol>(?!')${SYMBOL_PART}+)|(?<stray>.)`,
  'gu',
);
const NEEDS_ESCAPE = /^['%$]|[|"[\](){};#\\]|-(?=>)/g;
const NUMBER = /^\s*(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?\s*$/i;
const END_OF_LINE = '\n';

interface Token {
  /** The name of a group of TOKEN. */
  readonly kind: string;
  readonly text: string;
  readonly place: string;
}

function* tokensOf(source: string, file: string, firstLine: number): Generator<Token, void> {
  let line = firstLine;
  for (const { 0: text, groups = {} } of composed(source).matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined) ?? 'stray';
    if (kind !== 'skip') yield { kind, text, place: `${file}:${line}` };
    if (text.endsWith(END_OF_LINE)) line++;
  }
  yield { kind: 'mark', text: END_OF_LINE, place: `${file}:${line}` };
}

class Reader {
  readonly rules: Rule[] = [];
  start: Term | undefined;
  readonly #tokens: Token[];
  #at = 0;

  constructor(source: string, file: string, firstLine = 1) {
    this.#tokens = [...tokensOf(source, file, firstLine)];
    while (this.#at < this.#tokens.length) {
      if (this.#takes(END_OF_LINE)) continue;
      if (this.#takes('%start')) this.start = { kind: 'symbol', text: this.#symbol() };
      else this.#alternatives(false, (rule) => this.rules.push(rule));
      if (!this.#takes(END_OF_LINE)) throw this.#unexpected('the end of the line');
    }
  }

  /** The last token is always an end of line, and stands for all that lies beyond it. */
  get #next(): Token {
    return this.#tokens[Math.min(this.#at, this.#tokens.length - 1)];
  }

  #takes(text: string): boolean {
    const found = this.#at < this.#tokens.length && this.#next.text === text;
    if (found) this.#at++;
    return found;
  }

  #fault(cause: string): QuadrilhaError {
    return new QuadrilhaError(`${this.#next.place}: ${cause}`);
  }

  #unexpected(wanted: string): QuadrilhaError {
    const { kind, text } = this.#next;
    if (kind === 'stray' && /['"[]/.test(text)) return this.#fault(`this ${text} is never closed`);
    if (text === '->' && wanted.includes('line')) return this.#fault('a second "->": write one rule a line');
    return this.#fault(`expected ${wanted}, found ${text === END_OF_LINE ? 'the end of the line' : `"${text}"`}`);
  }

  #symbol(): string {
    const { kind, text } = this.#next;
    if (kind !== 'symbol' || text === '$' || text.startsWith('%')) throw this.#unexpected('a symbol');
    this.#at++;
    return text.replace(/\\(.)/gu, '$1');
  }

  #alternatives(inAction: boolean, add: (rule: Rule) => void): void {
    const { place } = this.#next;
    const left = this.#symbol();
    if (!this.#takes('->')) throw this.#unexpected(`"->" after ${left}`);
    do {
      const right: Term[] = [];
      while (['symbol', 'word'].includes(this.#next.kind)) right.push(this.#term(inAction));
      const weight = this.#weight();
      add({ left, right, weight, actions: !inAction && this.#takes('{') ? this.#actions() : [], place });
    } while (this.#takes('|'));
  }

  #term(inAction: boolean): Term {
    const { kind, text } = this.#next;
    if (text === '$' && !inAction) throw this.#fault('$ belongs in an action, between braces');
    if (this.#takes('$')) return { kind: 'echo', text };
    if (kind === 'symbol') return { kind, text: this.#symbol() };
    if (text.length === 2) throw this.#fault('a quoted word is empty; for an empty rule, write nothing or (empty)');
    this.#at++;
    // The words of a name are joined in the input.
    return { kind: 'word', text: text.slice(1, -1).replace(/\s/g, '_') };
  }

  #weight(): number | undefined {
    const { kind, text } = this.#next;
    if (kind !== 'weight') return undefined;
    const digits = text.slice(1, -1);
    if (!NUMBER.test(digits) || Number(digits) > 1) throw this.#fault(`${text} is not a probability from 0 to 1`);
    this.#at++;
    return Number(digits);
  }

  #actions(): Action[] {
    const actions: Action[] = [];
    while (!this.#takes('}')) {
      if (this.#takes(';') || this.#takes(END_OF_LINE)) continue;
      const kind = this.#takes('+') ? 'insert' : 'delete';
      if (kind === 'delete' && !this.#takes('-')) throw this.#unexpected('"+ RULE", "- RULE" or "}"');
      this.#alternatives(true, (rule) => actions.push({ kind, rule }));
    }
    return actions;
  }
}

/** Rules to insert into a grammar or delete from it. */
export function readRules(source: string, file = 'input', firstLine = 1): Rule[] {
  return new Reader(source, file, firstLine).rules;
}

/** The start symbol is the one after `%start`, or else the left side of the first rule. */
export function readGrammar(source: string, file = 'input'): Grammar {
  const { rules, start } = new Reader(source, file);
  if (rules.length === 0) throw new QuadrilhaError(`${file}:1: the grammar has no rules`);
  if (start && !rules.some(({ left }) => left === start.text)) {
    throw new QuadrilhaError(`${rules[0].place}: no rule has the start symbol, ${start.text}, as its left side`);
  }
  return insertRules({ start: start?.text ?? rules[0].left, rules: [] }, rules);
}

function writeSymbol(symbol: string): string {
  return symbol.replace(NEEDS_ESCAPE, '\\$&');
}

function writeTerm({ kind, text }: Term): string {
  if (kind === 'word') return text.includes("'") ? `"${text}"` : `'${text}'`;
  return kind === 'echo' ? text : writeSymbol(text);
}

export function writeRule({ left, right, weight, actions }: Rule): string {
  const parts = [writeSymbol(left), '->', ...right.map(writeTerm)];
  // NLTK reads no exponents.
  const digits = weight?.toLocaleString('en', { maximumSignificantDigits: 6 });
  if (digits) parts.push(`[${digits}]`);
  const written = actions.map(({ kind, rule }) => `${kind === 'insert' ? '+' : '-'} ${writeRule(rule)}`);
  if (written.length > 0) parts.push(`{ ${written.join(' ; ')} }`);
  return parts.join(' ');
}

export function writeGrammar({ start, rules }: Grammar): string {
  return `${[`%start ${writeSymbol(start)}`, ...rules.map(writeRule)].join('\n')}\n`;
}
