import { accessSync, constants, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import type { DecodeOptions } from '../../documents/files/index.ts';
import { type Induction, induceGrammar } from '../../lab/grammar/induce.ts';
import { writeGrammar } from '../../lab/grammar/notation.ts';
import { reweigh } from '../../lab/grammar/weights.ts';
import { type Training, trainParser } from '../../lab/learning/train.ts';
import { writeTagged } from '../../lab/tagging/formats.ts';
import { dependenciesOf, isConllu, readTrees } from '../../lab/treebank/files.ts';
import { compilePattern } from '../../lab/treebank/pattern.ts';
import { wordsOf } from '../../lab/treebank/trees.ts';
import { writeBrackets } from '../../syntax/brackets.ts';
import { readConllu, writeConllu } from '../../syntax/conllu.ts';
import type { Tree } from '../../syntax/tree.ts';
import { grammarOption, type Layout, layoutOption, loadGrammar, showTree } from './options.ts';
import { note, print, readWith, subcommand, wholeNumber, withFile } from './terminal.ts';

type Path = string | undefined;
type Format = Layout | 'conllu' | 'tagged' | 'words';

function converted(source: string, file: string, format: Format): string[] {
  if (format === 'conllu') {
    const analyses = isConllu(source) ? readConllu(source, file) : readTrees(source, file).map(dependenciesOf);
    return analyses.map((analysis) => writeConllu(analysis).slice(0, -1));
  }
  const write = (tree: Tree): string => {
    if (format === 'tagged') return writeTagged(wordsOf(tree));
    if (format !== 'words') return showTree(tree, format);
    return Array.from(wordsOf(tree), ({ form }) => form).join(' ');
  };
  return readTrees(source, file).map(write);
}

async function convert(path: Path, options: DecodeOptions & { to: Format }): Promise<void> {
  for (const text of await readWith((source, file) => converted(source, file, options.to), path, options)) print(text);
}

async function search(pattern: string, path: Path, options: DecodeOptions & { count?: boolean }): Promise<void> {
  const matchesOf = compilePattern(pattern);
  const trees = await readWith(readTrees, path, options);
  const matches = trees.flatMap((tree, index) => matchesOf(tree).map((node) => ({ node, number: index + 1 })));
  if (options.count) print(String(matches.length));
  else for (const { node, number } of matches) print(`${number}\t${writeBrackets(node)}`);
}

async function train(path: Path, options: DecodeOptions & Training & { out: string }): Promise<void> {
  const { out, networks, rounds } = options;
  // Found out now, and not after minutes of training.
  await withFile(out, () => accessSync(dirname(out), constants.W_OK));
  const report: Training['report'] = (done, total, loss) => note(`round ${done} of ${total}: loss ${loss.toFixed(3)}`);
  const parser = trainParser(await readWith(readTrees, path, options), { networks, rounds, report });
  await withFile(out, () => writeFileSync(out, parser.encode()));
}

export function addTreebankCommands(lab: Command): void {
  subcommand(lab, 'convert [trees]', 'rewrite a treebank, given in Penn brackets or CoNLL-U')
    .addOption(layoutOption('conllu', 'tagged', 'words'))
    .action(convert);
  subcommand(lab, 'search <pattern> [trees]', "print the nodes that match a pattern in Tregex's notation")
    .option('--count', 'print only how many there are')
    .action(search);
  subcommand(lab, 'induce [trees]', 'print the PCFG of a treebank')
    .option('--parent', 'tell phrases apart by their parents')
    .option('--markov <order>', 'split long rules, remembering this many daughters', wholeNumber(0, 9))
    .action(async (path: Path, options: DecodeOptions & Induction) => {
      print(writeGrammar(induceGrammar(await readWith(readTrees, path, options), options)).trimEnd());
    });
  subcommand(lab, 'reweigh [trees]', 'print a grammar with weights learned from accepted trees')
    .addOption(grammarOption().makeOptionMandatory())
    .action(async (path: Path, options: DecodeOptions & { grammar: string }) => {
      const grammar = await loadGrammar(options.grammar, options);
      print(writeGrammar(reweigh(grammar, await readWith(readTrees, path, options))).trimEnd());
    });
  subcommand(lab, 'train [trees]', 'train a parser on a treebank, keeping its labels')
    .requiredOption('--out <model>', 'the file to write')
    .option('--networks <count>', 'how many networks parse together; 1 is the quickest', wholeNumber(1, 16))
    .option('--rounds <count>', 'passes over the treebank for each network', wholeNumber(1, 1000))
    .action(train);
}
