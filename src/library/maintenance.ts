/** What is done to a database as a whole, with all its bases. Each call has a connection of its own. */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { connect, isUrl } from '../store/connect.ts';
import type { Engine } from '../store/engine.ts';
import { rebuildAll } from '../store/rebuilding.ts';
import { exportLines, importLines } from '../store/transfer.ts';
import { QuadrilhaError } from '../support/errors.ts';
import { ANALYSER } from './analyser.ts';

/** A mistyped path must not pass for an empty database. */
function existing(location: string): string {
  if (!isUrl(location) && !existsSync(location)) throw new QuadrilhaError(`O banco de dados ${location} não existe.`);
  return location;
}

async function using<Result>(location: string, work: (engine: Engine) => Promise<Result>): Promise<Result> {
  const engine = await connect(location);
  return work(engine).finally(() => engine.db.destroy());
}

/** Writes a new SQLite file with the database as it is at one moment. Other processes may go on using it. */
export async function backup(location: string, target: string): Promise<void> {
  if (isUrl(target)) throw new QuadrilhaError('A cópia de segurança deve ser um arquivo.');
  if (existsSync(target)) throw new QuadrilhaError(`${target} já existe. Escolha outro nome.`);
  await using(existing(location), async (engine) => {
    const partial = `${target}.${randomUUID()}.partial`;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(partial, '', { mode: 0o600 });
    try {
      if (engine.copyTo) engine.copyTo(partial);
      else await using(partial, (copy) => importLines(copy, exportLines(engine)));
      renameSync(partial, target);
    } finally {
      rmSync(partial, { force: true });
    }
  });
}

/** Derives the facts again from the stored texts, and returns how many sources that was. */
export async function rebuild(location: string, onProgress?: (done: number) => void): Promise<number> {
  return using(existing(location), (engine) => rebuildAll(engine, ANALYSER, onProgress));
}

/** All that users gave the database, as lines of JSON without their line breaks. */
export async function* exportDatabase(location: string): AsyncGenerator<string> {
  const engine = await connect(existing(location));
  try {
    yield* exportLines(engine);
  } finally {
    await engine.db.destroy();
  }
}

/** Fills an empty database from an export, derives its facts, and returns how many sources it has. */
export function importDatabase(
  location: string,
  lines: AsyncIterable<string> | Iterable<string>,
  onProgress?: (done: number) => void,
): Promise<number> {
  return using(location, async (engine) => {
    await importLines(engine, lines);
    return rebuildAll(engine, ANALYSER, onProgress);
  });
}
