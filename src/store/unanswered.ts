import { sql } from 'kysely';
import { LIMITS } from '../support/limits.ts';
import type { View } from './view.ts';

export interface UnansweredQuestion {
  readonly text: string;
  /** How many times it was asked. */
  readonly count: number;
}

function oldestKept(): number {
  return Date.now() - LIMITS.unansweredDays * 86_400_000;
}

/** The questions that a base could not answer. They are read under the same scopes as its sources. */
export class Unanswered {
  constructor(
    readonly view: View,
    readonly scope: string,
    readonly authorId: string,
  ) {}

  /** `key` names the message that asked, so that the question can be erased with it. */
  async add(text: string, key: string): Promise<void> {
    const { engine, base } = this.view;
    await engine.db.deleteFrom('unanswered').where('time', '<', oldestKept()).execute();
    await engine.db
      .insertInto('unanswered')
      .values({ base, scope: this.scope, author_id: this.authorId, key, time: Date.now(), text })
      .execute();
  }

  /** The most often asked first, and then the latest. */
  async list(limit: number): Promise<UnansweredQuestion[]> {
    const { base, scopes } = this.view;
    const scoped = scopes ? sql`and scope in (${sql.join(['', ...scopes])})` : sql``;
    const { rows } = await this.view.run(sql<UnansweredQuestion>`
      select text, cast(count(*) as integer) as count from unanswered
      where base = ${base} and time >= ${oldestKept()} ${scoped}
      group by text order by count(*) desc, max(time) desc limit ${limit}`);
    return rows;
  }
}
