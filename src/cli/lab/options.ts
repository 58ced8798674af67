import { existsSync } from 'node:fs';
import { Option } from 'commander';
import type { DecodeOptions } from '../../documents/files/index.ts';
import { grammarWarnings } from '../../lab/grammar/editing.ts';
import type { Grammar } from '../../lab/grammar/grammar.ts';
import { readGrammar } from '../../lab/grammar/notation.ts';
import { readTagged } from '../../lab/tagging/formats.ts';
import { analyseSentence, grammarWords, type TaggedWord } from '../../lab/tagging/tagged.ts';
import { readTagset, SHIPPED_TAGSETS, shippedTagset, type Tagset } from '../../lab/tagging/tagset.ts';
import { writeIndented } from '../../lab/treebank/files.ts';
import { packageFile } from '../../support/files.ts';
import { formatTree, type TreeFormat } from '../../syntax/formats.ts';
import type { Tree } from '../../syntax/tree.ts';
import { note, readWith } from './terminal.ts';

export interface WordOptions extends DecodeOptions {
  readonly tagset: string;
  readonly tagged?: boolean;
}

export function tagsetOption(): Option {
  return new Option('--tagset <name>', `${SHIPPED_TAGSETS.join(', ')}, or a file like theirs`).default('ud');
}

export function taggedOption(): Option {
  return new Option('--tagged', 'the sentences are already word/TAG');
}

export function grammarOption(): Option {
  return new Option('--grammar <file>', "a CFG or PCFG in NLTK's notation, or the name of a shipped example");
}

export async function loadTagset(options: WordOptions): Promise<Tagset> {
  const { tagset } = options;
  const isFile = !SHIPPED_TAGSETS.includes(tagset) && /[./\\]/.test(tagset);
  return isFile ? readWith(readTagset, tagset, options) : shippedTagset(tagset);
}

export function loadGrammar(path: string, options: DecodeOptions): Promise<Grammar> {
  const example = packageFile('grammar', 'examples', path);
  return readWith(readGrammar, !existsSync(path) && existsSync(example) ? example : path, options);
}

/** How a line becomes the words that a grammar reads. Also warns of what the grammar probably did not mean. */
export async function wordReader(grammar: Grammar, options: WordOptions): Promise<(line: string) => TaggedWord[]> {
  const tagset = await loadTagset(options);
  for (const warning of grammarWarnings(grammar, (symbol) => options.tagged || tagset.has(symbol))) {
    note(`warning: ${warning}`);
  }
  return options.tagged ? readTagged : (line) => grammarWords(analyseSentence(line), tagset);
}

export type Layout = Exclude<TreeFormat, 'svg'> | 'indented';

export function layoutOption(...more: string[]): Option {
  const choices = ['brackets', 'indented', 'text', 'latex', ...more];
  return new Option('--to <format>', 'how to write each tree').choices(choices).default('brackets');
}

/** Drawings are full by default: under a user's grammar, a level or an empty phrase may be all that tells two analyses apart. */
export function showTree(tree: Tree, layout: Layout, full = true): string {
  if (layout === 'indented') return writeIndented(tree);
  return formatTree(tree, layout, { full, width: process.stdout.columns });
}
