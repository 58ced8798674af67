import { Heap, type Matrix } from '../model/heap.ts';
import { Random } from './random.ts';

/** Running text as numbered forms, with -1 between sentences, and each form's feature rows and count. */
export interface NumberedText {
  readonly stream: Int32Array;
  readonly rows: readonly (readonly number[])[];
  readonly counts: readonly number[];
}

const OFFSETS = [-2, -1, 1, 2];
const NEGATIVES = 3;
const PASSES = 4;
const RATE = 0.06;
/** Forms commoner than this share of the text are skipped at times: they need no more practice. */
const COMMON = 2e-4;
/** Forms are numbered from the commonest, and all those past this many are one to their neighbours. */
const CONTEXTS = 20_000;
const TARGET_SPREAD = 0.6;

/**
 * Skip-gram with a separate output table for each offset, which makes vectors syntactic (Ling and others, 2015), and
 * a form as the mean of its features, which covers unseen words (Bojanowski and others, 2017). Fills `table`.
 */
export function learnWordVectors({ stream, rows, counts }: NumberedText, heap: Heap, table: Matrix): void {
  const random = new Random(2);
  const own = new Heap();
  const { kernel } = own;
  const { width } = table;
  const [vectors, contexts] = [own.matrix(table.rows, width), own.matrix(OFFSETS.length * (CONTEXTS + 2), width)];
  const [word, change] = [own.allocate(width * 4), own.allocate(width * 4)];
  own.view(vectors).set(own.view(vectors).map(() => (random.next() - 0.5) / 10));
  const noise = counts
    .slice(0, CONTEXTS)
    .flatMap((count, form) => new Array<number>(Math.ceil(count ** 0.75 / 4)).fill(form + 1));
  const sum = (form: number, factor: number): void => {
    own.clear(word, width);
    for (const row of rows[form]) kernel.addScaled(word, word, vectors.row(row), factor, width);
  };

  for (let step = 0; step < PASSES * stream.length; step++) {
    const at = step % stream.length;
    const form = stream[at];
    if (form < 0 || !random.chance(Math.sqrt((COMMON * stream.length) / counts[form]))) continue;
    const rate = RATE * (1 - step / (PASSES * stream.length));
    sum(form, 1 / rows[form].length);
    own.clear(change, width);
    for (let side = 0; side < OFFSETS.length; side++) {
      const neighbour = Math.min(stream[at + OFFSETS[side]] ?? -1, CONTEXTS) + 1;
      for (let sample = 0; sample <= NEGATIVES; sample++) {
        const context = contexts.row((sample === 0 ? neighbour : random.pick(noise)) * OFFSETS.length + side);
        const error = rate * ((sample === 0 ? 1 : 0) - 1 / (1 + Math.exp(-kernel.dot(word, context, width))));
        kernel.addScaled(change, change, context, error, width);
        kernel.addScaled(context, context, word, error, width);
      }
    }
    for (const row of rows[form]) kernel.addScaled(vectors.row(row), vectors.row(row), change, 1, width);
  }

  // The network adds a form's features up, and learns best when those sums have a moderate spread.
  const sample = Math.min(rows.length, CONTEXTS);
  let squares = 0;
  for (let form = 0; form < sample; form++) {
    sum(form, 1);
    squares += kernel.dot(word, word, width);
  }
  const factor = TARGET_SPREAD / Math.sqrt(squares / sample / width);
  const values = own.view(vectors).map((value) => value * factor);
  for (let row = 0; row < table.rows; row++) {
    heap.floats.set(values.subarray(row * width, (row + 1) * width), table.row(row) / 4);
  }
}
