import type { Analysis, AttachedWord } from './analysis.ts';
import { type Rules, shippedRules } from './rules.ts';
import type { WordRange } from './tree.ts';

/** Several words that make one leaf. The first is their head: all the others depend on a word of the span. */
export interface NameSpan extends WordRange {
  /** An expression is any other unit: "apesar de", "250 mil". */
  readonly kind: 'name' | 'expression';
}

const CAPITAL = /^\p{Lu}/u;

/** The names and fixed expressions of two words or more, in order and without overlap. */
export function nameSpans({ words }: Analysis, rules: Rules = shippedRules()): NameSpan[] {
  const spans: NameSpan[] = [];
  for (let start = 0, end = 1; end < words.length; start = end++) {
    if (words[start].tag === 'PUNCT') continue;
    const named = startsName(words, start);
    for (let next = start; next !== end && end < words.length; ) {
      next = end;
      end = afterJoined(words, start, end, rules);
      if (named && end === next) end = afterLinked(words, start, end, rules);
    }
    if (end - start > 1) spans.push({ start, end, kind: named ? 'name' : 'expression' });
  }
  return spans;
}

/** A capital on a common noun marks a name, except at the start of a sentence or quotation. */
function startsName(words: readonly AttachedWord[], at: number): boolean {
  const { tag, form } = words[at];
  return tag === 'PROPN' || (tag === 'NOUN' && at > 0 && words[at - 1].tag !== 'PUNCT' && CAPITAL.test(form));
}

function afterJoined(words: readonly AttachedWord[], start: number, end: number, { leaves }: Rules): number {
  // The "de" of "Pedro de Alcântara" may hang from the part of the name that follows it.
  const link = /^(?:case|det|cc)$/.test(words[end].relation) && words[end].head > end && words[end].head <= end + 2;
  const at = link ? words[end].head : end;
  const { head, relation, tag } = words[at];
  if (link && (relation !== 'flat:name' || words[at - 1].head !== at)) return end;
  if (head < start || head >= end || tag === 'PUNCT') return end;
  for (const joining of leaves.relations) if (relation.startsWith(joining)) return at + 1;
  return end;
}

/** Takes in "Central", "de a Ciência" or "e Tecnologia", when that is what follows. */
function afterLinked(words: readonly AttachedWord[], start: number, end: number, { leaves }: Rules): number {
  const link = words[end];
  const inSpan = (head: number): boolean => head >= start && head < end;
  if (link.relation === 'amod') return inSpan(link.head) && CAPITAL.test(link.form) ? end + 1 : end;
  const at = link.head;
  if (at <= end || at > end + 2 || !startsName(words, at) || !inSpan(words[at].head)) return end;
  if (at === end + 2 && (words[end + 1].head !== at || words[end + 1].features.PronType !== 'Art')) return end;
  const { relation, head } = words[at];
  if (relation === 'nmod') return leaves.links.includes(link.lemma) ? at + 1 : end;
  // "Ana e Rui" coordinates the first word; within a name, only what follows a link is coordinated.
  const continues = relation === 'conj' && head > start && at === end + 1 && words[head].relation === 'nmod';
  return continues && leaves.conjunctions.includes(link.lemma) ? at + 1 : end;
}
