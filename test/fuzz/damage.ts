import fc from 'fast-check';
import { leavesOf, type Tree } from '../../src/syntax/tree.ts';

export const SEEDED = { seed: 8, numRuns: 300 };

/** Pieces in any order, some of them many times over. */
export function runsOf(pieces: readonly string[], longest: number): fc.Arbitrary<string> {
  const piece = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...pieces) },
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const times = fc.oneof({ weight: 6, arbitrary: fc.constant(1) }, fc.integer({ min: 2, max: longest }));
  return fc
    .array(fc.tuple(piece, times), { maxLength: 12 })
    .map((runs) => runs.map(([text, count]) => text.repeat(count)).join(''));
}

/** A good file after a few slips. Each replaces some of its words and marks with others of them, or with noise. */
export function damaged(source: string): fc.Arbitrary<string> {
  const items = source.match(/[\p{L}\p{N}]+|->|./gsu) ?? [];
  const added = fc.oneof(fc.constant(''), fc.constantFrom(...items), runsOf(items, 50));
  const slip = fc.tuple(fc.noBias(fc.nat(items.length)), fc.nat(3), added);
  return fc
    .array(slip, { minLength: 1, maxLength: 3 })
    .map((slips) => slips.reduce((parts, [at, count, text]) => parts.toSpliced(at, count, text), [...items]).join(''));
}

/** The number of each word under a tree's leaves, from left to right. A name is one leaf of several words. */
export function wordsCovered(tree: Tree): number[] {
  return leavesOf(tree).flatMap(({ words = { start: 0, end: 0 } }) =>
    Array.from({ length: words.end - words.start }, (_, at) => words.start + at),
  );
}
