import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { type Analyser, Claim, ClaimLost } from './claim.ts';
import type { Engine } from './engine.ts';
import { DatabaseFault } from './faults.ts';
import { retractAgain } from './retractions.ts';
import { type Sql, View } from './view.ts';

/** Whoever has written to a source this recently is taken to be still at work on it. */
const WORKING_MILLISECONDS = 60_000;

/** Two ranges, since an index serves those and not `<>`. */
function isStale(analyser: Analyser): Sql<boolean> {
  const own = analyser.fingerprint();
  return sql`(analyser < ${own} or analyser > ${own}) and state in ('active', 'hidden')`;
}

/**
 * Reads a stale source again onto its spare shelf, and then switches shelves: its id, its place in the order and its
 * retractions stay, and readers see the old facts or the new. It stays stale until the very end, so a crash only means
 * doing it again. Unless `insisting`, it leaves a source that another process is working on. Says whether it did it.
 */
export async function rederive(engine: Engine, analyser: Analyser, id: number, insisting: boolean): Promise<boolean> {
  const token = randomUUID();
  const free = sql<boolean>`(claim is null or claimed < ${Date.now() - WORKING_MILLISECONDS})`;
  const source = await engine.db.transaction().execute(async (db) => {
    const claimed = await db
      .updateTable('source')
      .set({ claim: token, claimed: Date.now() })
      .where('id', '=', id)
      .where(isStale(analyser))
      .$if(!insisting, (update) => update.where(free))
      .returning(['base', 'shelf', 'author_id as authorId', 'author_name as authorName', 'day as today'])
      .executeTakeFirst();
    const text = db.selectFrom('source_text').select('text').where('source_id', '=', id);
    return claimed && { ...claimed, ...(await text.executeTakeFirstOrThrow()) };
  });
  if (!source) return false;
  const { base, shelf, text, ...occasion } = source;
  const [claim, spare] = [new Claim(new View(engine, base, undefined), id, token), 1 - shelf];
  try {
    await claim.clear(spare);
    await claim.fill(spare, analyser.derive(text, occasion));
    await engine.exclusively(base, async (db) => {
      await claim.renew(db, { shelf: spare });
      await retractAgain(db, { source: id, half: spare });
    });
    await claim.clear(shelf);
    await claim.renew(engine.db, { claim: null, analyser: analyser.fingerprint() });
    return true;
  } catch (error) {
    if (error instanceof ClaimLost) return false;
    throw error;
  }
}

async function staleIds(engine: Engine, analyser: Analyser): Promise<number[]> {
  const rows = await engine.db.selectFrom('source').select('id').where(isStale(analyser)).execute();
  return rows.map(({ id }) => id).sort((a, b) => a - b);
}

/**
 * Derives again the sources of every base that another analyser read, and returns how many. A text on which the
 * analyser fails keeps its old facts, and must not shut anyone out of the rest: only `insisting` reports it, at the end.
 */
export async function refresh(
  engine: Engine,
  analyser: Analyser,
  insisting: boolean,
  onProgress?: (done: number) => void,
): Promise<number> {
  const ids = await staleIds(engine, analyser);
  const failures: unknown[] = [];
  let count = 0;
  for (const [index, id] of ids.entries()) {
    try {
      if (await rederive(engine, analyser, id, insisting)) count++;
    } catch (error) {
      if (error instanceof DatabaseFault) throw error;
      failures.push(error);
    }
    onProgress?.((index + 1) / ids.length);
  }
  if (insisting && failures.length > 0) throw failures[0];
  return count;
}

/** Finishes a rebuild that was cut short or, if there is none, derives every source again. */
export async function rebuildAll(
  engine: Engine,
  analyser: Analyser,
  onProgress?: (done: number) => void,
): Promise<number> {
  if ((await staleIds(engine, analyser)).length === 0) {
    for (const { base } of await engine.db.selectFrom('source').select('base').distinct().execute())
      await engine.exclusively(base, (db) =>
        db.updateTable('source').set({ analyser: '' }).where('base', '=', base).execute(),
      );
  }
  return refresh(engine, analyser, true, onProgress);
}
