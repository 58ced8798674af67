import { createInterface } from 'node:readline';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { checkFileSize, type DecodeOptions } from '../../documents/files/index.ts';
import { QuadrilhaError } from '../../support/errors.ts';
import { harmless, streamText } from '../terminal.ts';

export const STANDARD_INPUT = 'stdin';

/** Runs something that opens a user's file, and turns the system's refusal into one line. */
export async function withFile<Value>(path: string, work: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new QuadrilhaError(`${path}: ${error.message.replace(/^\w+: |, \w+(?: '.*)?$/gs, '')}`);
  }
}

/** Reads standard input when there is no path. */
export async function readText(path: string | undefined, { encoding }: DecodeOptions): Promise<string> {
  let text = '';
  for await (const piece of streamText(path, { encoding })) {
    text += piece;
    checkFileSize(path ?? STANDARD_INPUT, text.length);
  }
  return text;
}

export async function readWith<Value>(
  reader: (source: string, file: string) => Value,
  path: string | undefined,
  options: DecodeOptions,
): Promise<Value> {
  return reader(await readText(path, options), path ?? STANDARD_INPUT);
}

export function linesOf(source: string): string[] {
  return source === '' ? [] : source.replace(/\r?\n$/, '').split(/\r?\n/);
}

/** Reads each line, and gives any fault its file and line. */
export function mapLines<Value>(source: string, file: string, read: (line: string) => Value): Value[] {
  return linesOf(source).map((line, index) => {
    try {
      return read(line);
    } catch (error) {
      throw error instanceof QuadrilhaError ? new QuadrilhaError(`${file}:${index + 1}: ${error.message}`) : error;
    }
  });
}

export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function note(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** The lines that the user types, trimmed. The prompt shows only at a terminal, so that scripts get results alone. */
export async function* typedLines(prompt: string): AsyncGenerator<string, void> {
  const terminal = process.stdin.isTTY === true;
  const lines = createInterface({ input: process.stdin, output: terminal ? process.stderr : undefined, prompt });
  let open = true;
  lines.on('close', () => {
    open = false;
  });
  try {
    lines.prompt();
    for await (const line of lines) {
      yield line.trim();
      if (open) lines.prompt();
    }
  } finally {
    lines.close();
  }
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export function subcommand(lab: Command, usage: string, description: string): Command {
  const encoding = new Option('--encoding <name>', 'of the input files, where it is not detected');
  return lab.command(usage).description(description).addOption(encoding);
}

/** Columns, the first set to the left and the others to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map(String));
  const widths = cells[0].map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].length), 0));
  const padded = (cell: string, column: number): string => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column]);
  return cells.map((row) => row.map(padded).join('  ')).join('\n');
}
