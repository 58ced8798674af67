/** What the fake Discord holds, in the shapes of Discord's API. */
import { ChannelType, PermissionFlagsBits as Permission, SnowflakeUtil } from 'discord.js';

export function snowflake(timestamp: number = Date.now()): string {
  return String(SnowflakeUtil.generate({ timestamp }));
}

export interface User {
  readonly id: string;
  readonly username: string;
  readonly bot?: boolean;
  readonly roles: readonly string[];
}

export interface Channel {
  readonly id: string;
  readonly type: ChannelType;
  readonly name?: string;
  readonly guild_id?: string;
  readonly parent_id?: string;
  readonly recipients?: readonly User[];
  nsfw?: boolean;
  permission_overwrites?: { id: string; type: number; allow: string; deny: string }[];
  thread_metadata?: { archived: boolean };
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly size: number;
  readonly url: string;
  readonly content_type?: string;
}

export interface Button {
  readonly label: string;
  readonly custom_id: string;
  readonly disabled?: boolean;
}

/** What the bot sends. */
export interface Body {
  readonly content?: string;
  readonly flags?: number;
  readonly components?: readonly { readonly components: readonly Button[] }[];
  readonly allowed_mentions?: { readonly parse?: readonly string[]; readonly replied_user?: boolean };
  readonly message_reference?: { readonly message_id: string };
  readonly choices?: readonly { readonly name: string; readonly value: string }[];
}

export interface Upload {
  readonly name: string;
  readonly bytes: Buffer;
}

export interface Message extends Body {
  readonly id: string;
  readonly channel_id: string;
  readonly guild_id: string | undefined;
  readonly author: User;
  readonly type: 0;
  content: string;
  edited_timestamp: string | null;
  attachments: readonly Attachment[];
  /** The files of a message of the bot's. */
  uploads: readonly Upload[];
}

export const BOT: User = { id: snowflake(), username: 'Quadrilha', bot: true, roles: [] };

const MEMBERS = Permission.ViewChannel | Permission.SendMessages | Permission.ReadMessageHistory;
/** Every server has these roles. */
export const STAFF = {
  id: snowflake(),
  name: 'Equipe',
  permissions: String(Permission.ManageMessages | Permission.ManageGuild),
};
export const HELPERS = { id: snowflake(), name: 'Monitores', permissions: '0' };

export function memberOf(user: User): object {
  const permissions = String(MEMBERS | (user.roles.includes(STAFF.id) ? BigInt(STAFF.permissions) : 0n));
  return { user, roles: user.roles, permissions, joined_at: '2020-01-01T00:00:00Z' };
}

export function isThread({ type }: Channel): boolean {
  return type === ChannelType.PublicThread || type === ChannelType.PrivateThread;
}

export class World {
  /** By id: whether it is in service. */
  readonly servers = new Map<string, boolean>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  readonly users = new Map<string, User>();
  readonly files = new Map<string, Buffer>();

  post(channel: Channel, author: User, content: string): Message {
    const place = { channel_id: channel.id, guild_id: channel.guild_id };
    const message: Message = {
      id: snowflake(),
      ...place,
      author,
      type: 0,
      content,
      edited_timestamp: null,
      attachments: [],
      uploads: [],
    };
    this.messages.set(message.id, message);
    return message;
  }

  serverPayload(id: string): object {
    const own = [...this.channels.values()].filter(({ guild_id }) => guild_id === id);
    return {
      id,
      name: 'Clube',
      unavailable: false,
      owner_id: '1',
      channels: own.filter((channel) => !isThread(channel)),
      threads: own.filter((channel) => isThread(channel) && !channel.thread_metadata?.archived),
      roles: [{ id, name: '@everyone', permissions: String(MEMBERS) }, STAFF, HELPERS],
      members: [memberOf(BOT)],
    };
  }
}

/** As a bot without the Message Content intent gets it. Only a message's menu shows any message whole. */
export function messagePayload({ uploads, ...message }: Message, whole = false): object {
  const mentioned = message.content.includes(`<@${BOT.id}>`);
  const shown = whole || mentioned || !message.guild_id || message.author === BOT;
  return {
    ...message,
    ...(shown ? {} : { content: '', attachments: [] }),
    ...(message.guild_id ? { member: memberOf(message.author) } : { channel_type: ChannelType.DM }),
    mentions: mentioned ? [BOT] : [],
    mention_roles: [],
    mention_everyone: message.content.includes('@everyone'),
  };
}
