import { pathToFileURL } from 'node:url';
import { packageFile } from '../src/support/files.ts';

/** The built library, as users load it. */
export const library: typeof import('../src/index.ts') = await import(
  pathToFileURL(packageFile('dist', 'index.js')).href
);
