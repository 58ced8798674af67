import { checkFileSize } from '../documents/files/refusal.ts';
import type { Traces } from '../store/holdings.ts';
import type { Place, Shown } from './protocol.ts';
import type { Taught } from './tasks/teaching.ts';
import { type Threads, wholeBase } from './threads.ts';

interface Write {
  readonly base: string;
  readonly traces: Traces;
  readonly done: Promise<unknown>;
}

function overlap(one: Traces, other: Traces): boolean {
  return (['key', 'scope'] as const).every((name) => !one[name] || !other[name] || one[name] === other[name]);
}

/**
 * Runs the writes that touch the same message in the order in which they came, across threads. So a message that is
 * deleted while its file loads is erased when the load ends, and other messages wait for neither.
 */
export class Writes {
  readonly #running = new Set<Write>();

  constructor(readonly threads: Threads) {}

  teach(place: Place, taught: Taught): Promise<Shown> {
    const { files, messageId } = taught.lesson;
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    checkFileSize(files.map(({ name }) => name).join(', '), bytes);
    const thread = files.length > 0 ? this.threads.loading : this.threads.working;
    return this.#inTurn(place.base, { key: messageId, scope: place.scope }, () => thread.run('teach', place, taught));
  }

  noteUnanswered(place: Place, text: string, key: string): Promise<void> {
    return this.#inTurn(place.base, { key, scope: place.scope }, () =>
      this.threads.working.run('noteUnanswered', place, { text, key }),
    );
  }

  purge(base: string, traces: Traces): Promise<{ sources: number; questions: number }> {
    return this.#inTurn(base, traces, () => this.threads.working.run('purge', wholeBase(base), traces));
  }

  /** Resolves when what was begun for this message has ended. */
  settled(base: string, key: string): Promise<void> {
    return this.#inTurn(base, { key }, async () => {});
  }

  async #inTurn<Result>(base: string, traces: Traces, work: () => Promise<Result>): Promise<Result> {
    const earlier = [...this.#running].filter((write) => write.base === base && overlap(write.traces, traces));
    const write = { base, traces, done: Promise.allSettled(earlier.map(({ done }) => done)).then(work) };
    this.#running.add(write);
    try {
      return await write.done;
    } finally {
      this.#running.delete(write);
    }
  }
}
