import type { DecodeOptions } from '../documents/files/decode.ts';
import { findDocuments, readDocumentFile } from '../documents/files/index.ts';
import { extract } from '../library/extract.ts';
import { type FactFormat, formatFacts } from '../library/fact-formats.ts';
import type { Fact } from '../meaning/listing.ts';
import { type DatabaseOptions, withDatabase } from './database.ts';
import { print, printError, readStandardInput } from './terminal.ts';

export function facts(words: readonly string[], options: DatabaseOptions & { readonly to: FactFormat }): Promise<void> {
  return withDatabase(options, async (base) => {
    for await (const line of formatFacts(base.facts({ search: words.join(' ') }), options.to)) await print(line);
  });
}

export async function extractFacts(
  files: readonly string[],
  options: DecodeOptions & { readonly to: FactFormat },
): Promise<void> {
  async function* found(): AsyncGenerator<Fact & { source?: string }> {
    if (files.length === 0) yield* extract(await readStandardInput(options));
    const { paths, errors } = await findDocuments(files);
    errors.forEach(printError);
    for (const path of paths) {
      for await (const fact of extract(await readDocumentFile(path, options)))
        yield paths.length > 1 ? { ...fact, source: path } : fact;
    }
  }
  for await (const line of formatFacts(found(), options.to)) await print(line);
}
