/**
 * Two processes teach and ask at once, and nothing may be lost or doubled. After a build:
 *   .ci/postgres npx tsx bench/two-processes.ts    on PostgreSQL, which is stopped without warning halfway
 *   npx tsx bench/two-processes.ts                 on one SQLite file
 */
import assert from 'node:assert/strict';
import { exec, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { open } from '../src/library/open.ts';
import { DatabaseFault } from '../src/store/faults.ts';

const ROUNDS = 100;
const TEACHERS = ['Maria', 'Pedro'];
const NUMBERS = Array.from({ length: ROUNDS }, (_, round) => round + 2);

const own = (name: string, number: number): string => `${name} comprou ${number} livros.`;
const common = (number: number): string => `Ana vendeu ${number} barcos.`;

async function teach(location: string, name: string): Promise<void> {
  const base = await open(location);
  let repeated = 0;
  // As a person would: a text whose transaction was cut gets an error, and is sent again.
  const learn = async (text: string, source?: string): Promise<void> => {
    try {
      await base.learn(text, { source, time: new Date(0) });
    } catch (error) {
      if (!(error instanceof DatabaseFault) || ++repeated > 5) throw error;
      await learn(text, source);
    }
  };
  for (const number of NUMBERS) {
    await learn(own(name, number));
    await learn(common(number));
    await learn(`Rui tem ${number} gatos. ${name} saiu.`, 'disputed');
    const bought = await base.conversation().ask(`Quem comprou ${number} livros?`);
    assert.ok(bought.answers.some(({ text }) => text === name));
    assert.equal((await base.conversation().ask('Quem saiu?')).answers.length, 1);
    if (number === ROUNDS / 2) process.send?.('halfway');
  }
  console.log(
    `${name}: ${3 * ROUNDS} texts, ${repeated} of them sent again after an error; ${2 * ROUNDS} right answers.`,
  );
  await base.close();
}

async function demonstrate(location: string, restart: string | undefined): Promise<void> {
  const children = TEACHERS.map((name) => fork(import.meta.filename, [location, name]));
  const exits = Promise.all(children.map(async (child) => (await once(child, 'exit'))[0]));
  await Promise.race([exits, ...children.map((child) => once(child, 'message'))]);
  if (restart) {
    await promisify(exec)(restart, { shell: 'bash' });
    console.log('The server was restarted.');
  }
  assert.deepEqual(await exits, [0, 0]);
  const base = await open(location);
  const unnamed = (await base.sources()).filter(({ key }) => key === null);
  const expected = NUMBERS.flatMap((number) => [common(number), ...TEACHERS.map((name) => own(name, number))]);
  assert.deepEqual(
    unnamed.map(({ opening, facts }) => `${opening} ${facts}`).sort(),
    expected.map((text) => `${text} 1`).sort(),
  );
  assert.equal((await base.sources({ key: 'disputed' })).length, 1);
  console.log(`${expected.length} different texts, each stored once, and one version of the key that both replaced.`);
  await base.close();
}

if (process.send) await teach(process.argv[2], process.argv[3]);
else {
  const folder = mkdtempSync(join(tmpdir(), 'quadrilha-two-'));
  await demonstrate(process.env.TEST_DATABASE_URL ?? join(folder, 'shared.db'), process.env.TEST_DATABASE_RESTART);
  rmSync(folder, { recursive: true });
}
