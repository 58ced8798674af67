import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const ROOT = dirname(createRequire(import.meta.url).resolve('quadrilha/package.json'));

/** The path of a file that ships with the package, the same from src/ and from dist/. */
export function packageFile(...parts: string[]): string {
  return join(ROOT, ...parts);
}
