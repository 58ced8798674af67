import { levels } from 'pino';
import { QuadrilhaError } from '../support/errors.ts';

export interface DiscordSettings {
  readonly token: string;
  /** Undefined for Discord's own. */
  readonly apiUrl: string | undefined;
  /** Undefined to run all the shards that Discord recommends. */
  readonly shards: { readonly ids: readonly number[]; readonly count: number } | undefined;
  readonly logLevel: string;
}

export const TOKEN_ADVICE =
  'Open your application at https://discord.com/developers/applications, press Bot > Reset Token, and put DISCORD_TOKEN=<the token> in .env.';

function shardsOf(list: string | undefined, total: string | undefined): DiscordSettings['shards'] {
  if (!list && !total) return undefined;
  if (!/^[1-9]\d{0,4}$/.test(total ?? ''))
    throw new QuadrilhaError('DISCORD_SHARD_COUNT must be the number of shards in all processes together, such as 4.');
  const count = Number(total);
  const ids = list
    ? list.split(',').map((id) => (/^\s*\d+\s*$/.test(id) ? Number(id) : Infinity))
    : Array.from({ length: count }, (_, id) => id);
  if (ids.some((id) => id >= count))
    throw new QuadrilhaError(`DISCORD_SHARDS must list numbers from 0 to ${count - 1}, with commas between them.`);
  return { ids, count };
}

export function settingsFrom(environment: Readonly<Record<string, string | undefined>>): DiscordSettings {
  const token = environment.DISCORD_TOKEN?.trim();
  if (!token) throw new QuadrilhaError(`DISCORD_TOKEN is not set. ${TOKEN_ADVICE}`);
  const apiUrl = environment.DISCORD_API_URL?.replace(/(?:\/v10)?\/*$/, '') || undefined;
  if (apiUrl && !(/^https?:\/\//.test(apiUrl) && URL.canParse(apiUrl)))
    throw new QuadrilhaError('DISCORD_API_URL must be an address such as https://discord.com/api, or be left empty.');
  const logLevel = environment.DISCORD_LOG_LEVEL || 'info';
  const known = [...Object.keys(levels.values), 'silent'];
  if (!known.includes(logLevel)) throw new QuadrilhaError(`DISCORD_LOG_LEVEL must be one of ${known.join(', ')}.`);
  return { token, apiUrl, shards: shardsOf(environment.DISCORD_SHARDS, environment.DISCORD_SHARD_COUNT), logLevel };
}
