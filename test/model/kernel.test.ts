import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../src/model/heap.ts';
import { MAX_DEPTH, Product, transposed } from '../../src/model/product.ts';
import { Random } from '../../src/training/random.ts';

function filled(heap, rows, width, value) {
  const matrix = heap.matrix(rows, width);
  heap.view(matrix).set(Array.from({ length: rows * width }, value));
  return matrix;
}

const eights = fc.integer({ min: 1, max: 6 }).map((count) => count * 8);

test('the integer product agrees with a plain loop', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 70 }),
    eights,
    eights,
    fc.nat(),
    (rows, depth, width, seed) => {
      const [heap, random] = [new Heap(), new Random(seed)];
      const noise = () => 2 * random.next() - 1;
      const [left, right] = [filled(heap, rows, depth, noise), filled(heap, depth, width, noise)];
      const [bias, out] = [filled(heap, 1, width, noise), heap.matrix(rows, width)];
      const product = new Product(heap, depth, width);
      product.load(right);
      product.apply(left, rows, out, bias);
      const [a, b, c] = [left, right, bias].map((matrix) => heap.view(matrix));
      const errors = heap.view(out).map((value, at) => {
        let sum = c[at % width];
        for (let k = 0; k < depth; k++) sum += a[Math.floor(at / width) * depth + k] * b[k * width + (at % width)];
        return Math.abs(value - sum);
      });
      expect(Math.max(...errors)).toBeLessThan(0.01);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('the deepest product does not overflow', () => {
  const heap = new Heap();
  const [left, right] = [filled(heap, 1, MAX_DEPTH, () => 1), filled(heap, MAX_DEPTH, 8, () => -1)];
  const [product, out] = [new Product(heap, MAX_DEPTH, 8), heap.matrix(1, 8)];
  product.load(right);
  product.apply(left, 1, out);
  expect(heap.view(out)[0]).toBeCloseTo(-MAX_DEPTH, 2);
});

test('transposing swaps rows and columns', () => {
  const heap = new Heap();
  const source = filled(heap, 8, 16, (_, at) => at);
  const result = transposed(heap, source, 8, heap.allocate(8 * 16 * 4));
  expect([...heap.view(result)]).toEqual(Array.from({ length: 128 }, (_, at) => (at % 8) * 16 + (at >> 3)));
});

test('dropout removes its share and keeps the mean', () => {
  const heap = new Heap();
  const values = filled(heap, 100, 200, () => 1);
  heap.kernel.dropout(values.address, 20_000, 0.25, 7);
  expect(heap.view(values).filter((value) => value === 0).length / 20_000).toBeCloseTo(0.25, 1);
  expect(heap.view(values).reduce((sum, value) => sum + value) / 20_000).toBeCloseTo(1, 1);
});
