import { labelOf, nodesOf, type Tree } from '../../syntax/tree.ts';
import { Tally } from '../../training/tally.ts';
import { type Grammar, groupBy, type Rule, type Term, wordKey } from './grammar.ts';

/** Each rule's weight becomes its share of the counts of its left side. */
export function normalised(rules: readonly Rule[], countOf: (rule: Rule) => number): Rule[] {
  const totals = new Tally();
  for (const rule of rules) totals.add(rule.left, countOf(rule));
  return rules.map((rule) => ({ ...rule, weight: countOf(rule) / (totals.get(rule.left) ?? 1) }));
}

function matches({ kind, text }: Term, node: Tree): boolean {
  return kind === 'symbol' ? labelOf(node) === text : node.kind === 'leaf' && wordKey(node.text) === wordKey(text);
}

function builds({ right }: Rule, node: Tree): boolean {
  if (node.kind === 'phrase') {
    return right.length === node.children.length && right.every((term, at) => matches(term, node.children[at]));
  }
  return node.words ? right.length === 1 && right[0].kind === 'word' && matches(right[0], node) : right.length === 0;
}

/** Learns the weights again from accepted trees. Each rule starts with one use, so that no analysis is lost. */
export function reweigh({ start, rules }: Grammar, accepted: readonly Tree[]): Grammar {
  const families = groupBy(rules, ({ left }) => left);
  const uses = new Map<Rule, number>();
  for (const node of accepted.flatMap(nodesOf)) {
    const rule = families.get(labelOf(node))?.find((candidate) => builds(candidate, node));
    if (rule) uses.set(rule, (uses.get(rule) ?? 0) + 1);
  }
  return { start, rules: normalised(rules, (rule) => 1 + (uses.get(rule) ?? 0)) };
}
