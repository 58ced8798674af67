import { CompiledQuery, sql } from 'kysely';
import type { Database } from './engine.ts';

export type Value = string | number | bigint | null;

// Statements come in these sizes only, so that each is compiled and prepared once.
const SIZES = [64, 8, 1];
const statements = new WeakMap<object, Map<string, string>>();

/** Inserts many rows without building a query for each. */
export async function insertRows(
  db: Database,
  table: string,
  columns: readonly string[],
  rows: readonly (readonly Value[])[],
): Promise<void> {
  const dialect = db.getExecutor().adapter.constructor;
  const texts = statements.get(dialect) ?? new Map<string, string>();
  statements.set(dialect, texts);
  let done = 0;
  for (const size of SIZES) {
    const key = `${size} ${table} ${columns.length}`;
    for (; rows.length - done >= size; done += size) {
      if (!texts.has(key)) {
        const values = sql.join(Array.from({ length: size }, () => sql`(${sql.join(columns)})`));
        texts.set(
          key,
          sql`insert into ${sql.table(table)} (${sql.join(columns.map(sql.ref))}) values ${values}`.compile(db).sql,
        );
      }
      const parameters: Value[] = [];
      for (let row = done; row < done + size; row++) for (const value of rows[row]) parameters.push(value);
      await db.executeQuery({ ...CompiledQuery.raw(texts.get(key) ?? ''), parameters });
    }
  }
}
