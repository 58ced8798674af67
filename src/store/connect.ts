import { existsSync } from 'node:fs';
import { QuadrilhaError } from '../support/errors.ts';
import type { Engine } from './engine.ts';
import { formatOf, migrate } from './schema.ts';

/** What is meant as a URL may hold a password, so it is never taken for a path, which messages repeat. */
export function isUrl(location: string): boolean {
  return /:\/\/|^\s*postgres(?:ql)?:/i.test(location);
}

async function engineAt(location: string): Promise<Engine> {
  if (/^postgres(?:ql)?:\/\//.test(location)) return (await import('./postgres.ts')).postgresEngine(location);
  if (isUrl(location) || location.trim() === '')
    throw new QuadrilhaError('O banco de dados deve ser o caminho de um arquivo ou um endereço postgres://.');
  const { sqliteEngine } = await import('./sqlite.ts');
  // Closing a connection that may write folds a leftover journal into the file, even one that is then refused.
  if (existsSync(location) && existsSync(`${location}-wal`)) {
    const reader = sqliteEngine(location, true);
    await formatOf(reader, reader.db).finally(() => reader.db.destroy());
  }
  return sqliteEngine(location);
}

/** Opens a database, which it creates or brings to the present format if need be. */
export async function connect(location: string): Promise<Engine> {
  const engine = await engineAt(location);
  try {
    await migrate(engine);
  } catch (error) {
    await engine.db.destroy();
    throw error;
  }
  return engine;
}
