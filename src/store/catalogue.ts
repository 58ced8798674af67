import { sql } from 'kysely';
import { onShelf, SENTENCES_A_SHELF, SENTENCES_A_SOURCE } from './schema.ts';
import type { Sql, View } from './view.ts';

export interface Source {
  readonly id: number;
  readonly name: string;
  readonly key: string | null;
  readonly link: string | null;
  readonly scope: string;
  readonly authorId: string;
  readonly author: string;
  readonly time: Date;
  readonly sentences: number;
  readonly facts: number;
  /** Its first sentence, and whether any of it is a spoiler. */
  readonly opening: string;
  readonly spoiler: boolean;
}

/** Every filter that is given must hold. */
export interface SourceFilter {
  readonly id?: number;
  readonly key?: string;
  readonly scope?: string;
  readonly authorId?: string;
  /** Part of its name, or words of its text. */
  readonly search?: string;
}

/** The columns by which a row cites its sentence `s` and its source `src`. */
export const CITATION = sql.raw(
  's.id as sentence_id, s.text as sentence, s.spoiler, src.id as source_id, src.name as source, src.link, src.author_name as author, src.time, src.day as taught',
);

/** What joins a sentence `s` to its source `src`. */
export const SOURCE = sql.raw(`source src on src.id = s.source_id and ${onShelf('src', 's.id')}`);

export interface Cited {
  readonly sentence_id: number;
  readonly sentence: string;
  readonly spoiler: number;
  readonly source_id: number;
  readonly source: string;
  readonly link: string | null;
  readonly author: string;
  readonly time: number;
  readonly taught: number;
}

const FIRST_SENTENCE = `src.id * ${SENTENCES_A_SOURCE} + src.shelf * ${SENTENCES_A_SHELF}`;
const IS_OWN = sql.raw(`s.id between ${FIRST_SENTENCE} and ${FIRST_SENTENCE} + ${SENTENCES_A_SHELF - 1}`);
const OWN_SENTENCES = sql`from sentence s where ${IS_OWN}`;

function matching({ id, key, scope, authorId }: SourceFilter): Sql {
  const equalities = Object.entries({ id, key, scope, author_id: authorId }).filter(([, value]) => value !== undefined);
  return sql.join(
    [sql`1 = 1`, ...equalities.map(([column, value]) => sql`${sql.ref(`src.${column}`)} = ${value}`)],
    sql` and `,
  );
}

/** Newest first. `words` are the keys of `filter.search`. */
export async function listSources(
  view: View,
  filter: SourceFilter,
  words: readonly (readonly string[])[],
  limit: number,
): Promise<Source[]> {
  const pattern = `%${filter.search?.toLowerCase().replace(/[%_!]/g, '!$&')}%`;
  const inText = sql`src.id in (select id / ${sql.lit(SENTENCES_A_SOURCE)} from (${view.holding(words)}) found)`;
  const searched = filter.search ? sql`and (lower(src.name) like ${pattern} escape '!' or ${inText})` : sql``;
  const { rows } = await view.run(sql<Omit<Source, 'time' | 'spoiler'> & { time: number; spoiler: number }>`
    select id, name, key, link, scope, author_id as "authorId", author_name as author, time,
      (select count(*) ${OWN_SENTENCES}) as sentences,
      (select coalesce(sum(s.facts), 0) ${OWN_SENTENCES}) as facts,
      (select coalesce(max(s.spoiler), 0) ${OWN_SENTENCES}) as spoiler,
      coalesce((select s.text ${OWN_SENTENCES} order by s.id limit 1), '') as opening
    from (select * from source src where ${view.shows('src')} and ${matching(filter)} ${searched} order by time desc, id desc limit ${limit}) src
    order by time desc, id desc`);
  return rows.map((row) => ({ ...row, time: new Date(row.time), spoiler: row.spoiler === 1 }));
}

