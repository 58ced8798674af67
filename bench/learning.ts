import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, inputOf, wikipedia } from './inputs.ts';
import { library } from './library.ts';
import { describeCost, milliseconds, ONE_CORE, QUADRILHA, report, reportEach, runCommand } from './timing.ts';

export const SHARES = { hundredth: 0.01, tenth: 0.1, all: 1 };
export type Size = keyof typeof SHARES;

function learn(bench: Bench, size: Size, prefix: readonly string[], database: string): void {
  const { path, words } = inputOf(bench, size, wikipedia(bench, SHARES[size]));
  rmSync(database, { force: true });
  const cost = runCommand([...prefix, ...QUADRILHA, 'learn', '--db', database, path]);
  const stored = `${Math.round(statSync(database).size / words)} bytes a word`;
  const cores = prefix.length > 0 ? 'one core' : 'every core';
  report(`learn, ${words} words, ${cores}`, `${describeCost(cost, words)}, ${stored}`);
}

/** A database that holds this much of Wikipedia. */
export function databaseOf(bench: Bench, size: Size): string {
  const database = join(bench.work, `${size}.db`);
  if (!existsSync(database)) learn(bench, size, [], database);
  return database;
}

export async function learning(bench: Bench): Promise<void> {
  const scratch = join(bench.work, 'scratch.db');
  learn(bench, 'tenth', [], join(bench.work, 'tenth.db'));
  learn(bench, 'tenth', ONE_CORE, scratch);
  if (bench.peer)
    report(
      '  the peer, only parsing',
      describeCost(runCommand([...ONE_CORE, ...bench.peer, join(bench.work, 'tenth.txt')])),
    );
  databaseOf(bench, 'all');

  report('export, a tenth', describeCost(runCommand([...QUADRILHA, 'export', '--db', scratch])));
  report('facts --to csv, a tenth', describeCost(runCommand([...QUADRILHA, 'facts', '--to', 'csv', '--db', scratch])));
  const base = await library.open(scratch);
  const articles = wikipedia(bench, SHARES.all).split('\n\n').slice(-200);
  await reportEach('learn(), an article, into a tenth', articles, (text) => base.learn(text));
  report('forget(), all of it', `${(await milliseconds(() => base.forget({}))).toFixed(0)} ms`);
  report('undo()', `${(await milliseconds(() => base.undo())).toFixed(0)} ms`);
  report('erase(), all of it', `${(await milliseconds(() => base.erase({}))).toFixed(0)} ms`);
  await base.close();
  await reportEach("open(':memory:')", articles, async () => (await library.open(':memory:')).close());
}
