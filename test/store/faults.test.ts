import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { inspect } from 'node:util';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { open } from '../../src/library/open.ts';
import { QuadrilhaError } from '../../src/support/errors.ts';
import { testFile } from '../support/database.ts';
import { answers, hurry, opened, query } from './helpers.ts';

async function taughtFile(statements = ''): Promise<string> {
  const path = testFile();
  const base = await open(path);
  await base.learn('Maria ama Paulo.');
  await base.close();
  new Sqlite(path).exec(statements).close();
  return path;
}

function altered(path: string, change: (bytes: Buffer) => Buffer | string): string {
  writeFileSync(path, change(readFileSync(path)));
  return path;
}

function foreignFile(statements: string): string {
  const path = testFile();
  new Sqlite(path).exec(statements).close();
  return path;
}

/** As a program that was killed leaves it, with its last changes still in the journal. */
function crashedForeignFile(): string {
  const [path, copy] = [testFile(), testFile()];
  const database = new Sqlite(path).exec('pragma journal_mode = wal; create table notes (text)');
  for (const ending of ['', '-wal']) copyFileSync(path + ending, copy + ending);
  database.close();
  return copy;
}

async function teach(path: string): Promise<void> {
  const base = await open(path);
  await base.learn('Rui comprou um barco.').finally(() => base.close());
}

async function expectRefusal(path: string, cause: string, action: () => Promise<unknown>): Promise<void> {
  const before = readFileSync(path);
  const error = await action().catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(QuadrilhaError);
  expect(String(error)).toContain(cause);
  expect(readFileSync(path).equals(before)).toBe(true);
}

test.each<[string, string, () => Promise<string> | string]>([
  ['text', 'não é um banco de dados', async () => altered(await taughtFile(), () => 'Maria ama Paulo.\n'.repeat(50))],
  ['foreign', 'outro programa', () => foreignFile('create table source (name)')],
  ['crashed foreign', 'outro programa', crashedForeignFile],
  ['newer', 'mais nova', () => taughtFile('update quadrilha set version = 99')],
  ['truncated', 'corrompido', async () => altered(await taughtFile(), (bytes) => bytes.subarray(0, 20_000))],
  ['damaged', 'corrompido', async () => altered(await taughtFile(), (bytes) => bytes.fill(7, 61_440, 65_536))],
])('a %s file is refused and left as it was', async (_, cause, make) => {
  const path = await make();
  await expectRefusal(path, cause, () => teach(path));
});

test('a read-only database answers, even if another analyser read it', async () => {
  const stale = await taughtFile("update source set analyser = 'older'; pragma journal_mode = delete");
  // SQLite reads, but does not write, a file whose write version it does not know. Unlike a file mode, this binds root.
  const path = altered(stale, (bytes) => bytes.fill(3, 18, 19));
  await expectRefusal(path, 'só permite leitura', () => teach(path));
  const base = await open(path);
  expect(await answers(base, 'Quem ama Paulo?')).toEqual(['Maria']);
  await base.close();
});

test('a locked database answers, and learns once it is free', async () => {
  const { base, location } = await opened(await taughtFile());
  hurry();
  const other = new Sqlite(location).exec('begin immediate');
  await expectRefusal(location, 'bloqueado', () => base.learn('Rui saiu.'));
  expect(await answers(base, 'Quem ama Paulo?')).toEqual(['Maria']);
  other.close();
  expect((await base.learn('Rui saiu.')).outcome).toBe('added');
});

test.each([
  ['the text', 600],
  ['its facts', 100],
])('a disk with no room for %s keeps what it had', async (_, sentences) => {
  const { base, engine, location } = await opened(await taughtFile());
  await query(engine, 'pragma max_page_count = 1');
  await expectRefusal(location, 'cheio', () => base.learn('Rui comprou um barco. '.repeat(sentences)));
  expect(await query(engine, 'select state from source')).toEqual([{ state: 'active' }]);
  expect(await answers(base, 'Quem ama Paulo?')).toEqual(['Maria']);
});

test.each([
  'mysql://ana:segredo@127.0.0.1/base',
  'postgres:/ana:segredo@127.0.0.1/base',
  'postgres://ana:segredo@127.0.0.1:porta/base',
  '',
])('the malformed address "%s" is refused without being repeated', async (location) => {
  const error = await open(location).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(QuadrilhaError);
  expect(inspect(error)).not.toContain('segredo');
});