/** Whatever their state and whoever may see them, and with their hidden versions: erasing must reach them all. */
export async function storedSourceIds(view: View, filter: SourceFilter): Promise<number[]> {
  const fitting = sql`src.base = ${view.base} and ${matching(filter)}`;
  const { rows } = await view.run(sql<{ id: number }>`
    select id from source src where ${fitting}
    union select old.id from source src join source old on old.base = src.base and old.key = src.key
    where ${fitting} and src.id = ${filter.id ?? 0} and old.scope = src.scope and old.state = 'hidden'`);
  return rows.map(({ id }) => id);
}

export async function sourceText(view: View, id: number): Promise<string | undefined> {
  const { rows } = await view.run(
    sql<{
      text: string;
    }>`select text from source_text join source src on src.id = source_id where src.id = ${id} and ${view.shows('src')}`,
  );
  return rows[0]?.text;
}

/** The statements of a source that gave no facts. */
export async function barrenSentences(view: View, id: number): Promise<string[]> {
  const { rows } = await view.run(sql<{ text: string }>`
    select s.text from source src, sentence s
    where src.id = ${id} and ${view.shows('src')} and ${IS_OWN}
      and s.facts = 0 and s.kind = 'statement' order by s.id`);
  return rows.map(({ text }) => text);
}

/** An event with one of its arguments. */
export interface EventRow extends Cited {
  readonly number: number;
  readonly kind: string;
  readonly predicate: string;
  readonly lemma: string;
  readonly tense: string;
  readonly negated: number;
  readonly standing: string;
  readonly conditional: number;
  readonly slot: number;
  readonly role: string;
  readonly weak: number;
  readonly preposition: string;
  readonly sort: string;
  readonly category: string;
  readonly text: string;
  readonly extent: string | null;
  readonly amount: string | null;
  readonly unit: string | null;
  readonly day: number;
  readonly precision: number;
  readonly first: number;
  readonly last: number;
}

export function eventRows(view: View, sentences: Sql): Sql<EventRow> {
  return sql`select ${CITATION}, e.number, e.kind, e.predicate, e.lemma, e.tense, e.negated, e.standing, e.conditional,
  a.slot, a.role, a.weak, a.preposition, a.sort, a.category, a.text, a.extent, a.amount, a.unit, a.day, a.precision, a.first, a.last
from sentence s
join ${SOURCE}
join event e on e.sentence_id = s.id
join argument a on a.sentence_id = s.id and a.event = e.number
where ${view.among('s.id', sentences)} and ${view.shows('src')}
order by s.id, e.number, a.position`;
}

const PAGE = 500;

/** The events of the sentences that hold all of `words`, or of every sentence, a page of sentences at a time. */
export async function* listEvents(
  view: View,
  words: readonly (readonly string[])[],
  filter: SourceFilter,
): AsyncGenerator<EventRow[]> {
  const { rows: sources } = await view.run(
    sql<{ id: number }>`select id from source src where ${view.shows('src')} and ${matching(filter)} order by id`,
  );
  const searched = words.length > 0 ? sql`and ${view.among('id', view.holding(words))}` : sql``;
  const holds = (key: string): Sql => sql`words like ${`% ${key.slice(0, Math.max(5, key.length - 2))}%`}`;
  const own = words.map((keys) => sql`and (${sql.join(keys.map(holds), sql` or `)})`);
  for (const source of sources) {
    // The source may be derived again between two pages, so a page starts from a place on whichever shelf is in use.
    const first = sql`(select ${sql.raw(FIRST_SENTENCE)} from source src where src.id = ${source.id})`;
    for (let next = 0; ; ) {
      const page = sql`select id from sentence where id >= ${first} + ${next} and id < ${first} + ${sql.lit(SENTENCES_A_SHELF)} and facts > 0 and exists (select 1 from argument a where a.sentence_id = sentence.id) ${searched} ${sql.join(own, sql` `)} order by id limit ${PAGE}`;
      const { rows } = await view.run(eventRows(view, page));
      if (rows.length === 0) break;
      yield rows;
      next = (rows[rows.length - 1].sentence_id % SENTENCES_A_SHELF) + 1;
    }
  }
}
