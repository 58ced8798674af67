import { appendFileSync, existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { DecodeOptions } from '../../documents/files/index.ts';
import { parseWith, plainTree } from '../../lab/grammar/parse.ts';
import {
  type Agreement,
  compareJudgements,
  type Judgement,
  readJudgements,
  writeJudgement,
} from '../../lab/treebank/judgements.ts';
import { writeBrackets } from '../../syntax/brackets.ts';
import { shippedParser } from '../../syntax/parser.ts';
import { project } from '../../syntax/projection.ts';
import type { Tree } from '../../syntax/tree.ts';
import { sentenceOf } from '../../words/sentences.ts';
import { tokenise } from '../../words/tokens.ts';
import {
  grammarOption,
  type Layout,
  layoutOption,
  loadGrammar,
  showTree,
  taggedOption,
  tagsetOption,
  type WordOptions,
  wordReader,
} from './options.ts';
import { MOST_READINGS } from './parse.ts';
import {
  linesOf,
  note,
  print,
  readText,
  readWith,
  subcommand,
  table,
  typedLines,
  wholeNumber,
  withFile,
} from './terminal.ts';

interface SittingOptions extends DecodeOptions {
  readonly out: string;
  readonly to: Layout;
}

interface AnnotateOptions extends SittingOptions, WordOptions {
  readonly grammar?: string;
  readonly best: number;
}

/** A sentence to judge, or one that needs no asking. */
type Case = Judgement | { readonly text: string; readonly readings: () => Tree[] };

/** Each choice is appended at once, and sentences that the file already judges are passed over. */
async function sit(cases: readonly Case[], { out, to }: SittingOptions, full: boolean): Promise<void> {
  const earlier = existsSync(out) ? await readWith(readJudgements, out, {}) : [];
  const done = new Set(earlier.map(({ text }) => text));
  const append = (text: string): Promise<void> => withFile(out, () => appendFileSync(out, text));
  await append('');
  const answers = typedLines('> ');
  for (const [index, next] of cases.entries()) {
    if (done.has(next.text)) continue;
    done.add(next.text);
    if (!('readings' in next)) {
      await append(writeJudgement(next));
      continue;
    }
    const trees = next.readings();
    print(`Sentence ${index + 1} of ${cases.length}: ${next.text}`);
    for (const [rank, tree] of trees.entries()) print(`# ${rank + 1}\n${showTree(tree, to, full)}`);
    const answer = await choice(answers, trees.length);
    if (answer === 'q') break;
    if (answer !== 's') await append(writeJudgement({ text: next.text, tree: trees[Number(answer) - 1] }));
  }
  await answers.return();
}

async function choice(answers: AsyncGenerator<string, void>, count: number): Promise<string> {
  for (;;) {
    note(`${count > 0 ? `A number up to ${count}` : 'There is no reading'}; r rejects all, s skips, q quits.`);
    const answer = (await answers.next()).value ?? 'q';
    if (/^[rsq]$/.test(answer) || (/^[1-9]\d*$/.test(answer) && Number(answer) <= count)) return answer;
  }
}

async function readingMaker(options: AnnotateOptions): Promise<(text: string) => Tree[]> {
  if (!options.grammar) {
    return (text) => {
      const readings = shippedParser().readings(sentenceOf(text, tokenise(text)), options.best);
      const trees = readings.map(({ analysis }) => project(analysis));
      return [...new Map(trees.map((tree) => [writeBrackets(tree), tree])).values()];
    };
  }
  const grammar = await loadGrammar(options.grammar, options);
  const wordsOf = await wordReader(grammar, options);
  return (text) => Array.from(parseWith(grammar, wordsOf(text)).best(options.best), ({ tree }) => plainTree(tree));
}

async function annotate(file: string, options: AnnotateOptions): Promise<void> {
  const readingsOf = await readingMaker(options);
  const lines = linesOf(await readText(file, options)).filter((line) => tokenise(line).length > 0);
  const texts = lines.map((line) => line.trim().replace(/\s+/g, ' '));
  await sit(
    texts.map((text) => ({ text, readings: () => readingsOf(text) })),
    options,
    options.grammar !== undefined,
  );
}

async function agreementOf(first: string, second: string, options: DecodeOptions): Promise<Agreement> {
  const [ones, others] = await Promise.all([first, second].map((path) => readWith(readJudgements, path, options)));
  return compareJudgements(ones, others);
}

async function compare(first: string, second: string, options: DecodeOptions): Promise<void> {
  const { shared, differences, observed, kappa, brackets } = await agreementOf(first, second, options);
  print(
    table([
      ['sentences in both files', shared.length],
      ['agreement on accept or reject', observed.toFixed(2)],
      ["Cohen's kappa", kappa?.toFixed(3) ?? 'undefined'],
      ['accepted in both', brackets.sentences],
      ['crossed Parseval F', brackets.withFunctions.f1.toFixed(2)],
      ['judged differently', differences.length],
    ]),
  );
  for (const [{ text }] of differences) print(`  ${text}`);
}

async function adjudicate(first: string, second: string, options: SittingOptions): Promise<void> {
  const { shared, differences } = await agreementOf(first, second, options);
  const disputed = new Set(differences);
  const cases = shared.map(
    (pair): Case =>
      disputed.has(pair) ? { text: pair[0].text, readings: () => pair.flatMap(({ tree }) => tree ?? []) } : pair[0],
  );
  await sit(cases, options, true);
}

export function addAnnotation(lab: Command): void {
  subcommand(lab, 'annotate <sentences>', "build a treebank by choosing among the parser's readings, or a grammar's")
    .requiredOption('--out <file>', 'the file of judgements to start or to go on with')
    .addOption(grammarOption())
    .addOption(tagsetOption())
    .addOption(taggedOption())
    .option('--best <k>', 'how many readings to offer', wholeNumber(1, MOST_READINGS), 5)
    .addOption(layoutOption().default('text'))
    .action(annotate);
  subcommand(lab, 'compare <first> <second>', 'measure how far two files of judgements agree').action(compare);
  subcommand(lab, 'adjudicate <first> <second>', 'merge two files of judgements, asking where they differ')
    .requiredOption('--out <file>', 'the file of judgements to start or to go on with')
    .addOption(layoutOption().default('text'))
    .action(adjudicate);
}
