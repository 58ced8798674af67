import { groupBy, type Rule, type Term, termKey } from './grammar.ts';

/** A rule can rewrite its left side as `to` alone. */
export interface UnitStep {
  readonly rule: Rule;
  readonly to: string;
}

/** The symbols that can stand for no words. Each rule counts down the terms that are not yet known to. */
function nullableSymbols(rules: readonly Rule[]): Set<string> {
  const uses = rules.flatMap(({ left, right }) => {
    const rule = { left, unknown: right.length };
    return right.map((term) => ({ key: termKey(term), rule }));
  });
  const usesOf = groupBy(uses, ({ key }) => key);
  const nullable = new Set(rules.filter(({ right }) => right.length === 0).map(({ left }) => left));
  for (const symbol of nullable) {
    for (const { rule } of usesOf.get(symbol) ?? []) if (--rule.unknown === 0) nullable.add(rule.left);
  }
  return nullable;
}

function unitSteps(rules: readonly Rule[]): UnitStep[] {
  const nullable = nullableSymbols(rules);
  const vanishes = ({ kind, text }: Term): boolean => kind === 'symbol' && nullable.has(text);
  return rules.flatMap((rule) => {
    const solid = rule.right.filter((term) => !vanishes(term));
    if (solid.length > 1) return [];
    const alone = solid.length === 1 ? solid : rule.right;
    return alone.filter(({ kind }) => kind === 'symbol').map(({ text }) => ({ rule, to: text }));
  });
}

/** Steps that lead from a symbol back to itself, by which a phrase would have endless analyses. */
export function findCycle(rules: readonly Rule[]): UnitStep[] | undefined {
  const untried = groupBy(unitSteps(rules).reverse(), ({ rule }) => rule.left);
  for (const { left: first } of rules) {
    const path: UnitStep[] = [];
    const depths = new Map([[first, 0]]);
    while (depths.size > 0) {
      const symbol = path.at(-1)?.to ?? first;
      const step = untried.get(symbol)?.pop();
      if (!step) {
        depths.delete(symbol);
        path.pop();
        continue;
      }
      path.push(step);
      if (depths.has(step.to)) return path.slice(depths.get(step.to));
      depths.set(step.to, path.length);
    }
  }
  return undefined;
}
