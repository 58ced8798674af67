import { QuadrilhaError } from '../../support/errors.ts';
import { findCycle } from './cycles.ts';
import { type Grammar, groupBy, possibleRules, type Rule, ruleKey } from './grammar.ts';

/** A new grammar with these rules too. Each replaces any rule that differs from it only in weight or actions. */
export function insertRules({ start, rules }: Grammar, added: readonly Rule[]): Grammar {
  const merged = [...new Map([...rules, ...added].map((rule) => [ruleKey(rule), rule])).values()];
  const cycle = findCycle(possibleRules(merged));
  if (cycle) {
    const { rule } = cycle[cycle.length - 1];
    const symbols = [rule.left, ...cycle.map((step) => step.rule.left).slice(0, -1), rule.left].join(' -> ');
    throw new QuadrilhaError(`${rule.place}: the cycle ${symbols} reads no word, so analyses would never end`);
  }
  return { start, rules: merged };
}

export function deleteRules({ start, rules }: Grammar, removed: readonly Rule[]): Grammar {
  const kept = new Map(rules.map((rule) => [ruleKey(rule), rule]));
  for (const rule of removed) {
    if (!kept.delete(ruleKey(rule))) throw new QuadrilhaError(`${rule.place}: the grammar has no such rule`);
  }
  return { start, rules: [...kept.values()] };
}

const TOLERANCE = 0.01;

/** What is lawful but is probably a slip: symbols that nothing builds, and probabilities that do not add up. */
export function grammarWarnings({ rules }: Grammar, isTag: (symbol: string) => boolean): string[] {
  const possible = possibleRules(rules);
  const known = new Set(possible.map(({ left }) => left));
  const warnings: string[] = [];
  for (const { right, place } of possible) {
    for (const { kind, text } of right) {
      if (kind !== 'symbol' || known.has(text) || isTag(text)) continue;
      known.add(text);
      warnings.push(`${place}: ${text} is neither a tag nor the left side of a rule`);
    }
  }
  for (const [left, group] of groupBy(rules, (rule) => rule.left)) {
    const sum = group.reduce((total, { weight = 1 }) => total + weight, 0);
    if (group.some(({ weight }) => weight !== undefined) && Math.abs(sum - 1) > TOLERANCE) {
      warnings.push(`${group[0].place}: the probabilities of ${left} add up to ${Number(sum.toFixed(3))}, not 1`);
    }
  }
  return warnings;
}
