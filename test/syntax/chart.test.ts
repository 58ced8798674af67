import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestHeads, isProjectiveTree, rankedHeads } from '../../src/syntax/chart.ts';
import { lift, lower } from '../../src/syntax/lifting.ts';

function dominates(heads, ancestor, word) {
  for (let at = word, steps = 0; at !== -1 && steps <= heads.length; at = heads[at], steps++) {
    if (at === ancestor) return true;
  }
  return false;
}

/** By the definition: one root that dominates every word, and each head dominates all that its arcs pass over. */
function isLawful(heads) {
  const root = heads.indexOf(-1);
  const covers = (head, word) =>
    heads.every((_, between) => (between - head) * (between - word) >= 0 || dominates(heads, head, between));
  return (
    root >= 0 &&
    heads.lastIndexOf(-1) === root &&
    heads.every((head, word) => dominates(heads, root, word) && (head === -1 || covers(head, word)))
  );
}

function allAssignments(length) {
  return Array.from({ length: length ** length }, (_, number) =>
    Array.from({ length }, (_, word) => Math.floor(number / length ** word) % length).map((head, word) =>
      head === word ? -1 : head,
    ),
  );
}

const lawful = [1, 2, 3, 4, 5].map((length) => allAssignments(length).filter(isLawful));
const arcScores = fc
  .integer({ min: 1, max: 5 })
  .chain((length) =>
    fc
      .array(fc.integer({ min: -50, max: 50 }), { minLength: length ** 2, maxLength: length ** 2 })
      .map((scores) => ({ scores, length })),
  );
const scoreOf = ({ scores, length }, heads) =>
  heads.reduce((sum, head, word) => sum + scores[word * length + (head < 0 ? word : head)], 0);

test('the quick test of projectivity agrees with the definition', () => {
  expect(allAssignments(5).filter(isProjectiveTree)).toEqual(lawful[4]);
});

test('the chart lists every tree once, in the order that brute force gives', () => {
  const property = fc.property(arcScores, (arcs) => {
    const trees = lawful[arcs.length - 1];
    const expected = trees.map((heads) => scoreOf(arcs, heads)).sort((a, b) => b - a);
    const ranked = [...rankedHeads(arcs)];
    expect(ranked.map(({ score }) => score)).toEqual(expected);
    expect(ranked.map(({ heads }) => scoreOf(arcs, heads))).toEqual(expected);
    expect(ranked.map(({ heads }) => heads.join()).sort()).toEqual(trees.map((heads) => heads.join()).sort());
    expect(scoreOf(arcs, bestHeads(arcs))).toBe(expected[0]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('lifting any tree makes it projective', () => {
  const parents = fc.array(fc.nat(), { minLength: 1, maxLength: 12 });
  const property = fc.property(parents, parents, (choices, keys) => {
    const order = [...choices.keys()].sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0));
    const heads = [];
    order.forEach((word, rank) => {
      heads[word] = rank === 0 ? -1 : order[choices[rank] % rank];
    });
    expect(isLawful(lift({ heads, labels: heads.map(() => 'dep') }).heads)).toBe(true);
  });
  fc.assert(property, { seed: 2 });
});

test('a lifted question word is lowered to the verb that it belongs to', () => {
  // O-que Ana quer tentar vender
  const arcs = { heads: [4, 2, -1, 2, 3], labels: ['obj', 'nsubj', 'root', 'xcomp', 'xcomp'] };
  expect(lift(arcs)).toEqual({ heads: [2, 2, -1, 2, 3], labels: ['obj^xcomp', 'nsubj', 'root', 'xcomp', 'xcomp'] });
  expect(lower(lift(arcs))).toEqual(arcs);
});
