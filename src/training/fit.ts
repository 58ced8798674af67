import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { batches } from '../model/network.ts';
import { type Example, Learner } from './learner.ts';
import type { Optimiser } from './optimiser.ts';
import { Random } from './random.ts';

export interface Schedule {
  readonly rounds: number;
  readonly rate: number;
  readonly dropout: number;
  readonly seed: number;
  /** A file that is written after each round, and from which an interrupted run goes on. */
  readonly checkpoint?: string;
}

const WARM_UP = 0.02;
const STEADY_UNTIL = 0.3;
// Batches are cut from pools of this many sentences: like lengths are faster, mixed lengths learn better.
const POOL = 160;

function rateAt(progress: number): number {
  return Math.min(progress / WARM_UP, 1, (1 - progress) / (1 - STEADY_UNTIL));
}

/** Trains an initialised network. `examplesOf` gives each round's examples, and `report` hears its mean loss a word. */
export function fit(
  optimiser: Optimiser,
  schedule: Schedule,
  examplesOf: (random: Random, round: number) => Example[],
  report: (round: number, loss: number) => void,
): void {
  const learner = new Learner(optimiser);
  const { checkpoint, rounds } = schedule;
  const first = checkpoint && existsSync(checkpoint) ? restore(optimiser, checkpoint) : 0;
  for (let round = first; round < rounds; round++) {
    const random = new Random(schedule.seed * 1000 + round);
    const examples = random.shuffle(examplesOf(random, round));
    const groups: Example[][] = [];
    let leftover: Example[] = [];
    for (let at = 0; at < examples.length; at += POOL) {
      groups.push(...batches([...leftover, ...examples.slice(at, at + POOL)], ({ input }) => input.length));
      leftover = at + POOL < examples.length ? (groups.pop() ?? []) : [];
    }
    let [loss, words] = [0, 0];
    random.shuffle(groups).forEach((batch, index) => {
      loss += learner.learn(batch, schedule.dropout, random.below(2 ** 30));
      words += optimiser.network.rows;
      optimiser.step(schedule.rate * rateAt((round + (index + 0.5) / groups.length) / rounds), optimiser.network.rows);
    });
    if (checkpoint) {
      writeFileSync(`${checkpoint}.new`, Buffer.concat([Uint8Array.of(round + 1), ...optimiser.memory()]));
      renameSync(`${checkpoint}.new`, checkpoint);
    }
    report(round + 1, loss / words);
  }
}

/** Returns the number of rounds done. */
function restore(optimiser: Optimiser, checkpoint: string): number {
  const saved = readFileSync(checkpoint);
  const [weights, moments] = optimiser.memory();
  if (saved.length !== 1 + weights.length + moments.length) {
    throw new Error(`${checkpoint} belongs to another network: delete it to start again`);
  }
  weights.set(saved.subarray(1, 1 + weights.length));
  moments.set(saved.subarray(1 + weights.length));
  optimiser.network.refresh();
  return saved[0];
}
