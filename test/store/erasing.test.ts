import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { rebuild } from '../../src/library/maintenance.ts';
import { USER_TABLES } from '../../src/store/transfer.ts';
import { testFile } from '../support/database.ts';
import { by, populate } from './fixtures/populate.ts';
import { answers, count, DERIVED_TABLES, hurry, opened, query } from './helpers.ts';

/** Which of some words are in the bytes of a database or its journal. The search index keeps only five letters. */
function traces(path: string, words: readonly string[]): string[] {
  const files = readdirSync(dirname(path)).map((name) => readFileSync(join(dirname(path), name), 'latin1'));
  const bytes = files.join('').toLowerCase();
  return words.filter((word) => bytes.includes(word.toLowerCase().slice(1, 5)));
}

test('erasing a source reaches its earlier versions, its retractions, the index and the journal', async () => {
  const { base, engine, location } = await opened(testFile());
  const secrets = ['Xwqzia', 'Kzyvra', 'Jqwxel', 'Wvkzor'];
  await populate(base);
  await base.learn('Xwqzia comprou um navio.', { source: 'Wvkzor' });
  const { id } = await base.learn('Kzyvra ama Rui. Helena mora em Jqwxel.', { source: 'Wvkzor' });
  await base.conversation().teach('Não, Helena mora em Natal.');
  await rebuild(location);
  expect(await count(engine, "retraction where sentence like '%Jqwxel%'")).toBe(1);
  expect(traces(location, secrets)).toEqual(secrets);
  expect(await base.erase({ id })).toBe(2);
  expect(traces(location, secrets)).toEqual([]);
  expect(await answers(base, 'Quem ama Paulo?')).toEqual(['Maria']);
});

test('erasing reaches the labels of the pages of the search index', async () => {
  const { base, engine, location } = await opened(testFile());
  // With small pages, many begin with an erased word and go on with kept ones.
  await query(engine, "insert into search (search, rank) values ('pgsz', 64)");
  const numbers = Array.from({ length: 40 }, (_, index) => 700 + index);
  await base.learn(numbers.map((number) => `Rui viu ${number}9876541 e ${number}9876542.`).join(' '), { source: 'a' });
  await base.learn(numbers.map((number) => `Ana viu ${number}1.`).join(' '));
  await query(engine, "insert into search (search) values ('optimize')");
  expect(await count(engine, "search_idx where cast(term as text) like '%98765%'")).toBeGreaterThan(0);
  await base.erase({ key: 'a' });
  expect(traces(location, ['98765'])).toEqual([]);
  expect(await answers(base, 'Quem viu 7051?')).toEqual(['Ana']);
});

test('erasing a person leaves neither their words nor their name', async () => {
  const { base, location } = await opened(testFile());
  const own = base.as(by('Xwqzia'));
  await own.learn('Eu vi Kzyvra.');
  await own.unanswered.add('Quem é Jqwxel?', 'mensagem');
  await base.purge({ authorId: 'xwqzia' });
  expect(traces(location, ['Xwqzia', 'Kzyvra', 'Jqwxel'])).toEqual([]);
  expect(await base.undo()).toBeUndefined();
});

test('it says so when a reader keeps erased text in the files', async () => {
  const { base, location } = await opened(testFile());
  await base.learn('Xwqzia saiu.');
  hurry();
  const reader = new Sqlite(location).exec('begin; select * from source');
  await expect(base.erase({})).rejects.toThrow('fica nos arquivos');
  reader.close();
});

test('erasing every base leaves no row', async () => {
  const { base, engine } = await opened();
  await populate(base);
  for (const name of await base.bases()) await base.as({ base: name }).purge({});
  for (const table of [...USER_TABLES.keys(), ...DERIVED_TABLES]) expect(await count(engine, table)).toBe(0);
});
