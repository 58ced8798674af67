import { basename } from 'node:path';
import type { LearnOptions } from '../dialogue/learning.ts';
import { learnedText } from '../dialogue/wording.ts';
import type { DecodeOptions } from '../documents/files/decode.ts';
import { findDocuments, readDocumentFile } from '../documents/files/index.ts';
import type { KnowledgeBase } from '../library/knowledge-base.ts';
import { QuadrilhaError } from '../support/errors.ts';
import { type DatabaseOptions, withDatabase } from './database.ts';
import { collectGarbage } from './memory.ts';
import { print, printError, readStandardInput, STANDARD_INPUT, withProgress } from './terminal.ts';

interface Options extends DatabaseOptions, DecodeOptions {
  readonly source?: string;
  readonly skipped?: boolean;
}

/** In characters. */
const LARGE_TEXT = 4_000_000;

async function learnText(base: KnowledgeBase, text: string, source: LearnOptions, skipped: boolean): Promise<void> {
  const name = source.source ?? STANDARD_INPUT;
  if (text.trim() === '') throw new QuadrilhaError(`${name}: o texto está vazio`);
  if (text.length > LARGE_TEXT) await collectGarbage();
  const learned = await withProgress(name, (onProgress) => base.learn(text, { ...source, onProgress }));
  await print(`${name}: ${learnedText(learned)}`);
  if (skipped && learned.id)
    for (const sentence of await base.sentencesWithoutFacts(learned.id)) await print(`  sem fatos: ${sentence}`);
}

/** A file that cannot be read is reported, and the others are still learned. */
export async function learnFiles(
  base: KnowledgeBase,
  files: readonly string[],
  options: Options,
  report: (error: Error) => unknown,
): Promise<void> {
  const { paths, errors } = await findDocuments(files);
  for (const error of errors) await report(error);
  for (const path of paths) {
    try {
      await learnText(
        base,
        await readDocumentFile(path, options),
        { source: basename(path), key: path },
        options.skipped ?? false,
      );
    } catch (error) {
      if (!(error instanceof QuadrilhaError)) throw error;
      await report(error);
    }
  }
}

export function learn(files: readonly string[], options: Options): Promise<void> {
  return withDatabase(options, async (base) => {
    if (files.length > 0) await learnFiles(base, files, options, printError);
    else await learnText(base, await readStandardInput(options), { source: options.source }, options.skipped ?? false);
  });
}
