/**
 * How fast the bot serves one server while another loads a 5 MB file. The bot is `quadrilha discord` in its own
 * process, against the loopback fake. Run `npm run build`, then `npx tsx bench/discord.ts`.
 */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { packageFile } from '../src/support/files.ts';
import { FakeDiscord } from '../test/discord/fake/discord.ts';
import type { Response } from '../test/discord/fake/person.ts';
import { runBot } from '../test/discord/fake/process.ts';
import { STAFF } from '../test/discord/fake/world.ts';

const FILE_BYTES = 5 * 1024 * 1024;
const PAUSE_MILLISECONDS = 200;
/** Discord's deadline, and one second more for the answer. */
const TARGETS = { acknowledgedAfter: 3_000, answeredAfter: 4_000 } as const;

const samples = readdirSync(packageFile('knowledge'))
  .map((name) => `${readFileSync(packageFile('knowledge', name), 'utf8')}\n`)
  .join('');
const text = samples.repeat(Math.ceil(FILE_BYTES / Buffer.byteLength(samples)));

const folder = mkdtempSync(join(tmpdir(), 'quadrilha-bench-'));
const discord = await FakeDiscord.start();
const [loading, asking, teacher] = [discord.addServer(), discord.addServer(), discord.person('Bia', STAFF)];
const bot = runBot(discord, folder, discord.environment);
try {
  await Promise.race([bot.started, bot.ended.then(({ errors }) => Promise.reject(new Error(errors)))]);
  await teacher.command(asking, 'ensinar', { texto: 'Ana ama Rui.' });
  const load = teacher.command(loading, 'ensinar', { arquivo: discord.file('livro.md', text) });
  const replies: Promise<Response>[] = [];
  // A new person asks each time, so that the rate limit does not answer instead.
  while (!(await Promise.race([load, setTimeout(PAUSE_MILLISECONDS)])))
    replies.push(discord.person('Caio').command(asking, 'perguntar', { pergunta: 'Quem ama Rui?' }));

  const [loaded, answers] = [await load, await Promise.all(replies)];
  const right = answers.filter(({ content }) => content.includes('\nAna ama Rui.')).length;
  console.log(`${Buffer.byteLength(text)} bytes in ${(loaded.answeredAfter / 1000).toFixed(1)} s. ${loaded.content}`);
  console.log(`${right} of ${answers.length} questions from another server answered rightly meanwhile`);
  if (right < answers.length) process.exitCode = 1;
  for (const measure of ['acknowledgedAfter', 'answeredAfter'] as const) {
    const times = answers.map((answer) => Math.round(answer[measure])).sort((a, b) => a - b);
    const at = (share: number): number => times[Math.ceil(share * times.length) - 1];
    console.log(
      `${measure}: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms (target ${TARGETS[measure]} ms)`,
    );
    if (at(1) > TARGETS[measure]) process.exitCode = 1;
  }
} finally {
  bot.child.kill('SIGTERM');
  await bot.ended;
  discord.stop();
  rmSync(folder, { recursive: true });
}
