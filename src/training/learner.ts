import type { Matrix } from '../model/heap.ts';
import { BATCH_WORDS, DISTANCE_BUCKETS, type Input, type Network, type Noise } from '../model/network.ts';
import { DISTANCES } from '../model/weights.ts';
import { Backward } from './backward.ts';
import type { Optimiser } from './optimiser.ts';

/** One word should prefer the class `answer` among `candidates`, which include it. */
export interface Choice {
  readonly word: number;
  readonly candidates: readonly number[];
  readonly answer: number;
}

export interface Example {
  readonly input: Input;
  readonly choices: readonly Choice[];
  /** Each word's head (negative for the root) and label (negative to teach none); empty to teach no arcs. */
  readonly heads: readonly number[];
  readonly labels: readonly number[];
}

// Most candidates have next to no probability, and their gradients are not worth the time.
const NEGLIGIBLE = 10;
// Adding a constant to all scores changes no probability, so nothing else stops the scores from drifting.
const ANCHOR = 1e-4;

/**
 * Turns scores into the gradient of their cross-entropy, and returns that loss. Negligible candidates are dropped
 * before normalising: Adam would blow any bias in the gradient's sum up into a steady drift.
 */
function softmaxLoss(scores: Float32Array, start: number, count: number, answer: number): number {
  let peak = -Infinity;
  for (let at = start; at < start + count; at++) peak = Math.max(peak, scores[at]);
  const shortfall = peak - scores[start + answer];
  let sum = 0;
  for (let at = start; at < start + count; at++) {
    scores[at] = scores[at] < peak - NEGLIGIBLE ? 0 : Math.exp(scores[at] - peak);
    sum += scores[at];
  }
  const level = peak + Math.log(sum);
  for (let at = start; at < start + count; at++) scores[at] *= (1 + 2 * ANCHOR * level) / sum;
  scores[start + answer] -= 1;
  return shortfall + Math.log(sum) + ANCHOR * level * level;
}

/** The losses of a batch, and their gradients. */
export class Learner {
  readonly #network: Network;
  readonly #backward: Backward;
  readonly #arcHidden: Matrix;
  readonly #scores = new Float32Array(BATCH_WORDS * BATCH_WORDS);

  constructor(readonly optimiser: Optimiser) {
    this.#network = optimiser.network;
    this.#backward = new Backward(optimiser);
    this.#arcHidden = this.#network.heap.matrix(BATCH_WORDS, this.#network.shape.projection);
  }

  /** Adds the batch's gradients to the optimiser's, and returns its summed loss. */
  learn(batch: readonly Example[], dropout: number, seed: number): number {
    const network = this.#network;
    const noise: Noise = ({ address, width }, stage) =>
      network.heap.kernel.dropout(address, network.rows * width, dropout, seed + (stage << 24));
    network.read(
      batch.map(({ input }) => input),
      noise,
    );
    let loss = this.#labelLoss(batch);
    batch.forEach(({ heads, choices }, sentence) => {
      if (heads.length > 0) loss += this.#arcLoss(sentence, heads);
      for (const choice of choices) loss += this.#choiceLoss(network.starts[sentence] + choice.word, choice);
    });
    this.#backward.run(noise);
    return loss;
  }

  #add(sum: number, source: number, factor: number): void {
    this.#network.heap.kernel.addScaled(sum, sum, source, factor, this.#network.shape.projection);
  }

  #choiceLoss(row: number, { candidates, answer }: Choice): number {
    const { weights, wordHidden } = this.#network;
    const scores = this.#scores;
    for (let at = 0; at < candidates.length; at++) scores[at] = this.#network.classScore(row, candidates[at]);
    const loss = softmaxLoss(scores, 0, candidates.length, candidates.indexOf(answer));
    const classes = this.optimiser.gradientOf(weights.classes);
    for (let at = 0; at < candidates.length; at++) {
      if (scores[at] === 0) continue;
      this.#add(this.#backward.wordHidden.row(row), weights.classes.row(candidates[at]), scores[at]);
      this.#add(classes.row(candidates[at]), wordHidden.row(row), scores[at]);
    }
    return loss;
  }

  #arcLoss(sentence: number, heads: readonly number[]): number {
    const { top, heap, starts } = this.#network;
    const gradient = this.#backward.top;
    const [start, length, scores] = [starts[sentence], heads.length, this.#scores];
    this.#network.scoreArcs(sentence, scores);
    let loss = 0;
    for (let word = 0; word < length; word++) {
      loss += softmaxLoss(scores, word * length, length, heads[word] < 0 ? word : heads[word]);
      for (let head = 0; head < length; head++) {
        const error = scores[word * length + head];
        if (error === 0) continue;
        this.#add(gradient.arcDependent.row(start + word), top.arcHead.row(start + head), error);
        this.#add(gradient.arcHead.row(start + head), top.arcDependent.row(start + word), error);
        const bucket = DISTANCE_BUCKETS[head - word + BATCH_WORDS];
        heap.floats[gradient.distances.row(start + word) / 4 + bucket] += error;
        heap.floats[gradient.distances.row(start + head) / 4 + DISTANCES + bucket] += error;
      }
    }
    return loss;
  }

  #labelLoss(batch: readonly Example[]): number {
    const network = this.#network;
    const { arcHidden, labelScores, weights, starts, shape } = network;
    const scores = network.scoreLabels(batch.map(({ heads }) => heads));
    let loss = 0;
    batch.forEach(({ input, labels }, sentence) => {
      for (let word = 0; word < input.length; word++) {
        const at = (starts[sentence] + word) * labelScores.width;
        const taught = labels[word] >= 0;
        if (taught) loss += softmaxLoss(scores, at, shape.labels, labels[word]);
        scores.fill(0, taught ? at + shape.labels : at, at + labelScores.width);
      }
    });
    this.#backward.linear(arcHidden, weights.labels, weights.labelBias, labelScores, this.#arcHidden);
    network.heap.kernel.rectifyBackward(this.#arcHidden.address, arcHidden.address, network.rows * arcHidden.width);
    const { labelDependent, labelHead } = this.#backward.top;
    batch.forEach(({ heads }, sentence) => {
      heads.forEach((head, word) => {
        const source = this.#arcHidden.row(starts[sentence] + word);
        this.#add(labelDependent.row(starts[sentence] + word), source, 1);
        if (head >= 0) this.#add(labelHead.row(starts[sentence] + head), source, 1);
      });
    });
    return loss;
  }
}
