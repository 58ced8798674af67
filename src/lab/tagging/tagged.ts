import type { Analysis } from '../../syntax/analysis.ts';
import { shippedParser } from '../../syntax/parser.ts';
import { sentenceOf, splitSentences } from '../../words/sentences.ts';
import { tokenise } from '../../words/tokens.ts';
import { type Chunk, nameChunks } from './chunks.ts';
import type { Tagset } from './tagset.ts';

export interface TaggedWord {
  readonly form: string;
  readonly tag: string;
}

/** Words that are one chunk, or that lie between chunks. */
export interface Run {
  readonly type: Chunk['type'] | undefined;
  readonly words: readonly TaggedWord[];
}

export interface Tagging {
  /** Keeps contractions and clitics as they were written, with their tags joined: `da/P+D-F`. */
  readonly whole?: boolean | undefined;
  /** In order and without overlap. */
  readonly chunks?: readonly Chunk[] | undefined;
}

export function analyseText(text: string): Analysis[] {
  return shippedParser().parse(splitSentences(text));
}

/** Takes the text as one sentence. */
export function analyseSentence(text: string): Analysis {
  const tokens = tokenise(text);
  if (tokens.length === 0) return { text: '', start: 0, end: 0, words: [] };
  return shippedParser().parse([sentenceOf(text, tokens)])[0];
}

/** A token that is kept whole goes where its first word does: `do [NP Brasil ]`. */
export function tagRuns(analysis: Analysis, tagset: Tagset, { whole, chunks = [] }: Tagging = {}): Run[] {
  const { words } = analysis;
  const tags = tagset.tagsOf(analysis);
  const chunkAt = new Array<Chunk | undefined>(words.length);
  for (const chunk of chunks) chunkAt.fill(chunk, chunk.start, chunk.end);
  const runs: { chunk: Chunk | undefined; words: TaggedWord[] }[] = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    const { form, token } = words[start];
    while (whole && words[end]?.token === token) end++;
    const chunk = chunkAt[start];
    if (start === 0 || runs[runs.length - 1].chunk !== chunk) runs.push({ chunk, words: [] });
    const written = (whole ? token.text : form).replace(/\s/g, '_');
    runs[runs.length - 1].words.push({ form: written, tag: tags.slice(start, end).join('+') });
  }
  return runs.map((run) => ({ type: run.chunk?.type, words: run.words }));
}

/** What a user's grammar reads: contractions are split, and each name is one word, with the tag of its first. */
export function grammarWords(analysis: Analysis, tagset: Tagset): TaggedWord[] {
  return tagRuns(analysis, tagset, { chunks: nameChunks(analysis) }).flatMap(({ type, words }) =>
    type ? { form: words.map(({ form }) => form).join('_'), tag: words[0].tag } : words,
  );
}
