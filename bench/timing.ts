import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { packageFile } from '../src/support/files.ts';

export const QUADRILHA = [process.execPath, packageFile('dist', 'cli.js')];
export const ONE_CORE = ['taskset', '-c', '0'];

export function report(name: string, value: string): void {
  console.log(`${name.padEnd(62)} ${value}`);
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Times the work on each item, and reports the spread. */
export async function reportEach<Item>(
  name: string,
  items: readonly Item[],
  work: (item: Item) => unknown,
): Promise<void> {
  const times: number[] = [];
  for (const item of items) times.push(await milliseconds(() => work(item)));
  const at = (share: number): string => percentile(times, share).toFixed(2);
  report(`${name} (${items.length})`, `median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`);
}

export interface Cost {
  readonly seconds: number;
  readonly megabytes: number;
}

/** The whole process's time and peak memory, by GNU time. Its output is thrown away. */
export function runCommand(command: readonly string[]): Cost {
  const nowhere = openSync(devNull, 'w');
  const start = performance.now();
  const { status, stderr } = spawnSync('time', ['-f', '%M', ...command], { stdio: ['ignore', nowhere, 'pipe'] });
  const seconds = (performance.now() - start) / 1000;
  closeSync(nowhere);
  if (status !== 0) throw new Error(`${command.join(' ')} failed: ${stderr}`);
  return { seconds, megabytes: Number(stderr.toString().trim().split('\n').at(-1)) / 1024 };
}

export function medianRun(command: readonly string[], runs: number): Cost {
  const costs = Array.from({ length: runs }, () => runCommand(command));
  return costs.sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}

export function describeCost({ seconds, megabytes }: Cost, words?: number): string {
  const rate = words ? `, ${Math.round(words / seconds)} words/s` : '';
  return `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB${rate}`;
}
