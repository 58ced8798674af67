import { GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';
import { serverBase, serverOf, shardOf, type Whereabouts } from './bases.ts';
import type { Desk } from './desk.ts';
import { wholeBase } from './threads.ts';

function whereOf({ guild_id, channel_id }: { guild_id?: string; channel_id: string }): Whereabouts {
  return { guildId: guild_id, channelId: channel_id };
}

async function eraseServer(base: string, { knowledge, log }: Desk): Promise<void> {
  log.info({ base, ...(await knowledge.writes.purge(base, {})) }, 'erased a server that removed the bot');
}

/** A new session lists all of its shard's servers, even those in an outage. Any other has removed the bot. */
async function eraseServersLeft(shard: number, guildIds: readonly string[], desk: Desk): Promise<void> {
  const { client, threads } = desk.knowledge;
  const present = new Set(guildIds);
  for (const base of await threads.working.run('bases', wholeBase(''), undefined)) {
    const guildId = serverOf(client, base);
    if (guildId && shardOf(client, base) === shard && !present.has(guildId)) await eraseServer(base, desk);
  }
}

/** Follows deletions and edits. It reads the raw events, since discord.js drops those of channels that it has not seen. */
export async function onDispatch(
  { t: event, d: data }: GatewayDispatchPayload,
  shard: number,
  desk: Desk,
): Promise<void> {
  const { originals, knowledge } = desk;
  switch (event) {
    case GatewayDispatchEvents.Ready:
      originals.distrust();
      return eraseServersLeft(
        shard,
        data.guilds.map(({ id }) => id),
        desk,
      );
    case GatewayDispatchEvents.GuildCreate:
      return originals.distrust();
    case GatewayDispatchEvents.GuildDelete:
      return data.unavailable ? undefined : eraseServer(serverBase(knowledge.client, data.id), desk);
    case GatewayDispatchEvents.ChannelDelete:
    case GatewayDispatchEvents.ThreadDelete:
      knowledge.visibility.dropThreadsOf(data.id);
      if (data.guild_id) await knowledge.writes.purge(serverBase(knowledge.client, data.guild_id), { scope: data.id });
      return;
    case GatewayDispatchEvents.MessageDelete:
      return originals.deleted(whereOf(data), data.id);
    case GatewayDispatchEvents.MessageDeleteBulk:
      await Promise.all(data.ids.map((id) => originals.deleted(whereOf(data), id)));
      return;
    case GatewayDispatchEvents.MessageUpdate:
      return originals.updated(whereOf(data), data);
  }
}
