import { statSync } from 'node:fs';
import { blocksOf } from '../library/blocks.ts';
import { readings, sentencesOf } from '../library/parsing.ts';
import { runInOrder } from '../library/pool.ts';
import type { WriteOptions } from '../library/tasks.ts';
import { QuadrilhaError } from '../support/errors.ts';
import { streamText, withProgress, write } from './terminal.ts';

interface Options {
  readonly lines?: boolean;
  readonly to?: WriteOptions['format'] | 'png';
  readonly readings?: number;
  readonly full?: boolean;
  readonly school?: boolean;
  readonly encoding?: string;
}

export async function parse(files: readonly string[], given: Options): Promise<void> {
  const format = given.to ?? (process.stdout.isTTY ? 'text' : 'brackets');
  const options = {
    lines: given.lines,
    readings: given.readings,
    full: given.full,
    schoolTerms: given.school,
    width: process.stdout.columns,
  };
  let characters = 0;
  async function* blocks(): AsyncGenerator<string> {
    for (const path of files.length > 0 ? files : [undefined]) {
      for await (const block of blocksOf(streamText(path, given), given.lines ?? false)) {
        characters += block.length;
        yield block;
      }
    }
  }

  if (format === 'png') {
    const sentences: string[] = [];
    for await (const block of blocks()) sentences.push(...sentencesOf(block, options).map(({ text }) => text));
    if (sentences.length !== 1)
      throw new QuadrilhaError(`Uma imagem PNG mostra uma frase, e o texto tem ${sentences.length}.`);
    if (process.stdout.isTTY)
      throw new QuadrilhaError('Redirecione a imagem para um arquivo: quadrilha parse --to png > arvore.png');
    const { drawPng } = await import('../syntax/formats.ts');
    return write(await drawPng(readings(sentences[0], 1)[0].tree, options));
  }

  const size = files.reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0);
  async function* tasks(format: WriteOptions['format']): AsyncGenerator<{ text: string; options: WriteOptions }> {
    for await (const text of blocks()) yield { text, options: { ...options, format } };
  }
  let written = 0;
  const run = async (report?: (done: number) => void): Promise<void> => {
    for await (const output of runInOrder('write', tasks(format))) {
      written += output.length;
      await write(output);
      report?.(characters / size);
    }
  };
  await (size > 0 && !process.stdout.isTTY ? withProgress(files.join(' '), run) : run());
  if (written === 0) process.stderr.write('quadrilha: o texto está vazio\n');
}
