import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { GatewayCloseCodes, PermissionsBitField } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { settingsFrom } from '../../src/discord/settings.ts';
import { type BotProcess, runBot } from './fake/process.ts';
import { BOT } from './fake/world.ts';
import { harness } from './harness.ts';

const bot = await harness({ running: false });
const { discord, folder } = bot;

function run(environment?: Record<string, string>): BotProcess {
  const running = runBot(discord, folder, environment);
  onTestFinished(() => void running.child.kill('SIGKILL'));
  return running;
}

test('it starts from .env, registers its commands, invites, and on SIGTERM finishes what it began', async () => {
  writeFileSync(join(folder, '.env'), `DISCORD_TOKEN=${discord.environment.DISCORD_TOKEN}\n`);
  onTestFinished(() => rmSync(join(folder, '.env')));
  const { general, bia } = bot.club();
  const { child, started, ended } = run();
  const { searchParams } = new URL(/https:\S+/.exec(await started)?.[0] ?? '');
  expect([searchParams.get('client_id'), searchParams.get('scope')]).toEqual([BOT.id, 'bot applications.commands']);
  expect(new PermissionsBitField(BigInt(searchParams.get('permissions') ?? '')).toArray().join(' ')).toBe(
    'ViewChannel SendMessages AttachFiles ReadMessageHistory SendMessagesInThreads',
  );
  expect(discord.gateway.identities.map(({ intents }) => intents)).toEqual([4609]);
  expect(discord.rest.commands.map(({ name }) => name).join(' ')).toBe(
    'perguntar ensinar arvore fatos fontes esquecer desfazer exportar pendentes configurar apagar-meus-dados ajuda Aprender esta mensagem',
  );

  discord.rest.downloads = once(discord.rest, 'download').then(() => setTimeout(100, child.kill('SIGTERM')));
  const reply = await bia.command(general, 'ensinar', { arquivo: discord.file('casais.txt', 'Ana ama Rui.') });
  expect(reply.content).toContain('1 fato');
  const { code, errors } = await ended;
  expect(code).toBe(0);
  expect(
    errors
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toEqual(expect.arrayContaining(['connected', 'served', 'stopped']));
  expect(errors).not.toMatch(/Rui|casais|token/);
});

test.each([
  [{}, /^quadrilha: DISCORD_TOKEN is not set\. .*Reset Token.*\n$/],
  [{ DISCORD_TOKEN: 'wrong' }, /^quadrilha: Discord refused DISCORD_TOKEN\. .*Reset Token.*\n$/],
])('with %o it says what to do', async (environment, message) => {
  expect(await run(environment).ended).toEqual({ code: 1, errors: expect.stringMatching(message) });
});

test('it stops, naming the token, when that is reset under it', async () => {
  const { started, ended } = run(discord.environment);
  await started;
  discord.gateway.close(GatewayCloseCodes.AuthenticationFailed);
  expect(await ended).toEqual({
    code: 1,
    errors: expect.stringContaining('quadrilha: Discord refused DISCORD_TOKEN.'),
  });
});

test.each([
  [{ DISCORD_SHARDS: '0' }, 'DISCORD_SHARD_COUNT must'],
  [{ DISCORD_SHARDS: '0,2', DISCORD_SHARD_COUNT: '2' }, 'from 0 to 1'],
  [{ DISCORD_SHARDS: '0,', DISCORD_SHARD_COUNT: '2' }, 'from 0 to 1'],
  [{ DISCORD_LOG_LEVEL: 'loud' }, 'DISCORD_LOG_LEVEL must'],
  [{ DISCORD_API_URL: 'nowhere' }, 'DISCORD_API_URL must'],
])('the setting %o is refused', (environment, cause) => {
  expect(() => settingsFrom({ ...discord.environment, ...environment })).toThrow(cause);
});
