/** Which matches may be believed. The more text there is, the likelier it is that some sentence fits by chance. */
import { sql } from 'kysely';
import { COST, type Query, type Stray } from '../questions/query.ts';
import { all, holdsStem, raw } from './fragments.ts';
import { BOOK, type Sql, type View } from './view.ts';

/** A base is sized by its largest sources, which keeps that quick. */
const SIZED_SOURCES = 2_000;
/** How far, in sentences, a text is taken to be about the same thing. */
const PASSAGE = 12;
/** In characters. In a crowd, what follows a colon at greater length is prose, and no field's value. */
const LONGEST_VALUE = 60;

/** What a match in prose may cost among so many sentences: one less each time that they double. */
function ceilingAmong(sentences: number): number {
  return Math.max(COST.leastCeiling, COST.missing - 1 - Math.floor(Math.log2(sentences / BOOK)));
}

/** How much text a reader sees. Books do not count against the shorter texts beside them. */
export class Crowd {
  private constructor(
    readonly inAll: number,
    readonly outsideBooks: number,
    /** The base without its books, if it has some and the rest is no crowd. */
    readonly shortTexts?: View,
  ) {}

  static async of(view: View): Promise<Crowd> {
    const { rows } = await view.run(sql<{
      whole: number;
      short: number;
      sources: number;
      first: number;
      last: number;
    }>`select
  cast(coalesce(sum(sentences), 0) as double precision) as whole,
  cast(coalesce(sum(case when book = 0 then sentences end), 0) as double precision) as short,
  count(*) as sources, min(case when book = 0 then id end) as first, max(case when book = 0 then id end) as last
from (
  select id, sentences, case when sentences < ${raw(BOOK)} then 0 else 1 end as book
  from source src where ${view.shows('src')} order by sentences desc limit ${raw(SIZED_SOURCES)}
) largest`);
    const [{ whole, short, sources, first, last }] = rows;
    if (whole === short || short === 0 || short >= BOOK) return new Crowd(whole, short);
    return new Crowd(whole, short, view.withoutBooks(sources < SIZED_SOURCES ? [first, last] : undefined));
  }

  get exists(): boolean {
    return this.inAll >= BOOK;
  }

  /** Whether a source of so many sentences is in a crowd. */
  holds(sentences: number): boolean {
    return sentences >= BOOK || this.outsideBooks >= BOOK;
  }

  /** The same in SQL, reversed, for a row that has its source's `sentences`. */
  spares(row: string): string {
    return this.outsideBooks >= BOOK ? '1 = 0' : `${row}.sentences < ${BOOK}`;
  }

  ceiling(row: string, handicap: number): string {
    const [inBook, outside] = [this.inAll, Math.max(BOOK, this.outsideBooks)].map(
      (count) => ceilingAmong(count) - handicap,
    );
    return `case when ${row}.sentences >= ${BOOK} then ${inBook} else ${outside} end`;
  }
}

/**
 * Conditions on a sentence, by its id. A name must be in it or be what the sentences before were about, unless things
 * from all over a passage are ranked. Outside a crowd, a common word need not be anywhere.
 */
export function accountingFor(
  strays: readonly Stray[],
  id: string,
  row: string,
  crowd: Crowd,
  ranking: boolean,
): Sql[] {
  return strays
    .filter(({ kind }) => crowd.exists || kind !== 'common')
    .map(({ kind, word: { keys, near } }) => {
      if (kind === 'absent')
        return sql`not exists (select 1 from sentence n where n.id = ${raw(id)} and n.words like ${`% ${keys[0]} %`})`;
      const reach = kind === 'name' || kind === 'rank' ? (ranking ? PASSAGE : 0) : PASSAGE;
      const text = `n.words || n.headings${kind === 'name' ? ' || n.context' : ''}`;
      const found = sql`exists (select 1 from sentence n where n.id between ${raw(`${id} - ${reach} and ${id} + ${reach}`)}
    and case when ${holdsStem(text, [...keys, ...near])} then 1 end = 1)`;
      return kind === 'common' ? sql`(${raw(crowd.spares(row))} or ${found})` : found;
    });
}

/** What spares most events of a crowd their costing. Its numbers are of one contest only in a table. */
export function isWorthTrying({ measure, gap, handicap = 0 }: Query, wording: Sql, crowd: Crowd): Sql {
  const open = measure && gap?.among.every(({ names }) => names.length === 0);
  const close = open ? sql`` : sql` or ${wording} <= ${raw(crowd.ceiling('src', handicap))}`;
  return sql`(${raw(crowd.spares('src'))} or s.kind in ('field', 'row')${close})`;
}

/** The condition on a row of `tried`. A field or a table's row pays for each of its words. */
export function isBelievable({ strays = [], measure, gap, handicap = 0 }: Query, crowd: Crowd): Sql {
  const cell = `kind = 'field'${gap ? ` and length(text) <= ${LONGEST_VALUE}` : ''}`;
  const close = `(${crowd.spares('tried')} or ${cell} or cost <= ${crowd.ceiling('tried', handicap)})`;
  return all([
    raw(`cost <= ${COST.most}${crowd.exists ? ` and ${close}` : ''}`),
    ...accountingFor(strays, 'tried.sentence_id', 'tried', crowd, measure !== undefined),
  ]);
}
