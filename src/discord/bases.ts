import { type Client, ShardClientUtil } from 'discord.js';

/** A channel, and its server unless it is a direct message. */
export interface Whereabouts {
  readonly guildId?: string | null | undefined;
  readonly channelId: string;
}

/** Names carry the bot's id, so that another bot on the same database never takes these servers for ones it left. */
function prefixOf(client: Client): string {
  return `discord:${client.user?.id}:`;
}

export function serverBase(client: Client, guildId: string): string {
  return `${prefixOf(client)}server:${guildId}`;
}

/** A person has one direct channel with the bot, and a deletion there names only the channel. */
export function baseOf(client: Client, { guildId, channelId }: Whereabouts): string {
  return guildId ? serverBase(client, guildId) : `${prefixOf(client)}direct:${channelId}`;
}

/** Undefined for direct messages, and for any base that is not this bot's. */
export function serverOf(client: Client, base: string): string | undefined {
  const prefix = serverBase(client, '');
  return base.startsWith(prefix) ? base.slice(prefix.length) : undefined;
}

/** The shard that serves a base, if it is this bot's. Direct messages go to the first. */
export function shardOf(client: Client, base: string): number | undefined {
  if (!base.startsWith(prefixOf(client))) return undefined;
  const guildId = serverOf(client, base);
  return guildId ? ShardClientUtil.shardIdForGuildId(guildId, client.options.shardCount ?? 1) : 0;
}
