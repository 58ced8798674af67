import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import { LIMITS } from '../support/limits.ts';
import { DatabaseFault } from './faults.ts';

const CACHED_STATEMENTS = 256;
const RETRY_MILLISECONDS = 3;
/** A file of up to this many pages (32 MB) is checked whole before the first write. A larger one would take seconds. */
const CHECKED_PAGES = 8_192;

const CAUSES: Readonly<Record<string, string>> = {
  BUSY: 'está bloqueado por outro programa',
  LOCKED: 'está bloqueado por outro programa',
  FULL: 'não cabe no disco, que está cheio',
  READONLY: 'só permite leitura',
  CANTOPEN: 'não pôde ser aberto: confira o caminho e as permissões do arquivo e da pasta',
  NOTADB: 'não é um banco de dados do Quadrilha',
  CORRUPT: 'está corrompido: restaure uma cópia de segurança',
  IOERR: 'não pôde ser lido ou gravado: o disco pode estar cheio ou com defeito',
};

function codeOf(error: unknown): string {
  return error instanceof Sqlite.SqliteError ? error.code.split('_')[1] : '';
}

export function explained(title: string, error: unknown): unknown {
  const cause = CAUSES[codeOf(error)];
  return cause ? new DatabaseFault(`${title} ${cause}.`, { cause: error }) : error;
}

/** Tries again while the file is locked. SQLite's own wait stops the thread, where the lock's holder may be too. */
async function patiently<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + LIMITS.databaseWaitSeconds * 1000; ; await setTimeout(RETRY_MILLISECONDS)) {
    try {
      return await attempt();
    } catch (error) {
      if (codeOf(error) !== 'BUSY' || Date.now() > deadline) throw error;
    }
  }
}

/** Kysely's own driver prepares every statement anew, and begins transactions that can fail midway when they first write. */
export class SqliteDriver implements Driver, DatabaseConnection {
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #waiting: (() => void)[] = [];
  #busy = false;
  #writing = false;
  /** Once damage has been seen, nothing more is written. */
  #damage: unknown;

  constructor(
    readonly database: Sqlite.Database,
    readonly title: string,
  ) {}

  async executeQuery<Row>({ sql: text, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      return await patiently(() => this.#execute<Row>(text, parameters));
    } catch (error) {
      if (codeOf(error) === 'CORRUPT') this.#damage = error;
      throw explained(this.title, error);
    }
  }

  #execute<Row>(text: string, parameters: readonly unknown[]): QueryResult<Row> {
    const statement = this.#statements.get(text) ?? this.database.prepare(text);
    this.#statements.delete(text);
    this.#statements.set(text, statement);
    if (this.#statements.size > CACHED_STATEMENTS) this.#statements.delete(this.#statements.keys().next().value ?? '');
    if (!statement.readonly) this.#startWriting();
    if (statement.reader) return { rows: statement.all(parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  /** Switching the journal changes the file, so it waits until there is something to write. */
  #startWriting(): void {
    if (this.#damage) throw this.#damage;
    if (this.#writing) return;
    const pragma = (text: string): unknown => this.database.pragma(text, { simple: true });
    if (Number(pragma('page_count')) <= CHECKED_PAGES && pragma('quick_check(1)') !== 'ok')
      throw new Sqlite.SqliteError('quick_check failed', 'SQLITE_CORRUPT');
    pragma('journal_mode = wal');
    this.#writing = true;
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

  async beginTransaction(_: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(accessMode === 'read only' ? 'begin' : 'begin immediate'));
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
