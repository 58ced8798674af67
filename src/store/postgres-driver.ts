import { setTimeout } from 'node:timers/promises';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { LIMITS } from '../support/limits.ts';
import { DatabaseFault, ifPossible } from './faults.ts';

/** A password with a stray "/" or "#" is parsed as a host or a database, so no message repeats any part of the URL. */
export const TITLE = 'O banco de dados PostgreSQL';

/** Compiling a question's large expression takes far longer than running it, and every query has an index to use. */
const SETTINGS = `set jit = off; set enable_seqscan = off; set max_parallel_workers_per_gather = 0;
  set statement_timeout = '${LIMITS.statementSeconds}s'; set default_transaction_isolation = 'read committed'`;
const RETRY_MILLISECONDS = 200;

/** By SQLSTATE, or by its class. */
const CAUSES: Readonly<Record<string, string>> = {
  '25006': 'só permite leitura',
  '28': 'recusou o usuário ou a senha',
  '3D': 'não existe: crie-o com createdb',
  '3F': 'não tem o esquema indicado',
  '40': 'teve um conflito com outro processo: tente de novo',
  '42501': 'não dá a este usuário as permissões necessárias',
  '53100': 'não cabe no disco, que está cheio',
  '53': 'está sem memória ou sem conexões livres',
  '54': 'não aceita um nome ou uma consulta tão grande',
  '55P03': 'está bloqueado por outro programa',
  '57014': `está bloqueado, ou passou do limite de ${LIMITS.statementSeconds} segundos numa consulta`,
  XX001: 'está corrompido: restaure uma cópia de segurança',
  XX002: 'está corrompido: restaure uma cópia de segurança',
};

/** Whatever is not the server's own answer comes from the connection. */
function isDisconnection(error: unknown): boolean {
  return (
    !(error instanceof DatabaseFault) && (!(error instanceof pg.DatabaseError) || /^(?:08|57P)/.test(error.code ?? ''))
  );
}

function explained(error: unknown): unknown {
  const { code = '' } = error as { code?: string };
  if (code === 'ERR_INVALID_URL' || error instanceof URIError)
    return new DatabaseFault(`${TITLE} tem um endereço inválido. Na senha, escreva sinais como # e / como %23 e %2F.`);
  const cause = isDisconnection(error)
    ? `não responde, ou a conexão caiu${code && ` (${code})`}: confira o servidor, o endereço e a senha`
    : (CAUSES[code] ?? CAUSES[code.slice(0, 2)]);
  return cause ? new DatabaseFault(`${TITLE} ${cause}.`) : error;
}

/** PostgreSQL refuses the null character in text, and SQLite stores NaN as null. */
function storable(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '') : Number.isNaN(value) ? null : value;
}

class Connection implements DatabaseConnection {
  #fresh = true;
  #broken = false;
  #client: pg.PoolClient | undefined;

  constructor(readonly connect: () => Promise<pg.PoolClient>) {}

  async executeQuery<Row>({ sql: text, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    // A pooled connection may have died unnoticed. What cannot have changed anything is tried again on another.
    const repeatable = this.#fresh && /^\s*(?:select|with|begin)\b/.test(text);
    this.#fresh = false;
    for (const deadline = Date.now() + LIMITS.databaseWaitSeconds * 1000; ; ) {
      this.#client ??= await this.connect();
      try {
        const { rows, rowCount } = await this.#client.query(text, parameters.map(storable));
        return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
      } catch (error) {
        this.#broken ||= isDisconnection(error);
        if (!this.#broken || !repeatable || Date.now() > deadline) throw explained(error);
        this.release();
      }
    }
  }

  streamQuery(): never {
    throw new Error('streaming is not used');
  }

  release(): void {
    this.#client?.release(this.#broken);
    this.#client = undefined;
    this.#broken = false;
  }
}

/** Kysely's own driver hands out dead connections, and lets errors through as they are. */
export class PostgresDriver implements Driver {
  readonly #pool: pg.Pool;
  readonly #prepared = new WeakSet<pg.PoolClient>();
  /** A server that has answered before is waited for. One that never has is a wrong address. */
  #reached = false;

  constructor(url: string) {
    // Every id and count is below 2 ** 53.
    const types = new pg.TypeOverrides();
    for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
    this.#pool = new pg.Pool({
      connectionString: url,
      types,
      keepAlive: true,
      allowExitOnIdle: true,
      fallback_application_name: 'quadrilha',
      connectionTimeoutMillis: LIMITS.databaseWaitSeconds * 1000,
      // For a server that has gone silent, and so cannot enforce its own limit.
      query_timeout: (LIMITS.statementSeconds + LIMITS.databaseWaitSeconds) * 1000,
    });
    // A connection that dies fails its next query. Its error event, unheard, would end the process.
    this.#pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  }

  async #connect(): Promise<pg.PoolClient> {
    for (const deadline = Date.now() + LIMITS.databaseWaitSeconds * 1000; ; await setTimeout(RETRY_MILLISECONDS)) {
      let client: pg.PoolClient | undefined;
      try {
        client = await this.#pool.connect();
        if (!this.#prepared.has(client)) await prepare(client);
        this.#prepared.add(client);
        this.#reached = true;
        return client;
      } catch (error) {
        client?.release(true);
        if (!this.#reached || !isDisconnection(error) || Date.now() > deadline) throw explained(error);
      }
    }
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    return new Connection(() => this.#connect());
  }

  async releaseConnection(connection: Connection): Promise<void> {
    connection.release();
  }

  async beginTransaction(connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    const snapshot = accessMode === 'read only' ? ' isolation level repeatable read read only' : '';
    await connection.executeQuery(CompiledQuery.raw(`begin${snapshot}`));
  }

  async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('commit'));
  }

  /** The server itself rolls back for a connection that died, and the first error is the one to report. */
  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await ifPossible(connection.executeQuery(CompiledQuery.raw('rollback')));
  }

  destroy(): Promise<void> {
    return this.#pool.end();
  }
}

/** Queries cut text by characters, which only a database in UTF-8 counts as the program does. */
async function prepare(client: pg.PoolClient): Promise<void> {
  await client.query(SETTINGS);
  const { rows } = await client.query('show server_encoding');
  if (rows[0].server_encoding !== 'UTF8')
    throw new DatabaseFault(`${TITLE} não está em UTF-8: crie-o com createdb -E UTF8 -T template0.`);
}
