import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Access, KnowledgeBase } from '../../src/library/knowledge-base.ts';
import { open } from '../../src/library/open.ts';

export const SERVER = process.env.TEST_DATABASE_URL;

/** The URL of a new, empty schema. The server is a throwaway one, so nothing is dropped. */
async function newSchema(server: string): Promise<string> {
  const { default: pg } = await import('pg');
  const [client, url, schema] = [new pg.Client(server), new URL(server), `test_${randomUUID().replaceAll('-', '')}`];
  await client.connect();
  await client.query(`create schema ${schema}`).finally(() => client.end());
  url.searchParams.set('options', `-c search_path=${schema}`);
  return url.href;
}

/** An empty base: in memory or, when TEST_DATABASE_URL is set, in a schema of its own on that PostgreSQL. */
export async function openTestBase(access: Access = {}): Promise<KnowledgeBase> {
  return open(SERVER ? await newSchema(SERVER) : ':memory:', access);
}

/** A path in a folder that lasts as long as the test. */
export function testFile(name = 'test.db'): string {
  const folder = mkdtempSync(join(tmpdir(), 'quadrilha-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

/** An empty database that several connections can share, on the engine under test. */
export async function testLocation(): Promise<string> {
  return SERVER ? newSchema(SERVER) : testFile();
}
