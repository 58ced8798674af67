import { once } from 'node:events';
import { ApplicationCommandOptionType, ChannelType, InteractionType } from 'discord.js';
import type { FakeDiscord } from './discord.ts';
import { FILE_BYTES } from './rules.ts';
import {
  type Attachment,
  BOT,
  type Body,
  type Channel,
  type Message,
  memberOf,
  messagePayload,
  snowflake,
  type User,
} from './world.ts';

type Options = Readonly<Record<string, string | boolean | Attachment | { readonly id: string; readonly name: string }>>;

/** The bot's message, and how many milliseconds it took to acknowledge and to answer. */
export type Response = Message & { readonly acknowledgedAfter: number; readonly answeredAfter: number };

/** Someone who uses Discord. What calls for a reply resolves with it. */
export class Person {
  readonly direct: Channel;

  constructor(
    readonly discord: FakeDiscord,
    readonly user: User,
  ) {
    this.direct = { id: snowflake(), type: ChannelType.DM, recipients: [user] };
    discord.world.channels.set(this.direct.id, this.direct);
    discord.world.users.set(user.id, user);
  }

  post(channel: Channel, content: string, ...attachments: Attachment[]): Message {
    const message = Object.assign(this.discord.world.post(channel, this.user, content), { attachments });
    this.discord.gateway.dispatch('MESSAGE_CREATE', messagePayload(message), channel.guild_id);
    return message;
  }

  /** A direct message, or in a server a mention. */
  async tell(channel: Channel, content: string, ...attachments: Attachment[]): Promise<Message> {
    this.post(channel, channel.guild_id ? `<@${BOT.id}> ${content}` : content, ...attachments);
    return (await once(this.discord.rest, channel.id))[0];
  }

  command(channel: Channel, name: string, options: Options = {}): Promise<Response> {
    return this.#interact(channel, InteractionType.ApplicationCommand, this.#commandData(name, options, false));
  }

  async suggestions(channel: Channel, name: string, options: Options): Promise<NonNullable<Body['choices']>> {
    const data = this.#commandData(name, options, true);
    return (await this.#interact(channel, InteractionType.ApplicationCommandAutocomplete, data)).choices ?? [];
  }

  menu(message: Message, name: string): Promise<Response> {
    const resolved = { messages: { [message.id]: { ...messagePayload(message, true), member: undefined } } };
    const data = { id: snowflake(), name, type: 3, target_id: message.id, resolved };
    return this.#interact(this.#channelOf(message), InteractionType.ApplicationCommand, data);
  }

  press(message: Message, label: string): Promise<Response> {
    const button = message.components?.flatMap((row) => row.components).find((each) => each.label.startsWith(label));
    if (!button || button.disabled) throw new Error(`no button "${label}" under: ${message.content}`);
    const data = { component_type: 2, custom_id: button.custom_id };
    return this.#interact(
      this.#channelOf(message),
      InteractionType.MessageComponent,
      data,
      this.discord.world.messages.get(message.id),
    );
  }

  #channelOf({ channel_id }: Message): Channel {
    return this.discord.world.channels.get(channel_id) as Channel;
  }

  /** As in Discord's own client, only what was registered can be sent. */
  #commandData(name: string, given: Options, focused: boolean): object {
    const command = this.discord.rest.commands.find((each) => each.name === name);
    if (!command) throw new Error(`no command /${name}`);
    const resolved: Record<string, Record<string, object>> = { attachments: {}, roles: {} };
    const options = Object.entries(given).map(([option, value]) => {
      const type = command.options?.find((each) => each.name === option)?.type;
      if (type === undefined) throw new Error(`no option ${option} in /${name}`);
      if (typeof value !== 'object') return { name: option, type, value, focused };
      resolved[type === ApplicationCommandOptionType.Role ? 'roles' : 'attachments'][value.id] = value;
      return { name: option, type, value: value.id };
    });
    return { id: snowflake(), name, type: 1, options, resolved };
  }

  async #interact(channel: Channel, type: InteractionType, data: object, original?: Message): Promise<Response> {
    const { rest, gateway } = this.discord;
    const [id, sent] = [snowflake(), performance.now()];
    const token = `token-${id}`;
    rest.interactions.set(token, { channel, sent, original });
    const caller = channel.guild_id ? { guild_id: channel.guild_id, member: memberOf(this.user) } : { user: this.user };
    gateway.dispatch(
      'INTERACTION_CREATE',
      {
        ...{ id, token, type, data, channel, application_id: BOT.id, ...caller },
        ...{ message: original && messagePayload(original), attachment_size_limit: FILE_BYTES, locale: 'pt-BR' },
        ...{ app_permissions: '0', entitlements: [], authorizing_integration_owners: {} },
      },
      channel.guild_id,
    );
    const [message] = await once(rest, token);
    const acknowledgedAfter = (rest.interactions.get(token)?.acknowledged ?? Number.NaN) - sent;
    return { ...message, acknowledgedAfter, answeredAfter: performance.now() - sent };
  }
}
