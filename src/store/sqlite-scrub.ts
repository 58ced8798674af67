import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { LIMITS } from '../support/limits.ts';
import type { Database } from './engine.ts';
import { DatabaseFault } from './faults.ts';

const RETRY_MILLISECONDS = 10;

/** A page label, after its first byte, that begins no term of the index. */
const ORPHAN_LABEL = sql`select 1 from (select substr(term, 2) as label from search_idx where length(term) > 1)
  where label is not (
    select substr(cast(term as blob), 1, length(label)) from temp.search_terms where term >= cast(label as text) limit 1)
  limit 1`;

/**
 * FTS5 labels each page with the beginning of its first term, and its secure delete leaves the label when that term
 * goes. Merging the index writes new labels. It is slow, so it runs only when one is left over.
 */
async function relabelIndex(db: Database): Promise<void> {
  await sql`create virtual table if not exists temp.search_terms using fts5vocab(main, search, instance)`.execute(db);
  if ((await ORPHAN_LABEL.execute(db)).rows.length === 0) return;
  await db.transaction().execute(async (transaction) => {
    // An index of one segment is not merged, so a passing row gives it a second.
    await sql`insert into search (rowid, terms) values (0, '0')`.execute(transaction);
    await sql`insert into search (search) values ('optimize')`.execute(transaction);
    await sql`insert into search (search, rowid, terms) values ('delete', 0, '0')`.execute(transaction);
  });
}

/** Deleted rows are overwritten as they go. This removes what is left of them in the search index and the journal. */
export async function scrub(db: Database, title: string): Promise<void> {
  await relabelIndex(db);
  for (const deadline = Date.now() + LIMITS.databaseWaitSeconds * 1000; ; await setTimeout(RETRY_MILLISECONDS)) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (!rows[0].busy) return;
    if (Date.now() > deadline)
      throw new DatabaseFault(
        `${title} está em uso por outro programa. O texto foi apagado, mas fica nos arquivos até que ele termine.`,
      );
  }
}
