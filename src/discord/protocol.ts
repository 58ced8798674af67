/** The plain values that pass between the gateway's thread and the threads that do the work. */
import type { Origin } from '../store/holdings.ts';
import type { Statement } from '../store/view.ts';
import type { Tree } from '../syntax/tree.ts';

export interface ThreadData {
  readonly database: string;
  readonly timeZone: string | undefined;
}

export interface Person {
  readonly id: string;
  readonly name: string;
}

/** Who is asking, in which channel, and which other channels everyone can read at this moment. */
export interface Place {
  readonly base: string;
  readonly scope: string;
  readonly sees: readonly string[];
  readonly author: Person;
}

/** A message to learn. */
export interface Lesson {
  readonly messageId: string;
  readonly link: string;
  /** When it was last written or edited. */
  readonly time: Date;
  readonly author: Person;
  readonly text: string;
  readonly files: readonly { readonly name: string; readonly url: string; readonly size: number }[];
}

/** Something to say, as Discord's markup. It may be shown only while all its origins stand. */
export interface Shown {
  readonly pages: readonly string[];
  /** Those of the first page come first. */
  readonly origins: readonly Origin[];
  readonly workings?: Workings;
}

/** How an answer was found. */
export interface Workings {
  readonly trees: readonly Tree[];
  readonly sql: Statement;
  readonly spoiler: boolean;
}

export interface OutgoingFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly description?: string;
}
