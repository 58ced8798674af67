/** A symbol, a quoted word, or `$`: in an action, the words of the phrase that set the action off. */
export interface Term {
  readonly kind: 'symbol' | 'word' | 'echo';
  readonly text: string;
}

export interface Action {
  readonly kind: 'insert' | 'delete';
  readonly rule: Rule;
}

export interface Rule {
  readonly left: string;
  readonly right: readonly Term[];
  /** A probability. A rule without one counts as 1. */
  readonly weight?: number | undefined;
  /** Applied in order at the end of a phrase that the rule builds. They hold for all phrases that start later. */
  readonly actions: readonly Action[];
  /** `file:line`, for messages. */
  readonly place: string;
}

/** No two rules have the same key, and no symbol can be rewritten as itself alone. */
export interface Grammar {
  readonly start: string;
  readonly rules: readonly Rule[];
}

/** Words match in any case. The space sets them apart from symbols, which have none. */
export function wordKey(word: string): string {
  return ` ${word.toLowerCase()}`;
}

export function termKey({ kind, text }: Term): string {
  return kind === 'symbol' ? text : wordKey(text);
}

/** Two rules with one key are the same rule, whatever their weights and actions. */
export function ruleKey({ left, right }: Pick<Rule, 'left' | 'right'>): string {
  return [left, ...right.map(termKey)].join('\n');
}

/** The rules, and those that their actions may insert. */
export function possibleRules(rules: readonly Rule[]): Rule[] {
  return rules.flatMap((rule) => [rule, ...rule.actions.flatMap(({ kind, rule }) => (kind === 'insert' ? rule : []))]);
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The phrase of a symbol that starts with `_` gives way to its daughters in the trees that are shown. */
export function isHidden(symbol: string): boolean {
  return symbol.startsWith('_');
}
