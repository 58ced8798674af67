import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { type Analysis, ROOT } from '../../src/syntax/analysis.ts';
import { readConllu } from '../../src/syntax/conllu.ts';
import { project } from '../../src/syntax/projection.ts';
import { antecedentIndex, leavesOf, nodesOf, rangeOf, type Tree } from '../../src/syntax/tree.ts';
import { agreement, descends } from './agreement.ts';
import { faultsOf } from './schema.ts';

const FOLDER = '../shared/data/treebanks';
const FILES = existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => name.endsWith('.conllu.gz')) : [];

/** The words cut off from their heads by a word that is neither punctuation nor below the head. */
function crossingWords(gold: Analysis): number[] {
  return gold.words.flatMap(({ head, tag }, at) => {
    const cuts = (other: number): boolean => gold.words[other].tag !== 'PUNCT' && !descends(gold, other, head);
    if (head === ROOT || tag === 'PUNCT') return [];
    for (let other = Math.min(at, head) + 1; other < Math.max(at, head); other++) if (cuts(other)) return at;
    return [];
  });
}

function movedPhrases(tree: Tree): Tree[] {
  const traces = leavesOf(tree).filter(({ text }) => text.startsWith('*T*'));
  return nodesOf(tree).filter(({ index }) => index && traces.some((trace) => antecedentIndex(trace) === index));
}

const read = (name: string): Analysis[] => readConllu(gunzipSync(readFileSync(`${FOLDER}/${name}`)).toString(), name);

describe.skipIf(FILES.length === 0)('the trees of the treebanks', () => {
  it.each(FILES)('are lawful in %s, with crossing arcs as traces', (name) => {
    let [crossing, traced] = [0, 0];
    for (const gold of read(name)) {
      const tree = project(gold);
      const faults = faultsOf(tree, gold);
      if (faults.length > 0) expect.fail(`${gold.text}: ${faults}`);
      for (const at of crossingWords(gold)) {
        const ranges = movedPhrases(tree).flatMap((node) => rangeOf(node) ?? []);
        crossing++;
        if (ranges.some(({ start, end }) => start <= at && at < end)) traced++;
      }
    }
    // The rest hang from a function word or from part of a name, whose phrase takes in the words between.
    expect(traced).toBeGreaterThanOrEqual(0.9 * crossing);
  });

  it('have the subjects and objects that people marked', () => {
    const golds = read('bosque-dev.conllu.gz');
    expect(agreement(golds, golds, ['SBJ'], ['nsubj', 'csubj'])).toBeGreaterThan(97);
    expect(agreement(golds, golds, ['OBJ'], ['obj', 'ccomp'])).toBeGreaterThan(88);
  });
});
