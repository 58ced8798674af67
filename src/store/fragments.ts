/** Small pieces of SQL that the queries share. */

import { sql } from 'kysely';
import { STEM, stemOf } from '../support/stem.ts';
import type { Sql } from './view.ts';

export const raw = (text: string | number): Sql => sql.raw(String(text));
/** PostgreSQL takes a bare null in a CASE for text. */
export const NO_MATCH = raw('cast(null as integer)');
export const list = (values: readonly unknown[]): Sql => sql.join(values);
export const sum = (costs: readonly Sql[]): Sql => (costs.length > 0 ? sql.join(costs, sql` + `) : raw(0));
export const all = (conditions: readonly Sql[]): Sql =>
  conditions.length > 0 ? sql.join(conditions, sql` and `) : raw('1 = 1');

/** The condition that some stored words have one of the keys, or a relative of it. */
export function holdsStem(words: string, keys: readonly string[]): Sql {
  const patterns = new Set(
    keys.map((key) => (key.length >= STEM && !/^\d/.test(key) ? `% ${stemOf(key)}%` : `% ${key} %`)),
  );
  return sql.join(
    [...patterns].map((pattern) => sql`${raw(words)} like ${pattern}`),
    sql` or `,
  );
}
