/** Writes a hash of the code that turns text into rows. A database read by other code is derived again on opening. */
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const READING_CODE = [
  'src/documents/passages.ts',
  'src/syntax/parser.ts',
  'src/meaning/reader.ts',
  'src/store/derived.ts',
];

// Bundled and minified, so that all that they import counts, and comments and unused code do not.
const { outputFiles } = await build({
  entryPoints: READING_CODE,
  outdir: 'dist',
  write: false,
  bundle: true,
  minify: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});
const hash = createHash('sha256').update(readFileSync('dist/kernel.wasm'));
for (const { contents } of outputFiles) hash.update(contents);
writeFileSync('dist/analyser.sha256', `${hash.digest('hex')}\n`);
