import { Matrix } from '../model/heap.ts';
import type { Network } from '../model/network.ts';
import type { Random } from './random.ts';

const CLIP = 3;
const DECAY = 0.02;
// A feature is met in few batches, so its embedding takes longer steps.
const EMBEDDING_BOOST = 2;

/** AdamW. Only the embeddings that a batch touched are updated. */
export class Optimiser {
  /** The features whose embeddings have a gradient. */
  readonly touched = new Set<number>();
  /** Three rows laid out like the weights: their gradients and the two moments. */
  readonly #state: Matrix;
  readonly #weights: Matrix;

  /** The first `frozen` columns of the embeddings keep their values. */
  constructor(
    readonly network: Network,
    readonly frozen: number = 0,
  ) {
    const { all } = network.weights;
    const last = all[all.length - 1];
    this.#weights = new Matrix(all[0].address, 1, (last.row(last.rows) - all[0].address) / 4);
    this.#state = network.heap.matrix(3, this.#weights.width);
  }

  gradientOf({ address, rows, width }: Matrix): Matrix {
    return new Matrix(address + this.#state.address - this.#weights.address, rows, width);
  }

  /** The weights and the moments, as live bytes. */
  memory(): Uint8Array[] {
    return [this.#weights, this.#state].map((matrix) => {
      const { buffer, byteOffset, byteLength } = this.network.heap.view(matrix);
      return new Uint8Array(buffer, byteOffset, byteLength);
    });
  }

  initialise(random: Random): void {
    const { heap, weights } = this.network;
    for (const matrix of weights.all.filter(({ rows }) => rows > 1)) {
      const table = matrix === weights.embeddings || matrix === weights.classes;
      const range = table ? 0.08 : Math.sqrt((matrix === weights.top ? 0.5 : 2) / matrix.rows);
      const values = heap.view(matrix);
      for (let at = 0; at < values.length; at++) values[at] = (2 * random.next() - 1) * range;
    }
    this.network.refresh();
  }

  /** Applies and clears the gradients, which are sums over `words` words. */
  step(rate: number, words: number): void {
    const { heap, weights } = this.network;
    const { embeddings } = weights;
    const dense = weights.all[1].address;
    const count = (this.#weights.row(1) - dense) / 4;
    const toGradient = this.#state.address - this.#weights.address;
    const gap = this.#state.stride;
    const norm = Math.sqrt(heap.kernel.dot(dense + toGradient, dense + toGradient, count)) / words;
    const scale = Math.min(1, CLIP / norm) / words;
    heap.kernel.adam(dense, dense + toGradient, gap, count, scale, rate, 1 - rate * DECAY);
    for (const feature of this.touched) {
      const row = embeddings.row(feature) + this.frozen * 4;
      heap.kernel.adam(row, row + toGradient, gap, embeddings.width - this.frozen, scale, rate * EMBEDDING_BOOST, 1);
    }
    this.touched.clear();
    this.network.refresh();
  }
}
