import type { Passage } from '../documents/passage.ts';
import type { Occasion, SentenceFacts } from '../meaning/facts.ts';
import { writeConllu } from '../syntax/conllu.ts';
import type { TreeFormat, TreeOptions } from '../syntax/formats.ts';
import { shippedParser } from '../syntax/parser.ts';
import { project } from '../syntax/projection.ts';
import { type ParseOptions, sentencesOf } from './parsing.ts';

export interface WriteOptions extends ParseOptions, TreeOptions {
  readonly format: TreeFormat | 'conllu' | 'json';
  /** How many readings of each sentence to write. */
  readonly readings?: number | undefined;
}

/** The work that may run on any thread. Each task is a pure function of plain data, so the thread changes nothing. */
export const TASKS = {
  async write({ text, options }: { text: string; options: WriteOptions }): Promise<string> {
    const { format, readings } = options;
    const [parser, sentences] = [shippedParser(), sentencesOf(text, options)];
    const analyses = readings
      ? sentences.flatMap((sentence) => parser.readings(sentence, readings).map(({ analysis }) => analysis))
      : parser.parse(sentences);
    if (format === 'conllu') return analyses.map(writeConllu).join('');
    if (format === 'json')
      return analyses.map((analysis) => `${JSON.stringify({ ...analysis, tree: project(analysis) })}\n`).join('');
    const { formatTree } = await import('../syntax/formats.ts');
    return analyses
      .map((analysis) => `${formatTree(project(analysis), format, options)}\n${format === 'brackets' ? '' : '\n'}`)
      .join('');
  },

  async read({ passages, occasion }: { passages: readonly Passage[]; occasion: Occasion }): Promise<SentenceFacts[]> {
    const { readPassages } = await import('../meaning/reader.ts');
    return readPassages(passages, shippedParser(), occasion);
  },
};
