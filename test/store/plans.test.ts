import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, expect, test } from 'vitest';
import { open } from '../../src/index.ts';

const folder = mkdtempSync(join(tmpdir(), 'quadrilha-'));
const path = join(folder, 'plans.db');
const base = await open(path);
await base.learn(
  'Ana ama Rui. Rui mora em Natal. Rui é irmão de Eva. Eva nasceu em 1990. Ana comprou dois gatos e um cão. ' +
    'Ana é mais alta que Eva. O bolo custa R$ 20. A torta custa R$ 30. Ninguém pagou a conta.',
);
const database = new Sqlite(path, { readonly: true });
afterAll(async () => {
  database.close();
  await base.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ['Quem ama Rui?', 'answer'],
  ['Quem Ana ama?', 'answer'],
  ['Onde Rui mora?', 'answer'],
  ['Quando Eva nasceu?', 'answer'],
  ['Onde mora o irmão de Eva?', 'answer'],
  ['Quantos gatos Ana comprou?', 'answer'],
  ['Quem é mais alta, Ana ou Eva?', 'answer'],
  ['O que é mais caro, o bolo ou a torta?', 'answer'],
  ['Ana ama Rui?', 'yes'],
  ['Quem pagou a conta?', 'none'],
  ['Quem pintou a casa de Rui?', 'unknown'],
])('%s reads every table through an index', async (question, kind) => {
  const reply = await base.conversation().ask(question);
  const { text, parameters } = reply.sql;
  const plan = database.prepare(`explain query plan ${text}`).all(parameters);
  const stored = [...text.matchAll(/\b(?:from|join) (sentence|source|event|argument|mention|kind)\b ?(\w*)/g)];
  const names = new Set(stored.flatMap(([, table, alias]) => [table, alias]));
  const reads = plan.map(({ detail }) => detail).filter((detail) => names.has(detail.split(' ')[1]));
  expect(reply.kind).toBe(kind);
  expect(reads.length).toBeGreaterThan(2);
  expect(reads.filter((detail) => /^SCAN|AUTOMATIC/.test(detail))).toEqual([]);
});
