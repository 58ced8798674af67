import { DiscordAPIError } from 'discord.js';
import type { Logger } from 'pino';
import { QuadrilhaError } from '../support/errors.ts';

/** Picks its fields: Discord's errors carry the message sent and the interaction's token, and others may quote a user. */
export function logFailure(log: Logger, error: unknown): void {
  if (error instanceof DiscordAPIError) {
    log.warn({ code: error.code, status: error.status, method: error.method }, 'Discord refused a request');
  } else if (error instanceof Error) {
    const frames = error.stack?.split('\n').filter((line) => line.startsWith('    at '));
    const { code } = (error.cause ?? error) as { code?: unknown };
    const refusal = error instanceof QuadrilhaError;
    if (refusal && code === undefined) log.info('refused');
    else log.error({ type: error.name, code, frames }, 'failed');
    log.debug({ cause: error.message }, 'cause');
  }
}
