import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { packageFile } from '../support/files.ts';
import { TASKS } from './tasks.ts';

type Tasks = typeof TASKS;
type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** Workers take a tenth of a second to start, so an input of up to this many parts is done without them. */
const FEW_PARTS = 6;
/** Each worker holds a copy of the model. */
const MOST_WORKERS = 8;
/** A quarter of V8's default, which saves a worker 25 MB at no cost in speed. */
const YOUNG_MEGABYTES = 12;

/** Runs a task on each part, on every core if there are many, and yields the results in order. */
export async function* runInOrder<Name extends keyof Tasks>(
  name: Name,
  parts: AsyncIterable<Input<Name>> | Iterable<Input<Name>>,
): AsyncGenerator<Output<Name>> {
  const here = TASKS[name] as (input: Input<Name>) => Promise<Output<Name>>;
  const threads = Math.min(availableParallelism(), MOST_WORKERS);
  const waiting: Input<Name>[] = [];
  const running: Promise<Output<Name>>[] = [];
  let pool: Piscina | undefined;
  try {
    for await (const part of parts) {
      if (threads === 1) {
        yield await here(part);
        continue;
      }
      if (waiting.push(part) <= FEW_PARTS && !pool) continue;
      pool ??= await startPool(threads);
      for (const input of waiting.splice(0)) {
        const result = pool.run(input, { name }) as Promise<Output<Name>>;
        // It is awaited in its turn; until then a failure must not count as unhandled.
        result.catch(() => {});
        running.push(result);
      }
      while (running.length > 2 * threads) yield* running.splice(0, 1);
    }
    for (const input of waiting) yield await here(input);
    yield* running;
  } finally {
    await pool?.destroy();
  }
}

async function startPool(threads: number): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: packageFile('dist', 'worker.js'),
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: 2,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
  });
}
