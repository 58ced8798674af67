import { type ParsedSentence, withTree } from '../syntax/parsed-sentence.ts';
import { shippedParser } from '../syntax/parser.ts';
import { type Sentence, sentenceOf, splitSentences } from '../words/sentences.ts';
import { tokenise } from '../words/tokens.ts';

export interface ParseOptions {
  /** Take each line as one sentence. */
  readonly lines?: boolean;
}

export function sentencesOf(text: string, { lines }: ParseOptions): Sentence[] {
  if (!lines) return splitSentences(text);
  return [...text.matchAll(/[^\n\r]+/g)].flatMap(({ 0: line, index }) => {
    const tokens = tokenise(line).map(({ text, start, end }) => ({ text, start: start + index, end: end + index }));
    return tokens.length > 0 ? [sentenceOf(text, tokens)] : [];
  });
}

export function parse(text: string, options: ParseOptions = {}): ParsedSentence[] {
  return shippedParser().parse(sentencesOf(text, options)).map(withTree);
}

/** Up to `count` readings of one sentence, best first. `cost` is how much less likely each is, in natural logarithms. */
export function readings(sentence: string, count: number): (ParsedSentence & { readonly cost: number })[] {
  const tokens = tokenise(sentence);
  if (tokens.length === 0) return [];
  return shippedParser()
    .readings(sentenceOf(sentence, tokens), count)
    .map(({ analysis, cost }) => ({ ...withTree(analysis), cost }));
}
