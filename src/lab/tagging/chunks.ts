import type { Analysis } from '../../syntax/analysis.ts';
import { baseOf } from '../../syntax/conditions.ts';
import { nameSpans } from '../../syntax/names.ts';
import type { WordRange } from '../../syntax/tree.ts';

export interface Chunk extends WordRange {
  readonly type: 'NP' | 'NAME';
}

/** Proper names, of one word or more, in order. */
export function nameChunks(analysis: Analysis): Chunk[] {
  const long = nameSpans(analysis).filter(({ kind }) => kind === 'name');
  const ends = new Map(long.map(({ start, end }) => [start, end]));
  const chunks: Chunk[] = [];
  for (let start = 0; start < analysis.words.length; start++) {
    if (!ends.has(start) && analysis.words[start].tag !== 'PROPN') continue;
    const end = ends.get(start) ?? start + 1;
    chunks.push({ type: 'NAME', start, end });
    start = end - 1;
  }
  return chunks;
}

const NOMINALS = ['NOUN', 'PROPN', 'PRON'];
const MODIFIERS = ['det', 'nummod', 'amod', 'flat', 'compound', 'fixed'];

/** Noun phrases that hold no other: a noun, name or pronoun with the determiners and adjectives next to it. */
export function nounChunks(analysis: Analysis): Chunk[] {
  const { words } = analysis;
  const nameStarts = new Map<number, number>();
  for (const { start, end } of nameChunks(analysis)) for (let at = start + 1; at < end; at++) nameStarts.set(at, start);
  const owners = words.map((_, word) => {
    let at = nameStarts.get(word) ?? word;
    // An adverb belongs only through an adjective: "uma casa muito velha".
    if (words[at].relation === 'advmod' && words[words[at].head]?.relation === 'amod') at = words[at].head;
    while (MODIFIERS.includes(baseOf(words[at].relation)) && words[at].head >= 0) at = words[at].head;
    return nameStarts.get(at) ?? at;
  });
  const chunks: Chunk[] = [];
  for (let start = 0, end = 1; start < words.length; start = end++) {
    const head = owners[start];
    while (owners[end] === head) end++;
    if (head >= start && head < end && NOMINALS.includes(words[head].tag)) chunks.push({ type: 'NP', start, end });
  }
  return chunks;
}
