import { crc32 } from 'node:zlib';
import { type RawBuilder, sql } from 'kysely';
import type { Engine } from './engine.ts';
import { onShelf, SENTENCES_A_SOURCE } from './schema.ts';
import { termOf } from './terms.ts';

export type Sql<Row = unknown> = RawBuilder<Row>;

export interface Statement {
  readonly text: string;
  readonly parameters: readonly unknown[];
}

/** In sentences: a text as long as a book. */
export const BOOK = 5_000;

/** Leaves out the books. The other sources' ids, where known, spare the index a walk through them. */
interface Narrowing {
  readonly sources: readonly [first: number, last: number] | undefined;
}

/** One knowledge base as one reader sees it. Every read goes through `shows`. */
export class View {
  /** Each base has its own index terms, so that a small one is not slowed by a large one. */
  readonly #prefix: string;

  /** `scopes` are those whose sources may be read; all of them when undefined. */
  constructor(
    readonly engine: Engine,
    readonly base: string,
    readonly scopes: readonly string[] | undefined,
    readonly narrowing?: Narrowing,
  ) {
    this.#prefix = base === '' ? '' : `${crc32(base).toString(36)}0`;
  }

  /** The condition under which a row of `source`, under this alias, may be read. */
  shows(alias: string): Sql<boolean> {
    const column = (name: string): Sql => sql.raw(`${alias}.${name}`);
    const scoped = this.scopes ? sql` and ${column('scope')} in (${sql.join(['', ...this.scopes])})` : sql``;
    const short = sql.raw(this.narrowing ? ` and ${alias}.sentences < ${BOOK}` : '');
    return sql`${column('state')} = 'active' and ${column('base')} = ${this.base}${scoped}${short}`;
  }

  withoutBooks(sources: Narrowing['sources']): View {
    return new View(this.engine, this.base, this.scopes, { sources });
  }

  /** The same for any derived row, by its sentence's id. */
  showsSentence(column: string): Sql<boolean> {
    return sql`exists (select 1 from source v where v.id = ${sql.raw(`${column} / ${SENTENCES_A_SOURCE} and ${onShelf('v', column)}`)} and ${this.shows('v')})`;
  }

  terms(keys: readonly string[]): string[] {
    const stems = new Set<string>();
    for (const key of keys) stems.add(termOf(key));
    stems.delete('');
    return [...stems].map((stem) => this.#prefix + stem);
  }

  /** The ids of the sentences that may hold a key of every group, whoever may see them. */
  holding(groups: readonly (readonly string[])[]): Sql {
    const terms = groups.map((group) => this.terms(group));
    if (terms.length === 0 || terms.some((group) => group.length === 0)) return sql`select 0 as id`;
    const found = this.engine.holding(terms);
    const [first, last] = this.narrowing?.sources ?? [];
    if (first === undefined || last === undefined) return found;
    const [from, to] = [first * SENTENCES_A_SOURCE, (last + 1) * SENTENCES_A_SOURCE - 1].map(sql.lit);
    return sql`select id from (${found}) everywhere where id between ${from} and ${to}`;
  }

  /** The same, as far as this reader may see. */
  showing(groups: readonly (readonly string[])[]): Sql {
    return sql`select id from (${this.holding(groups)}) held where ${this.showsSentence('held.id')}`;
  }

  among(column: string, select: Sql): Sql<boolean> {
    return this.engine.among(column, select);
  }

  statementOf(query: Sql): Statement {
    const { sql: text, parameters } = query.compile(this.engine.db);
    return { text, parameters };
  }

  async run<Row>(query: Sql<Row>): Promise<{ rows: Row[]; statement: Statement }> {
    const compiled = query.compile(this.engine.db);
    const { rows } = await this.engine.db.executeQuery(compiled);
    return { rows, statement: { text: compiled.sql, parameters: compiled.parameters } };
  }
}
