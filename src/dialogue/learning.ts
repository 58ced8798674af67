export interface LearnOptions {
  /** Names the text in citations. Learning under the same name again replaces it; text without a name is added. */
  readonly source?: string;
  /** What a later version replaces it by, when that is not its name: a full path or a message id. */
  readonly key?: string;
  readonly link?: string;
  /** When it was written. The default is now. */
  readonly time?: Date;
  /** Hears how much of the text is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

export interface Learned {
  /** The source's id; undefined when the text was blank. */
  readonly id: number | undefined;
  readonly outcome: 'added' | 'replaced' | 'unchanged';
  readonly sentences: number;
  /** How many of the sentences gave facts, and how many facts. */
  readonly understood: number;
  readonly facts: number;
}
