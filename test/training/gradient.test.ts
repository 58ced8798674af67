import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Network } from '../../src/model/network.ts';
import { fit } from '../../src/training/fit.ts';
import { Learner } from '../../src/training/learner.ts';
import { Optimiser } from '../../src/training/optimiser.ts';
import { Random } from '../../src/training/random.ts';

function tinyOptimiser() {
  const shape = { features: 20, classes: 5, labels: 3, embedding: 8, hidden: 16, layers: 3, projection: 16 };
  const optimiser = new Optimiser(new Network(shape));
  optimiser.initialise(new Random(1));
  return optimiser;
}

function examples(random = new Random(2)) {
  return [7, 5, 5, 2].map((length) => {
    const each = (make) => Array.from({ length }, (_, word) => make(word));
    return {
      input: each(() => [random.below(20), random.below(20)]),
      choices: each((word) => ({ word, candidates: [0, 2, 4], answer: 2 * random.below(3) })),
      heads: each((word) => (word === 0 ? -1 : random.below(word))),
      labels: each((word) => (word === 0 ? -1 : random.below(3))),
    };
  });
}

test("each matrix's gradient predicts the change in the loss", () => {
  const optimiser = tinyOptimiser();
  const { network } = optimiser;
  const learner = new Learner(optimiser);
  const { heap, weights } = network;
  heap.view(weights.embeddings).set(heap.view(weights.embeddings).map((value) => value * 12));
  const batch = examples();
  learner.learn(batch, 0.2, 5);
  const gradients = weights.all.map((matrix) => heap.view(optimiser.gradientOf(matrix)).slice());

  weights.all.forEach((matrix, index) => {
    const [original, norm, step] = [heap.view(matrix).slice(), Math.hypot(...gradients[index]), 0.05];
    const lossAt = (distance) => {
      heap.view(matrix).set(original.map((value, at) => value + (distance * gradients[index][at]) / norm));
      network.refresh();
      return learner.learn(batch, 0.2, 5);
    };
    const slope = (lossAt(step) - lossAt(-step)) / (2 * step);
    lossAt(0);
    expect(Math.abs(slope / norm - 1), `matrix ${index}`).toBeLessThan(0.08);
  });
});

test('training lowers the loss, and an interrupted run ends with the same weights', () => {
  const schedule = { rounds: 30, rate: 0.02, dropout: 0.1, seed: 1 };
  const [whole, resumed, losses] = [tinyOptimiser(), tinyOptimiser(), []];
  const sameExamples = () => examples();
  fit(whole, schedule, sameExamples, (_, loss) => losses.push(loss));
  expect(losses.at(-1)).toBeLessThan(losses[0] / 2);

  const checkpoint = join(mkdtempSync(join(tmpdir(), 'quadrilha-')), 'checkpoint');
  const interrupt = (round) => {
    if (round === 11) throw new Error('interrupted');
  };
  expect(() => fit(tinyOptimiser(), { ...schedule, checkpoint }, sameExamples, interrupt)).toThrow('interrupted');
  fit(resumed, { ...schedule, checkpoint }, sameExamples, interrupt);
  expect(Buffer.compare(resumed.memory()[0], whole.memory()[0])).toBe(0);
});
