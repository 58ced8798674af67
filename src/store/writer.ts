import { createHash } from 'node:crypto';
import { type Selectable, sql } from 'kysely';
import type { Occasion, SentenceFacts } from '../meaning/facts.ts';
import { LIMITS } from '../support/limits.ts';
import { DerivedWriter, deleteSomeDerived, type Retracted, withdraw } from './derived.ts';
import type { Database } from './engine.ts';
import { SENTENCES_A_SOURCE, type SourceRow } from './schema.ts';
import { View } from './view.ts';

/** Reads a text into facts, a part at a time. No transaction is open while it works. */
export type Derive = (text: string, occasion: Occasion) => AsyncIterable<readonly SentenceFacts[]>;

export interface NewSource {
  readonly text: string;
  readonly key: string | undefined;
  readonly name: string;
  readonly link: string | undefined;
  readonly time: Date;
  readonly occasion: Occasion;
}

/** What one act of a person adds, hides and retracts. It is switched on, and undone, as a whole. */
export interface Change {
  readonly added?: number;
  readonly hidden?: readonly number[];
  readonly retracted?: readonly Retracted[];
}

export interface Undone {
  readonly removed: readonly string[];
  readonly restored: readonly string[];
}

const DAY = 86_400_000;

/** Changes one knowledge base, in one scope and in one author's name. */
export class Writer {
  constructor(
    readonly view: View,
    readonly scope: string,
    readonly authorId: string,
    readonly derive: Derive,
  ) {}

