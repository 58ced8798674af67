import { QuadrilhaError } from '../support/errors.ts';
import { ALWAYS, allOf, baseOf, type Condition, type Context, type Definitions } from './conditions.ts';

/** One `CHOICES if CONDITIONS -> RESULT` line. */
export interface Rule<Result> {
  readonly choices: readonly string[];
  readonly condition: Condition;
  readonly result: Result;
}

export function parseRule<Result>(
  items: readonly string[],
  definitions: Definitions,
  parseResult: (items: readonly string[]) => Result,
): Rule<Result> {
  const arrow = items.indexOf('->');
  const keyword = items.indexOf('if');
  if (arrow < 1 || arrow === items.length - 1 || keyword === 0 || keyword >= arrow - 1) {
    throw new QuadrilhaError('expected "CHOICES -> RESULT" or "CHOICES if CONDITIONS -> RESULT"');
  }
  return {
    choices: items.slice(0, keyword < 0 ? arrow : keyword),
    condition: keyword < 0 ? ALWAYS : allOf(items.slice(keyword + 1, arrow), definitions),
    result: parseResult(items.slice(arrow + 1)),
  };
}

/** The rules of one section, chosen by a tag or relation and then tried in the order of the file. */
export class RuleTable<Result> {
  private readonly rules: readonly Rule<Result>[];
  private readonly byChoice = new Map<string, readonly Rule<Result>[]>();

  constructor(rules: readonly Rule<Result>[]) {
    this.rules = rules;
  }

  /** Whether some rule always fits, as `resultFor` assumes. */
  get isTotal(): boolean {
    return this.rules.some(({ choices, condition }) => choices.includes('*') && condition === ALWAYS);
  }

  mentions(choice: string): boolean {
    return this.rules.some((rule) => names(rule, choice));
  }

  resultFor(choice: string, context: Context): Result {
    let rules = this.byChoice.get(choice);
    if (!rules) {
      rules = this.rules.filter((rule) => names(rule, choice) || rule.choices.includes('*'));
      this.byChoice.set(choice, rules);
    }
    let at = 0;
    while (rules[at].condition !== ALWAYS && !rules[at].condition(context)) at++;
    return rules[at].result;
  }
}

function names({ choices }: Rule<unknown>, choice: string): boolean {
  return choices.includes(choice) || choices.includes(baseOf(choice));
}
