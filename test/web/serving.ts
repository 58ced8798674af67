import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { packageFile } from '../../src/support/files.ts';

export interface Ending {
  readonly code: number | null;
  readonly errors: string;
}

export interface Serving {
  readonly child: ChildProcessWithoutNullStreams;
  /** Empty if it never listened. */
  readonly url: string;
  readonly ended: Promise<Ending>;
}

/** Runs the built command on a free port, away from any `.env` of the project's. */
export async function serve(options: readonly string[] = [], token = ''): Promise<Serving> {
  const command = [packageFile('dist', 'cli.js'), 'serve', '--db', ':memory:', '--port', '0', ...options];
  const child = spawn(process.execPath, command, { cwd: tmpdir(), env: { ...process.env, WEB_TOKEN: token } });
  let errors = '';
  child.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  const ended = once(child, 'close').then(([code]): Ending => ({ code, errors }));
  const output = await Promise.race([once(child.stdout, 'data').then(String), ended.then(() => '')]);
  return { child, url: /http:\S+/.exec(output)?.[0] ?? '', ended };
}
