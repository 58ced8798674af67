import { Heap, type Matrix } from './heap.ts';
import { MAX_DEPTH, Product } from './product.ts';
import {
  allocateWeights,
  DISTANCES,
  GATES,
  type Projections,
  projections,
  type Shape,
  type Weights,
} from './weights.ts';

export const BATCH_WORDS = MAX_DEPTH;
export const BATCH_SENTENCES = 256;

/** For each word of a sentence, the rows of its features in the embedding table. */
export type Input = readonly (readonly number[])[];

/** Called on each stage's input before it is used: training drops values out here. */
export type Noise = (values: Matrix, stage: number) => void;

export interface LayerState {
  readonly gates: Matrix;
  readonly cells: Matrix;
  readonly hidden: Matrix;
  /** `hidden`, plus the layer's input in all layers but the first. */
  readonly output: Matrix;
}

const BUCKET_LIMITS = [1, 2, 3, 5, 9, 19, Infinity];
/** Indexed by head - dependent + BATCH_WORDS. Bucket 0 is the root's. */
export const DISTANCE_BUCKETS = Uint8Array.from({ length: 2 * BATCH_WORDS }, (_, index) => {
  const distance = index - BATCH_WORDS;
  if (distance === 0) return 0;
  return 1 + 2 * BUCKET_LIMITS.findIndex((limit) => Math.abs(distance) <= limit) + (distance > 0 ? 1 : 0);
});

/**
 * Stacked bidirectional LSTMs over summed feature embeddings. After `read`, every word of the batch has a row, and
 * the scoring methods answer from those rows. A sentence's scores do not depend on the rest of its batch.
 */
export class Network {
  readonly heap = new Heap();
  readonly weights: Weights;
  readonly embedded: Matrix;
  readonly layers: readonly LayerState[];
  readonly top: Projections;
  readonly wordHidden: Matrix;
  readonly arcHidden: Matrix;
  readonly labelScores: Matrix;
  /** The batch: its sentences, the first row of each, and the number of rows. */
  inputs: readonly Input[] = [];
  starts: number[] = [];
  rows = 0;

  readonly #products = new Map<Matrix, Product>();
  readonly #state: Matrix;
  readonly #recurrent: Matrix;

  constructor(readonly shape: Shape) {
    const { heap } = this;
    const weights = allocateWeights(heap, shape);
    const batch = (width: number): Matrix => heap.matrix(BATCH_WORDS, width);
    this.weights = weights;
    this.embedded = batch(shape.embedding);
    this.layers = weights.layers.map(({ input }) => ({
      gates: batch(input.width),
      cells: batch(2 * shape.hidden),
      hidden: batch(2 * shape.hidden),
      output: batch(2 * shape.hidden),
    }));
    this.top = projections(batch(weights.top.width), shape.projection);
    this.wordHidden = batch(shape.projection);
    this.arcHidden = batch(shape.projection);
    this.labelScores = batch(weights.labels.width);
    this.#state = heap.matrix(BATCH_SENTENCES, shape.hidden);
    this.#recurrent = heap.matrix(BATCH_SENTENCES, GATES * shape.hidden);
    const layerFactors = weights.layers.flatMap(({ input, recurrent }) => [input, ...recurrent]);
    for (const matrix of [...layerFactors, weights.top, weights.shortcut, weights.labels]) {
      this.#products.set(matrix, new Product(heap, matrix.rows, matrix.width));
    }
  }

