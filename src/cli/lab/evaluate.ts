import type { Command } from 'commander';
import type { DecodeOptions } from '../../documents/files/index.ts';
import { type Match, parseval } from '../../lab/scores/parseval.ts';
import { scoreAttachments, scoreTags } from '../../lab/scores/words.ts';
import { readTagged } from '../../lab/tagging/formats.ts';
import type { TaggedWord } from '../../lab/tagging/tagged.ts';
import { isConllu, readTrees } from '../../lab/treebank/files.ts';
import { readConllu } from '../../syntax/conllu.ts';
import { mapLines, print, readWith, subcommand, table } from './terminal.ts';

type Path = string | undefined;

function readTaggedFile(source: string, file: string): (readonly TaggedWord[])[] {
  if (isConllu(source)) return readConllu(source, file).map(({ words }) => words);
  return mapLines(source, file, readTagged).filter((words) => words.length > 0);
}

async function tags(gold: string, given: Path, options: DecodeOptions): Promise<void> {
  const rights = await readWith(readTaggedFile, gold, options);
  const { words, accuracy, errors, confusion } = scoreTags(rights, await readWith(readTaggedFile, given, options));
  print(`accuracy ${accuracy.toFixed(2)} (${words - errors.length} of ${words} words)`);
  if (errors.length === 0) return;
  const [rows, columns] = (['right', 'given'] as const).map((side) =>
    [...new Set(errors.map((one) => one[side]))].sort(),
  );
  const counts = rows.map((right) => [right, ...columns.map((tag) => confusion.get(right)?.get(tag) ?? '.')]);
  print(`\n${table([['right \\ given', ...columns], ...counts])}\n`);
  for (const error of errors) print(`${error.sentence}\t${error.form}/${error.given}@${error.right}`);
}

async function attachments(gold: string, given: Path, options: DecodeOptions): Promise<void> {
  const rights = await readWith(readConllu, gold, options);
  const { words, unlabelled, labelled } = scoreAttachments(rights, await readWith(readConllu, given, options));
  print(`UAS ${unlabelled.toFixed(2)}, LAS ${labelled.toFixed(2)} (${words} words)`);
}

async function brackets(gold: string, given: Path, options: DecodeOptions & { punctuation: boolean }): Promise<void> {
  const scores = parseval(await readWith(readTrees, gold, options), await readWith(readTrees, given, options), options);
  const row = (name: string, match: Match): (string | number)[] => [
    name,
    ...[match.precision, match.recall, match.f1].map((value) => value.toFixed(2)),
    match.gold,
    match.given,
  ];
  print(
    table([
      ['', 'precision', 'recall', 'F1', 'gold', 'given'],
      row('unlabelled', scores.unlabelled),
      row('labelled', scores.labelled),
      row('with functions', scores.withFunctions),
      ...Array.from(scores.byFunction, ([role, match]) => row(`  ${role}`, match)),
    ]),
  );
  const totals = [
    ['sentences', scores.sentences],
    ['coverage', scores.coverage.toFixed(2)],
    ['exact match', scores.exact.toFixed(2)],
    ['crossing brackets a sentence', scores.crossing.toFixed(2)],
  ];
  print(`\n${table(totals)}`);
}

export function addEvaluate(lab: Command): void {
  const evaluate = lab.command('evaluate').description('score tags, attachments or brackets against a gold file');
  subcommand(evaluate, 'tags <gold> [given]', 'accuracy, confusions and errors, of word/TAG or CoNLL-U').action(tags);
  subcommand(evaluate, 'attachments <gold> [given]', 'UAS and LAS, of CoNLL-U').action(attachments);
  subcommand(evaluate, 'brackets <gold> [given]', 'Parseval, of trees')
    .option('--no-punctuation', 'leave punctuation out of the spans')
    .action(brackets);
}
