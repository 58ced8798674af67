import { type Grammar, groupBy, type Rule, ruleKey, termKey } from './grammar.ts';

/** The right sides of one symbol's rules, as a tree, so that rules that begin alike share their work. */
export interface Prefix {
  readonly next: Map<string, Prefix>;
  /** The rule whose right side ends here. */
  rule: Rule | undefined;
}

function prefixesOf(rules: readonly Rule[]): Prefix {
  const root: Prefix = { next: new Map(), rule: undefined };
  for (const rule of rules) {
    let prefix = root;
    for (const key of rule.right.map(termKey)) {
      const next = prefix.next.get(key) ?? { next: new Map(), rule: undefined };
      prefix.next.set(key, next);
      prefix = next;
    }
    prefix.rule = rule;
  }
  return root;
}

/** The rules of one symbol. */
interface Family {
  readonly rules: readonly Rule[];
  readonly prefixes: Prefix;
}

const NO_RULES: Family = { rules: [], prefixes: prefixesOf([]) };
const compiled = new WeakMap<Grammar, RuleSet>();

/** The rules in force at some point of a parse: those of the grammar, as changed by the actions met so far. */
export class RuleSet {
  /** The same for two sets that have the same rules. */
  readonly key: string;

  private constructor(
    private readonly original: ReadonlyMap<string, Family>,
    private readonly changed: ReadonlyMap<string, Family>,
  ) {
    const describe = (rule: Rule): string => `${ruleKey(rule)}\t${rule.weight}\t${rule.actions.length}`;
    const listOf = (family = NO_RULES): string => family.rules.map(describe).sort().join('\t');
    const differences = [...changed].filter(([symbol, family]) => listOf(family) !== listOf(original.get(symbol)));
    this.key = JSON.stringify(differences.map(([symbol, family]) => `${symbol}\t${listOf(family)}`).sort());
  }

  static of(grammar: Grammar): RuleSet {
    let set = compiled.get(grammar);
    if (!set) {
      const groups = [...groupBy(grammar.rules, ({ left }) => left)];
      const families = new Map(groups.map(([symbol, rules]) => [symbol, { rules, prefixes: prefixesOf(rules) }]));
      set = new RuleSet(families, new Map());
      compiled.set(grammar, set);
    }
    return set;
  }

  prefixes(symbol: string): Prefix {
    return (this.changed.get(symbol) ?? this.original.get(symbol) ?? NO_RULES).prefixes;
  }

  /** The set after a rule has built a phrase of these words. With no words, an action with `$` does nothing. */
  after({ actions }: Rule, words: readonly string[]): RuleSet {
    const changed = new Map(this.changed);
    const echo = words.map((text) => ({ kind: 'word' as const, text }));
    for (const { kind, rule: pattern } of actions) {
      if (words.length === 0 && pattern.right.some((term) => term.kind === 'echo')) continue;
      const rule = { ...pattern, right: pattern.right.flatMap((term) => (term.kind === 'echo' ? echo : term)) };
      const family = changed.get(rule.left) ?? this.original.get(rule.left) ?? NO_RULES;
      const rules = family.rules.filter((other) => ruleKey(other) !== ruleKey(rule));
      if (kind === 'insert') rules.push(rule);
      changed.set(rule.left, { rules, prefixes: prefixesOf(rules) });
    }
    return new RuleSet(this.original, changed);
  }
}
