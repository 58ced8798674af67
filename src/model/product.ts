import { type Heap, Matrix } from './heap.ts';

/** The longest sum that the kernel's 32-bit accumulators hold, and so the most words in a batch. */
export const MAX_DEPTH = 1024;
// A block of rows is packed and multiplied while it is still in the cache.
const BLOCK = 32;

/** Multiplies by one matrix, held as 16-bit integers. */
export class Product {
  readonly #heap: Heap;
  readonly #packed: number;
  readonly #scales: number;
  readonly #left: number;
  readonly #leftScales: number;
  #depth = 0;
  #width = 0;

  constructor(heap: Heap, maxDepth: number, maxWidth: number) {
    if (maxDepth > MAX_DEPTH) throw new RangeError(`a layer may be ${MAX_DEPTH} wide at most`);
    this.#heap = heap;
    this.#packed = heap.allocate(maxDepth * maxWidth * 2);
    this.#scales = heap.allocate(maxWidth * 4);
    this.#left = heap.allocate(BLOCK * maxDepth * 2);
    this.#leftScales = heap.allocate(BLOCK * 4);
  }

  /** Takes the first `depth` rows of `right` as the right operand. */
  load(right: Matrix, depth: number = right.rows): void {
    this.#depth = depth;
    this.#width = right.width;
    this.#heap.kernel.packColumns(right.address, right.stride, depth, right.width, this.#packed, this.#scales);
  }

  /** out = left × right + addend, for the first `rows` rows. An addend of one row is added to them all. */
  apply(left: Matrix, rows: number, out: Matrix, addend?: Matrix): void {
    const { kernel, zeros } = this.#heap;
    const added = addend?.address ?? zeros;
    const step = addend && addend.rows > 1 ? addend.stride : 0;
    for (let row = 0; row < rows; row += BLOCK) {
      const count = Math.min(BLOCK, rows - row);
      kernel.packRows(left.row(row), left.stride, count, this.#depth, this.#left, this.#leftScales);
      // biome-ignore format: operands, sizes, results
      kernel.multiply(
        this.#left, this.#leftScales, this.#packed, this.#scales,
        count, this.#depth, this.#width,
        added + row * step, step, out.row(row), out.stride,
      );
    }
  }
}

/** The first `rows` rows of `source`, transposed into the space at `address`. */
export function transposed(heap: Heap, source: Matrix, rows: number, address: number): Matrix {
  heap.kernel.transpose(source.address, source.stride, rows, source.width, address);
  return new Matrix(address, source.width, rows);
}
