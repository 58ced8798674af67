import { sql } from 'kysely';
import { QuadrilhaError } from '../support/errors.ts';
import type { Database, Engine } from './engine.ts';
import { insertRows, type Value } from './rows.ts';
import { FORMAT } from './schema.ts';

interface Table {
  /** Its columns of each type, and those that order its rows. */
  readonly numbers: string;
  readonly texts: string;
  readonly key: string;
  readonly where?: string;
  /** How many rows are read at a time. */
  readonly page?: number;
}

const WHOLE = "state in ('active', 'hidden')";
const OF_WHOLE = `exists (select 1 from source where source.id = source_id and ${WHOLE})`;
const PAGE = 500;

/** The tables of user data. All the others are derived from them. */
export const USER_TABLES: ReadonlyMap<string, Table> = new Map(
  Object.entries({
    change: { numbers: 'id time', texts: 'base scope author_id', key: 'id' },
    source: {
      numbers: 'id time day added_by hidden_by',
      texts: 'base scope key name link author_id author_name digest state',
      key: 'id',
      where: WHOLE,
    },
    source_text: { numbers: 'source_id', texts: 'text', key: 'source_id', where: OF_WHOLE, page: 1 },
    retraction: {
      numbers: 'id source_id change_id copies copy first last',
      texts: 'sentence',
      key: 'id',
      where: OF_WHOLE,
    },
    setting: { numbers: '', texts: 'base name value', key: 'base name' },
    unanswered: { numbers: 'id time', texts: 'base scope author_id key text', key: 'id' },
  }),
);

type Row = Readonly<Record<string, Value>>;

function namesIn(...lists: readonly string[]): string[] {
  return lists.flatMap((list) => list.match(/\w+/g) ?? []);
}

async function* rowsOf(db: Database, name: string, table: Table): AsyncGenerator<Row> {
  const { numbers, texts, key, where = '1 = 1', page = PAGE } = table;
  const [columns, order] = [namesIn(numbers, texts), namesIn(key)].map((names) => sql.join(names.map(sql.ref)));
  for (let after = sql``; ; ) {
    const { rows } = await sql<Row>`select ${columns} from ${sql.table(name)}
      where ${sql.raw(where)} ${after} order by ${order} limit ${sql.lit(page)}`.execute(db);
    yield* rows;
    if (rows.length < page) return;
    after = sql`and (${order}) > (${sql.join(namesIn(key).map((column) => rows[page - 1][column]))})`;
  }
}

/** Every base's user data at one moment, as lines of JSON: a heading, the rows, and their count. */
export async function* exportLines({ db }: Engine): AsyncGenerator<string> {
  const snapshot = await db.startTransaction().setAccessMode('read only').execute();
  try {
    yield JSON.stringify({ quadrilha: FORMAT });
    let rows = 0;
    for (const [table, description] of USER_TABLES) {
      for await (const row of rowsOf(snapshot, table, description)) {
        rows++;
        yield JSON.stringify({ table, row });
      }
    }
    yield JSON.stringify({ rows });
  } finally {
    await snapshot.rollback().execute();
  }
}

interface Line {
  readonly quadrilha?: number;
  readonly table?: string;
  readonly row?: Row;
  readonly rows?: number;
}

function checkHeading({ quadrilha: format }: Line): void {
  if (typeof format !== 'number') throw new TypeError('no heading');
  if (format > FORMAT)
    throw new QuadrilhaError('A exportação foi feita por uma versão mais nova do Quadrilha. Atualize o programa.');
}

async function insert(db: Database, { table = '', row = {} }: Line): Promise<void> {
  const description = USER_TABLES.get(table);
  if (!description) throw new TypeError('unknown table');
  const [numbers, texts] = [namesIn(description.numbers), namesIn(description.texts)];
  const typed =
    numbers.every((column) => row[column] === null || Number.isSafeInteger(row[column])) &&
    texts.every((column) => row[column] === null || typeof row[column] === 'string');
  if (!typed) throw new TypeError('a column is missing, or of another type');
  const columns = [...numbers, ...texts];
  await insertRows(db, table, columns, [columns.map((column) => row[column])]);
}

async function holdsAny(db: Database, rows: string): Promise<boolean> {
  return (await sql.raw(`select 1 from ${rows} limit 1`).execute(db)).rows.length > 0;
}

/** Fills an empty database from an export, whole or not at all. Its sources are left stale, with no derived rows. */
export function importLines(engine: Engine, lines: AsyncIterable<string> | Iterable<string>): Promise<void> {
  return engine.exclusively('format', async (db) => {
    for (const table of USER_TABLES.keys())
      if (await holdsAny(db, table)) throw new QuadrilhaError(`${engine.title} não está vazio. Importe para um novo.`);
    let [count, ended] = [0, false];
    for await (const text of lines) {
      if (text.trim() === '') continue;
      try {
        const line: Line = JSON.parse(text);
        if (ended) throw new TypeError('a line after the last');
        if (count === 0) checkHeading(line);
        else if (line.rows === undefined) await insert(db, line);
        else if (line.rows === count - 1) ended = true;
        else break;
      } catch (cause) {
        if (cause instanceof QuadrilhaError) throw cause;
        throw new QuadrilhaError(`A linha ${count + 1} não é de uma exportação do Quadrilha.`, { cause });
      }
      count++;
    }
    if (
      !ended ||
      (await holdsAny(db, 'source where not exists (select 1 from source_text where source_id = source.id)'))
    )
      throw new QuadrilhaError('A exportação está incompleta. Nada foi importado.');
    for (const [table, { key }] of USER_TABLES) if (key === 'id') await engine.resumeKeys?.(db, table);
  });
}
