import { QuadrilhaError } from '../../support/errors.ts';
import { labelOf, nodesOf, type Tree } from '../../syntax/tree.ts';
import { Tally } from '../../training/tally.ts';
import { spoken } from '../treebank/trees.ts';
import { findCycle } from './cycles.ts';
import type { Grammar, Rule } from './grammar.ts';
import { normalised } from './weights.ts';

export interface Induction {
  /** Tells phrases apart by their parents: `NP^S`, `NP^VP`. */
  readonly parent?: boolean | undefined;
  /** Reads a long right side one daughter at a time, remembering this many of those before. */
  readonly markov?: number | undefined;
}

const START = '_ROOT';

/** A PCFG over the tags of the trees, by relative frequency. The rarest rule of each unary cycle is left out. */
export function induceGrammar(trees: readonly Tree[], { parent, markov }: Induction = {}): Grammar {
  const counts = new Tally();
  const count = (...symbols: string[]): void => counts.add(symbols.join(' '));
  for (const tree of trees.flatMap((each) => spoken(each) ?? [])) {
    const symbols = new Map([[tree, labelOf(tree)]]);
    count(START, labelOf(tree));
    for (const node of nodesOf(tree)) {
      if (node.kind === 'leaf') continue;
      const right = node.children.map((child) => {
        const symbol = parent && child.kind === 'phrase' ? `${labelOf(child)}^${labelOf(node)}` : labelOf(child);
        symbols.set(child, symbol);
        return symbol;
      });
      const whole = symbols.get(node) ?? '';
      let [left, read] = [whole, 0];
      for (; markov !== undefined && right.length - read > 2; read++) {
        const remembered = node.children.slice(Math.max(0, read + 1 - markov), read + 1);
        const rest = `_${whole}<${remembered.map(labelOf).join('-')}>`;
        count(left, right[read], rest);
        left = rest;
      }
      count([left, ...right.slice(read)].join(' '));
    }
  }
  if (counts.size === 0) throw new QuadrilhaError('there are no trees to induce a grammar from');

  let rules = counts.common(1).map((key): Rule => {
    const [left, ...symbols] = key.split(' ');
    const right = symbols.map((text) => ({ kind: 'symbol' as const, text }));
    return { left, right, weight: counts.get(key), actions: [], place: 'treebank' };
  });
  const uses = ({ weight = 0 }: Rule): number => weight;
  for (let cycle = findCycle(rules); cycle; cycle = findCycle(rules)) {
    const [rarest] = cycle.map(({ rule }) => rule).sort((first, second) => uses(first) - uses(second));
    rules = rules.filter((rule) => rule !== rarest);
  }
  rules.sort((first, second) => first.left.localeCompare(second.left, 'en'));
  return { start: START, rules: normalised(rules, uses) };
}
