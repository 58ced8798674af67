import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TreebankParser } from '../../src/lab/index.ts';
import { inventoryOf } from '../../src/lab/learning/inventory.ts';
import { decodeModel, encodeModel } from '../../src/model/model-file.ts';
import { Network } from '../../src/model/network.ts';
import { Vocabulary } from '../../src/model/vocabulary.ts';
import { QuadrilhaError } from '../../src/support/errors.ts';
import { orRefusal } from '../lab/helpers.ts';
import { damaged, SEEDED } from './damage.ts';

const shape = { features: 2, classes: 3, labels: 2, embedding: 8, hidden: 8, layers: 1, projection: 8 };
const model = { network: new Network(shape), vocabulary: Vocabulary.of(['a', 'b']), names: inventoryOf([]) };
const FILES: readonly (readonly [string, Buffer, (file: Buffer, name: string) => unknown])[] = [
  ['network', encodeModel(model), decodeModel],
  ['treebank parser', new TreebankParser([model]).encode(), TreebankParser.decode],
];

test.each(FILES)('the file of a %s is refused when cut, lengthened or changed', (_, file, decode) => {
  decode(file, 'file');
  const place = fc.oneof(fc.nat(24), fc.nat(file.length - 1));
  const spoiled = fc.oneof(
    place.map((at) => file.subarray(0, at)),
    fc.uint8Array({ minLength: 1 }).map((bytes) => Buffer.concat([file, bytes])),
    fc.tuple(place, fc.nat(7)).map(([at, bit]) => Buffer.from(file).fill(file[at] ^ (1 << bit), at, at + 1)),
  );
  fc.assert(
    fc.property(spoiled, (bytes) => void expect(() => decode(bytes, 'file')).toThrow(QuadrilhaError)),
    SEEDED,
  );
});

test('a header that does not describe the weights is refused, even under a good checksum', () => {
  const good = encodeModel(model);
  const end = 12 + good.readUInt32LE(8);
  const property = fc.property(damaged(good.toString('utf8', 12, end)), (header) => {
    const file = Buffer.concat([good.subarray(0, 12), Buffer.from(header), good.subarray(end)]);
    file.writeUInt32LE(Buffer.byteLength(header), 8);
    file.writeUInt32LE(crc32(file.subarray(8)), 4);
    expect(orRefusal(/não tem o formato/, () => decodeModel(file, 'file'))?.network.shape ?? shape).toMatchObject(
      shape,
    );
  });
  fc.assert(property, SEEDED);
});
