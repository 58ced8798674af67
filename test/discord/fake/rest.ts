import { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { InteractionResponseType as Callback } from 'discord.js';
import { TOKEN } from './gateway.ts';
import { type Command, checkChoices, checkCommands, checkMessage, DEADLINE_MILLISECONDS, Refusal } from './rules.ts';
import {
  BOT,
  type Body,
  type Channel,
  type Message,
  memberOf,
  messagePayload,
  type Upload,
  type World,
} from './world.ts';

export interface Interaction {
  readonly channel: Channel;
  readonly sent: number;
  acknowledged?: number;
  /** The message that its token edits: the button's, until the bot answers with one of its own. */
  original?: Message | undefined;
}

/** A fault for the next request whose method and path fit. */
interface Fault {
  readonly route: RegExp;
  readonly refusal: Refusal;
}

type Route = (parts: readonly string[], body: Body, uploads: readonly Upload[]) => unknown;

async function read(request: IncomingMessage): Promise<{ body: Body; uploads: Upload[] }> {
  const [bytes, type = ''] = [await buffer(request), request.headers['content-type']];
  if (!type.startsWith('multipart/')) return { body: bytes.length > 0 ? JSON.parse(String(bytes)) : {}, uploads: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const files = [...form.values()].filter((value) => typeof value !== 'string');
  const uploads = files.map(async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) }));
  return { body: JSON.parse(String(form.get('payload_json'))), uploads: await Promise.all(uploads) };
}

function found<Value>(value: Value | undefined, code: number): Value {
  if (value === undefined) throw new Refusal(404, code, 'Unknown');
  return value;
}

/** Emits what the bot says under the token of the interaction, or the id of the channel, that it says it to. */
export class Rest extends EventEmitter {
  commands: readonly Command[] = [];
  readonly interactions = new Map<string, Interaction>();
  readonly faults: Fault[] = [];
  /** What the bot should never have sent: refused requests, other than planned faults and look-ups, and pings. */
  readonly mistakes: string[] = [];
  readonly said: Message[] = [];
  /** A download does not start until this resolves. */
  downloads: Promise<unknown> = Promise.resolve();

  readonly #routes: Readonly<Record<string, Route>> = {
    'GET /gateway/bot': () => ({
      url: this.gatewayUrl,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
    }),
    'PUT /applications/*/commands': (_, body) => {
      checkCommands(body as Command[]);
      this.commands = body as Command[];
      return body;
    },
    'GET /guilds/*/members/*': ([, id]) => memberOf(found(this.world.users.get(id), 10007)),
    'GET /channels/*': ([id]) => found(this.world.channels.get(id), 10003),
    'GET /channels/*/messages/*': ([, id]) => messagePayload(found(this.world.messages.get(id), 10008)),
    'POST /channels/*/messages': ([id], body, uploads) =>
      this.#say(id, this.world.post(found(this.world.channels.get(id), 10003), BOT, ''), body, uploads),
    'POST /interactions/*/*/callback': ([, token], body, uploads) =>
      this.#acknowledge(token, body as { type: number; data: Body }, uploads),
    'GET /webhooks/*/*/messages/@original': ([, token]) => messagePayload(this.#original(token)),
    'PATCH /webhooks/*/*/messages/@original': ([, token], body, uploads) =>
      this.#say(token, this.#original(token), body, uploads),
    'POST /webhooks/*/*': ([, token], body, uploads) => {
      const channel = found(this.world.channels.get(this.#original(token).channel_id), 10003);
      return this.#say(token, this.world.post(channel, BOT, ''), body, uploads);
    },
  };

  constructor(
    readonly gatewayUrl: string,
    readonly world: World,
  ) {
    super();
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = decodeURIComponent(request.url ?? '').replace(/^\/api\/v10|\?.*/g, '');
    if (path.startsWith('/files/')) {
      this.emit('download');
      await this.downloads;
      response.writeHead(this.world.files.has(path) ? 200 : 404).end(this.world.files.get(path));
      return;
    }
    const [line, { body, uploads }] = [`${request.method} ${path}`, await read(request)];
    const planned = this.faults.findIndex(({ route }) => route.test(line));
    const json = { 'content-type': 'application/json' };
    try {
      if (planned >= 0) throw this.faults.splice(planned, 1)[0].refusal;
      if (!/^\/(?:interactions|webhooks)/.test(path) && request.headers.authorization !== `Bot ${TOKEN}`)
        throw new Refusal(401, 0, '401: Unauthorized');
      const result = this.#route(line, body, uploads);
      response.writeHead(result ? 200 : 204, result ? json : {}).end(JSON.stringify(result));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { status, code, message } = error;
      if (planned < 0 && !(request.method === 'GET' && (code > 0 || status === 401)))
        this.mistakes.push(`${line}: ${message}`);
      response.writeHead(status, { ...json, ...(status === 429 && { 'retry-after': '0.05' }) });
      response.end(JSON.stringify({ code, message }));
    }
  }

  #route(line: string, body: Body, uploads: readonly Upload[]): unknown {
    for (const [pattern, route] of Object.entries(this.#routes)) {
      const parts = new RegExp(`^${pattern.replaceAll('*', '([^/]+)')}$`).exec(line);
      if (parts) return route(parts.slice(1), body, uploads);
    }
    throw new Refusal(404, 0, '404: Not Found');
  }

  #original(token: string): Message {
    const interaction = this.interactions.get(token);
    return found(interaction?.acknowledged === undefined ? undefined : interaction.original, 10015);
  }

  #say(listener: string, message: Message, body: Body, uploads: readonly Upload[]): object {
    checkMessage(body, uploads);
    if (body.allowed_mentions?.parse?.length !== 0 || body.allowed_mentions.replied_user)
      this.mistakes.push('may ping');
    Object.assign(message, {
      ...body,
      content: body.content ?? '',
      flags: message.flags || body.flags,
      uploads,
      attachments: [],
    });
    this.said.push(message);
    this.emit(listener, { ...message });
    return messagePayload(message);
  }

  #acknowledge(token: string, { type, data }: { type: number; data: Body }, uploads: readonly Upload[]): void {
    const interaction = found(this.interactions.get(token), 10062);
    if (interaction.acknowledged !== undefined)
      throw new Refusal(400, 40060, 'Interaction has already been acknowledged.');
    if (performance.now() - interaction.sent > DEADLINE_MILLISECONDS)
      throw new Refusal(404, 10062, 'Unknown interaction');
    interaction.acknowledged = performance.now();
    if (type === Callback.ApplicationCommandAutocompleteResult) {
      checkChoices(data);
      this.emit(token, data);
    } else if (type !== Callback.DeferredMessageUpdate) {
      interaction.original = Object.assign(this.world.post(interaction.channel, BOT, ''), { flags: data.flags });
      if (type === Callback.ChannelMessageWithSource) this.#say(token, interaction.original, data, uploads);
    }
  }
}
