import type { Kysely, RawBuilder } from 'kysely';
import type { Tables } from './schema.ts';

export type Database = Kysely<Tables>;

/** A sentence's id, and its index terms with spaces between them. */
export type Posting = readonly [sentence: number, terms: string];

/** All that differs between database engines. */
export interface Engine {
  readonly db: Database;
  /** The column types of a key that is generated and never reused, and of one that is given. */
  readonly generatedKey: string;
  readonly givenKey: string;
  /** What ends a CREATE TABLE whose rows should be kept in the order of their key. */
  readonly clustered: string;
  /** A join that keeps its left side as the outer loop. */
  readonly orderedJoin: string;
  /** Statements that create the index of sentences by their terms. */
  readonly searchIndex: readonly string[];
  index(db: Database, postings: readonly Posting[]): Promise<void>;
  unindex(db: Database, postings: readonly Posting[]): Promise<void>;
  /** A SELECT of the `id`s of the sentences that hold a term of every group. Terms are letters and digits. */
  holding(groups: readonly (readonly string[])[]): RawBuilder<unknown>;
  /** Removes what is left of deleted rows from files and journals. */
  scrub(): Promise<void>;
}
