import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { counted } from '../dialogue/wording.ts';
import * as maintenance from '../library/maintenance.ts';
import { type DatabaseOptions, locationOf } from './database.ts';
import { print, withProgress, write } from './terminal.ts';

export async function backup(file: string, options: DatabaseOptions): Promise<void> {
  await maintenance.backup(locationOf(options), file);
  await print(`Cópia de segurança gravada em ${file}.`);
}

export async function rebuild(options: DatabaseOptions): Promise<void> {
  const sources = await withProgress('relendo', (report) => maintenance.rebuild(locationOf(options), report));
  await print(`Reli ${counted(sources, 'fonte', 'fontes')}.`);
}

/** What a terminal could take for a command is written as a JSON escape, which reads back the same. */
export async function exportDatabase(options: DatabaseOptions): Promise<void> {
  const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  for await (const line of maintenance.exportDatabase(locationOf(options)))
    await write(`${line.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, escaped)}\n`);
}

export async function importDatabase(file: string | undefined, options: DatabaseOptions): Promise<void> {
  // Readline drops the lines that come before it is iterated, so it starts only when the first is wanted.
  async function* lines(): AsyncGenerator<string> {
    yield* createInterface({ input: file ? createReadStream(file) : process.stdin, crlfDelay: Infinity });
  }
  const sources = await withProgress('lendo', (report) =>
    maintenance.importDatabase(locationOf(options), lines(), report),
  );
  await print(`Importei ${counted(sources, 'fonte', 'fontes')}.`);
}
