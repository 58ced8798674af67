import { once } from 'node:events';
import type { Server } from 'node:http';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes, ShardClientUtil } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { BOT, type World } from './world.ts';

export const TOKEN = 'fake-token';

const PRIVILEGED = GatewayIntentBits.MessageContent | GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences;

interface Identity {
  readonly token: string;
  readonly intents: number;
  readonly shard: readonly [id: number, count: number];
  readonly session_id?: string;
}

/** Events that find no connection are lost, as they are to a bot that is offline. */
export class Gateway {
  readonly identities: Identity[] = [];
  resumptions = 0;
  readonly #sockets = new Map<WebSocket, Identity>();
  #sequence = 0;

  constructor(
    server: Server,
    readonly url: string,
    readonly world: World,
  ) {
    new WebSocketServer({ server }).on('connection', (socket) => {
      socket.on('close', () => this.#sockets.delete(socket));
      socket.on('message', (frame) => this.#receive(socket, JSON.parse(String(frame))));
      socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  dispatch(event: string, data: object, guildId: string | undefined): void {
    for (const [socket, identity] of this.#sockets) if (serves(identity, guildId)) this.#send(socket, event, data);
  }

  /** Resolves when the bot has received all that was sent. */
  async flush(): Promise<void> {
    for (const socket of this.#sockets.keys()) {
      socket.ping();
      await once(socket, 'pong');
    }
  }

  /** With a code that allows it, the client comes back and resumes. */
  close(code: number): void {
    for (const socket of this.#sockets.keys()) socket.close(code);
    this.#sockets.clear();
  }

  #send(socket: WebSocket, event: string, data: object): void {
    socket.send(JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.#sequence, d: data }));
  }

  #receive(socket: WebSocket, { op, d: identity }: { op: number; d: Identity }): void {
    if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    else if (op === GatewayOpcodes.Identify) this.#identify(socket, identity);
    else if (op === GatewayOpcodes.Resume) {
      this.#sockets.set(socket, this.identities[Number(identity.session_id) - 1]);
      this.resumptions++;
      this.#send(socket, 'RESUMED', {});
    }
  }

  #identify(socket: WebSocket, identity: Identity): void {
    if (identity.intents & PRIVILEGED) {
      socket.close(GatewayCloseCodes.DisallowedIntents);
      return;
    }
    this.#sockets.set(socket, identity);
    const servers = [...this.world.servers].filter(([id]) => serves(identity, id));
    this.#send(socket, 'READY', {
      v: 10,
      user: BOT,
      guilds: servers.map(([id]) => ({ id, unavailable: true })),
      session_id: String(this.identities.push(identity)),
      resume_gateway_url: this.url,
      application: { id: BOT.id, flags: 0 },
    });
    for (const [id, inService] of servers) {
      if (inService) this.#send(socket, 'GUILD_CREATE', this.world.serverPayload(id));
      else this.#send(socket, 'GUILD_DELETE', { id, unavailable: true });
    }
  }
}

function serves({ shard: [id, count] }: Identity, guildId: string | undefined): boolean {
  return id === (guildId ? ShardClientUtil.shardIdForGuildId(guildId, count) : 0);
}
