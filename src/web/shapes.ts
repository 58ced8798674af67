/** What the API sends, as both the server and the page see it. */
import type { Acknowledgement, Learned, Reply, Source, Statement } from '../index.ts';
import type { WordRange } from '../syntax/tree.ts';
import type { Features } from '../words/types.ts';

export interface ShownWord {
  readonly form: string;
  /** The token as written, and its offset in the sentence. The words of a contraction share both. */
  readonly token: string;
  readonly offset: number;
  readonly lemma: string;
  readonly tag: string;
  readonly features: Features;
  readonly head: number;
  readonly relation: string;
}

export type Labels = 'xbar' | 'school';
export type Detail = 'compact' | 'full';

export interface ShownReading {
  /** How much less likely than the best it is, in natural logarithms. */
  readonly cost: number;
  readonly words: readonly ShownWord[];
  /** SVG. Null when the tree is too large to draw. */
  readonly drawings: Readonly<Record<Labels, Readonly<Record<Detail, string>>>> | null;
}

export interface ShownPhrase extends WordRange {
  readonly role: string;
  readonly text: string;
}

export interface ShownRelation {
  readonly text: string;
  /** The index of the sentence that holds the phrases, or -1 when none of those shown does. */
  readonly sentence: number;
  readonly phrases: readonly ShownPhrase[];
}

export interface Stages {
  /** The first reading of each is the one that the relations were read from. */
  readonly sentences: readonly { readonly text: string; readonly readings: readonly ShownReading[] }[];
  readonly relations: readonly ShownRelation[];
  readonly sql: Statement;
  readonly rows: readonly object[];
  readonly rowCount: number;
}

export interface Said {
  readonly conversation: string;
  readonly reply: Reply | Acknowledgement;
  /** Whether the message changed what is known, so that there is something to undo. */
  readonly changed: boolean;
  /** What the evidence is, when it is no proof. */
  readonly evidenceHeading?: string | undefined;
  readonly stages?: Stages | undefined;
}

export interface Taught extends Learned {
  readonly text: string;
}

export interface SourceContents {
  readonly text: string;
  readonly facts: readonly string[];
  /** Whether the text or the facts go on beyond what is here. */
  readonly partial: boolean;
}

export type ListedSource = Omit<Source, 'time'> & { readonly time: string };
