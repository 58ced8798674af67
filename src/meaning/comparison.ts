import { lazy } from '../support/lazy.ts';
import type { Comparison } from './clause.ts';
import { keyOf, pairsOf, wordTable } from './lexicon.ts';
import { childOf, childrenOf, isVerb, type Node, type Outline, typeOf } from './outline.ts';
import { WORDS } from './word-classes.ts';

const synthetic = wordTable('scales', 'comparatives');
const sameScale = wordTable('scales', 'same scale');
const opposites = lazy(() => new Map(pairsOf('scales', 'opposites').map(([name, key]) => [key, keyOf(name)])));

/** Puts opposites on one scale: "mais baixo" is less alto. */
function onScale(word: string, direction: 1 | -1): Comparison {
  const key = keyOf(sameScale(word) ?? word);
  const opposite = opposites().get(key);
  return opposite ? { scale: opposite, direction: direction === 1 ? -1 : 1 } : { scale: key, direction };
}

function degreeOf(outline: Outline, node: Node): Comparison | undefined {
  const plain = synthetic(outline.spelling(node).replace(/es$/, ''));
  if (plain) return onScale(keyOf(plain), 1);
  const degree = node.dependents.map((each) => WORDS.degree(outline.key(each))).find(Boolean);
  const amount = node.dependents.some((each) => typeOf(each) === 'nummod') && node.word.tag === 'NOUN';
  return degree && !amount ? onScale(outline.key(node), degree === 'more' ? 1 : -1) : undefined;
}

/** What a clause compares: its adjective ("mais alto"), a counted object ("mais gols"), an adverb or the verb itself. */
export function comparisonOf(outline: Outline, node: Node): Comparison | undefined {
  const subject = isVerb(node) ? undefined : childOf(node, 'nsubj');
  const below = [node, ...(subject ? [subject] : [])].flatMap(({ dependents }) =>
    dependents.filter((each) => (isVerb(node) ? /^(?:obj|advmod|xcomp)$/ : /^amod$/).test(typeOf(each))),
  );
  const ofObject = isVerb(node)
    ? below.flatMap((each) =>
        childrenOf(each, 'amod').filter(({ index }) => index > each.index || outline.key(node) === 'ter'),
      )
    : [];
  for (const each of [...below, node, ...ofObject, ...(subject?.word.tag === 'ADJ' ? [subject] : [])]) {
    const comparison = degreeOf(outline, each);
    if (comparison) return comparison;
  }
  return undefined;
}
