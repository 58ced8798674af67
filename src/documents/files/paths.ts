import { createReadStream } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { QuadrilhaError } from '../../support/errors.ts';
import { LIMITS } from '../../support/limits.ts';
import type { DecodeOptions } from './decode.ts';
import { hasSupportedExtension, readDocument } from './read.ts';
import { checkFileSize, refusal } from './refusal.ts';

export interface FoundDocuments {
  /** Absolute, each once, in the order given and sorted within a folder. */
  readonly paths: readonly string[];
  /** One for each path that is missing, unreadable or a folder with no documents. */
  readonly errors: readonly QuadrilhaError[];
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'o arquivo ou a pasta não existe',
  ENOTDIR: 'o arquivo ou a pasta não existe',
  EACCES: 'não há permissão para ler',
  EPERM: 'não há permissão para ler',
  EISDIR: 'é uma pasta, não um arquivo',
};
/** Hidden files, and the lock that Word keeps beside an open document. */
const HIDDEN = /^(?:\.|~\$)/;

function explained(path: string, error: unknown): QuadrilhaError {
  if (error instanceof QuadrilhaError) return error;
  const { code = 'erro desconhecido' } = error as NodeJS.ErrnoException;
  return refusal(path, CAUSES[code] ?? `não foi possível ler (${code})`);
}

export async function findDocuments(given: readonly string[]): Promise<FoundDocuments> {
  const paths = new Set<string>();
  const errors: QuadrilhaError[] = [];
  /** By real path, so that links in a circle end. */
  const entered = new Set<string>();

  async function visit(path: string, named: boolean): Promise<void> {
    try {
      const status = await stat(path);
      if (!status.isDirectory()) {
        if (named || (status.isFile() && hasSupportedExtension(path))) paths.add(resolve(path));
        return;
      }
      const folder = await realpath(path);
      if (entered.has(folder)) return;
      entered.add(folder);
      for (const name of (await readdir(path)).sort()) if (!HIDDEN.test(name)) await visit(join(path, name), false);
      const inside = join(resolve(path), '/');
      if (named && ![...paths].some((found) => found.startsWith(inside))) {
        errors.push(refusal(path, 'a pasta não tem arquivos de texto, Markdown, HTML, PDF, DOCX ou CSV'));
      }
    } catch (error) {
      errors.push(explained(path, error));
    }
  }

  for (const path of given) await visit(path, true);
  return { paths: [...paths], errors };
}

/** The file at a path as Markdown. An oversize file is refused before it is loaded. */
export async function readDocumentFile(path: string, options: DecodeOptions = {}): Promise<string> {
  let bytes: Buffer;
  try {
    const status = await stat(path);
    checkFileSize(path, status.size);
    // A pipe has no size, so reading stops one byte past the limit.
    bytes = await (status.isFile() ? readFile(path) : buffer(createReadStream(path, { end: LIMITS.fileBytes })));
  } catch (error) {
    throw explained(path, error);
  }
  return readDocument(path, bytes, options);
}
