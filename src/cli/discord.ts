import { destination, pino } from 'pino';
import { startBot } from '../discord/bot.ts';
import { settingsFrom } from '../discord/settings.ts';
import { accessFromSettings, type DatabaseOptions, locationOf } from './database.ts';
import { print } from './terminal.ts';

/** Runs the bot until it is told to stop, or Discord turns it away. */
export async function discord(options: DatabaseOptions): Promise<void> {
  const database = locationOf(options);
  const settings = settingsFrom(process.env);
  const log = pino({ level: settings.logLevel }, destination({ dest: process.stderr.fd, sync: true }));
  const bot = await startBot(settings, { database, timeZone: accessFromSettings().timeZone }, log);
  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => resolve(undefined));
  });
  await print(`The bot is running. Invite it to a server with this link:\n${bot.invitation}`);
  const failure = await Promise.race([signalled, bot.lost]);
  await bot.stop();
  log.info('stopped');
  if (failure) throw failure;
}
