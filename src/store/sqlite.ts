import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from 'kysely';
import { LIMITS } from '../support/limits.ts';
import type { Engine } from './engine.ts';
import { insertRows } from './rows.ts';
import type { Tables } from './schema.ts';
import { explained, SqliteDriver } from './sqlite-driver.ts';
import { scrub } from './sqlite-scrub.ts';

/** These last for the connection, and change nothing in the file. */
const SETTINGS =
  'pragma synchronous = full; pragma secure_delete = on; pragma cache_size = -32768; pragma temp_store = memory';
/** Once the file is open, SQLite waits only this long for a lock, and the driver does the rest of the waiting. */
const BUSY_MILLISECONDS = 10;

function openFile(path: string, title: string, readonly: boolean): Sqlite.Database {
  if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true });
  let database: Sqlite.Database | undefined;
  try {
    database = new Sqlite(path, { readonly, timeout: LIMITS.databaseWaitSeconds * 1000 });
    return database.exec(`${SETTINGS}; pragma busy_timeout = ${BUSY_MILLISECONDS}`);
  } catch (error) {
    database?.close();
    throw explained(title, error);
  }
}

export function sqliteEngine(path: string, readonly = false): Engine {
  const title = `O banco de dados ${path}`;
  const database = openFile(path, title, readonly);
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => new SqliteDriver(database, title),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (owner) => new SqliteIntrospector(owner),
    },
  });
  return {
    db,
    title,
    generatedKey: 'integer primary key autoincrement',
    givenKey: 'integer primary key',
    clustered: 'without rowid',
    orderedJoin: 'cross join',
    tableNames: sql`select name from sqlite_schema where type = 'table'`,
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
    mergeIndex: (target) => sql`insert into search(search) values ('optimize')`.execute(target),
    holding: (groups) => {
      const query = groups.map((group) => `(${group.map((term) => `"${term}"`).join(' OR ')})`).join(' AND ');
      return sql`select rowid as id from search where search match ${query}`;
    },
    among: (column, select) => sql`${sql.raw(column)} in (${select})`,
    exclusively: (_, work) => db.transaction().execute(work),
    scrub: () => scrub(db, title),
    copyTo: (target) => {
      try {
        database.prepare('vacuum into ?').run(target);
      } catch (error) {
        const full = error instanceof Sqlite.SqliteError && error.code === 'SQLITE_FULL';
        throw explained(full ? 'A cópia de segurança' : title, error);
      }
    },
  };
}
