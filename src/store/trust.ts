/** Which matches may be believed. The more a base holds, the likelier it is that some sentence fits by chance. */
import { sql } from 'kysely';
import { COST, type Query, type Stray } from '../questions/query.ts';
import { all, raw } from './fragments.ts';
import { inContext } from './terms.ts';
import type { Sql, View } from './view.ts';

/** In sentences: a text, or a base, as long as a book. */
export const BOOK = 5_000;
/** A base is sized by its largest sources, which keeps that quick. */
const SIZED_SOURCES = 500;
/** How far, in sentences, a text is taken to be about the same thing. */
const PASSAGE = 30;

/** In characters. In a book, what follows a colon at greater length is prose, and no field's value. */
const LONGEST_VALUE = 60;

export async function isCrowded(view: View): Promise<boolean> {
  const { rows } = await view.run(sql<{
    total: number | null;
  }>`select cast(sum(sentences) as double precision) as total from (
  select sentences from source src where ${view.shows('src')} order by sentences desc limit ${raw(SIZED_SOURCES)}
) largest`);
  return (rows[0].total ?? 0) >= BOOK;
}

/**
 * Conditions on a sentence's id. A name must be in the sentence or be what those before it were about, unless things
 * from all over a passage are ranked. In a small base, a common word need not be anywhere.
 */
export function accountingFor(
  view: View,
  id: string,
  strays: readonly Stray[],
  crowded: boolean,
  ranking: boolean,
): Sql[] {
  return strays
    .filter(({ kind }) => crowded || kind !== 'common')
    .map(({ kind, word: { keys, near } }) => {
      const reach = kind === 'common' || kind === 'topic' || ranking ? PASSAGE : 0;
      const words = [...keys, ...near, ...(kind === 'name' ? keys.map(inContext) : [])];
      return sql`exists (select 1 from (${view.holding([words])}) stray where stray.id between ${raw(`${id} - ${reach} and ${id} + ${reach}`)})`;
    });
}

/** What spares most events of a book their costing. Numbers from all over one are not of one contest. */
export function isWorthTrying({ measure, gap, handicap = 0 }: Query): Sql {
  const open = measure && gap?.among.every(({ names }) => names.length === 0);
  return raw(`(src.sentences < ${BOOK} or s.kind = 'field'${open ? '' : ` or f.cost <= ${COST.book - handicap}`})`);
}

/** The condition on a row of `tried`. A field or a table's row pays for each of its words. */
export function isBelievable(view: View, { strays = [], measure, gap, handicap = 0 }: Query, crowded: boolean): Sql {
  const cell = gap ? `kind = 'field' and (sentences < ${BOOK} or length(text) <= ${LONGEST_VALUE})` : "kind = 'field'";
  const most = `case when ${cell} then ${COST.most} when sentences < ${BOOK} then ${COST.missing - 1} else ${COST.book - handicap} end`;
  return all([
    raw(`cost <= ${crowded ? most : COST.most}`),
    ...accountingFor(view, 'tried.sentence_id', strays, crowded, measure !== undefined),
  ]);
}
