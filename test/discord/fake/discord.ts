/** Discord's gateway and REST API on one loopback port, for the real client to talk to. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ChannelType, PermissionFlagsBits } from 'discord.js';
import { Gateway, TOKEN } from './gateway.ts';
import { Person } from './person.ts';
import { Rest } from './rest.ts';
import { Refusal } from './rules.ts';
import { type Attachment, type Channel, isThread, type Message, messagePayload, snowflake, World } from './world.ts';

export class FakeDiscord {
  readonly world = new World();
  readonly gateway: Gateway;
  readonly rest: Rest;
  /** The settings that point a bot here. */
  readonly environment: { readonly DISCORD_TOKEN: string; readonly DISCORD_API_URL: string };
  readonly #server: Server;
  readonly #host: string;

  private constructor(server: Server) {
    this.#server = server;
    this.#host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.environment = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: `http://${this.#host}/api` };
    this.gateway = new Gateway(server, `ws://${this.#host}`, this.world);
    this.rest = new Rest(`ws://${this.#host}`, this.world);
    server.on('request', (request, response) => this.rest.serve(request, response));
  }

  static async start(): Promise<FakeDiscord> {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    return new FakeDiscord(server);
  }

  stop(): void {
    this.gateway.close(1001);
    this.#server.close().closeAllConnections();
  }

  person(username: string, ...roles: { readonly id: string }[]): Person {
    return new Person(this, { id: snowflake(), username, roles: roles.map(({ id }) => id) });
  }

  /** Adds a server, and returns its first channel. */
  addServer(id: string = snowflake()): Channel {
    const channel: Channel = { id: snowflake(), guild_id: id, type: ChannelType.GuildText, name: 'geral' };
    this.world.channels.set(channel.id, channel);
    this.setInService(channel, true);
    return channel;
  }

  /** Begins or ends an outage of the channel's server. */
  setInService({ guild_id: id = '' }: Channel, inService: boolean): void {
    this.world.servers.set(id, inService);
    if (inService) this.gateway.dispatch('GUILD_CREATE', this.world.serverPayload(id), id);
    else this.gateway.dispatch('GUILD_DELETE', { id, unavailable: true }, id);
  }

  removeBot({ guild_id: id = '' }: Channel): void {
    this.world.servers.delete(id);
    this.gateway.dispatch('GUILD_DELETE', { id }, id);
  }

  /** A channel beside this one, or a thread in it. */
  addChannel({ guild_id, id }: Channel, type: ChannelType = ChannelType.GuildText): Channel {
    const plain: Channel = { id: snowflake(), guild_id, type, name: 'outro' };
    const channel = isThread(plain) ? { ...plain, parent_id: id, thread_metadata: { archived: false } } : plain;
    this.world.channels.set(channel.id, channel);
    this.gateway.dispatch(isThread(channel) ? 'THREAD_CREATE' : 'CHANNEL_CREATE', channel, guild_id);
    return channel;
  }

  changeChannel(channel: Channel, change: Partial<Channel>): Channel {
    this.gateway.dispatch('CHANNEL_UPDATE', Object.assign(channel, change), channel.guild_id);
    return channel;
  }

  /** Shuts out a role, by default @everyone. */
  close(channel: Channel, id = channel.guild_id ?? '', deny: bigint = PermissionFlagsBits.ViewChannel): Channel {
    return this.changeChannel(channel, { permission_overwrites: [{ id, type: 0, allow: '0', deny: String(deny) }] });
  }

  deleteChannel(channel: Channel): void {
    this.world.channels.delete(channel.id);
    this.gateway.dispatch(isThread(channel) ? 'THREAD_DELETE' : 'CHANNEL_DELETE', channel, channel.guild_id);
  }

  editMessage(message: Message, content: string): void {
    const last = Date.parse(message.edited_timestamp ?? '') || 0;
    Object.assign(message, { content, edited_timestamp: new Date(Math.max(Date.now(), last) + 1).toISOString() });
    this.gateway.dispatch('MESSAGE_UPDATE', messagePayload(message), message.guild_id);
  }

  deleteMessages(...messages: Message[]): void {
    const [{ id, channel_id, guild_id }] = messages;
    const ids = messages.map((message) => message.id);
    for (const each of ids) this.world.messages.delete(each);
    if (ids.length === 1) this.gateway.dispatch('MESSAGE_DELETE', { id, channel_id, guild_id }, guild_id);
    else this.gateway.dispatch('MESSAGE_DELETE_BULK', { ids, channel_id, guild_id }, guild_id);
  }

  file(filename: string, content: string | Buffer, content_type = 'text/plain'): Attachment {
    const [id, bytes] = [snowflake(), Buffer.from(content)];
    this.world.files.set(`/files/${id}`, bytes);
    return { id, filename, size: bytes.length, url: `http://${this.#host}/files/${id}`, content_type };
  }

  /** Refuses the next request whose method and path, as in "GET /channels/1", fit the pattern. */
  failOnce(route: RegExp, status: number, code = 0): void {
    this.rest.faults.push({ route, refusal: new Refusal(status, code, 'Planned fault') });
  }
}
