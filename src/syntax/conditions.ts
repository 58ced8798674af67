/** The conditions of the rules in grammar/xbar.txt, compiled to functions. */
import { QuadrilhaError } from '../support/errors.ts';
import type { AttachedWord } from './analysis.ts';
import type { Valencies } from './valencies.ts';

/** A word with its neighbours in the analysis: all that a condition can see. */
export interface Context {
  readonly index: number;
  readonly word: AttachedWord;
  readonly parent: Context | undefined;
  readonly dependents: readonly Context[];
  /** The `relationBit` of the word, and the union of those of its dependents. */
  readonly bit: number;
  readonly dependentBits: number;
}

export type Condition = (context: Context) => boolean;

export interface Definitions {
  readonly tests: ReadonlyMap<string, Condition>;
  readonly valencies: Valencies;
}

export const TAGS = 'ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X'.split(' ');

const COMMON_RELATIONS = `acl advcl advmod amod appos aux case cc ccomp compound conj cop csubj det discourse dislocated
  expl fixed flat iobj mark nmod nsubj nummod obj obl parataxis punct vocative xcomp`.split(/\s+/);
export const RELATIONS = [...COMMON_RELATIONS, ...'clf dep goeswith list orphan reparandum root'.split(' ')];

export function baseOf(relation: string): string {
  const colon = relation.indexOf(':');
  return colon < 0 ? relation : relation.slice(0, colon);
}

/** One bit for each common relation, so that "has such a dependent" is one instruction; 0 for the rare ones. */
export function relationBit(relation: string): number {
  const position = COMMON_RELATIONS.indexOf(baseOf(relation));
  return position < 0 ? 0 : 1 << position;
}

const CASE = relationBit('case');

export const ALWAYS: Condition = () => true;

const MOST_CONDITIONS = 100;
// Each step to a neighbour may multiply the work by the number of dependents.
const MOST_STEPS = 6;

export function allOf(texts: readonly string[], definitions: Definitions): Condition {
  if (texts.length > MOST_CONDITIONS) throw new QuadrilhaError(`a rule may have up to ${MOST_CONDITIONS} conditions`);
  if (texts.some((text) => text.split('=')[0].split(/[.!]/).length - 1 > MOST_STEPS)) {
    throw new QuadrilhaError(`a condition may have up to ${MOST_STEPS} of "." and "!" before its "="`);
  }
  const conditions = texts.map((text) => compile(text, definitions));
  if (conditions.length === 0) return ALWAYS;
  return conditions.reduceRight((rest, first) => (context) => first(context) && rest(context));
}

function compile(text: string, definitions: Definitions): Condition {
  if (text.startsWith('!')) {
    const negated = compile(text.slice(1), definitions);
    return (context) => !negated(context);
  }
  const [name, values] = text.split('=');
  const dot = name.indexOf('.');
  if (dot >= 0) return ofNeighbour(name.slice(0, dot), compile(text.slice(dot + 1), definitions));
  if (values) return comparison(name, values.split(','), definitions.valencies);
  const test = definitions.tests.get(text);
  if (!test) throw new QuadrilhaError(`"${text}" is not a test defined above, in [tests]`);
  return test;
}

function ofNeighbour(neighbour: string, condition: Condition): Condition {
  if (neighbour === 'head') return ({ parent }) => parent !== undefined && condition(parent);
  if (neighbour === 'any') return ({ dependents }) => dependents.some(condition);
  const bit = bitsOf([neighbour]);
  const fits: Condition = (dependent) => dependent.bit === bit && condition(dependent);
  return ({ dependents, dependentBits }) => (dependentBits & bit) !== 0 && dependents.some(fits);
}

function comparison(name: string, values: readonly string[], valencies: Valencies): Condition {
  const set = new Set<string | undefined>(values);
  switch (name) {
    case 'tag':
      requireKnown(values, TAGS, 'tag');
      return ({ word }) => set.has(word.tag);
    case 'lemma':
      return ({ word }) => set.has(word.lemma);
    case 'form':
      return ({ word }) => set.has(word.form.toLowerCase());
    case 'side':
      requireKnown(values, ['left', 'right'], 'side');
      return ({ index, parent }) => parent !== undefined && set.has(index < parent.index ? 'left' : 'right');
    case 'selected':
      requireKnown(values, [...valencies.keys()], 'section of valencies.txt');
      return selected(values, valencies);
    case 'relation':
    case 'has':
    case 'beyond':
    case 'within':
      return relational(name, bitsOf(values));
  }
  if (!/^[A-Z]/.test(name)) throw new QuadrilhaError(`"${name}=" is neither a condition nor a feature`);
  return ({ word }) => set.has(word.features[name]);
}

function relational(name: string, bits: number): Condition {
  if (name === 'relation') return ({ bit }) => (bit & bits) !== 0;
  if (name === 'has') return ({ dependentBits }) => (dependentBits & bits) !== 0;
  const outward = name === 'within' ? 1 : -1;
  return ({ index, parent }) => {
    if (!parent || (parent.dependentBits & bits) === 0) return false;
    const side = Math.sign(index - parent.index);
    for (const sister of parent.dependents) {
      const sameSide = (sister.index - parent.index) * side > 0;
      if (sister.bit & bits && sameSide && (sister.index - index) * side * outward > 0) return true;
    }
    return false;
  };
}

/** A preposition with dependents of its own is part of a locution ("a partir de"), which nothing selects. */
function selected(sections: readonly string[], valencies: Valencies): Condition {
  const tables = sections.map((section) => valencies.get(section));
  return ({ parent, dependents }) => {
    const preposition = dependents.find(({ bit }) => bit === CASE);
    if (!parent || !preposition || preposition.dependents.length > 0) return false;
    return tables.some((table) => table?.get(preposition.word.lemma)?.has(parent.word.lemma));
  };
}

function bitsOf(relations: readonly string[]): number {
  requireKnown(relations, COMMON_RELATIONS, 'relation that a condition can name');
  return relations.reduce((bits, relation) => bits | relationBit(relation), 0);
}

export function requireKnown(values: readonly string[], known: readonly string[], what: string): void {
  for (const value of values) {
    if (!known.includes(value)) throw new QuadrilhaError(`"${value}" is not a ${what}; use one of ${known.join(' ')}`);
  }
}
