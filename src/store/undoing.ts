import { sql } from 'kysely';
import { DELETED } from './deleting.ts';
import type { Database } from './engine.ts';

export interface Reverted {
  /** The names of the sources that went, and of those that came back. */
  readonly removed: readonly string[];
  readonly restored: readonly string[];
  /** The sentences that are no longer retracted. Their sources are now stale. */
  readonly retractions: readonly { readonly source_id: number; readonly sentence: string }[];
}

/** Leaves a base as if one change had never been made, and those after it had. */
export async function revert(db: Database, base: string, change: number): Promise<Reverted> {
  const sources = db.updateTable('source').where('base', '=', base).returning('name');
  const hidden = sources.where('state', '=', 'hidden').where('hidden_by', '=', change);
  const versions = sql`from source other where other.base = source.base and other.key = source.key and other.scope = source.scope`;
  // A version that a later change would have hidden anyway is handed over to that change.
  const heir = sql<number>`coalesce(
    (select min(other.hidden_by) ${versions} and other.state = 'hidden' and other.added_by = ${change}),
    (select min(other.added_by) ${versions} and other.state in ('active', 'hidden') and other.added_by > ${change}),
    (select min(other.added_by) ${versions} and other.state = 'active' and other.added_by <> ${change}),
    hidden_by)`;
  await hidden.set({ hidden_by: heir }).execute();
  const removed = await sources.set(DELETED).where('added_by', '=', change).where('state', '<>', 'deleted').execute();
  const restored = await hidden.set({ state: 'active', hidden_by: null }).execute();
  const retractions = await db
    .deleteFrom('retraction')
    .where('change_id', '=', change)
    .returning(['source_id', 'sentence'])
    .execute();
  for (const { source_id } of retractions)
    await sources.set({ analyser: '', claim: null }).where('id', '=', source_id).execute();
  await db.deleteFrom('change').where('id', '=', change).execute();
  return { removed: removed.map(({ name }) => name), restored: restored.map(({ name }) => name), retractions };
}
