import { type Command, Option } from 'commander';
import { nameChunks, nounChunks } from '../../lab/tagging/chunks.ts';
import { writeRuns, writeXml } from '../../lab/tagging/formats.ts';
import { analyseSentence, analyseText, type Run, tagRuns } from '../../lab/tagging/tagged.ts';
import { loadTagset, tagsetOption, type WordOptions } from './options.ts';
import { linesOf, print, readText, subcommand } from './terminal.ts';

const CHUNKERS = { np: nounChunks, names: nameChunks };

interface TagOptions extends WordOptions {
  readonly lines?: boolean;
  readonly whole?: boolean;
  readonly xml?: boolean;
  readonly chunks?: keyof typeof CHUNKERS;
}

async function tag(file: string | undefined, options: TagOptions): Promise<void> {
  const { lines, whole, chunks, xml } = options;
  const tagset = await loadTagset(options);
  const tagParagraph = (paragraph: string): Run[][] =>
    (lines ? linesOf(paragraph).map(analyseSentence) : analyseText(paragraph))
      .map((analysis) => tagRuns(analysis, tagset, { whole, chunks: chunks && CHUNKERS[chunks](analysis) }))
      .filter((runs) => runs.length > 0);
  const paragraphs = (await readText(file, options)).split(/\n[^\S\n]*\n/).map(tagParagraph);
  if (xml) print(writeXml(paragraphs.filter((sentences) => sentences.length > 0)).trimEnd());
  else for (const runs of paragraphs.flat()) print(writeRuns(runs));
}

export function addTag(lab: Command): void {
  subcommand(lab, 'tag [file]', 'tag a text, as word/TAG with one sentence a line, or as XML')
    .addOption(tagsetOption())
    .option('--lines', 'take each line as one sentence')
    .option('--whole', 'keep contractions and clitics as written')
    .addOption(new Option('--chunks <kind>', 'mark noun phrases or names').choices(Object.keys(CHUNKERS)))
    .option('--xml', 'write numbered <p>, <s> and <w> elements')
    .action(tag);
}
