/** FNV-1a. The model keeps only hashes, so it loads without building a table of strings. */
export function hashFeature(feature: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < feature.length; index++) hash = Math.imul(hash ^ feature.charCodeAt(index), 0x01000193);
  return hash | 0;
}

/** The features that have an embedding: a feature's row is the place of its hash in the sorted list. */
export class Vocabulary {
  constructor(readonly hashes: Int32Array) {}

  static of(features: Iterable<string>): Vocabulary {
    return new Vocabulary(Int32Array.from(new Set(Array.from(features, hashFeature))).sort());
  }

  /** The rows of those features that are known. */
  rows(features: readonly string[]): number[] {
    const { hashes } = this;
    const rows: number[] = [];
    for (const feature of features) {
      const hash = hashFeature(feature);
      let low = 0;
      for (let high = hashes.length; low < high; ) {
        const middle = (low + high) >> 1;
        if (hashes[middle] < hash) low = middle + 1;
        else high = middle;
      }
      if (hashes[low] === hash) rows.push(low);
    }
    // A copy has no room to spare, and these are cached by the thousand.
    return rows.slice();
  }
}
