import { Piscina } from 'piscina';
import { QuadrilhaError } from '../support/errors.ts';
import { packageFile } from '../support/files.ts';
import type { Place, ThreadData } from './protocol.ts';
import type { TASKS } from './tasks/index.ts';
import type { Outcome, Request } from './worker.ts';

type Tasks = typeof TASKS;
type Input<Name extends keyof Tasks> =
  Parameters<Tasks[Name]> extends [unknown, infer Given, ...unknown[]] ? [input: Given] : [];

/** A base as a whole, for work that nobody asked for and that reads no sources. */
export function wholeBase(base: string): Place {
  return { base, scope: '', sees: [], author: { id: '', name: '' } };
}

/** One thread. A thread that dies is replaced. */
class Thread {
  readonly #pool: Piscina<Request, Outcome>;

  constructor(workerData: ThreadData, tasksAtOnce: number, resident: boolean) {
    this.#pool = new Piscina({
      filename: packageFile('dist', 'discord-worker.js'),
      workerData,
      minThreads: resident ? 1 : 0,
      maxThreads: 1,
      idleTimeout: 60_000,
      concurrentTasksPerWorker: tasksAtOnce,
      atomics: 'disabled',
      recordTiming: false,
    });
  }

  async run<Name extends keyof Tasks>(
    name: Name,
    place: Place,
    ...[input]: Input<Name>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const outcome = await this.#pool.run({ name, place, input });
    if ('refusal' in outcome) throw new QuadrilhaError(outcome.refusal);
    return outcome.result as Awaited<ReturnType<Tasks[Name]>>;
  }

  stop(): Promise<void> {
    return this.#pool.destroy();
  }
}

/** Parsing and SQLite both hold a thread, so each kind of work has its own and the gateway's does none. */
export class Threads {
  /** Holds the conversations, and takes one turn at a time. It never writes, so it never waits for a lock. */
  readonly answering: Thread;
  /** Short writes, erasures, lists and drawings. */
  readonly working: Thread;
  /** Files, in and out. */
  readonly loading: Thread;

  constructor(data: ThreadData) {
    this.answering = new Thread(data, 1, true);
    this.working = new Thread(data, 16, true);
    this.loading = new Thread(data, 2, false);
  }

  /** One at a time, since the first creates the database. */
  async warmUp(): Promise<void> {
    await this.working.run('bases', wholeBase(''), undefined);
    await this.answering.run('warmUp', wholeBase(''));
  }

  async stop(): Promise<void> {
    await Promise.all([this.answering.stop(), this.working.stop(), this.loading.stop()]);
  }
}
