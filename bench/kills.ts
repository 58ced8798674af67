/**
 * Kills a process that is teaching, replacing and rebuilding, at random moments, and after each kill checks that what
 * it acknowledged is there and that no source is half learned: `npx tsx bench/kills.ts [KILLS]`, after a build.
 */
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { rebuild } from '../src/library/maintenance.ts';
import { open } from '../src/library/open.ts';

/** Texts share so few keys that most replace an earlier one, and a rebuild is short enough to be hit anywhere. */
const KEYS = 5;
const REBUILD_EVERY = 7;
const LONGEST_LIFE_MILLISECONDS = 120;

const keyOf = (number: number): string => `texto ${number % KEYS}`;
const textOf = (number: number): string =>
  `Maria comprou ${number} livros. Pedro vendeu ${number} barcos. Ana ama Rui.`;

async function teachForever(path: string, first: number): Promise<never> {
  const base = await open(path);
  for (let number = first; ; number++) {
    await base.learn(textOf(number), { source: keyOf(number) });
    writeSync(1, `${number}\n`);
    if (number % REBUILD_EVERY > 0) continue;
    // Only the versions in force are kept, so that rebuilds do not grow.
    const database = new Sqlite(path);
    database.exec('update change set time = 0').close();
    await rebuild(path);
  }
}

/** The last number that it acknowledged. */
async function killed(path: string, first: number): Promise<number> {
  const child = fork(import.meta.filename, ['teach', path, String(first)], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  let output = '';
  child.stdout?.on('data', (bytes) => {
    output += bytes;
    if (output.length === bytes.length)
      setTimeout(Math.random() * LONGEST_LIFE_MILLISECONDS).then(() => child.kill('SIGKILL'));
  });
  const [, signal] = await once(child, 'close');
  assert.equal(signal, 'SIGKILL');
  return Number(output.trim().split('\n').at(-1));
}

/** Each key must hold its last acknowledged text, or the one after it, whole. Returns where the kill fell. */
async function check(path: string, last: number): Promise<string> {
  const database = new Sqlite(path, { readonly: true });
  assert.equal(database.pragma('integrity_check', { simple: true }), 'ok');
  const latest = database.prepare('select state from source order by id desc limit 1').pluck().get();
  const stale = database.prepare("select 1 from source where analyser = ''").get();
  database.close();
  const base = await open(path);
  for (let number = Math.max(2, last - KEYS + 1); number <= last; number++) {
    const sources = await base.sources({ key: keyOf(number) });
    assert.equal(sources.length, 1, `${keyOf(number)} is lost or doubled`);
    const text = await base.text(sources[0].id);
    assert.ok(
      text === textOf(number) || (text === textOf(last + 1) && number + KEYS === last + 1),
      `${number} is lost`,
    );
    assert.deepEqual([sources[0].sentences, sources[0].facts], [3, 3], `${number} is half learned`);
  }
  const { evidence } = await base.conversation().ask(`Quem vendeu ${last} barcos?`);
  assert.equal(evidence[0].sentence, `Pedro vendeu ${last} barcos.`);
  await base.close();
  return latest === 'pending' ? 'with a source half written' : stale ? 'with a rebuild unfinished' : 'elsewhere';
}

if (process.argv[2] === 'teach') await teachForever(process.argv[3], Number(process.argv[4]));

const folder = mkdtempSync(join(tmpdir(), 'quadrilha-kills-'));
const [path, kills] = [join(folder, 'kills.db'), Number(process.argv[2] ?? 200)];
const moments: Record<string, number> = {};
let last = 1;
for (let kill = 0; kill < kills; kill++) {
  last = await killed(path, last + 1);
  const moment = await check(path, last);
  moments[moment] = (moments[moment] ?? 0) + 1;
}
console.log(`${kills} kills, ${last - 1} texts acknowledged, none lost and none half learned.`, moments);
rmSync(folder, { recursive: true });
