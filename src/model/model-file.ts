import { crc32 } from 'node:zlib';
import { QuadrilhaError } from '../support/errors.ts';
import { Matrix } from './heap.ts';
import { Network } from './network.ts';
import { MAX_DEPTH } from './product.ts';
import { Vocabulary } from './vocabulary.ts';
import { allocateWeights, type Shape } from './weights.ts';

/** A trained network, with the names that its user gives to its classes and labels. */
export interface Model<Names> {
  readonly network: Network;
  readonly vocabulary: Vocabulary;
  readonly names: Names;
}

// Layout, little-endian: MAGIC, a CRC-32 of the rest, the length of the JSON header, the header, the features'
// hashes, and for each matrix a 32-bit scale for each row and then a signed byte for each weight.
const MAGIC = 'QDM1';
const PREAMBLE = 12;
const CHUNK_ROWS = 1024;

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

export function encodeModel<Names>({ network, vocabulary, names }: Model<Names>): Buffer {
  const header = Buffer.from(JSON.stringify({ shape: network.shape, names }));
  const parts = [Buffer.alloc(PREAMBLE, MAGIC), header, bytesOf(vocabulary.hashes)];
  for (const matrix of network.weights.all) {
    const values = network.heap.view(matrix);
    const scales = new Float32Array(matrix.rows);
    for (let at = 0; at < values.length; at++) {
      const row = Math.floor(at / matrix.width);
      scales[row] = Math.max(scales[row], Math.abs(values[at]) / 127);
    }
    const bytes = new Int8Array(values.length).map((_, at) =>
      Math.round(values[at] / scales[Math.floor(at / matrix.width)]),
    );
    parts.push(bytesOf(scales), bytesOf(bytes));
  }
  const file = Buffer.concat(parts);
  file.writeUInt32LE(header.length, 8);
  file.writeUInt32LE(crc32(file.subarray(8)), 4);
  return file;
}

/** Undefined unless the header describes a network that the kernel can run, in exactly the bytes that follow it. */
function readHeader<Names>(bytes: Buffer, following: number): { shape: Shape; names: Names } | undefined {
  try {
    const header = JSON.parse(bytes.toString()) as { shape: Shape; names: Names };
    const { features, classes, labels, embedding, hidden, layers, projection } = header.shape;
    const small = [embedding, 2 * hidden, layers, projection];
    if (![features, classes, labels, ...small].every((size) => Number.isInteger(size) && size >= 0)) return undefined;
    if (small.some((size) => size > MAX_DEPTH)) return undefined;
    const { all } = allocateWeights({ matrix: (rows, width) => new Matrix(0, rows, width) }, header.shape);
    const size = all.reduce((sum, { rows, width }) => sum + rows * (4 + width), 4 * features);
    return size === following ? header : undefined;
  } catch {
    return undefined;
  }
}

export function decodeModel<Names>(file: Buffer, name: string): Model<Names> {
  if (file.length < PREAMBLE || file.toString('latin1', 0, 4) !== MAGIC) {
    throw new QuadrilhaError(`${name} não é um modelo do Quadrilha.`);
  }
  if (file.readUInt32LE(4) !== crc32(file.subarray(8))) throw new QuadrilhaError(`O modelo ${name} está corrompido.`);
  let offset = PREAMBLE;
  const take = (length: number): Buffer => {
    offset += length;
    return file.subarray(offset - length, offset);
  };
  const header = readHeader<Names>(take(file.readUInt32LE(8)), file.length - offset);
  if (!header) throw new QuadrilhaError(`O modelo ${name} não tem o formato que esta versão do Quadrilha lê.`);
  const { shape, names } = header;
  const hashes = new Int32Array(shape.features);
  bytesOf(hashes).set(take(hashes.byteLength));

  const network = new Network(shape);
  const { heap, weights } = network;
  const scalesAt = heap.allocate(CHUNK_ROWS * 4);
  const valuesAt = heap.allocate(CHUNK_ROWS * Math.max(...weights.all.map(({ width }) => width)));
  const memory = bytesOf(heap.floats);
  for (const matrix of weights.all) {
    const scales = take(matrix.rows * 4);
    for (let row = 0; row < matrix.rows; row += CHUNK_ROWS) {
      const rows = Math.min(CHUNK_ROWS, matrix.rows - row);
      memory.set(scales.subarray(row * 4, (row + rows) * 4), scalesAt);
      memory.set(take(rows * matrix.width), valuesAt);
      heap.kernel.expandBytes(valuesAt, scalesAt, rows, matrix.width, matrix.row(row));
    }
  }
  network.refresh();
  return { network, vocabulary: new Vocabulary(hashes), names };
}
