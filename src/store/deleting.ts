import { sql } from 'kysely';
import { LIMITS } from '../support/limits.ts';
import { deleteSomeDerived } from './derived.ts';
import type { Engine } from './engine.ts';
import { type Sql, View } from './view.ts';

/** A deleted source is out of sight at once. Its rows go in short transactions, which any later sweep will finish. */
export const DELETED = { state: 'deleted', claim: null } as const;

/** A pending source that has not been written to for this long was left by a crash. */
const ABANDONED_MILLISECONDS = 3_600_000;

/** The time of the oldest change that can still be undone. */
export function oldestUndoable(): number {
  return Date.now() - LIMITS.undoDays * 86_400_000;
}

async function removeRows(view: View, source: number): Promise<void> {
  for (let more = true; more; ) {
    more = await view.engine.exclusively(view.base, async (db) => {
      for (const half of [0, 1]) if (await deleteSomeDerived(db, view, { source, half })) return true;
      await db.deleteFrom('retraction').where('source_id', '=', source).execute();
      await db.deleteFrom('source_text').where('source_id', '=', source).execute();
      await db.deleteFrom('source').where('id', '=', source).execute();
      return false;
    });
  }
}

/** Deletes those of a base's sources that still fit a condition once no other change is under way. */
export async function deleteSources(view: View, ids: readonly number[], condition: Sql<boolean>): Promise<void> {
  const deleted = await view.engine.exclusively(view.base, async (db) => {
    const deleting = db.updateTable('source').set(DELETED).where(condition).returning('id');
    const rows: { id: number }[] = [];
    for (const id of ids) rows.push(...(await deleting.where('id', '=', id).execute()));
    return rows;
  });
  for (const { id } of deleted) await removeRows(view, id);
}

/** Deletes sources for good, down to the bytes in the journal. */
export async function eraseSources(view: View, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  await deleteSources(view, ids, sql`base = ${view.base}`);
  await view.engine.scrub?.();
}

/** Deletes, in every base, what can no longer be undone and what a crash left behind. */
export async function sweep(engine: Engine): Promise<void> {
  const spent = sql<boolean>`state <> 'active' and (state = 'deleted'
    or state = 'pending' and claimed < ${Date.now() - ABANDONED_MILLISECONDS}
    or state = 'hidden' and (select time from change where change.id = hidden_by) < ${oldestUndoable()})`;
  for (const { id, base } of await engine.db.selectFrom('source').select(['id', 'base']).where(spent).execute())
    await deleteSources(new View(engine, base, undefined), [id], spent);
}
