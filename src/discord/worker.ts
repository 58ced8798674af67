/** The entry of each working thread. It has its own connection to the database. */
import { workerData } from 'piscina';
import type { KnowledgeBase } from '../library/knowledge-base.ts';
import { open } from '../library/open.ts';
import { QuadrilhaError } from '../support/errors.ts';
import { lazy } from '../support/lazy.ts';
import type { Place, ThreadData } from './protocol.ts';
import { TASKS } from './tasks/index.ts';

export interface Request {
  readonly name: keyof typeof TASKS;
  readonly place: Place;
  readonly input: unknown;
}

/** An error loses its class between threads, so a refusal travels as a value. */
export type Outcome = { readonly result: unknown } | { readonly refusal: string };

const { database, timeZone } = workerData as ThreadData;
const connection = lazy(() => open(database, { timeZone }));

export default async function perform({ name, place, input }: Request): Promise<Outcome> {
  const task = TASKS[name] as (base: KnowledgeBase, input: unknown, place: Place) => Promise<unknown>;
  try {
    return { result: await task((await connection()).as({ ...place, sees: () => place.sees }), input, place) };
  } catch (error) {
    if (error instanceof QuadrilhaError) return { refusal: error.message };
    throw error;
  }
}
