import type { AttachedWord } from '../syntax/analysis.ts';
import { isA, isClassified } from './kinds.ts';
import { keyOf } from './lexicon.ts';

type Words = readonly AttachedWord[];

const LONGEST_TITLE = 9;
const QUOTES: Readonly<Record<string, string>> = { '"': '"', '“': '”', '«': '»' };

const isCapitalised = (word: AttachedWord | undefined): boolean => word !== undefined && /^\p{Lu}/u.test(word.form);

/** A short quotation that starts with a capital and has no stop is a title, unless it is what someone said. */
function quotedEnd(words: Words, start: number): number {
  const closer = QUOTES[words[start - 1]?.form ?? ''];
  const end =
    closer && start > 1 && isCapitalised(words[start])
      ? words.findIndex(({ form }, index) => index > start && form === closer)
      : -1;
  const spoken =
    words[start - 2]?.form === ':' ||
    words.slice(start, end).some(({ form, relation }) => /^[.!?]$/.test(form) || relation === 'ccomp');
  return end > 0 && end - start <= LONGEST_TITLE && !spoken ? end : start;
}

/** After "o romance", unlike "o professor", all that is capitalised is the name. */
function isTitleOf(words: Words, start: number): boolean {
  return (
    words[start].relation === 'appos' && words[start].head === start - 1 && isA(keyOf(words[start - 1].lemma), 'obra')
  );
}

/** Capitalised words in a row. After a common noun the run also passes "de" and "e de": "Baía de Todos os Santos". */
function capitalisedEnd(words: Words, start: number): number {
  if (
    !isCapitalised(words[start]) ||
    (start === 0 && words[0].tag !== 'PROPN') ||
    (words[start - 1]?.tag === 'PUNCT' && words[start].tag !== 'PROPN')
  )
    return start;
  const institution = isClassified(keyOf(words[start].form)) || words[start].tag === 'NOUN' || isTitleOf(words, start);
  let end = start + 1;
  for (let next = end; next < words.length; next = end) {
    while (institution && next < end + 3 && /^(?:de|[oa]s?|e)$/.test(words[next]?.form ?? '')) next++;
    const link = words
      .slice(end, next)
      .map(({ form }) => form)
      .join(' ');
    const linked = link === '' || /^de\b/.test(link) || (end > start + 2 && /^(?:e de|os|as)/.test(link));
    if (
      !linked ||
      !isCapitalised(words[next]) ||
      (words[next].relation.startsWith('nsubj') && words[start].relation !== 'flat:name' && !link)
    )
      break;
    end = next + 1;
  }
  return end;
}

/**
 * Makes one name of what the writer marked as one, by capitals or quotation marks, where the parser found a phrase or
 * even a clause in it: "Falador Passa Mal". Words that hung from any part of it then hang from its first word.
 */
export function withTitlesJoined(given: Words): Words {
  let words = given;
  for (let start = 0, end = 0; start < given.length; start = Math.max(start + 1, end)) {
    end = Math.max(quotedEnd(words, start), capitalisedEnd(words, start));
    const inside = (index: number): boolean => index >= start && index < end;
    const depth = (index: number): number => (words[index].head < 0 ? 0 : 1 + depth(words[index].head));
    if (end - start < 2 || words.slice(start + 1, end).every(({ relation }) => relation === 'flat:name')) continue;
    const [top] = [...words.keys()].filter(inside).sort((a, b) => depth(a) - depth(b));
    const { head, relation } = words[top];
    // A sentence in capitals has its own verb in the run.
    if (words[top].tag === 'VERB' && words[top].features.VerbForm === 'Fin' && quotedEnd(words, start) === start)
      continue;
    const arc = {
      head,
      relation: /^(?:acl|parataxis|xcomp|advcl)/.test(relation) && words[head]?.tag === 'NOUN' ? 'appos' : relation,
    };
    words = words.map((word, index) => {
      if (index === start) return { ...word, ...arc, tag: 'PROPN' };
      return inside(index)
        ? { ...word, head: start, relation: 'flat:name', tag: word.tag === 'PUNCT' ? 'X' : word.tag }
        : inside(word.head)
          ? { ...word, head: start }
          : word;
    });
  }
  return words;
}
