/** Writes dist/. With --release it starts from nothing and adds the type declarations. */
import { execSync } from 'node:child_process';
import { existsSync, rmSync, statSync } from 'node:fs';
import { build } from 'esbuild';

const KERNEL_SOURCE = 'src/model/assembly/kernel.ts';
const KERNEL = 'dist/kernel.wasm';
const ENTRIES = {
  index: 'src/index.ts',
  lab: 'src/lab/index.ts',
  cli: 'src/cli/main.ts',
  worker: 'src/library/worker.ts',
  'discord-worker': 'src/discord/worker.ts',
};

const release = process.argv.includes('--release');
if (release) rmSync('dist', { recursive: true, force: true });

if (!existsSync(KERNEL) || statSync(KERNEL).mtimeMs < statSync(KERNEL_SOURCE).mtimeMs) {
  const { main } = await import('assemblyscript/asc');
  const options = '-O3 --enable simd --runtime stub --noAssert --importMemory'.split(' ');
  const { error } = await main([KERNEL_SOURCE, '--outFile', KERNEL, ...options], { stderr: process.stderr });
  if (error) throw error;
}

await build({
  entryPoints: ENTRIES,
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  charset: 'utf8',
});

await build({
  entryPoints: ['main.ts', 'style.css', 'index.html', 'icon.svg'].map((name) => `src/web/page/${name}`),
  outdir: 'dist/page',
  bundle: true,
  loader: { '.html': 'copy', '.svg': 'copy' },
  external: ['*.woff2'],
  format: 'esm',
  charset: 'utf8',
});

await import('./fingerprint.ts');

if (release) execSync('tsc --emitDeclarationOnly', { stdio: 'inherit' });
