import { groupBy, type Rule, type Term } from './grammar.ts';

/** A rule can rewrite its left side as `to` alone. */
export interface UnitStep {
  readonly rule: Rule;
  readonly to: string;
}

function unitSteps(rules: readonly Rule[]): UnitStep[] {
  const nullable = new Set<string>();
  const vanishes = ({ kind, text }: Term): boolean => kind === 'symbol' && nullable.has(text);
  for (let known = -1; known < nullable.size; ) {
    known = nullable.size;
    for (const { left, right } of rules) if (right.every(vanishes)) nullable.add(left);
  }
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
