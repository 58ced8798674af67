import type { Updateable } from 'kysely';
import type { Occasion, SentenceFacts } from '../meaning/facts.ts';
import { QuadrilhaError } from '../support/errors.ts';
import { DerivedWriter, deleteSomeDerived } from './derived.ts';
import type { Database } from './engine.ts';
import type { SourceRow } from './schema.ts';
import type { View } from './view.ts';

/** What turns a text into facts. */
export interface Analyser {
  /** Differs whenever the facts might. */
  fingerprint(): string;
  /** A part at a time. No transaction is open while it works. */
  derive(text: string, occasion: Occasion): AsyncIterable<readonly SentenceFacts[]>;
}

export class ClaimLost extends QuadrilhaError {
  constructor() {
    super('O texto foi apagado enquanto era aprendido.');
  }
}

/**
 * The sole right to write one source's derived rows. Whoever deletes the source, or derives it again, takes the right
 * away; every write checks it in its own transaction, so the loser leaves nothing behind.
 */
export class Claim {
  constructor(
    readonly view: View,
    readonly source: number,
    readonly token: string,
  ) {}

  /** Sets columns of the source, or throws if the claim was lost. The row stays locked until the transaction ends. */
  async renew(db: Database, columns: Updateable<SourceRow> = {}): Promise<void> {
    const { numUpdatedRows } = await db
      .updateTable('source')
      .set({ claimed: Date.now(), ...columns })
      .where('id', '=', this.source)
      .where('claim', '=', this.token)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new ClaimLost();
  }

  async fill(
    half: number,
    parts: AsyncIterable<readonly SentenceFacts[]>,
    onPart?: (sentences: readonly SentenceFacts[]) => void,
  ): Promise<void> {
    const writer = new DerivedWriter(this.view, { source: this.source, half });
    for await (const sentences of parts) {
      await this.#holding((db) => writer.write(db, sentences));
      onPart?.(sentences);
    }
    await this.renew(this.view.engine.db, { sentences: writer.sentences });
    await writer.finish(this.view.engine.db);
  }

  async clear(half: number): Promise<void> {
    while (await this.#holding((db) => deleteSomeDerived(db, this.view, { source: this.source, half })));
  }

  #holding<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    return this.view.engine.db.transaction().execute(async (db) => {
      await this.renew(db);
      return work(db);
    });
  }
}
