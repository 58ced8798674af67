import { once } from 'node:events';
import { QuadrilhaError } from '../support/errors.ts';
import { startServer } from '../web/server.ts';
import { type DatabaseOptions, loadSamples, withDatabase } from './database.ts';
import { print } from './terminal.ts';

interface Options extends DatabaseOptions {
  readonly host: string;
  readonly port: string;
}

const HIGHEST_PORT = 65_535;

export function serve(options: Options): Promise<void> {
  const port = Number(options.port);
  if (!/^\d+$/.test(options.port) || port > HIGHEST_PORT)
    throw new QuadrilhaError(`--port must be a whole number up to ${HIGHEST_PORT}`);
  return withDatabase(options, async (base) => {
    await loadSamples(base);
    const server = await startServer(base, { host: options.host, port, token: process.env.WEB_TOKEN || undefined });
    const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
    await print(`Quadrilha está em ${server.url} (Ctrl+C encerra)`);
    await stopped;
    await server.stop();
  });
}
