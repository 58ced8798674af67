import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { type KnowledgeBase, QuadrilhaError } from '../index.ts';
import { application, type Exposure } from './app.ts';
import { isOwnName } from './guards.ts';

export interface ServerOptions extends Exposure {
  /** 0 takes any free port. */
  readonly port: number;
}

export interface RunningServer {
  readonly url: string;
  /** Lets the requests under way finish, for a short while. */
  stop(): Promise<void>;
}

/** Long enough not to be guessed, and safe in a header and in a link. */
const SOUND_TOKEN = /^[\w.~+/=-]{16,}$/;
const GRACE_MILLISECONDS = 3_000;

function checkExposure({ host, token }: Exposure): void {
  const advice = 'at least 16 random letters and digits, as from `openssl rand -hex 16`';
  if (token === undefined && !isOwnName(host))
    throw new QuadrilhaError(`serving on ${host} needs a token: set WEB_TOKEN in .env to ${advice}`);
  if (token !== undefined && !SOUND_TOKEN.test(token)) throw new QuadrilhaError(`WEB_TOKEN must be ${advice}`);
}

function causeOf(error: NodeJS.ErrnoException, { host, port }: ServerOptions): Error {
  const cause = {
    EADDRINUSE: `port ${port} is in use; choose another with --port`,
    EACCES: `port ${port} needs privileges; choose one above 1023 with --port`,
    EADDRNOTAVAIL: `${host} is not an address of this machine`,
  }[error.code ?? ''];
  return cause ? new QuadrilhaError(cause) : error;
}

export async function startServer(base: KnowledgeBase, options: ServerOptions): Promise<RunningServer> {
  checkExposure(options);
  const server = createServer(getRequestListener(application(base, options).fetch));
  await once(server.listen(options.port, options.host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw causeOf(error, options);
  });
  const { address, port } = server.address() as AddressInfo;
  return {
    url: `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`,
    async stop() {
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MILLISECONDS);
      await once(server.close(), 'close');
      clearTimeout(deadline);
    },
  };
}
