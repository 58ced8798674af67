import {
  type Channel,
  ChannelType,
  type Client,
  DiscordAPIError,
  type Guild,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
} from 'discord.js';
import { LRUCache } from 'lru-cache';

const READING = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.ReadMessageHistory;

/** Whether every member can read it now. A channel that shuts out one role, one person or minors is not public. */
function isPublic(channel: Channel | null | undefined): boolean {
  if (!channel || channel.isDMBased()) return false;
  if (channel.isThread()) return channel.type !== ChannelType.PrivateThread && isPublic(channel.parent);
  return (
    channel.guild.available &&
    channel.permissionsFor(channel.guild.roles.everyone).has(READING) &&
    !channel.permissionOverwrites.cache.some(({ deny }) => deny.any(READING, false)) &&
    !('nsfw' in channel && channel.nsfw)
  );
}

type Standing = 'public' | 'private' | 'deleted';

/** Who can read each channel, from the gateway's live copy of the server. */
export class Visibility {
  /** Archived threads are missing from that copy. Only their kind and their parent matter, and those never change. */
  readonly #fetched: LRUCache<string, { readonly thread?: Channel; readonly deleted?: true }>;

  constructor(readonly client: Client) {
    this.#fetched = new LRUCache({
      max: 50_000,
      ignoreFetchAbort: true,
      async fetchMethod(id, _, { options }) {
        try {
          const channel = await client.channels.fetch(id, { force: true, cache: false });
          return channel?.isThread() ? { thread: channel } : {};
        } catch (error) {
          // Discord bans an address that is refused too often.
          options.ttl = 600_000;
          const deleted = error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownChannel;
          return deleted ? { deleted } : {};
        }
      },
    });
  }

  /** For a channel that has just been used, and so is at hand. */
  isPublicNow(channelId: string): boolean {
    return isPublic(this.client.channels.cache.get(channelId));
  }

  /** Whatever cannot be found out is private. */
  async standingOf(guild: Guild, channelId: string): Promise<Standing> {
    const live = guild.channels.cache.get(channelId);
    const fetched = live ? undefined : await this.#fetched.fetch(channelId);
    if (fetched?.deleted) return 'deleted';
    return isPublic(live ?? fetched?.thread) ? 'public' : 'private';
  }

  /** Deleting a channel deletes its threads, with no event for each. */
  dropThreadsOf(channelId: string): void {
    for (const [id, { thread }] of [...this.#fetched.entries()])
      if (thread?.isThread() && thread.parentId === channelId) this.#fetched.delete(id);
  }
}
