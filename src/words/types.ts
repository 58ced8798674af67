/** Offsets are UTF-16 indices into the text that was given; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A word as written: `do` and `entregar-lhe-á` are one token each. */
export interface Token extends Span {
  readonly text: string;
}

/** Universal Dependencies features, such as `{ Gender: 'Fem', Number: 'Sing' }`. */
export type Features = Readonly<Record<string, string | undefined>>;

/** A syntactic word. The words of a contraction share one `token` object. */
export interface Word {
  readonly form: string;
  readonly token: Token;
  readonly lemma: string;
  /** A Universal Dependencies part of speech, as the Bosque treebank applies them. */
  readonly tag: string;
  readonly features: Features;
}

/** One sentence; `text` is the input from `start` to `end`. */
export interface TaggedSentence extends Span {
  readonly text: string;
  readonly words: readonly Word[];
}
