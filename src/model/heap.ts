import { readFileSync } from 'node:fs';
import { packageFile } from '../support/files.ts';
import { lazy } from '../support/lazy.ts';

type Routine =
  | 'packRows'
  | 'packColumns'
  | 'multiply'
  | 'transpose'
  | 'addScaled'
  | 'rectify'
  | 'rectifyBackward'
  | 'expandBytes'
  | 'cell'
  | 'cellBackward'
  | 'dropout'
  | 'adam';

/** The routines of assembly/kernel.ts, which documents their arguments. */
export type Kernel = Record<Routine, (...operands: number[]) => void> & {
  dot(first: number, second: number, count: number): number;
};

/** Rows of floats in a heap. `address` and `stride` are in bytes. */
export class Matrix {
  constructor(
    readonly address: number,
    readonly rows: number,
    readonly width: number,
    readonly stride: number = width * 4,
  ) {}

  row(index: number): number {
    return this.address + index * this.stride;
  }

  columns(first: number, width: number): Matrix {
    return new Matrix(this.address + first * 4, this.rows, width, this.stride);
  }
}

const PAGE = 65_536;
const LINE = 64;
const ZEROS = 4096;
const compiled = lazy(() => new WebAssembly.Module(readFileSync(packageFile('dist', 'kernel.wasm'))));

/** The kernel with a memory of its own. Nothing is freed until the whole heap is garbage. */
export class Heap {
  readonly kernel: Kernel;
  /** The address of a long row of zeros. */
  readonly zeros: number;
  /** The whole memory, indexed by address / 4. Allocating replaces this view. */
  floats = new Float32Array(0);
  top = LINE;
  readonly #memory = new WebAssembly.Memory({ initial: 1 });

  constructor() {
    this.kernel = new WebAssembly.Instance(compiled(), { env: { memory: this.#memory } }).exports as Kernel;
    this.zeros = this.allocate(ZEROS * 4);
  }

  allocate(bytes: number): number {
    const address = this.top;
    this.top += Math.ceil(bytes / LINE) * LINE;
    const missing = this.top - this.#memory.buffer.byteLength;
    if (missing > 0) this.#memory.grow(Math.ceil(missing / PAGE) + 128);
    this.floats = new Float32Array(this.#memory.buffer);
    return address;
  }

  matrix(rows: number, width: number): Matrix {
    return new Matrix(this.allocate(rows * width * 4), rows, width);
  }

  /** The values of a matrix whose rows are adjacent. */
  view({ address, rows, width }: Matrix): Float32Array {
    return this.floats.subarray(address / 4, address / 4 + rows * width);
  }

  copy(to: number, from: number, count: number): void {
    this.floats.copyWithin(to / 4, from / 4, from / 4 + count);
  }

  clear(address: number, count: number): void {
    this.floats.fill(0, address / 4, address / 4 + count);
  }
}
