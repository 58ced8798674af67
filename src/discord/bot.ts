import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  Partials,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { QuadrilhaError } from '../support/errors.ts';
import { DEFINITIONS } from './definitions.ts';
import { Desk } from './desk.ts';
import { onInteraction } from './interactions.ts';
import { Knowledge } from './knowledge.ts';
import { logFailure } from './log.ts';
import { onMessage } from './messages.ts';
import type { ThreadData } from './protocol.ts';
import { type DiscordSettings, TOKEN_ADVICE } from './settings.ts';
import { Threads } from './threads.ts';
import { onDispatch } from './upkeep.ts';

export interface Bot {
  readonly invitation: string;
  /** Resolves, with the cause, if Discord ends the connection for good. */
  readonly lost: Promise<QuadrilhaError>;
  /** Resolves when no request or event is being handled. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

const PERMISSIONS = [
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.ReadMessageHistory,
  PermissionFlagsBits.AttachFiles,
];
/** Docker allows 10 seconds before it kills. A file that is cut short is never seen, and is swept later. */
const GRACE_MILLISECONDS = 7_000;
const REFUSED_TOKEN = `Discord refused DISCORD_TOKEN. ${TOKEN_ADVICE}`;

function clientFor({ apiUrl, shards }: DiscordSettings): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel],
    allowedMentions: { parse: [], repliedUser: false },
    failIfNotExists: false,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 10_000,
      GuildMemberManager: { maxSize: 200, keepOverLimit: ({ id, client }) => id === client.user.id },
    }),
    ...(shards ? { shards: [...shards.ids], shardCount: shards.count } : { shards: 'auto' }),
    ...(apiUrl && { rest: { api: apiUrl } }),
  });
}

/** The library's own link would point at DISCORD_API_URL, which may be a proxy. */
function invitationFor(client: Client): string {
  const scopes = [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands];
  const { search } = new URL(client.generateInvite({ scopes, permissions: PERMISSIONS }));
  return `https://discord.com/oauth2/authorize${search}`;
}

function causeOfClosing(code: number): QuadrilhaError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new QuadrilhaError(REFUSED_TOKEN);
  const sharding = code === GatewayCloseCodes.InvalidShard || code === GatewayCloseCodes.ShardingRequired;
  const advice = sharding ? ' Check DISCORD_SHARDS and DISCORD_SHARD_COUNT.' : '';
  return new QuadrilhaError(`Discord closed the connection: ${GatewayCloseCodes[code]} (${code}).${advice}`);
}

function causeOfFailedStart(cause: Error & { code?: unknown }): QuadrilhaError {
  if (cause instanceof QuadrilhaError) return cause;
  if (cause.code === DiscordjsErrorCodes.TokenInvalid) return new QuadrilhaError(REFUSED_TOKEN);
  return new QuadrilhaError(`Could not connect to Discord: ${cause.message}`, { cause });
}

function listen(client: Client, desk: Desk): void {
  const { log } = desk;
  client.on(Events.InteractionCreate, (interaction) => desk.track(onInteraction(interaction, desk)));
  client.on(Events.MessageCreate, (message) => desk.track(onMessage(message, desk)));
  client.on(Events.Raw, (payload: GatewayDispatchPayload, shard: number) =>
    desk.track(onDispatch(payload, shard, desk)),
  );
  client.on(Events.Error, (error) => logFailure(log, error));
  client.on(Events.ShardError, (error) => logFailure(log, error));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'disconnected'));
  client.on(Events.ShardReady, (shard) => log.info({ shard }, 'connected'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'resumed'));
}

/** Resolves once the bot is connected and its commands are registered. */
export async function startBot(settings: DiscordSettings, data: ThreadData, log: Logger): Promise<Bot> {
  if (data.database === ':memory:')
    throw new QuadrilhaError('The Discord bot needs a database file, since several threads open it.');
  const [client, threads] = [clientFor(settings), new Threads(data)];
  const desk = new Desk(new Knowledge(client, threads), log);
  const lost = new Promise<QuadrilhaError>((resolve) => {
    client.on(Events.ShardDisconnect, ({ code }) => resolve(causeOfClosing(code)));
  });
  async function stop(): Promise<void> {
    client.removeAllListeners(Events.InteractionCreate).removeAllListeners(Events.MessageCreate);
    await Promise.race([desk.idle(), setTimeout(GRACE_MILLISECONDS, undefined, { ref: false })]);
    await client.destroy();
    await threads.stop();
  }
  async function connect(): Promise<void> {
    await Promise.all([once(client, Events.ClientReady), client.login(settings.token)]);
    // The commands are the application's, so one process is enough to register them.
    if (client.application && client.ws.shards.has(0))
      await client.rest.put(Routes.applicationCommands(client.application.id), { body: DEFINITIONS });
  }

  try {
    await threads.warmUp();
    listen(client, desk);
    const failure = await Promise.race([lost, connect().catch(causeOfFailedStart)]);
    if (failure) throw failure;
  } catch (error) {
    await stop();
    throw error;
  }
  return { invitation: invitationFor(client), lost, idle: () => desk.idle(), stop };
}
