import { createHash, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Occasion, SentenceFacts } from '../meaning/facts.ts';
import { type Analyser, Claim } from './claim.ts';
import { DELETED, deleteSources, oldestUndoable, sweep } from './deleting.ts';
import type { Database } from './engine.ts';
import { ifPossible } from './faults.ts';
import { rederive } from './rebuilding.ts';
import { retract } from './retractions.ts';
import type { Retracted } from './spans.ts';
import { revert } from './undoing.ts';
import type { Sql, View } from './view.ts';

export interface NewSource {
  readonly text: string;
  readonly key: string | undefined;
  readonly name: string;
  readonly link: string | undefined;
  readonly time: Date;
  readonly occasion: Occasion;
}

/** What a teaching does besides adding its source. It is switched on, and undone, together with it. */
export interface Change {
  readonly retracted?: readonly Retracted[];
}

export interface Taught {
  readonly id: number;
  readonly outcome: 'added' | 'replaced' | 'unchanged';
}

export interface Undone {
  readonly removed: readonly string[];
  readonly restored: readonly string[];
}

/** Changes one knowledge base, in one scope and in one author's name. A base's changes are made one at a time. */
export class Writer {
  constructor(
    readonly view: View,
    readonly scope: string,
    readonly authorId: string,
    readonly analyser: Analyser,
  ) {}

  /** Writes a source as pending, which nobody sees, and then switches it on in one short transaction. */
  async teach(
    source: NewSource,
    { retracted = [] }: Change,
    onPart: (sentences: readonly SentenceFacts[]) => void,
  ): Promise<Taught> {
    const digest = digestOf(source);
    const known = retracted.length === 0 ? await this.#twin(this.view.engine.db, source, digest) : undefined;
    if (known !== undefined) return { id: known, outcome: 'unchanged' };
    const claim = await this.#begin(source, digest);
    try {
      await claim.fill(0, this.analyser.derive(source.text, source.occasion), onPart);
      return await this.#changing((db) => this.#switchOn(db, claim, source, digest, retracted));
    } catch (error) {
      // A commit whose answer was lost may have happened, so only what is still pending goes.
      await ifPossible(deleteSources(this.view, [claim.source], sql`state = 'pending'`));
      throw error;
    }
  }

  hide(ids: readonly number[]): Promise<void> {
    return this.#changing(async (db) => {
      const change = await this.#record(db, []);
      for (const id of ids) await hideWhere(db, change, sql`id = ${id}`);
    });
  }

  /** Takes back the author's last change in this scope. */
  async undo(): Promise<Undone | undefined> {
    const { base, engine } = this.view;
    const reverted = await this.#changing(async (db) => {
      const change = await db
        .selectFrom('change')
        .select('id')
        .where(
          sql<boolean>`base = ${base} and author_id = ${this.authorId} and scope = ${this.scope} and time > ${oldestUndoable()}`,
        )
        .orderBy('id', 'desc')
        .limit(1)
        .executeTakeFirst();
      return change && revert(db, base, change.id);
    });
    if (!reverted) return undefined;
    const { removed, restored, retractions } = reverted;
    for (const { source_id } of retractions) await rederive(engine, this.analyser, source_id, true);
    return { removed, restored: [...restored, ...retractions.map(({ sentence }) => sentence)] };
  }

  /** The source that already holds this very text, if one does. Unnamed text that was corrected can be taught again. */
  async #twin(db: Database, { key }: NewSource, digest: string): Promise<number | undefined> {
    const sameKey =
      key === undefined
        ? sql`key is null and not exists (select 1 from retraction where source_id = source.id)`
        : sql`key = ${key}`;
    const same = sql<boolean>`base = ${this.view.base} and digest = ${digest} and scope = ${this.scope} and state = 'active' and ${sameKey}`;
    return (await db.selectFrom('source').select('id').where(same).executeTakeFirst())?.id;
  }

  #begin({ text, key, name, link, time, occasion }: NewSource, digest: string): Promise<Claim> {
    const token = randomUUID();
    return this.view.engine.db.transaction().execute(async (db) => {
      const { id } = await db
        .insertInto('source')
        .values({
          ...{ base: this.view.base, scope: this.scope, key, name, link, digest },
          ...{
            author_id: occasion.authorId,
            author_name: occasion.authorName,
            time: time.getTime(),
            day: occasion.today,
          },
          ...{ state: 'pending', analyser: this.analyser.fingerprint(), claim: token, claimed: Date.now() },
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      await db.insertInto('source_text').values({ source_id: id, text }).execute();
      return new Claim(this.view, id, token);
    });
  }

  async #switchOn(
    db: Database,
    claim: Claim,
    source: NewSource,
    digest: string,
    retracted: readonly Retracted[],
  ): Promise<Taught> {
    // Another process may have learned the same text meanwhile.
    const twin = await this.#twin(db, source, digest);
    if (twin !== undefined) {
      if (retracted.length > 0) await this.#record(db, retracted);
      await claim.renew(db, DELETED);
      return { id: twin, outcome: 'unchanged' };
    }
    const change = await this.#record(db, retracted);
    const sameKey = sql<boolean>`base = ${this.view.base} and scope = ${this.scope} and key = ${source.key}`;
    const replaced = source.key !== undefined && (await hideWhere(db, change, sameKey));
    await claim.renew(db, { state: 'active', added_by: change, claim: null });
    return { id: claim.source, outcome: replaced ? 'replaced' : 'added' };
  }

  async #record(db: Database, retracted: readonly Retracted[]): Promise<number> {
    const values = { base: this.view.base, scope: this.scope, author_id: this.authorId, time: Date.now() };
    const { id } = await db.insertInto('change').values(values).returning('id').executeTakeFirstOrThrow();
    for (const span of retracted) await retract(db, span, id);
    return id;
  }

  async #changing<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    const { engine, base } = this.view;
    const result = await engine.exclusively(base, work);
    await ifPossible(sweep(engine));
    return result;
  }
}

/** Says whether it hid anything. */
async function hideWhere(db: Database, change: number, condition: Sql<boolean>): Promise<boolean> {
  const hiding = db.updateTable('source').set({ state: 'hidden', hidden_by: change });
  return (
    (await hiding.where(sql<boolean>`state = 'active' and ${condition}`).executeTakeFirstOrThrow()).numUpdatedRows > 0n
  );
}

/** Unnamed text is the same only from the same person on the same day, since it may say "eu" or "amanhã". */
function digestOf({ text, key, occasion }: NewSource): string {
  const circumstances = key === undefined ? `${occasion.authorId} ${occasion.today}` : '';
  return createHash('sha256').update(`${circumstances}\n`).update(text).digest('base64');
}
