import { QuadrilhaError } from '../../support/errors.ts';
import { leaf, phrase, SILENT_HEAD, type Tree } from '../../syntax/tree.ts';
import { LAB_LIMITS } from '../limits.ts';
import type { Rule } from './grammar.ts';

/**
 * A packed forest. A node is either one step of a shift-reduce parse, or a choice among ways, each of which is one
 * node followed by another. So an analysis is a sequence of steps. The forest has no cycles.
 */
export interface Node {
  /** Numbers the choices of a forest from 0. Steps have -1. */
  readonly id: number;
  /** The first and second node of each way, in turn. */
  readonly ways: Node[];
  /** A word to shift or a rule to reduce by. */
  readonly step: Tree | Rule | undefined;
}

export interface RankedTree {
  readonly tree: Tree;
  /** The natural logarithm of the product of its rules' weights. */
  readonly score: number;
}

export function stepNode(step: Node['step']): Node {
  return { id: -1, ways: [], step };
}

export const NO_STEP = stepNode(undefined);

/** Values each node from its ways, once, from the bottom up and at any depth. */
function evaluate<Value>(
  root: Node,
  ofStep: (node: Node) => Value,
  none: Value,
  add: (sum: Value, first: Value, second: Value) => Value,
): (node: Node) => Value {
  const values: (Value | undefined)[] = new Array(root.id + 1);
  const valueFor = (node: Node): Value => (node.id < 0 ? ofStep(node) : (values[node.id] ?? none));
  const pending = [{ node: root, at: 0 }];
  for (let top = pending.at(-1); top; top = pending.at(-1)) {
    const { id, ways } = top.node;
    while (top.at < ways.length && (ways[top.at].id < 0 || values[ways[top.at].id] !== undefined)) top.at++;
    if (top.at < ways.length) {
      pending.push({ node: ways[top.at], at: 0 });
      continue;
    }
    let sum = none;
    for (let at = 0; at < ways.length; at += 2) sum = add(sum, valueFor(ways[at]), valueFor(ways[at + 1]));
    values[id] = sum;
    pending.pop();
  }
  return valueFor;
}

export function checkAnalysisSize(root: Node): void {
  const larger = (most: number, first: number, second: number): number => Math.max(most, first + second);
  if (evaluate(root, ({ step }) => (step ? 1 : 0), 0, larger)(root) > LAB_LIMITS.analysisNodes) {
    throw new QuadrilhaError(`an analysis has over ${LAB_LIMITS.analysisNodes} nodes; look at the empty rules`);
  }
}

export function countAnalyses(root: Node): bigint {
  const add = (sum: bigint, first: bigint, second: bigint): bigint => sum + first * second;
  return evaluate(root, () => 1n, 0n, add)(root);
}

interface List {
  readonly first: Node;
  readonly rest: List | undefined;
}

/** An analysis under way. `score` is that of its best completion. */
interface Draft {
  readonly score: number;
  readonly open: List | undefined;
  readonly steps: List | undefined;
}

/** A probability of 0 ranks last, but stays finite so that scores can be subtracted. */
function stepScore({ step }: Node): number {
  return step && 'left' in step ? Math.log((step.weight ?? 1) || Number.MIN_VALUE) : 0;
}

/** Follows the best way at every choice, and keeps the ways not taken as the seeds of the next-best analyses. */
export function bestAnalyses(root: Node, count: number): RankedTree[] {
  if (root.ways.length === 0) return [];
  const best = evaluate(root, stepScore, -Infinity, (top, first, second) => Math.max(top, first + second));
  const byScore = (first: Draft, second: Draft): number => second.score - first.score;
  const ranked: RankedTree[] = [];
  let waiting: Draft[] = [{ score: best(root), open: { first: root, rest: undefined }, steps: undefined }];
  while (waiting.length > 0 && ranked.length < count) {
    let { score, open, steps } = waiting[0];
    while (open) {
      const { first: node, rest } = open;
      if (node.id < 0) {
        [open, steps] = [rest, { first: node, rest: steps }];
        continue;
      }
      const drafts: Draft[] = [];
      for (let at = 0; at < node.ways.length; at += 2) {
        const [first, second] = [node.ways[at], node.ways[at + 1]];
        const loss = best(node) - (best(first) + best(second));
        drafts.push({ score: score - loss, open: { first, rest: { first: second, rest } }, steps });
      }
      open = drafts.sort(byScore)[0].open;
      for (const draft of drafts.slice(1, count)) waiting.push(draft);
    }
    ranked.push({ tree: treeOf(steps), score });
    const others = waiting.slice(1).sort(byScore);
    waiting = others.slice(0, count - ranked.length);
  }
  return ranked;
}

function treeOf(lastFirst: List | undefined): Tree {
  const steps: (Tree | Rule)[] = [];
  for (let list = lastFirst; list; list = list.rest) if (list.first.step) steps.push(list.first.step);
  const stack: Tree[] = [];
  for (const step of steps.reverse()) {
    stack.push('left' in step ? reduce(step, stack.splice(stack.length - step.right.length)) : step);
  }
  return stack[0];
}

function reduce({ left, right }: Rule, children: readonly Tree[]): Tree {
  const [only] = children;
  if (children.length === 0) return leaf(left, SILENT_HEAD);
  const isEntry = children.length === 1 && right[0].kind === 'word' && only.kind === 'leaf';
  return isEntry ? leaf(left, only.text, only.words) : phrase(left, children);
}
