import { lazy } from '../support/lazy.ts';
import type { Comparison } from './clause.ts';
import { keyOf, pairsOf, pattern, wordTable } from './lexicon.ts';
import { gather } from './lists.ts';
import { VERB } from './named-words.ts';
import { childOf, childrenOf, isVerb, type Node, type Outline, typeTest } from './outline.ts';
import { WORDS } from './word-classes.ts';

const synthetic = wordTable('scales', 'comparatives');
const sameScale = wordTable('scales', 'same scale');
const opposites = lazy(() => new Map(pairsOf('scales', 'opposites').map(([name, key]) => [key, keyOf(name)])));
const pluralEnding = pattern('comparative plural');
const isComparedWithVerb = typeTest('obj', 'advmod', 'xcomp');

/** Puts opposites on one scale: "mais baixo" is less alto. */
function onScale(word: string, direction: 1 | -1): Comparison {
  const key = keyOf(sameScale(word) ?? word);
  const opposite = opposites().get(key);
  return opposite ? { scale: opposite, direction: direction === 1 ? -1 : 1 } : { scale: key, direction };
}

function degreeOf(outline: Outline, node: Node): Comparison | undefined {
  const plain = synthetic(outline.spelling(node).replace(pluralEnding(), ''));
  if (plain) return onScale(keyOf(plain), 1);
  const degree = node.dependents.find((each) => WORDS.degree(outline.key(each)));
  // "mais dois gols" is an amount.
  if (!degree || (node.word.tag === 'NOUN' && childOf(node, 'nummod'))) return undefined;
  return onScale(outline.key(node), WORDS.degree(outline.key(degree)) === 'more' ? 1 : -1);
}

function comparableInVerb(outline: Outline, verb: Node): Node[] {
  const below = verb.dependents.filter(isComparedWithVerb);
  const having = outline.key(verb) === VERB.have;
  const adjectives = gather(below, (each) =>
    childrenOf(each, 'amod').filter(({ index }) => having || index > each.index),
  );
  return [...below, verb, ...adjectives];
}

function comparableInPredicate(predicate: Node): Node[] {
  const own = childrenOf(predicate, 'amod');
  const subject = childOf(predicate, 'nsubj');
  if (!subject) return [...own, predicate];
  return [...own, ...childrenOf(subject, 'amod'), predicate, ...(subject.word.tag === 'ADJ' ? [subject] : [])];
}

/** What a clause compares: its adjective ("mais alto"), a counted object ("mais gols"), an adverb or the verb itself. */
export function comparisonOf(outline: Outline, node: Node): Comparison | undefined {
  for (const each of isVerb(node) ? comparableInVerb(outline, node) : comparableInPredicate(node)) {
    const comparison = degreeOf(outline, each);
    if (comparison) return comparison;
  }
  return undefined;
}
