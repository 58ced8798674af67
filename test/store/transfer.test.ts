import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import type { KnowledgeBase } from '../../src/library/knowledge-base.ts';
import { backup, exportDatabase, importDatabase } from '../../src/library/maintenance.ts';
import { open } from '../../src/library/open.ts';
import { USER_TABLES } from '../../src/store/transfer.ts';
import { testFile, testLocation } from '../support/database.ts';
import { by, populate } from './fixtures/populate.ts';
import { answers, collected, count, DERIVED_TABLES, opened, query } from './helpers.ts';

async function expectPopulated(base: KnowledgeBase): Promise<void> {
  expect(await answers(base, 'O que Pedro comprou?')).toEqual(['um carro']);
  expect(await answers(base, 'Onde Maria mora?')).toEqual(['em Salvador']);
  expect(await answers(base.as({ scope: 'equipe' }), 'Quem vendeu a casa?')).toEqual(['Ana']);
  expect(await answers(base.as({ scope: 'geral' }), 'Quem vendeu a casa?')).toEqual([]);
  expect(await base.sources({ key: 'compras' })).toMatchObject([
    { id: 2, author: 'Ana', link: 'https://example.org/1', time: new Date('2024-03-05T12:00:00Z') },
  ]);
  expect(await base.as({ base: 'outra' }).sources()).toEqual([]);
  expect(await base.as({ base: 'outra' }).settings.get('canal')).toBe('42');
}

test('a database goes to the engine under test and back, whole', async () => {
  const { base, location } = await opened(testFile());
  await populate(base);
  const [there, back] = [await opened(), testFile()];
  expect(await importDatabase(there.location, exportDatabase(location))).toBe(6);
  await importDatabase(back, exportDatabase(there.location));
  expect(await collected(exportDatabase(back))).toEqual(await collected(exportDatabase(location)));
  await expectPopulated(there.base);
  await there.base.as(by('Rui')).undo();
  expect(await answers(there.base, 'Onde Maria mora?')).toEqual(['em Recife']);
  const other = there.base.as({ base: 'outra', ...by('Eva') });
  expect(await other.undo()).toEqual({ removed: [], restored: ['livros'] });
  await other.unanswered.add('Quem pintou o muro?', 'outra mensagem');
  expect(await other.unanswered.list(5)).toEqual([{ text: 'Quem pintou o muro?', count: 2 }]);
  expect((await other.learn('Rui saiu.')).id).toBe(7);
});

test('every column is either exported or derived', async () => {
  const { engine } = await opened(':memory:');
  const columns = await query<{ owner: string; name: string }>(
    engine,
    "select t.name as owner, c.name from sqlite_schema t, pragma_table_info(t.name) c where t.type = 'table'",
  );
  const left = columns.filter(({ owner, name }) => {
    const { numbers = '', texts = '' } = USER_TABLES.get(owner) ?? {};
    const derived = DERIVED_TABLES.includes(owner) || /^(?:search|sqlite_|quadrilha)/.test(owner);
    return !derived && !`${numbers} ${texts}`.split(' ').includes(name);
  });
  expect(left.map(({ name }) => name)).toEqual(['shelf', 'sentences', 'analyser', 'claim', 'claimed']);
});

test('a faulty export, or a database in use, is refused and nothing is imported', async () => {
  const { base, location } = await opened();
  await populate(base);
  const lines = await collected(exportDatabase(location));
  const empty = await opened();
  const faults: [string[], string][] = [
    [[], 'incompleta'],
    [lines.slice(0, -1), 'incompleta'],
    [lines.toSpliced(3, 1), 'incompleta'],
    [lines.with(0, '{"quadrilha":99}'), 'mais nova'],
    [lines.with(2, lines[1]), 'linha 3'],
    [lines.with(2, '{"table":"sentence","row":{}}'), 'linha 3'],
    [lines.with(2, lines[2].replace('"id":2', '"id":"2"')), 'linha 3'],
    [['Maria ama Paulo.'], 'linha 1'],
  ];
  for (const [faulty, cause] of faults) await expect(importDatabase(empty.location, faulty)).rejects.toThrow(cause);
  expect(await count(empty.engine, 'change')).toBe(0);
  await expect(importDatabase(location, lines)).rejects.toThrow('não está vazio');
});

test('a backup of an open database is one file that answers, and never overwrites another', async () => {
  const { base, location } = await opened();
  await populate(base);
  const target = testFile('copy.db');
  await backup(location, target);
  expect(readdirSync(dirname(target))).toEqual(['copy.db']);
  const copy = await open(target);
  await expectPopulated(copy);
  await copy.close();
  await expect(backup(location, target)).rejects.toThrow('já existe');
  await expect(backup(`${target}.typo`, `${target}.2`)).rejects.toThrow('não existe');
  expect(existsSync(`${target}.typo`)).toBe(false);
});

test('the commands pipe a database, with its text intact', async () => {
  const { base, location } = await opened(testFile());
  const text = 'Maria ama Paulo.\r\n\u2028\u202e\u009b😀';
  await base.learn(text);
  const run = (words: string[], input = ''): string =>
    execFileSync(process.execPath, ['dist/cli.js', ...words], { input, encoding: 'utf8' });
  const [exported, target] = [run(['export', '--db', location]), await testLocation()];
  expect(exported).not.toMatch(/[\u202e\u009b]/);
  expect(run(['import', '--db', target], exported)).toBe('Importei 1 fonte.\n');
  expect(await (await opened(target)).base.text(1)).toBe(text);
});

test('a database of format 1 opens, answers, and can be erased from its search index', async () => {
  const path = testFile();
  copyFileSync(new URL('fixtures/format-1.sqlite', import.meta.url), path);
  await (await open(path)).close();
  const { base, engine } = await opened(path);
  await expectPopulated(base);
  for (const name of await base.bases()) await base.as({ base: name }).purge({});
  await query(engine, "create virtual table temp.terms using fts5vocab(main, search, 'row')");
  expect(await query(engine, 'select term from terms')).toEqual([]);
});
