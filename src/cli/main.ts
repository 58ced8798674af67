#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, InvalidArgumentError, Option } from 'commander';
import { QuadrilhaError } from '../support/errors.ts';
import { packageFile } from '../support/files.ts';
import { tuneV8 } from './memory.ts';

tuneV8();

const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string };
const program = new Command('quadrilha')
  .description('Learns Portuguese text, and answers questions with the sentence that proves it.')
  .version(version);

function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above zero.');
  return Number(text);
}

/** A command that uses the database. */
function stored(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--db <path>', 'the database (default: $DATABASE_URL, or quadrilha.db)');
}

const encoding = (): Option => new Option('--encoding <name>', 'the encoding of the files, when it cannot be detected');

// Each command's code loads only when it runs.
stored('chat', 'teach and ask in the terminal').action(async (options) => (await import('./chat.ts')).chat(options));

stored('discord', 'run the Discord bot').action(async (options) => (await import('./discord.ts')).discord(options));

stored('serve', 'serve a page that shows every stage, and its JSON API')
  .option('--port <number>', '0 takes any free port', '3000')
  .option('--host <address>', 'any other address needs $WEB_TOKEN', '127.0.0.1')
  .action(async (options) => (await import('./serve.ts')).serve(options));

stored('learn', 'learn files and folders, or standard input')
  .argument('[files...]')
  .addOption(encoding())
  .option('--source <name>', 'a name for standard input; learning it again replaces it')
  .option('--skipped', 'list the sentences that gave no facts')
  .action(async (files, options) => (await import('./learn.ts')).learn(files, options));

stored('ask', 'answer one question')
  .argument('[question...]')
  .option('--json', 'print the reply object')
  .action(async (words, options) => (await import('./ask.ts')).ask(words, options));

stored('facts', 'list, search and export the facts')
  .argument('[words...]', 'only from sentences that hold these words')
  .addOption(new Option('--to <format>').choices(['text', 'jsonl', 'csv']).default('text'))
  .action(async (words, options) => (await import('./facts.ts')).facts(words, options));

stored('backup', 'copy the database, even while it is in use, to a new SQLite file')
  .argument('<file>')
  .action(async (file, options) => (await import('./maintenance.ts')).backup(file, options));

stored('rebuild', 'derive the facts again from the stored texts').action(async (options) =>
  (await import('./maintenance.ts')).rebuild(options),
);

stored('export', 'print the whole database, for import on either engine').action(async (options) =>
  (await import('./maintenance.ts')).exportDatabase(options),
);

stored('import', 'fill an empty database from an export, or from standard input')
  .argument('[file]')
  .action(async (file, options) => (await import('./maintenance.ts')).importDatabase(file, options));

program
  .command('extract')
  .description('print the facts of files or standard input, with no database')
  .argument('[files...]')
  .addOption(new Option('--to <format>').choices(['text', 'jsonl', 'csv']).default('text'))
  .addOption(encoding())
  .action(async (files, options) => (await import('./facts.ts')).extractFacts(files, options));

program
  .command('parse')
  .description('parse text files or standard input')
  .argument('[files...]')
  .option('--lines', 'take each line as one sentence')
  .addOption(
    new Option('--to <format>', 'default: text in a terminal, otherwise brackets').choices([
      'brackets',
      'conllu',
      'json',
      'text',
      'svg',
      'png',
      'latex',
    ]),
  )
  .option('--readings <count>', 'print up to this many readings of each sentence, best first', positiveInteger)
  .option('--full', 'draw silent heads and every bar level')
  .option('--school', 'draw with school terms: sujeito, objeto direto')
  .addOption(encoding())
  .action(async (files, options) => (await import('./parse.ts')).parse(files, options));

if (process.argv.slice(2, 4).includes('lab')) program.addCommand((await import('./lab/index.ts')).labCommand());
else program.command('lab').description('tagsets, grammars of your own, treebanks and scores');

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (error) {
  const { printError } = await import('./terminal.ts');
  if (
    !(error instanceof QuadrilhaError) &&
    !(error instanceof Error && ('syscall' in error || error.name === 'QuadrilhaError'))
  )
    throw error;
  printError(error);
}
