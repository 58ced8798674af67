import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from 'kysely';
import { QuadrilhaError } from '../support/errors.ts';
import type { Engine } from './engine.ts';
import { insertRows } from './rows.ts';
import type { Tables } from './schema.ts';

const CACHED_STATEMENTS = 256;
const BUSY_MILLISECONDS = 15_000;

const CAUSES: Readonly<Record<string, string>> = {
  BUSY: 'está bloqueado por outro programa',
  LOCKED: 'está bloqueado por outro programa',
  FULL: 'não cabe no disco, que está cheio',
  READONLY: 'só permite leitura',
  CANTOPEN: 'não pôde ser aberto',
  NOTADB: 'não é um banco de dados do Quadrilha',
  CORRUPT: 'está corrompido',
  IOERR: 'não pôde ser lido ou gravado no disco',
};

function explained<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const cause = error instanceof Sqlite.SqliteError ? CAUSES[error.code.split('_')[1]] : undefined;
    throw cause ? new QuadrilhaError(`O banco de dados ${path} ${cause}.`, { cause: error }) : error;
  }
}

/** Kysely's own driver prepares every statement anew, and begins transactions that can fail midway when they first write. */
class SqliteDriver implements Driver, DatabaseConnection {
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #waiting: (() => void)[] = [];
  #busy = false;

  constructor(readonly database: Sqlite.Database) {}

  async executeQuery<Row>({ sql: text, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return explained(this.database.name, () => {
      const statement = this.#statements.get(text) ?? this.database.prepare(text);
      this.#statements.delete(text);
      this.#statements.set(text, statement);
      if (this.#statements.size > CACHED_STATEMENTS)
        this.#statements.delete(this.#statements.keys().next().value ?? '');
      if (statement.reader) return { rows: statement.all(parameters) as Row[] };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    });
  }

  streamQuery(): never {
    throw new Error('streaming is not used');
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.#busy) await new Promise<void>((resume) => this.#waiting.push(resume));
    this.#busy = true;
    return this;
  }

  async releaseConnection(): Promise<void> {
    const next = this.#waiting.shift();
    this.#busy = next !== undefined;
    next?.();
  }

  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    if (this.database.inTransaction) this.database.exec('rollback');
  }

  async destroy(): Promise<void> {
    this.database.close();
  }
}

export function sqliteEngine(path: string): Engine {
  if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true });
  const database = explained(path, () => {
    const opened = new Sqlite(path, { timeout: BUSY_MILLISECONDS });
    opened.exec(
      'pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on; pragma cache_size = -65536',
    );
    return opened;
  });
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => new SqliteDriver(database),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (owner) => new SqliteIntrospector(owner),
    },
  });
  return {
    db,
    generatedKey: 'integer primary key autoincrement',
    givenKey: 'integer primary key',
    clustered: 'without rowid',
    orderedJoin: 'cross join',
    searchIndex: [
      "create virtual table search using fts5(terms, content='', detail=none, columnsize=0, tokenize='ascii')",
      "insert into search(search, rank) values ('secure-delete', 1)",
    ],
    index: (target, postings) => insertRows(target, 'search', ['rowid', 'terms'], postings),
    unindex: (target, postings) =>
      insertRows(
        target,
        'search',
        ['search', 'rowid', 'terms'],
        postings.map(([id, terms]) => ['delete', BigInt(id), terms]),
      ),
    holding: (groups) => {
      const query = groups.map((group) => `(${group.map((term) => `"${term}"`).join(' OR ')})`).join(' AND ');
      return sql`select rowid as id from search where search match ${query}`;
    },
    scrub: async () => {
      await sql`pragma wal_checkpoint(truncate)`.execute(db);
    },
  };
}
