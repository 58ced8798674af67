import { readFileSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { type Forest, parseWith, plainTree } from '../../lab/grammar/parse.ts';
import { TreebankParser } from '../../lab/learning/parser.ts';
import { percent } from '../../lab/scores/pairs.ts';
import { analyseSentence } from '../../lab/tagging/tagged.ts';
import { QuadrilhaError } from '../../support/errors.ts';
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
import {
  linesOf,
  mapLines,
  note,
  print,
  readText,
  STANDARD_INPUT,
  subcommand,
  wholeNumber,
  withFile,
} from './terminal.ts';

interface ParseOptions extends WordOptions {
  readonly grammar?: string;
  readonly model?: string;
  readonly words?: boolean;
  readonly count?: boolean;
  readonly report?: boolean;
  readonly best?: number;
  readonly to: Layout;
}

export const MOST_READINGS = 1000;

export function analyses(count: bigint): string {
  return `${count} ${count === 1n ? 'analysis' : 'analyses'}`;
}

/** All but the trees is comment, so the output is still a treebank. */
export function rankedListing(forest: Forest, count: number, layout: Layout): string {
  const ranked = forest.best(count).map(({ tree, score }, index) => {
    const probability = score < 0 ? `, probability ${Math.exp(score).toPrecision(3)}` : '';
    return `# ${index + 1}${probability}\n${showTree(plainTree(tree), layout)}`;
  });
  return ranked.length > 0 ? ranked.join('\n') : showTree(plainTree(forest.fragments()), layout);
}

function summary(counts: readonly bigint[]): string {
  const parsed = counts.filter((count) => count > 0n).length;
  const coverage = percent(parsed, counts.length).toFixed(1);
  const total = counts.reduce((sum, count) => sum + count, 0n);
  const hundredths = ((200n * total) / BigInt(parsed || 1) + 1n) / 2n;
  const mean = `${hundredths / 100n}.${String(hundredths % 100n).padStart(2, '0')}`;
  return `${parsed} of ${counts.length} sentences parsed (${coverage}%), with ${mean} analyses each on average`;
}

async function parseByGrammar(path: string, file: string | undefined, options: ParseOptions): Promise<void> {
  const { count, report, best, to } = options;
  const grammar = await loadGrammar(path, options);
  const wordsOf = await wordReader(grammar, options);
  const counts: bigint[] = [];
  const describe = (line: string): string => {
    const forest = parseWith(grammar, wordsOf(line));
    if (!count && !report && !best) return showTree(plainTree(forest.best(1)[0]?.tree ?? forest.fragments()), to);
    const total = forest.count();
    counts.push(total);
    if (best) return `# ${line}: ${analyses(total)}\n${rankedListing(forest, best, to)}`;
    return report ? `${total}\t${line}` : String(total);
  };
  mapLines(await readText(file, options), file ?? STANDARD_INPUT, (line) =>
    print(line.trim() && describe(line.trim())),
  );
  if (report) print(summary(counts));
  else if (count && process.stderr.isTTY) note(summary(counts));
}

async function parseByModel(path: string, file: string | undefined, options: ParseOptions): Promise<void> {
  const parser = TreebankParser.decode(await withFile(path, () => readFileSync(path)), path);
  const sentences = linesOf(await readText(file, options)).map((line) =>
    options.words ? (line.match(/\S+/g) ?? []) : parser.formsOf(analyseSentence(line)),
  );
  for (const [index, tree] of parser.parse(sentences).entries()) {
    print(sentences[index].length > 0 ? showTree(tree, options.to) : '');
  }
}

export function addParse(lab: Command): void {
  const forGrammars = ['grammar', 'tagset', 'tagged', 'count', 'report', 'best'];
  subcommand(lab, 'parse [file]', 'parse one sentence a line, with your own grammar or a trained model')
    .addOption(grammarOption())
    .addOption(tagsetOption())
    .addOption(taggedOption())
    .addOption(new Option('--count', 'print only the number of analyses').conflicts(['report', 'best']))
    .addOption(
      new Option('--report', 'print each number with its sentence, then coverage and the mean').conflicts('best'),
    )
    .option('--best <k>', 'print the k best analyses', wholeNumber(1, MOST_READINGS))
    .addOption(new Option('--model <file>', 'a model from "lab train"').conflicts(forGrammars))
    .addOption(new Option('--words', 'with --model: take the space-separated words as they are').conflicts('grammar'))
    .addOption(layoutOption())
    .action((file: string | undefined, options: ParseOptions) => {
      if (options.grammar) return parseByGrammar(options.grammar, file, options);
      if (options.model) return parseByModel(options.model, file, options);
      throw new QuadrilhaError('lab parse needs --grammar FILE or --model FILE');
    });
}
