import { sql } from 'kysely';
import { onTestFinished, vi } from 'vitest';
import { ANALYSER } from '../../src/library/analyser.ts';
import { KnowledgeBase } from '../../src/library/knowledge-base.ts';
import type { Analyser } from '../../src/store/claim.ts';
import { connect } from '../../src/store/connect.ts';
import type { Engine } from '../../src/store/engine.ts';
import { testLocation } from '../support/database.ts';

export const DERIVED_TABLES = ['sentence', 'event', 'argument', 'mention', 'kind'];

export interface Opened {
  readonly location: string;
  readonly engine: Engine;
  readonly base: KnowledgeBase;
}

/** A base with its engine, closed when the test ends. Unlike `open`, it never rebuilds. */
export async function opened(given?: string): Promise<Opened> {
  const location = given ?? (await testLocation());
  const engine = await connect(location);
  onTestFinished(() => engine.db.destroy());
  return { location, engine, base: new KnowledgeBase(engine, {}) };
}

/** Makes every wait for a lock run out at once, for the rest of the test. */
export function hurry(): void {
  let now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 5_000));
  onTestFinished(() => clock.mockRestore());
}

export async function answers(base: KnowledgeBase, question: string): Promise<string[]> {
  return (await base.conversation().ask(question)).answers.map(({ text }) => text);
}

export async function query<Row>({ db }: Engine, text: string): Promise<Row[]> {
  return (await sql.raw<Row>(text).execute(db)).rows;
}

export async function count(engine: Engine, rows: string): Promise<number> {
  return (await query<{ count: number }>(engine, `select count(*) as count from ${rows}`))[0].count;
}

export async function collected<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Another version of the analyser, which runs `meanwhile` once it has written a part of a source. */
export function interrupted(meanwhile: () => Promise<unknown>): Analyser {
  return {
    fingerprint: () => 'another',
    async *derive(text, occasion) {
      for await (const part of ANALYSER.derive(text, occasion)) {
        yield part;
        await meanwhile();
      }
    },
  };
}
