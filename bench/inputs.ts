import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readData } from '../src/training/corpora.ts';

export interface Bench {
  /** The folder that grammar/MODEL.md describes. */
  readonly data: string;
  /** Where inputs and databases are written. A database that is already there is used again. */
  readonly work: string;
  /** A command that parses the text file named after it. */
  readonly peer: readonly string[] | undefined;
}

export interface Input {
  readonly path: string;
  readonly text: string;
  readonly words: number;
}

export function inputOf({ work }: Bench, name: string, text: string): Input {
  const path = join(work, `${name}.txt`);
  writeFileSync(path, text);
  return { path, text, words: text.match(/\S+/g)?.length ?? 0 };
}

export function dataText({ data }: Bench, file: string): string {
  return existsSync(join(data, file)) ? readFileSync(join(data, file), 'utf8') : readData(data, file);
}

export function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}

/** Whole articles from the start of the Wikipedia sample. */
export function wikipedia(bench: Bench, share: number): string {
  const articles = dataText(bench, 'text/wikipedia.txt').split('\n\n');
  return `${articles.slice(0, Math.round(share * articles.length)).join('\n\n')}\n`;
}

/** `count` items, evenly spaced. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const step = Math.max(1, Math.floor(items.length / count));
  return items.filter((_, index) => index % step === 0).slice(0, count);
}

export function mintaka(bench: Bench): string[] {
  return linesOf(dataText(bench, 'questions/mintaka-questions.txt'));
}
