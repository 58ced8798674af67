import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { deleteRules, insertRules } from '../../lab/grammar/editing.ts';
import type { Grammar } from '../../lab/grammar/grammar.ts';
import { readRules, writeGrammar, writeRule } from '../../lab/grammar/notation.ts';
import { parseWith } from '../../lab/grammar/parse.ts';
import { reweigh } from '../../lab/grammar/weights.ts';
import { writeTagged } from '../../lab/tagging/formats.ts';
import type { TaggedWord } from '../../lab/tagging/tagged.ts';
import { QuadrilhaError } from '../../support/errors.ts';
import type { Tree } from '../../syntax/tree.ts';
import {
  grammarOption,
  type Layout,
  layoutOption,
  loadGrammar,
  taggedOption,
  tagsetOption,
  type WordOptions,
  wordReader,
} from './options.ts';
import { analyses, MOST_READINGS, rankedListing } from './parse.ts';
import { note, print, STANDARD_INPUT, subcommand, typedLines, wholeNumber, withFile } from './terminal.ts';

interface PromptOptions extends WordOptions {
  readonly grammar?: string;
  readonly best: number;
  readonly to: Layout;
}

const HELP = `SENTENCE          parse it
+ RULE            insert a rule, such as + NP -> DET NOUN
- RULE            delete a rule
:rules [SYMBOL]   list the rules, or those of one symbol
:accept N         accept analysis N of the last sentence, and learn the weights again
:save FILE        write the grammar
:quit`;

class Workbench {
  readonly #accepted: Tree[] = [];
  #shown: readonly Tree[] = [];

  constructor(
    private grammar: Grammar,
    private readonly wordsOf: (line: string) => TaggedWord[],
    private readonly options: PromptOptions,
  ) {}

  async obey(line: string, number: number): Promise<string> {
    const [, command, argument = ''] = /^(:\w*|[+-](?=.*->))\s*(.*)/s.exec(line) ?? [];
    switch (command) {
      case undefined:
        return this.#parse(line);
      case '+':
      case '-':
        return this.#edit(command === '+' ? insertRules : deleteRules, argument, number);
      case ':rules': {
        const rules = this.grammar.rules.filter(({ left }) => argument === '' || left === argument);
        return rules.map(writeRule).join('\n') || 'no rules';
      }
      case ':accept':
        return this.#accept(argument);
      case ':save':
        if (argument === '') throw new QuadrilhaError(':save needs the name of a file');
        await withFile(argument, () => writeFileSync(argument, writeGrammar(this.grammar)));
        return `saved ${argument}`;
      case ':help':
        return HELP;
      default:
        throw new QuadrilhaError(`there is no command ${command}; try :help`);
    }
  }

  #parse(line: string): string {
    const { best, to } = this.options;
    const words = this.wordsOf(line);
    const forest = parseWith(this.grammar, words);
    this.#shown = forest.best(best).map(({ tree }) => tree);
    return `# ${writeTagged(words)}: ${analyses(forest.count())}\n${rankedListing(forest, best, to)}`;
  }

  #edit(change: typeof insertRules, source: string, number: number): string {
    const rules = readRules(source, STANDARD_INPUT, number);
    const start = this.grammar.start || rules[0]?.left || '';
    this.grammar = change({ start, rules: this.grammar.rules }, rules);
    return `the grammar has ${this.grammar.rules.length} rule${this.grammar.rules.length === 1 ? '' : 's'}`;
  }

  #accept(number: string): string {
    const tree = this.#shown[Number(number) - 1];
    if (!tree) throw new QuadrilhaError(`:accept needs the number of an analysis that was just shown`);
    this.#accepted.push(tree);
    this.grammar = reweigh(this.grammar, this.#accepted);
    return `weights learned from ${analyses(BigInt(this.#accepted.length))}`;
  }
}

async function prompt(options: PromptOptions): Promise<void> {
  const grammar = options.grammar ? await loadGrammar(options.grammar, options) : { start: '', rules: [] };
  const workbench = new Workbench(grammar, await wordReader(grammar, options), options);
  if (process.stdin.isTTY) note(HELP);
  let number = 0;
  for await (const line of typedLines('lab> ')) {
    number++;
    if (line === ':quit') break;
    try {
      if (line !== '') print(await workbench.obey(line, number));
    } catch (error) {
      // A person can try again; a script must not go on as if its line had worked.
      if (!(error instanceof QuadrilhaError && process.stdin.isTTY)) throw error;
      note(error.message);
    }
  }
}

export function addPrompt(lab: Command): void {
  subcommand(lab, 'prompt', 'try sentences, change rules and learn weights, interactively')
    .addOption(grammarOption())
    .addOption(tagsetOption())
    .addOption(taggedOption())
    .option('--best <k>', 'how many analyses to show', wholeNumber(1, MOST_READINGS), 5)
    .addOption(layoutOption())
    .action(prompt);
}
