import { QuadrilhaError } from '../../support/errors.ts';
import { categoryOf, type Phrase, type Tree } from '../../syntax/tree.ts';
import { Tally } from '../../training/tally.ts';
import { groupBy } from '../grammar/grammar.ts';
import { FRAGMENTS, isPunctuation } from '../treebank/trees.ts';
import { paired, percent } from './pairs.ts';

/** Percentages, with the counts behind them. */
export interface Match {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  readonly gold: number;
  readonly given: number;
}

export interface Parseval {
  readonly sentences: number;
  readonly unlabelled: Match;
  /** By category; `withFunctions` also wants the function tags to be the same. */
  readonly labelled: Match;
  readonly withFunctions: Match;
  /** Of the phrases with each function, whatever their categories. */
  readonly byFunction: ReadonlyMap<string, Match>;
  /** Given brackets that cross a gold one, for each sentence on average. */
  readonly crossing: number;
  /** The percentages of sentences with all their labelled brackets right, and with a root other than `FRAG`. */
  readonly exact: number;
  readonly coverage: number;
}

interface Bracket {
  readonly sentence: number;
  readonly start: number;
  readonly end: number;
  readonly node: Phrase;
}

const WRAPPER = /^(?:ROOT|TOP)$/;

/** Spans count characters, not words, so two trees may join names differently. */
function bracketsOf(tree: Tree, sentence: number, punctuation: boolean): { text: string; brackets: Bracket[] } {
  const brackets: Bracket[] = [];
  let text = '';
  // A number closes the last open phrase, and says where it started.
  const pending: (Tree | number)[] =
    tree.kind === 'phrase' && WRAPPER.test(tree.category) ? tree.children.toReversed() : [tree];
  const open: Phrase[] = [];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'number') {
      const node = open.pop();
      if (node && text.length > next) brackets.push({ sentence, start: next, end: text.length, node });
    } else if (next.kind === 'phrase') {
      open.push(next);
      pending.push(text.length);
      for (const child of next.children.toReversed()) pending.push(child);
    } else if (next.words && (punctuation || !isPunctuation(next.text))) text += next.text.replace(/(?<=.)_/g, '');
  }
  return { text, brackets };
}

function match(gold: readonly Bracket[], given: readonly Bracket[], labelOf: (node: Phrase) => string): Match {
  const keyOf = ({ sentence, start, end, node }: Bracket): string => `${sentence} ${start} ${end} ${labelOf(node)}`;
  const unmatched = new Tally();
  for (const bracket of gold) unmatched.add(keyOf(bracket));
  let shared = 0;
  for (const key of given.map(keyOf)) {
    if (unmatched.get(key)) {
      unmatched.add(key, -1);
      shared++;
    }
  }
  return {
    precision: percent(shared, given.length),
    recall: percent(shared, gold.length),
    f1: percent(2 * shared, gold.length + given.length),
    gold: gold.length,
    given: given.length,
  };
}

function crosses(first: Bracket, second: Bracket): boolean {
  const [early, late] = first.start < second.start ? [first, second] : [second, first];
  return early.start < late.start && late.start < early.end && early.end < late.end;
}

/** Tags, silent phrases and a `ROOT` or `TOP` wrapper are not brackets. */
export function parseval(gold: readonly Tree[], given: readonly Tree[], { punctuation = true } = {}): Parseval {
  const pairs = paired(gold, given).map((trees, sentence) => {
    const [right, other] = trees.map((tree) => bracketsOf(tree, sentence, punctuation));
    if (right.text !== other.text) {
      const advice = punctuation ? '; if one has no punctuation, leave it out with --no-punctuation' : '';
      throw new QuadrilhaError(`the two trees of sentence ${sentence + 1} have different words${advice}`);
    }
    return [right.brackets, other.brackets];
  });
  const [golds, givens] = [0, 1].map((side) => pairs.flatMap((pair) => pair[side]));
  const roles = [golds, givens].map((brackets) => groupBy(brackets, ({ node }) => node.function ?? ''));
  const functions = [...new Set(roles.flatMap((groups) => [...groups.keys()]))].filter(Boolean).sort();
  const ofFunction = (role: string): Match => match(roles[0].get(role) ?? [], roles[1].get(role) ?? [], () => '');
  const crossing = pairs.flatMap(([right, other]) => other.filter((one) => right.some((two) => crosses(one, two))));
  const exact = pairs.filter(
    ([right, other]) => right.length + other.length === 0 || match(right, other, categoryOf).f1 === 100,
  );
  return {
    sentences: pairs.length,
    unlabelled: match(golds, givens, () => ''),
    labelled: match(golds, givens, categoryOf),
    withFunctions: match(golds, givens, (node) => `${node.category} ${node.function}`),
    byFunction: new Map(functions.map((role) => [role, ofFunction(role)])),
    crossing: crossing.length / Math.max(1, pairs.length),
    exact: percent(exact.length, pairs.length),
    coverage: percent(given.filter((tree) => categoryOf(tree) !== FRAGMENTS).length, pairs.length),
  };
}
