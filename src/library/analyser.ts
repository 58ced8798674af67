import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Analyser } from '../store/claim.ts';
import { packageFile } from '../support/files.ts';
import { lazy } from '../support/lazy.ts';
import { derive } from './deriving.ts';

/** The folders of grammar/ that learning never reads, and what editors and file managers leave about. */
const UNREAD = /^(?:examples|tagsets|training)\/|(?:^|\/)\.|~$/;

/** A checksum is enough to notice an edit, and covers the model in a few milliseconds. */
export function grammarChecksums(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => !UNREAD.test(name) && statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => `${name} ${crc32(readFileSync(join(folder, name)))}`);
}

/** The build hashes the reading code. The grammar and the model can be edited after it, so they are read here. */
export const ANALYSER: Analyser = {
  derive,
  fingerprint: lazy(() =>
    createHash('sha256')
      .update(readFileSync(packageFile('dist', 'analyser.sha256')))
      .update(grammarChecksums(packageFile('grammar')).join('\n'))
      .digest('hex')
      .slice(0, 16),
  ),
};
