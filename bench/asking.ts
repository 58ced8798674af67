import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { KnowledgeBase } from '../src/index.ts';
import { type Bench, spread, wikipedia } from './inputs.ts';
import { databaseOf, SHARES, type Size } from './learning.ts';
import { library } from './library.ts';
import { questionsByKind } from './questions.ts';
import { describeCost, medianRun, QUADRILHA, report, reportEach } from './timing.ts';

const SERVERS = 1_000;
const WARM_UP = 200;

const ask = (base: KnowledgeBase) => (question: string) => base.conversation().ask(question);

async function throughHttp(database: string, questions: readonly string[]): Promise<void> {
  const server = spawn(QUADRILHA[0], [QUADRILHA[1], 'serve', '--db', database, '--port', '0']);
  try {
    const [said] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    const address = new URL('/api/messages', /http:\S+\d/.exec(`${said}`)?.[0]);
    await reportEach('ask over HTTP, all', questions, async (text) => {
      await (await fetch(address, { method: 'POST', body: JSON.stringify({ text }) })).json();
    });
  } finally {
    server.kill();
  }
}

/** A server with one article, alone and then beside many with one each. */
async function amongServers(bench: Bench, questions: readonly string[]): Promise<void> {
  const database = await library.open(join(bench.work, `servers-${process.pid}.db`));
  const articles = wikipedia(bench, SHARES.tenth).split('\n\n');
  for (const [index, article] of articles.slice(0, SERVERS).entries()) {
    await database.as({ base: `server ${index}` }).learn(article);
    if (index === 0 || index === SERVERS - 1)
      await reportEach(`ask(), one server of ${index + 1}`, questions, ask(database.as({ base: 'server 0' })));
  }
  await database.close();
}

export async function asking(bench: Bench): Promise<void> {
  const kinds = await questionsByKind(bench);
  const questions = Object.values(kinds).flat();
  for (const size of Object.keys(SHARES) as Size[]) {
    const base = await library.open(databaseOf(bench, size));
    for (const question of spread(questions, WARM_UP)) await ask(base)(question);
    await reportEach(`ask(), ${size}, every kind`, questions, ask(base));
    if (size === 'all') for (const [kind, own] of Object.entries(kinds)) await reportEach(`  ${kind}`, own, ask(base));
    await base.close();
  }
  const all = databaseOf(bench, 'all');
  await throughHttp(all, spread(questions, 500));
  report('quadrilha ask, cold, all', describeCost(medianRun([...QUADRILHA, 'ask', '--db', all, kinds.object[0]], 5)));
  await amongServers(bench, spread(questions, 500));
}
