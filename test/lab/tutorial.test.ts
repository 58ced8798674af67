import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';

const BLOCKS = readFileSync('docs/tutorial.md', 'utf8').matchAll(/^```console\n(.*?)^```$/gms);
const STEPS = Array.from(BLOCKS, ([, block]) => block.split(/^\$ /m).slice(1))
  .flat()
  .map((step) => step.trimEnd().split('\n'))
  .map(([command, ...lines]) => ({ command, shown: lines.join('\n') }));

const folder = mkdtempSync(join(tmpdir(), 'tutorial-'));
afterAll(() => rmSync(folder, { recursive: true }));

describe.skipIf(process.platform === 'win32')('the tutorial', () => {
  it.each(STEPS)('$command', ({ command, shown }) => {
    const { status, stdout, stderr } = spawnSync('sh', ['-c', `quadrilha() { "$NODE" "$CLI" "$@"; }\n${command}`], {
      cwd: folder,
      env: { ...process.env, NODE: process.execPath, CLI: resolve('dist/cli.js') },
      encoding: 'utf8',
    });
    expect(status, stderr).toBe(0);
    const pattern = shown.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll('…', '.*');
    expect(stdout.trimEnd()).toMatch(new RegExp(`^${pattern}$`, 's'));
  });
});
