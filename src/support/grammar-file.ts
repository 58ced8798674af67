import { readFileSync } from 'node:fs';
import { packageFile } from './files.ts';

/** A line of a file in grammar/ that is neither blank nor a comment. */
export interface GrammarLine {
  readonly text: string;
  /** The last `[section]` above the line, or ''. */
  readonly section: string;
  /** `file:line`, for error messages. */
  readonly place: string;
}

/** A comment starts at a `#` that stands alone. */
export function grammarLines(source: string, file: string): GrammarLine[] {
  const lines: GrammarLine[] = [];
  let section = '';
  source.split('\n').forEach((line, index) => {
    const text = line.replace(/(?:^|\s)#(?:\s.*|$)/s, '').trim();
    const heading = /^\[([\w :.-]+)\]$/.exec(text);
    if (heading) section = heading[1];
    else if (text) lines.push({ text, section, place: `${file}:${index + 1}` });
  });
  return lines;
}

export function readGrammar(name: string): GrammarLine[] {
  return grammarLines(readFileSync(packageFile('grammar', name), 'utf8'), `grammar/${name}`);
}

/** The space-separated items of one section. */
export function sectionItems(lines: readonly GrammarLine[], section: string): string[] {
  return lines.filter((line) => line.section === section).flatMap((line) => line.text.split(/\s+/));
}