  get #db(): Database {
    return this.view.engine.db;
  }

  /** The source that already holds this very text, if one does. Unnamed text that was corrected can be taught again. */
  async twinOf(source: NewSource): Promise<number | undefined> {
    const { base } = this.view;
    const sameKey =
      source.key === undefined
        ? sql`key is null and not exists (select 1 from retraction where source_id = source.id)`
        : sql`key = ${source.key}`;
    const { rows } = await sql<{
      id: number;
    }>`select id from source where base = ${base} and digest = ${digestOf(source)} and scope = ${this.scope} and state = 'active' and ${sameKey}`.execute(
      this.#db,
    );
    return rows[0]?.id;
  }

  /** Writes a source as pending: nobody sees it until `commit`. */
  async prepare(source: NewSource, onPart?: (sentences: readonly SentenceFacts[]) => void): Promise<number> {
    const { text, key, name, link, time, occasion } = source;
    const row = {
      base: this.view.base,
      scope: this.scope,
      key,
      name,
      link,
      author_id: occasion.authorId,
      author_name: occasion.authorName,
    };
    const id = await this.#db.transaction().execute(async (db) => {
      const values = {
        ...row,
        time: time.getTime(),
        day: occasion.today,
        digest: digestOf(source),
        state: 'pending' as const,
        added_by: Date.now(),
      };
      const { id } = await db.insertInto('source').values(values).returning('id').executeTakeFirstOrThrow();
      await db.insertInto('source_text').values({ source_id: id, text }).execute();
      return id;
    });
    try {
      const writer = new DerivedWriter(this.view, id);
      for await (const sentences of this.derive(text, occasion)) {
        await this.#db.transaction().execute((db) => writer.write(db, sentences));
        onPart?.(sentences);
      }
    } catch (error) {
      // What cannot be removed now stays pending, and so unseen, until it is swept.
      await this.#delete(id, this.view).catch(() => {});
      throw error;
    }
    return id;
  }

  /** Returns how many earlier versions the added source replaced. */
  async commit({ added, hidden = [], retracted = [] }: Change): Promise<number> {
    const { base } = this.view;
    const replaced = await this.#db.transaction().execute(async (db) => {
      const values = { base, scope: this.scope, author_id: this.authorId, time: Date.now() };
      const { id: change } = await db.insertInto('change').values(values).returning('id').executeTakeFirstOrThrow();
      const hiding = db.updateTable('source').set({ state: 'hidden', hidden_by: change }).where('state', '=', 'active');
      for (const id of hidden) await hiding.where('id', '=', id).execute();
      for (const span of retracted) {
        const { source_id, text } = await db
          .selectFrom('sentence')
          .select(['source_id', 'text'])
          .where('id', '=', span.sentenceId)
          .executeTakeFirstOrThrow();
        await db
          .insertInto('retraction')
          .values({ source_id, sentence: text, first: span.first, last: span.last, change_id: change })
          .execute();
        await withdraw(db, span);
      }
      if (added === undefined) return 0;
      const sameKey = sql<boolean>`base = ${base} and scope = ${this.scope} and key = (select key from source where id = ${added})`;
      const { numUpdatedRows } = await hiding.where(sameKey).executeTakeFirstOrThrow();
      await db.updateTable('source').set({ state: 'active', added_by: change }).where('id', '=', added).execute();
      return Number(numUpdatedRows);
    });
    await this.#sweep();
    return replaced;
  }

  /** Takes back the author's last change in this scope. */
  async undo(): Promise<Undone | undefined> {
    const { base } = this.view;
    const undone = await this.#db.transaction().execute(async (db) => {
      const change = await db
        .selectFrom('change')
        .select('id')
        .where(
          sql<boolean>`base = ${base} and author_id = ${this.authorId} and scope = ${this.scope} and time > ${Date.now() - LIMITS.undoDays * DAY}`,
        )
        .orderBy('id', 'desc')
        .limit(1)
        .executeTakeFirst();
      if (!change) return undefined;
      const sources = db.updateTable('source').where('base', '=', base).returning(['id', 'name']);
      const removed = await sources.set({ state: 'pending', added_by: 0 }).where('added_by', '=', change.id).execute();
      const superseded = sql<boolean>`exists (select 1 from source newer where newer.base = ${base} and newer.key = source.key and newer.scope = source.scope and newer.state = 'active')`;
      const restored = await sources
        .set({ state: 'active', hidden_by: null })
        .where('hidden_by', '=', change.id)
        .where(sql<boolean>`not ${superseded}`)
        .execute();
      const retractions = await db
        .deleteFrom('retraction')
        .where('change_id', '=', change.id)
        .returning(['source_id', 'sentence'])
        .execute();
      await db.deleteFrom('change').where('id', '=', change.id).execute();
      return { removed, restored, retractions };
    });
    if (!undone) return undefined;
    for (const id of new Set(undone.retractions.map(({ source_id }) => source_id))) await this.rederive(id);
    await this.#sweep();
    const names = (rows: readonly { name: string }[]): string[] => rows.map(({ name }) => name);
    return {
      removed: names(undone.removed),
      restored: [...names(undone.restored), ...undone.retractions.map(({ sentence }) => sentence)],
    };
  }

  /** Reads a stored source again, into a copy that then takes its place. What was retracted stays so. */
  async rederive(id: number): Promise<void> {
    const stored: (Selectable<SourceRow> & { text: string }) | undefined = await this.#db
      .selectFrom('source')
      .innerJoin('source_text', 'source_id', 'id')
      .selectAll('source')
      .select('text')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!stored) return;
    const view = new View(this.view.engine, stored.base, undefined);
    const occasion = { authorId: stored.author_id, authorName: stored.author_name, today: stored.day };
    const source = {
      ...stored,
      key: stored.key ?? undefined,
      link: stored.link ?? undefined,
      time: new Date(stored.time),
      occasion,
    };
    const copy = await new Writer(view, stored.scope, this.authorId, this.derive).prepare(source);
    await this.#db.transaction().execute(async (db) => {
      const now = await db
        .selectFrom('source')
        .select(['state', 'added_by', 'hidden_by'])
        .where('id', '=', id)
        .executeTakeFirst();
      await db
        .updateTable('source')
        .set(now ?? { added_by: 0 })
        .where('id', '=', copy)
        .execute();
      await db.updateTable('source').set({ state: 'pending', added_by: 0 }).where('id', '=', id).execute();
      const retractions = await db
        .updateTable('retraction')
        .set({ source_id: copy })
        .where('source_id', '=', id)
        .returningAll()
        .execute();
      for (const { sentence, first, last } of retractions) {
        const same = sql<boolean>`id between ${copy * SENTENCES_A_SOURCE} and ${(copy + 1) * SENTENCES_A_SOURCE - 1} and text = ${sentence}`;
        for (const row of await db.selectFrom('sentence').select('id').where(same).execute())
          await withdraw(db, { sentenceId: row.id, first, last });
      }
    });
    await this.#sweep();
  }

  /** Deletes sources for good, hidden versions too, down to the bytes in the journal. */
  async erase(ids: readonly number[]): Promise<void> {
    for (const id of ids) await this.#delete(id, this.view);
    if (ids.length > 0) await this.view.engine.scrub();
  }

  /** Deletes what can no longer be undone, and what a crash left pending. */
  async #sweep(): Promise<void> {
    const expired = sql<boolean>`state = 'hidden' and (select time from change where change.id = hidden_by) < ${Date.now() - LIMITS.undoDays * DAY}`;
    const stale = await this.#db
      .selectFrom('source')
      .select(['id', 'base'])
      .where(sql<boolean>`state <> 'active' and (state = 'pending' and added_by < ${Date.now() - DAY} or ${expired})`)
      .execute();
    for (const { id, base } of stale) await this.#delete(id, new View(this.view.engine, base, undefined));
  }

  async #delete(id: number, view: View): Promise<void> {
    await this.#db.updateTable('source').set({ state: 'pending', added_by: 0 }).where('id', '=', id).execute();
    while (await this.#db.transaction().execute((db) => deleteSomeDerived(db, view, id)));
    await this.#db.transaction().execute(async (db) => {
      await db.deleteFrom('retraction').where('source_id', '=', id).execute();
      await db.deleteFrom('source_text').where('source_id', '=', id).execute();
      await db.deleteFrom('source').where('id', '=', id).execute();
    });
  }
}

/** Unnamed text is the same only from the same person on the same day, since it may say "eu" or "amanhã". */
function digestOf({ text, key, occasion }: NewSource): string {
  const circumstances = key === undefined ? `${occasion.authorId} ${occasion.today}` : '';
  return createHash('sha256').update(`${circumstances}\n`).update(text).digest('base64');
}
