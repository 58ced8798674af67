import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { packageFile } from '../../../src/support/files.ts';
import type { FakeDiscord } from './discord.ts';

export interface BotProcess {
  readonly child: ChildProcess;
  /** Its first output. It never resolves if the bot does not start. */
  readonly started: Promise<string>;
  readonly ended: Promise<{ readonly code: number | null; readonly errors: string }>;
}

/** Runs `quadrilha discord` from dist/ in a folder. Its endpoint is the fake's, whatever the folder's .env says. */
export function runBot(discord: FakeDiscord, folder: string, environment: Record<string, string> = {}): BotProcess {
  const child = spawn(process.execPath, [packageFile('dist', 'cli.js'), 'discord'], {
    cwd: folder,
    env: { ...environment, DISCORD_API_URL: discord.environment.DISCORD_API_URL },
  });
  return {
    child,
    started: once(child.stdout, 'data').then(String),
    ended: Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], errors]) => ({ code, errors })),
  };
}
