import { sql } from 'kysely';
import type { Source, SourceFilter } from './catalogue.ts';
import type { Sql, View } from './view.ts';

/** Where a source came from. Unlike a `Source`, it costs the same whatever the size of the text. */
export type Origin = Pick<Source, 'id' | 'name' | 'key' | 'scope' | 'time' | 'spoiler'>;

/** Whose traces to erase. Every filter that is given must hold, and none at all means the whole base. */
export type Traces = Pick<SourceFilter, 'key' | 'scope' | 'authorId'>;

/** Of the given sources, or of all, those that may be read. */
export async function listOrigins(view: View, ids: readonly number[] | undefined): Promise<Origin[]> {
  const given = ids ? sql`and src.id in (${sql.join([0, ...ids])})` : sql``;
  const { rows } = await view.run(sql<Omit<Origin, 'time' | 'spoiler'> & { time: number; spoiler: number }>`
    select id, name, key, scope, time,
      case when exists (select 1 from sentence s where s.source_id = src.id and s.spoiler = 1) then 1 else 0 end as spoiler
    from source src where ${view.shows('src')} ${given}`);
  return rows.map((row) => ({ ...row, time: new Date(row.time), spoiler: row.spoiler === 1 }));
}

/** The scopes in which anything was taught or asked, whoever may see them. */
export async function listScopes(view: View): Promise<string[]> {
  const { rows } = await view.run(sql<{ scope: string }>`
    select scope from source where base = ${view.base} union select scope from unanswered where base = ${view.base}`);
  return rows.map(({ scope }) => scope);
}

/** The bases of the whole database that hold anything, or anything of one person's. */
export async function listBases(view: View, authorId: string | undefined): Promise<string[]> {
  const own = authorId === undefined ? sql`` : sql`where author_id = ${authorId}`;
  const { rows } = await view.run(sql<{ base: string }>`
    select base from source ${own} union select base from change ${own} union select base from unanswered ${own}
    ${authorId === undefined ? sql`union select base from setting` : sql``}`);
  return rows.map(({ base }) => base);
}

function within(view: View, { key, scope, authorId }: Traces): Sql {
  const given = Object.entries({ base: view.base, key, scope, author_id: authorId }).filter(
    ([, value]) => value !== undefined,
  );
  return sql.join(
    given.map(([column, value]) => sql`${sql.ref(column)} = ${value}`),
    sql` and `,
  );
}

/** In every state and scope. A person's sources are those that they wrote, and those that they taught for others. */
export async function tracedSourceIds(view: View, traces: Traces): Promise<number[]> {
  const { authorId, ...place } = traces;
  const taught =
    authorId === undefined
      ? sql``
      : sql`or ${within(view, place)} and added_by in (select id from change where ${within(view, { authorId })})`;
  const { rows } = await view.run(sql<{ id: number }>`select id from source where ${within(view, traces)} ${taught}`);
  return rows.map(({ id }) => id);
}

/** Deletes what a base holds besides sources, and returns how many questions that was. */
export async function eraseRecords(view: View, traces: Traces): Promise<number> {
  const [{ engine }, traced] = [view, within(view, traces)];
  const { rows: questions } = await view.run(sql`select 1 from unanswered where ${traced}`);
  // Most deleted messages were never stored, and must not cost a write.
  if (traces.key !== undefined && questions.length === 0) return 0;
  await engine.exclusively(view.base, async (db) => {
    await sql`delete from unanswered where ${traced}`.execute(db);
    if (traces.key !== undefined) return;
    // The time of a change says when what it hid expires, so the row outlives its author's name.
    await sql`update change set author_id = null where ${traced}`.execute(db);
    if (traces.scope !== undefined || traces.authorId !== undefined) return;
    await sql`delete from change where ${traced}`.execute(db);
    await sql`delete from setting where ${traced}`.execute(db);
  });
  await engine.scrub?.();
  return questions.length;
}
