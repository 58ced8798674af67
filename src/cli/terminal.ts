import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { type DecodeOptions, decodeStream } from '../documents/files/decode.ts';
import { QuadrilhaError } from '../support/errors.ts';

export const STANDARD_INPUT = 'entrada padrão';

/** Users' text may hold escape sequences, or marks that reorder the screen. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

/** Waits when the reader is slower, so that memory stays flat. */
export async function write(output: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(output)) await once(process.stdout, 'drain');
}

export function print(text: string): Promise<void> {
  return write(`${harmless(text)}\n`);
}

export function printError({ message }: Error): void {
  process.stderr.write(`quadrilha: ${harmless(message)}\n`);
  process.exitCode = 1;
}

/** The text of a file, or of standard input, as it arrives. */
export async function* streamText(path: string | undefined, options: DecodeOptions): AsyncGenerator<string> {
  try {
    yield* decodeStream(path ?? STANDARD_INPUT, path ? createReadStream(path) : process.stdin, options);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === 'ENOENT'
      ? new QuadrilhaError(`${path}: o arquivo não existe`)
      : code === 'EISDIR'
        ? new QuadrilhaError(`${path}: é uma pasta, não um arquivo`)
        : error;
  }
}

export async function readStandardInput(options: DecodeOptions): Promise<string> {
  let text = '';
  for await (const piece of streamText(undefined, options)) text += piece;
  return text;
}

const QUIET_MILLISECONDS = 400;

/** A bar on standard error, which appears only in a terminal and only if the work takes a while. */
export async function withProgress<Result>(
  title: string,
  work: (report: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => {});
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({ format: '{bar} {percentage}% {title}', clearOnComplete: true, barsize: 30 });
  const started = Date.now();
  try {
    return await work((done) => {
      if (!bar.isActive && Date.now() - started > QUIET_MILLISECONDS) bar.start(1, done, { title: harmless(title) });
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}
