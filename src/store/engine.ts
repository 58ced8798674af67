import type { Kysely, RawBuilder } from 'kysely';
import type { Tables } from './schema.ts';

export type Database = Kysely<Tables>;

/** A sentence's id, and its index terms with spaces between them. */
export type Posting = readonly [sentence: number, terms: string];

/** All that differs between database engines. */
export interface Engine {
  readonly db: Database;
  /** How error messages begin. It never holds any part of a URL. */
  readonly title: string;
  /** The column types of a key that is generated and never reused, and of one that is given. */
  readonly generatedKey: string;
  readonly givenKey: string;
  /** What ends a CREATE TABLE whose rows should be kept in the order of their key. */
  readonly clustered: string;
  /** A join that keeps its left side as the outer loop. */
  readonly orderedJoin: string;
  /** A SELECT of the `name` of every table. */
  readonly tableNames: RawBuilder<{ name: string }>;
  /** Statements that create the index of sentences by their terms. */
  readonly searchIndex: readonly string[];
  index(db: Database, postings: readonly Posting[]): Promise<void>;
  unindex(db: Database, postings: readonly Posting[]): Promise<void>;
  /** Merges the index's pieces, where each one slows every search. */
  mergeIndex?(db: Database): Promise<unknown>;
  /** A SELECT of the `id`s of the sentences that hold a term of every group. Terms have no spaces or ASCII marks. */
  holding(groups: readonly (readonly string[])[]): RawBuilder<unknown>;
  /** The condition that a column is among the results of a SELECT, which runs first and drives the column's index. */
  among(column: string, select: RawBuilder<unknown>): RawBuilder<boolean>;
  /** A transaction that runs alone among those of the same name, in every process. */
  exclusively<Result>(name: string, work: (db: Database) => Promise<Result>): Promise<Result>;
  /** Makes a table's generated `id`s go on after those that were inserted. */
  resumeKeys?(db: Database, table: string): Promise<void>;
  /** Removes what is left of deleted rows from files and journals, where a client can. */
  scrub?(): Promise<void>;
  /** Writes the whole database to an empty file, where it is a file itself. */
  copyTo?(path: string): void;
}
