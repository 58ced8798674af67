import { QuadrilhaError } from '../../support/errors.ts';
import { readBrackets, writeBrackets } from '../../syntax/brackets.ts';
import type { Tree } from '../../syntax/tree.ts';
import { percent } from '../scores/pairs.ts';
import { type Parseval, parseval } from '../scores/parseval.ts';

export interface Judgement {
  readonly text: string;
  /** Undefined when every reading was rejected. */
  readonly tree: Tree | undefined;
}

const TEXT = '# text = ';
const REJECTED = '# rejected';

/** Two lines. All but the tree is comment, so a file of judgements is also a treebank. */
export function writeJudgement({ text, tree }: Judgement): string {
  return `${TEXT}${text.replace(/\s+/g, ' ')}\n${tree ? writeBrackets(tree) : REJECTED}\n`;
}

export function readJudgements(source: string, file = 'input'): Judgement[] {
  const lines = source.split('\n').flatMap((line, index) => (line.trim() ? { line: line.trim(), index } : []));
  const judgements: Judgement[] = [];
  for (let at = 0; at < lines.length; at += 2) {
    const [{ line, index }, verdict] = [lines[at], lines.at(at + 1)];
    const fault = new QuadrilhaError(`${file}:${index + 1}: expected "${TEXT}...", then one tree or "${REJECTED}"`);
    if (!line.startsWith(TEXT) || !verdict || !(verdict.line === REJECTED || verdict.line.startsWith('('))) throw fault;
    const trees = verdict.line === REJECTED ? [] : readTreesAt(verdict.line, file, verdict.index);
    if (trees.length > 1) throw fault;
    judgements.push({ text: line.slice(TEXT.length), tree: trees.at(0) });
  }
  return judgements;
}

function readTreesAt(line: string, file: string, index: number): Tree[] {
  try {
    return readBrackets(line, file);
  } catch {
    // Fails again, now naming the right line.
    return readBrackets('\n'.repeat(index) + line, file);
  }
}

export type JudgementPair = readonly [Judgement, Judgement];

export interface Agreement {
  /** The sentences that both files judge, and those of them that they judge differently. */
  readonly shared: readonly JudgementPair[];
  readonly differences: readonly JudgementPair[];
  /** The percentage of shared sentences that both accept or both reject. */
  readonly observed: number;
  /** Cohen's kappa for that choice. Undefined when chance alone would give full agreement. */
  readonly kappa: number | undefined;
  /** One file's trees scored against the other's, where both accept. */
  readonly brackets: Parseval;
}

export function compareJudgements(first: readonly Judgement[], second: readonly Judgement[]): Agreement {
  const [ones, others] = [first, second].map((file) => new Map(file.map((judgement) => [judgement.text, judgement])));
  const shared = [...ones.values()].flatMap((one): JudgementPair[] => {
    const other = others.get(one.text);
    return other ? [[one, other]] : [];
  });
  if (shared.length === 0) throw new QuadrilhaError('the two files have no sentence in common');
  const share = (holds: (pair: JudgementPair) => unknown): number => shared.filter(holds).length / shared.length;
  const observed = share(([one, other]) => !one.tree === !other.tree);
  const [firstAccepts, secondAccepts] = [0, 1].map((side) => share((pair) => pair[side].tree));
  const chance = firstAccepts * secondAccepts + (1 - firstAccepts) * (1 - secondAccepts);
  const accepted = shared.filter(([one, other]) => one.tree && other.tree);
  const treesOf = (side: number): Tree[] => accepted.flatMap((pair) => pair[side].tree ?? []);
  return {
    shared,
    differences: shared.filter(([one, other]) => writeJudgement(one) !== writeJudgement(other)),
    observed: percent(observed, 1),
    kappa: chance === 1 ? undefined : (observed - chance) / (1 - chance),
    brackets: parseval(treesOf(0), treesOf(1), { punctuation: false }),
  };
}
