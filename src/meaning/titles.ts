import type { AttachedWord } from '../syntax/analysis.ts';
import type { Arcs } from './arcs.ts';
import { isA, isClassified } from './kinds.ts';
import { keyOf, pattern } from './lexicon.ts';
import { WORD } from './named-words.ts';
import { isCapitalised } from './shapes.ts';
import { WORDS } from './word-classes.ts';

type Words = readonly AttachedWord[];

const LONGEST_TITLE = 9;
const LONGEST_LINK = 3;
const QUOTES = new Map([
  ['"', '"'],
  ['“', '”'],
  ['«', '»'],
]);
const CLAUSAL = /^(?:acl|parataxis|xcomp|advcl)/;
const linkWord = pattern('link in a title');
const particle = pattern('particle of a name');
const firstLink = pattern('first link of a title');
const laterLink = pattern('later link of a title');

/** A short quotation that has no stop is a title, unless it is what someone said. */
function quotedEnd(words: Words, start: number): number {
  const closer = start > 1 ? QUOTES.get(words[start - 1].form) : undefined;
  if (!closer || words[start - 2].form === ':') return start;
  const quoted = words.slice(start, start + LONGEST_TITLE + 1);
  const length = quoted.findIndex(({ form }) => form === closer);
  if (length < 0) return start;
  const spoken = quoted.slice(0, length).some(({ form, relation }) => /^[.!?]$/.test(form) || relation === 'ccomp');
  return spoken ? start : start + length;
}

/** After "o romance", unlike "o professor", all that is capitalised is the name. */
function isTitleOfWork(words: Words, start: number): boolean {
  const { relation, head } = words[start];
  return relation === 'appos' && head === start - 1 && isA(keyOf(words[head].lemma), WORD.work);
}

/** The index after the small words that may continue a title at `end`. */
function afterLink(words: Words, start: number, end: number): number {
  let next = end;
  while (next < end + LONGEST_LINK && next < words.length && linkWord().test(words[next].form)) next++;
  if (next === end) return end;
  const link = words
    .slice(end, next)
    .map(({ form }) => form)
    .join(' ');
  return firstLink().test(link) || (end > start + 2 && laterLink().test(link)) ? next : end;
}

/** Capitalised words in a row. After a common noun the run also passes "de" and "e de": "Baía de Todos os Santos". */
function capitalisedEnd(words: Words, start: number): number {
  const { form, tag, relation } = words[start];
  const opensSentence = start === 0 || words[start - 1].tag === 'PUNCT';
  if (opensSentence && tag !== 'PROPN' && !WORDS.title(keyOf(form))) return start;
  const institution = tag === 'NOUN' || isClassified(keyOf(form)) || isTitleOfWork(words, start);
  let end = start + 1;
  for (;;) {
    let next = institution ? afterLink(words, start, end) : end;
    while (next < words.length && particle().test(words[next].form)) next++;
    if (next >= words.length || !isCapitalised(words[next].form)) return end;
    const startsSubject = next === end && words[next].relation.startsWith('nsubj') && relation !== 'flat:name';
    if (startsSubject && !WORDS.title(keyOf(form))) return end;
    end = next + 1;
  }
}

function highestIn(arcs: Arcs, start: number, end: number): AttachedWord {
  let highest = arcs.words[start];
  let least = Infinity;
  for (let index = start; index < end; index++) {
    const word = arcs.words[index];
    const depth = word.head >= start && word.head < end ? Infinity : arcs.depthOf(index);
    if (depth >= least) continue;
    highest = word;
    least = depth;
  }
  return highest;
}

/** Words that hung from any part of the name then hang from its first word. */
function join(arcs: Arcs, start: number, end: number, { head, relation }: AttachedWord): void {
  const { words } = arcs;
  const apposed = CLAUSAL.test(relation) && words[head]?.tag === 'NOUN';
  arcs.move(start, { head, relation: apposed ? 'appos' : relation, tag: 'PROPN' });
  for (let index = start + 1; index < end; index++) {
    const { tag } = words[index];
    arcs.move(index, { head: start, relation: 'flat:name', tag: tag === 'PUNCT' ? 'X' : tag });
    for (const below of arcs.dependentsOf(index).filter((other) => other < start || other >= end))
      arcs.move(below, { head: start, relation: words[below].relation });
  }
}

/**
 * Makes one name of what the writer marked as one, by capitals or quotation marks, where the parser found a phrase or
 * even a clause in it: "Falador Passa Mal".
 */
export function joinTitles(arcs: Arcs): void {
  const { words } = arcs;
  for (let start = 0, end = 0; start < words.length; start = Math.max(start + 1, end)) {
    if (!isCapitalised(words[start].form)) continue;
    const quoted = quotedEnd(words, start);
    end = Math.max(quoted, capitalisedEnd(words, start));
    if (end - start < 2 || words.slice(start + 1, end).every(({ relation }) => relation === 'flat:name')) continue;
    const top = highestIn(arcs, start, end);
    // A sentence in capitals has its own verb in the run.
    const sentence = top.tag === 'VERB' && top.features.VerbForm === 'Fin' && quoted === start;
    if (!sentence) join(arcs, start, end, top);
  }
}
