import type { Matrix } from '../model/heap.ts';
import { BATCH_SENTENCES, BATCH_WORDS, type LayerState, type Network, type Noise } from '../model/network.ts';
import { MAX_DEPTH, Product, transposed } from '../model/product.ts';
import { GATES, type Projections, projections, roundUp } from '../model/weights.ts';
import type { Optimiser } from './optimiser.ts';

/** Carries gradients from the top of the network to its weights, undoing `Network.read` stage by stage. */
export class Backward {
  /** The losses add their gradients to these two. */
  readonly top: Projections;
  readonly wordHidden: Matrix;

  readonly #network: Network;
  readonly #product: Product;
  readonly #scratch: number;
  readonly #embedded: Matrix;
  readonly #output: Matrix;
  readonly #hidden: Matrix;
  readonly #previous: Matrix;
  readonly #stepGates: Matrix;
  readonly #stepHidden: Matrix;
  readonly #stepCells: Matrix;

  constructor(readonly optimiser: Optimiser) {
    this.#network = optimiser.network;
    const { heap, shape, top } = optimiser.network;
    this.top = projections(heap.matrix(BATCH_WORDS, top.all.width), shape.projection);
    this.wordHidden = heap.matrix(BATCH_WORDS, shape.projection);
    this.#product = new Product(heap, MAX_DEPTH, MAX_DEPTH);
    this.#scratch = heap.allocate(MAX_DEPTH * MAX_DEPTH * 4);
    this.#embedded = heap.matrix(BATCH_WORDS, shape.embedding);
    this.#output = heap.matrix(BATCH_WORDS, 2 * shape.hidden);
    this.#hidden = heap.matrix(BATCH_WORDS, 2 * shape.hidden);
    this.#previous = heap.matrix(BATCH_WORDS, shape.hidden);
    this.#stepGates = heap.matrix(BATCH_SENTENCES, GATES * shape.hidden);
    this.#stepHidden = heap.matrix(BATCH_SENTENCES, shape.hidden);
    this.#stepCells = heap.matrix(BATCH_SENTENCES, shape.hidden);
  }

  /** `noise` must repeat the masks of the forward pass. Clears `top` and `wordHidden`. */
  run(noise: Noise): void {
    const { heap, weights, layers, embedded, wordHidden, rows } = this.#network;
    const { kernel } = heap;
    kernel.rectifyBackward(this.wordHidden.address, wordHidden.address, rows * wordHidden.width);
    for (let row = 0; row < rows; row++) heap.copy(this.top.word.row(row), this.wordHidden.row(row), wordHidden.width);
    this.linear(embedded, weights.shortcut, undefined, this.wordHidden, this.#embedded);
    this.linear(layers[layers.length - 1].output, weights.top, weights.topBias, this.top.all, this.#output);

    for (let index = layers.length - 1; index >= 0; index--) {
      const { input, bias, recurrent } = weights.layers[index];
      heap.copy(this.#hidden.address, this.#output.address, rows * this.#output.width);
      noise(this.#hidden, index + 1);
      this.#recur(layers[index], recurrent[0], 0);
      this.#recur(layers[index], recurrent[1], 1);
      const [below, gradient] = index > 0 ? [layers[index - 1].output, this.#output] : [embedded, this.#embedded];
      this.linear(below, input, bias, layers[index].gates, gradient, gradient);
    }

    noise(this.#embedded, 0);
    const table = this.optimiser.gradientOf(weights.embeddings);
    this.#network.inputs.flat().forEach((features, row) => {
      for (const feature of features) {
        kernel.addScaled(table.row(feature), table.row(feature), this.#embedded.row(row), 1, table.width);
        this.optimiser.touched.add(feature);
      }
    });
    for (const { address, width } of [this.top.all, this.wordHidden]) heap.clear(address, rows * width);
  }

  /** For `input × weights + bias`, whose gradient is `above`: adds to their gradients, and writes the input's. */
  linear(input: Matrix, weights: Matrix, bias: Matrix | undefined, above: Matrix, out: Matrix, addend?: Matrix): void {
    const { heap, rows } = this.#network;
    this.#addWeightGradient(input, weights, above);
    if (bias) {
      const sum = this.optimiser.gradientOf(bias).address;
      for (let row = 0; row < rows; row++) heap.kernel.addScaled(sum, sum, above.row(row), 1, above.width);
    }
    this.#product.load(transposed(heap, weights, weights.rows, this.#scratch));
    this.#product.apply(above, rows, out, addend);
  }

  #addWeightGradient(input: Matrix, weights: Matrix, above: Matrix): void {
    const { heap, rows } = this.#network;
    const depth = roundUp(rows);
    for (let row = rows; row < depth; row++) {
      heap.clear(input.row(row), input.width);
      heap.clear(above.row(row), above.width);
    }
    const gradient = this.optimiser.gradientOf(weights);
    this.#product.load(above, depth);
    this.#product.apply(transposed(heap, input, depth, this.#scratch), input.width, gradient, gradient);
  }

  #recur({ gates, cells, hidden }: LayerState, weights: Matrix, direction: number): void {
    const network = this.#network;
    const { heap, inputs } = network;
    const width = network.shape.hidden;
    const offset = direction * width * 4;
    const ownGates = gates.columns(direction * GATES * width, GATES * width);
    this.#product.load(transposed(heap, weights, weights.rows, this.#scratch));
    heap.clear(this.#stepHidden.address, inputs.length * width);
    heap.clear(this.#stepCells.address, inputs.length * width);
    let active = 0;
    for (let step = inputs[0].length - 1; step >= 0; step--) {
      while (active < inputs.length && inputs[active].length > step) active++;
      for (let sentence = 0; sentence < active; sentence++) {
        const row = network.rowAt(sentence, direction, step);
        const before = row + 2 * direction - 1;
        heap.kernel.cellBackward(
          ownGates.row(row),
          step > 0 ? cells.row(before) + offset : heap.zeros,
          cells.row(row) + offset,
          this.#hidden.row(row) + offset,
          this.#stepHidden.row(sentence),
          this.#stepCells.row(sentence),
          width,
        );
        heap.copy(this.#stepGates.row(sentence), ownGates.row(row), ownGates.width);
        heap.copy(this.#previous.row(row), step > 0 ? hidden.row(before) + offset : heap.zeros, width);
      }
      if (step > 0) this.#product.apply(this.#stepGates, active, this.#stepHidden);
    }
    this.#addWeightGradient(this.#previous, weights, ownGates);
  }
}
