import { ROOT } from './analysis.ts';

/** `scores[dependent * length + head]` rates each attachment. A word that heads itself is the root. */
export interface ArcScores {
  readonly scores: ArrayLike<number>;
  readonly length: number;
}

export interface Attachment {
  readonly heads: number[];
  readonly score: number;
}

/**
 * An item of Eisner's chart. A complete one is a head with all its dependents on one side, as far as `end`.
 * An incomplete one is the arc from the head to `end`, with all that lies between them.
 */
interface Item {
  readonly complete: boolean;
  readonly head: number;
  readonly end: number;
}

interface List<Value> {
  readonly first: Value;
  readonly rest: List<Value> | undefined;
}

/** A derivation under way. `score` is that of its best completion. */
interface Partial {
  readonly score: number;
  readonly open: List<Item> | undefined;
  readonly arcs: List<readonly [head: number, dependent: number]>;
}

/** The best projective tree with one root. */
export function bestHeads(arcs: ArcScores): number[] {
  const heads = favouriteHeads(arcs);
  if (isProjectiveTree(heads)) return heads;
  const [best] = rankedHeads(arcs);
  return best.heads;
}

/** Every projective tree with one root, best first, found as they are asked for. */
export function* rankedHeads(arcs: ArcScores): Generator<Attachment> {
  const { scores, length } = arcs;
  const { complete, incomplete } = fillChart(arcs);
  const inside = (item: Item): number => (item.complete ? complete : incomplete)[item.head * length + item.end];
  const whole = (head: number, end: number): Item => ({ complete: true, head, end });
  const extend = (
    score: number,
    parts: readonly [Item, Item],
    open: Partial['open'],
    list: Partial['arcs'],
  ): Partial => ({
    score: score + inside(parts[0]) + inside(parts[1]),
    open: parts.reduce((rest, first) => (first.head === first.end ? rest : { first, rest }), open),
    arcs: list,
  });
  const expand = ({ first: item, rest }: List<Item>, partial: Partial): Partial[] => {
    const { head, end } = item;
    const step = Math.sign(end - head);
    const score = partial.score - inside(item) + (item.complete ? 0 : scores[end * length + head]);
    const list: Partial['arcs'] = item.complete ? partial.arcs : { first: [head, end], rest: partial.arcs };
    const options: Partial[] = [];
    for (let split = head + step; split !== end + step; split += step) {
      const near = item.complete ? { complete: false, head, end: split } : whole(head, split - step);
      options.push(extend(score, [near, item.complete ? whole(split, end) : whole(end, split)], rest, list));
    }
    return options;
  };

  const waiting = Array.from({ length }, (_, root) => {
    const list = { first: [ROOT, root] as const, rest: undefined };
    return extend(scores[root * length + root], [whole(root, 0), whole(root, length - 1)], undefined, list);
  });
  while (waiting.length > 0) {
    let partial = takeBest(waiting);
    while (partial.open) {
      const options = expand(partial.open, partial);
      partial = takeBest(options);
      waiting.push(...options);
    }
    const heads = new Array<number>(length);
    for (let arc: Partial['arcs'] | undefined = partial.arcs; arc; arc = arc.rest) heads[arc.first[1]] = arc.first[0];
    yield { heads, score: partial.score };
  }
}

function takeBest(partials: Partial[]): Partial {
  let best = 0;
  for (let at = 1; at < partials.length; at++) if (partials[at].score > partials[best].score) best = at;
  return partials.splice(best, 1)[0];
}

/** The best score of each item, indexed by `head * length + end`. */
function fillChart({ scores, length }: ArcScores): { complete: Float64Array; incomplete: Float64Array } {
  const complete = new Float64Array(length * length);
  const incomplete = new Float64Array(length * length);
  for (let width = 1; width < length; width++) {
    for (let left = 0, right = width; right < length; left++, right++) {
      const fromLeft = left * length;
      const fromRight = right * length;
      let between = -Infinity;
      for (let split = left; split < right; split++) {
        const score = complete[fromLeft + split] + complete[fromRight + split + 1];
        if (score > between) between = score;
      }
      incomplete[fromLeft + right] = between + scores[fromRight + left];
      incomplete[fromRight + left] = between + scores[fromLeft + right];
      let rightwards = -Infinity;
      let leftwards = -Infinity;
      for (let split = left; split < right; split++) {
        const toRight = incomplete[fromLeft + split + 1] + complete[(split + 1) * length + right];
        const toLeft = incomplete[fromRight + split] + complete[split * length + left];
        if (toRight > rightwards) rightwards = toRight;
        if (toLeft > leftwards) leftwards = toLeft;
      }
      complete[fromLeft + right] = rightwards;
      complete[fromRight + left] = leftwards;
    }
  }
  return { complete, incomplete };
}

/** Each word's own best head. When these happen to form a tree, as they mostly do, no chart can do better. */
function favouriteHeads({ scores, length }: ArcScores): number[] {
  const heads: number[] = [];
  for (let word = 0, row = 0; word < length; word++, row += length) {
    let best = 0;
    for (let head = 1; head < length; head++) if (scores[row + head] > scores[row + best]) best = head;
    heads.push(best === word ? ROOT : best);
  }
  return heads;
}

/** Shifts the words onto a stack, and joins two neighbours once the dependent has all its own dependents. */
export function isProjectiveTree(heads: readonly number[]): boolean {
  const missing = heads.map(() => 0);
  for (const head of heads) if (head !== ROOT) missing[head]++;
  const stack: number[] = [];
  for (let word = 0; word < heads.length; word++) {
    let top = word;
    while (stack.length > 0) {
      const below = stack[stack.length - 1];
      if (heads[top] === below && missing[top] === 0) top = below;
      else if (heads[below] !== top || missing[below] > 0) break;
      missing[top]--;
      stack.pop();
    }
    stack.push(top);
  }
  return stack.length === 1 && heads[stack[0]] === ROOT;
}
