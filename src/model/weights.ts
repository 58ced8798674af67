import type { Heap, Matrix } from './heap.ts';

/** The sizes of a network. Every width is a multiple of 8. */
export interface Shape {
  /** How many input features, word classes and arc labels there are. */
  readonly features: number;
  readonly classes: number;
  readonly labels: number;
  readonly embedding: number;
  /** The width of each direction of each recurrent layer. */
  readonly hidden: number;
  readonly layers: number;
  /** The width of the projections that score arcs, labels and classes. */
  readonly projection: number;
}

export interface LayerWeights {
  readonly input: Matrix;
  readonly bias: Matrix;
  /** Left to right, then right to left. */
  readonly recurrent: readonly Matrix[];
}

/** The matrices lie one after another in the heap, in the order of `all`, the embeddings first. */
export interface Weights {
  readonly all: readonly Matrix[];
  readonly embeddings: Matrix;
  readonly layers: readonly LayerWeights[];
  readonly top: Matrix;
  readonly topBias: Matrix;
  /** From a word's own embedding to its classes, past the recurrent layers. */
  readonly shortcut: Matrix;
  readonly classes: Matrix;
  readonly labels: Matrix;
  readonly labelBias: Matrix;
}

export const GATES = 3;
export const DISTANCES = 16;

export function roundUp(count: number): number {
  return Math.ceil(count / 8) * 8;
}

export function allocateWeights(heap: Pick<Heap, 'matrix'>, shape: Shape): Weights {
  const { embedding, hidden, projection } = shape;
  const all: Matrix[] = [];
  const matrix = (rows: number, width: number): Matrix => {
    all.push(heap.matrix(rows, width));
    return all[all.length - 1];
  };
  const topWidth = 5 * projection + 2 * DISTANCES;
  return {
    all,
    embeddings: matrix(shape.features, embedding),
    layers: Array.from({ length: shape.layers }, (_, layer) => ({
      input: matrix(layer === 0 ? embedding : 2 * hidden, 2 * GATES * hidden),
      bias: matrix(1, 2 * GATES * hidden),
      recurrent: [matrix(hidden, GATES * hidden), matrix(hidden, GATES * hidden)],
    })),
    top: matrix(2 * hidden, topWidth),
    topBias: matrix(1, topWidth),
    shortcut: matrix(embedding, projection),
    classes: matrix(shape.classes, projection),
    labels: matrix(projection, roundUp(shape.labels)),
    labelBias: matrix(1, roundUp(shape.labels)),
  };
}

/** What the top layer says of each word, as views of one matrix. */
export interface Projections {
  readonly all: Matrix;
  readonly arcDependent: Matrix;
  readonly arcHead: Matrix;
  readonly labelDependent: Matrix;
  readonly labelHead: Matrix;
  readonly word: Matrix;
  /** A word's liking for each distance: to its head, then to its dependents. */
  readonly distances: Matrix;
}

export function projections(all: Matrix, width: number): Projections {
  const part = (index: number): Matrix => all.columns(index * width, width);
  return {
    all,
    arcDependent: part(0),
    arcHead: part(1),
    labelDependent: part(2),
    labelHead: part(3),
    word: part(4),
    distances: all.columns(5 * width, 2 * DISTANCES),
  };
}
