import { readdirSync, readFileSync } from 'node:fs';
import { config } from 'dotenv';
import type { Access, KnowledgeBase } from '../library/knowledge-base.ts';
import { open } from '../library/open.ts';
import { packageFile } from '../support/files.ts';
import { withProgress } from './terminal.ts';

export interface DatabaseOptions {
  readonly db?: string;
}

/** Where the database is. Reads `.env`, whose settings do not override the environment's. */
export function locationOf({ db }: DatabaseOptions): string {
  config({ quiet: true });
  return db ?? (process.env.DATABASE_URL || 'quadrilha.db');
}

export function accessFromSettings(): Access {
  return { timeZone: process.env.TIME_ZONE || undefined };
}

export async function withDatabase(
  options: DatabaseOptions,
  work: (base: KnowledgeBase) => Promise<void>,
): Promise<void> {
  const base = await withProgress('relendo os textos', (report) =>
    open(locationOf(options), accessFromSettings(), report),
  );
  try {
    await work(base);
  } finally {
    await base.close();
  }
}

/** Gives a base that has never been taught something to answer. They are not the user's, so `undo` leaves them. */
export async function loadSamples(base: KnowledgeBase): Promise<void> {
  if (!(await base.isEmpty())) return;
  const samples = base.as({ author: { id: 'quadrilha', name: 'Quadrilha' } });
  for (const name of readdirSync(packageFile('knowledge'))) {
    await samples.learn(readFileSync(packageFile('knowledge', name), 'utf8'), {
      source: name,
      key: `knowledge/${name}`,
    });
  }
}
