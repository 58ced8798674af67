import type { EventFact } from './facts.ts';
import type { Outline } from './outline.ts';

/** Where a run of words lies among the `spaced` keys of its sentence. */
export type WordRange = (first: number, last: number) => Pick<EventFact, 'wordsFrom' | 'wordsLength'>;

/** Keys with a space on each side, so that SQL's LIKE finds whole words. */
export function spaced(keys: readonly string[]): string {
  return ` ${keys.join(' ')} `;
}

/** The content words of a sentence, or of the cells of a row, and where each lies once they are `spaced`. */
export class SentenceWords {
  readonly keys: string[] = [];
  /** For each outline, the position of the space before each of its words, and after the last. */
  readonly #positions = new Map<Outline, number[]>();
  #length = 0;

  constructor(outlines: readonly Outline[]) {
    for (const outline of outlines) {
      const positions = [this.#length];
      for (let index = 0; index < outline.nodes.length; index++) {
        if (outline.isContent(index)) {
          const { key } = outline.term(index);
          this.keys.push(key);
          this.#length += key.length + 1;
        }
        positions.push(this.#length);
      }
      this.#positions.set(outline, positions);
    }
  }

  /** Turns a range of an outline's words into a range of the text; with no outline, any range is the whole. */
  rangeIn(outline: Outline | undefined): WordRange {
    const positions = (outline && this.#positions.get(outline)) ?? [0, this.#length];
    return (first, last) => {
      const from = outline ? positions[first] : 0;
      const to = positions[outline ? Math.min(last + 1, positions.length - 1) : 1];
      return { wordsFrom: from + 1, wordsLength: to - from + 1 };
    };
  }
}
