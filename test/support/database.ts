import { randomUUID } from 'node:crypto';
import type { Access, KnowledgeBase } from '../../src/library/knowledge-base.ts';
import { open } from '../../src/library/open.ts';

/** An empty base: in memory or, when TEST_DATABASE_URL is set, under a name of its own on that PostgreSQL. */
export function openTestBase(access: Access = {}): Promise<KnowledgeBase> {
  const url = process.env.TEST_DATABASE_URL;
  return url ? open(url, { base: randomUUID(), ...access }) : open(':memory:', access);
}
