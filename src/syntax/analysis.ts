import type { TaggedSentence, Word } from '../words/types.ts';

export const ROOT = -1;

export interface AttachedWord extends Word {
  /** The index of the word's head in its sentence, or ROOT. */
  readonly head: number;
  /** A Universal Dependencies relation, with its subtype: `nsubj:pass`. */
  readonly relation: string;
}

/**
 * A sentence with every word attached to its head. Arcs may cross. Exactly one word has ROOT as its head, except in a
 * sentence too long for the chart, which has one such word for each piece.
 */
export interface Analysis extends TaggedSentence {
  readonly words: readonly AttachedWord[];
}
