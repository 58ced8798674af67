import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { type Bot, startBot } from '../../src/discord/bot.ts';
import { LEARN_MESSAGE } from '../../src/discord/definitions.ts';
import { settingsFrom } from '../../src/discord/settings.ts';
import { FakeDiscord } from './fake/discord.ts';
import type { Person, Response } from './fake/person.ts';
import { type Channel, type Message, STAFF } from './fake/world.ts';

/** A bot, its database and a fake Discord, for all the tests of a file. Each test makes its own server and people. */
export class Harness {
  readonly folder = mkdtempSync(join(tmpdir(), 'quadrilha-discord-'));
  readonly database = join(this.folder, 'bot.db');
  readonly logs: string[] = [];
  #bot: Bot | undefined;

  constructor(readonly discord: FakeDiscord) {}

  async start(environment: Record<string, string> = {}): Promise<void> {
    const log = pino({}, { write: (line) => void this.logs.push(line) });
    const settings = settingsFrom({ ...environment, ...this.discord.environment });
    this.#bot = await startBot(settings, { database: this.database, timeZone: 'America/Sao_Paulo' }, log);
    await this.settle();
  }

  async stop(): Promise<void> {
    await this.#bot?.stop();
    this.#bot = undefined;
  }

  /** Resolves when the bot has dealt with all that has happened. */
  async settle(): Promise<void> {
    await this.discord.gateway.flush();
    await this.#bot?.idle();
  }

  /** Whether the text is anywhere in the database's bytes, or its journal's. */
  stores(text: string): boolean {
    return [this.database, `${this.database}-wal`].some(
      (path) => existsSync(path) && readFileSync(path).includes(text),
    );
  }

  /** A new server, with a moderator and a member. */
  club(serverId?: string): { general: Channel; bia: Person; caio: Person } {
    const { discord } = this;
    return { general: discord.addServer(serverId), bia: discord.person('Bia', STAFF), caio: discord.person('Caio') };
  }
}

export async function harness({ running }: { running: boolean } = { running: true }): Promise<Harness> {
  const made = new Harness(await FakeDiscord.start());
  if (running) beforeAll(() => made.start());
  afterEach(() => {
    expect(made.discord.rest.mistakes.splice(0)).toEqual([]);
    expect(made.logs.splice(0).filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });
  afterAll(async () => {
    await made.stop();
    made.discord.stop();
    rmSync(made.folder, { recursive: true });
  });
  return made;
}

export function teach(person: Person, channel: Channel, texto: string): Promise<Response> {
  return person.command(channel, 'ensinar', { texto });
}

/** Posts a message, and teaches it through its menu. */
export async function teachMessage(author: Person, channel: Channel, text: string, teacher = author): Promise<Message> {
  const message = author.post(channel, text);
  await teacher.menu(message, LEARN_MESSAGE);
  return message;
}

export async function ask(person: Person, channel: Channel, pergunta: string): Promise<string> {
  return (await person.command(channel, 'perguntar', { pergunta })).content;
}

/** All that a message holds, files included. */
export function everything({ content, uploads }: Message): string {
  return [content, ...uploads.map(({ name, bytes }) => `${name} ${bytes}`)].join('\n');
}

/** What can be read of it without opening a spoiler. */
export function uncovered({ content, uploads }: Message): string {
  const files = uploads.filter(({ name }) => !name.startsWith('SPOILER_'));
  return [content.replace(/\|\|.+?\|\|/g, ''), ...files.map(({ name, bytes }) => `${name} ${bytes}`)].join('\n');
}