  /** Must follow any change to the weights. */
  refresh(): void {
    for (const [matrix, product] of this.#products) product.load(matrix);
  }

  /** Takes a batch from `batches`: within the limits, the longest sentence first. */
  read(inputs: readonly Input[], noise?: Noise): void {
    const { weights, wordHidden } = this;
    const { kernel } = this.heap;
    this.#embed(inputs);
    let below = this.embedded;
    noise?.(below, 0);
    this.layers.forEach((layer, index) => {
      const { input, bias, recurrent } = weights.layers[index];
      this.#times(below, this.rows, input, layer.gates, bias);
      this.#recur(layer, recurrent[0], 0);
      this.#recur(layer, recurrent[1], 1);
      const count = this.rows * layer.hidden.width;
      this.heap.copy(layer.output.address, layer.hidden.address, count);
      noise?.(layer.output, index + 1);
      if (index > 0) kernel.addScaled(layer.output.address, layer.output.address, below.address, 1, count);
      below = layer.output;
    });
    this.#times(below, this.rows, weights.top, this.top.all, weights.topBias);
    this.#times(this.embedded, this.rows, weights.shortcut, wordHidden, this.top.word);
    for (let row = 0; row < this.rows; row++)
      kernel.rectify(wordHidden.row(row), wordHidden.row(row), this.heap.zeros, wordHidden.width);
  }

  classScore(row: number, wordClass: number): number {
    return this.heap.kernel.dot(this.wordHidden.row(row), this.weights.classes.row(wordClass), this.wordHidden.width);
  }

  /** The index in `candidates` of the class that suits the word best. */
  choose(row: number, candidates: readonly number[]): number {
    let [best, bestScore] = [0, -Infinity];
    for (let index = 0; index < candidates.length && candidates.length > 1; index++) {
      const score = this.classScore(row, candidates[index]);
      if (score > bestScore) {
        best = index;
        bestScore = score;
      }
    }
    return best;
  }

  /** Fills `out[dependent * length + head]` for one sentence. A word that heads itself is the root. */
  scoreArcs(sentence: number, out: Float32Array): void {
    const { kernel, floats } = this.heap;
    const { arcDependent, arcHead, distances } = this.top;
    const start = this.starts[sentence];
    const { length } = this.inputs[sentence];
    for (let dependent = 0; dependent < length; dependent++) {
      const query = arcDependent.row(start + dependent);
      const toHead = distances.row(start + dependent) >> 2;
      for (let head = 0; head < length; head++) {
        const bucket = DISTANCE_BUCKETS[head - dependent + BATCH_WORDS];
        const liking = floats[toHead + bucket] + floats[(distances.row(start + head) >> 2) + DISTANCES + bucket];
        out[dependent * length + head] = liking + kernel.dot(query, arcHead.row(start + head), arcHead.width);
      }
    }
  }

  /** Given each sentence's heads (negative for a root), returns the scores, `labelScores.width` for each row. */
  scoreLabels(heads: readonly ArrayLike<number>[]): Float32Array {
    const { arcHidden, top, weights } = this;
    heads.forEach((ofSentence, sentence) => {
      const start = this.starts[sentence];
      for (let word = 0; word < ofSentence.length; word++) {
        const head = ofSentence[word] < 0 ? this.heap.zeros : top.labelHead.row(start + ofSentence[word]);
        const row = start + word;
        this.heap.kernel.rectify(arcHidden.row(row), top.labelDependent.row(row), head, arcHidden.width);
      }
    });
    this.#times(arcHidden, this.rows, weights.labels, this.labelScores, weights.labelBias);
    return this.heap.view(this.labelScores);
  }

  /** The row that a direction (0 forwards, 1 backwards) visits at a step. */
  rowAt(sentence: number, direction: number, step: number): number {
    return this.starts[sentence] + (direction === 0 ? step : this.inputs[sentence].length - 1 - step);
  }

  #times(left: Matrix, rows: number, right: Matrix, out: Matrix, addend?: Matrix): void {
    this.#products.get(right)?.apply(left, rows, out, addend);
  }

  #embed(inputs: readonly Input[]): void {
    const { kernel, zeros } = this.heap;
    const { embedded, weights } = this;
    [this.inputs, this.starts, this.rows] = [inputs, [], 0];
    for (const input of inputs) {
      this.starts.push(this.rows);
      for (const features of input) {
        const sum = embedded.row(this.rows++);
        if (features.length === 0) this.heap.clear(sum, embedded.width);
        for (let index = 0; index < features.length; index++) {
          kernel.addScaled(sum, index === 0 ? zeros : sum, weights.embeddings.row(features[index]), 1, embedded.width);
        }
      }
    }
  }

  #recur({ gates, cells, hidden }: LayerState, weights: Matrix, direction: number): void {
    const { kernel, zeros } = this.heap;
    const width = this.shape.hidden;
    const offset = direction * width * 4;
    let active = this.inputs.length;
    for (let step = 0; step < this.inputs[0].length; step++) {
      while (this.inputs[active - 1].length <= step) active--;
      if (step > 0) this.#times(this.#state, active, weights, this.#recurrent);
      for (let sentence = 0; sentence < active; sentence++) {
        const row = this.rowAt(sentence, direction, step);
        kernel.cell(
          gates.row(row) + GATES * offset,
          step > 0 ? this.#recurrent.row(sentence) : zeros,
          step > 0 ? cells.row(row + 2 * direction - 1) + offset : zeros,
          cells.row(row) + offset,
          hidden.row(row) + offset,
          this.#state.row(sentence),
          width,
        );
      }
    }
  }
}

/** Groups items of like length into batches that `Network.read` accepts. No item may be empty or overlong. */
export function batches<Item>(items: readonly Item[], lengthOf: (item: Item) => number): Item[][] {
  const groups: Item[][] = [];
  let words = Infinity;
  for (const item of items.toSorted((first, second) => lengthOf(second) - lengthOf(first))) {
    if (words + lengthOf(item) > BATCH_WORDS || groups[groups.length - 1].length === BATCH_SENTENCES) {
      groups.push([]);
      words = 0;
    }
    groups[groups.length - 1].push(item);
    words += lengthOf(item);
  }
  return groups;
}
