/** The words of a sentence that were corrected or forgotten, by their offsets in its text. */
export interface Retracted {
  readonly sentenceId: number;
  readonly first: number;
  readonly last: number;
}

/** The same, by the text alone: which of the `copies` of a sentence, from 0. */
export interface Quotation {
  readonly sentence: string;
  readonly copies: number;
  readonly copy: number;
  readonly first: number;
  readonly last: number;
}

interface StoredSentence {
  readonly id: number;
  readonly text: string;
}

/** How many letters around a phrase must still be there, when its sentence is not. The first that is found holds. */
const SURROUNDINGS = [Infinity, 24, 8, 0];

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '');
}

/** The offset in a text of each code unit of its `lettersOf`. */
function offsetsOf(text: string): number[] {
  return [...text.matchAll(/[\p{L}\p{N}]/gu)].flatMap(({ 0: letter, index }) =>
    letter.length > 1 ? [index, index + 1] : index,
  );
}

/** Finds quoted phrases in a source's sentences, however those are now cut, spaced and punctuated. */
export class SpanFinder {
  /** The letters of all the sentences, and where each sentence's letters end. */
  readonly #letters: string;
  readonly #ends: number[];

  constructor(readonly sentences: readonly StoredSentence[]) {
    const letters = sentences.map(({ text }) => lettersOf(text));
    let end = 0;
    this.#letters = letters.join('');
    this.#ends = letters.map(({ length }) => {
      end += length;
      return end;
    });
  }

  /** In doubt between places it gives them all, since what was corrected must not come back. */
  find({ sentence, copies, copy, first, last }: Quotation): Retracted[] {
    const same = this.sentences.filter(({ text }) => text === sentence);
    if (same.length === copies) return [{ sentenceId: same[copy].id, first, last }];
    const [before, phrase, after] = [sentence.slice(0, first), sentence.slice(first, last), sentence.slice(last)].map(
      lettersOf,
    );
    for (const reach of phrase ? SURROUNDINGS : []) {
      const lead = before.slice(Math.max(0, before.length - reach));
      const sought = lead + phrase + after.slice(0, reach);
      const spans: Retracted[] = [];
      for (let at = this.#letters.indexOf(sought); at >= 0; at = this.#letters.indexOf(sought, at + 1))
        spans.push(...this.#spans(at + lead.length, at + lead.length + phrase.length));
      if (spans.length > 0) return spans;
    }
    return [];
  }

  #spans(from: number, to: number): Retracted[] {
    return this.sentences.flatMap(({ id, text }, index) => {
      const [start, end] = [this.#ends[index - 1] ?? 0, this.#ends[index]];
      if (Math.max(start, from) >= Math.min(end, to)) return [];
      const offsets = offsetsOf(text);
      const first = from <= start ? 0 : offsets[from - start];
      return { sentenceId: id, first, last: to >= end ? text.length : offsets[to - start - 1] + 1 };
    });
  }
}
