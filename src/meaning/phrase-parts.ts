/** Which words make up a phrase, and how many of them a short answer keeps. */
import { namesTime } from './dates.ts';
import { isA, PERSON } from './kinds.ts';
import { OF, TO } from './named-words.ts';
import { childOf, hasCopula, isClausal, type Node, type Outline, typeOf, typeTest } from './outline.ts';
import { startsWithDigit } from './shapes.ts';
import { WORDS } from './word-classes.ts';

/** A short answer keeps its complements down to this depth. */
const SHORT_DEPTH = 3;

/** The dependents of a copula's predicate that belong to the clause, and not to the phrase. */
const isOfClause = typeTest(
  'nsubj',
  'csubj',
  'cop',
  'aux',
  'advcl',
  'parataxis',
  'discourse',
  'vocative',
  'dislocated',
  'expl',
);
const isCloseModifier = typeTest('amod', 'flat', 'nummod', 'compound', 'fixed', 'det', 'appos');
export const isComplement = typeTest('nmod', 'obl', 'obj');

/** The dependents, from the word `first` on, that make up a phrase; for a name, those of the whole name. */
export function partsOf(outline: Outline, node: Node, first: number): Node[] {
  const last = outline.lastOfName(node);
  const predicate = hasCopula(node) || childOf(node, 'nsubj') !== undefined;
  const parts: Node[] = [];
  for (let at = node.index; at <= last; at++) {
    for (const part of outline.nodes[at].dependents) {
      const { index, word } = part;
      if (index < first || (index >= node.index && index <= last)) continue;
      if (word.tag !== 'PUNCT' && word.relation !== 'orphan' && !(predicate && isOfClause(part))) parts.push(part);
    }
  }
  return last > node.index && parts.length > 1 ? parts.sort((a, b) => a.index - b.index) : parts;
}

export function isSetOff(outline: Outline, part: Node): boolean {
  return /^[,;:(—–-]+$/.test(outline.formBefore(part));
}

/** "Café com leite": a bare noun, after a preposition of neither time nor direction, tells what sort of thing. */
function classifies(outline: Outline, head: Node, part: Node, marker: string): boolean {
  if (part.word.tag !== 'NOUN' || outline.firsts[part.index] !== part.index - 1) return false;
  const role = WORDS.prepositionRole(marker);
  return !WORDS.temporal(marker) && role !== 'time' && role !== TO && !isA(outline.key(head), PERSON);
}

function isCloseComplement(outline: Outline, head: Node, part: Node, marker: string): boolean {
  if (WORDS.closePreposition(marker) || part.function === 'OBL' || !childOf(part, 'case')) return true;
  const range =
    marker === TO &&
    (head.word.tag === 'NUM' || [head, part].every((each) => namesTime(each.word.form, outline.key(each))));
  const score = startsWithDigit(head.word.form) && startsWithDigit(part.word.form);
  return range || score || classifies(outline, head, part, marker);
}

function staysInShort(outline: Outline, head: Node, part: Node, depth: number): boolean {
  if (isComplement(part))
    return depth < SHORT_DEPTH && isCloseComplement(outline, head, part, outline.keys[outline.firsts[part.index]]);
  if (isCloseModifier(part)) return !isClausal(part);
  if (depth === 0) return false;
  if (typeOf(part) === 'acl') return part.dependents.length === 0;
  return typeOf(part) === 'conj' && !isClausal(part) && !childOf(part, 'case');
}

/** "a vontade de sair" */
function isInfinitiveComplement(outline: Outline, part: Node): boolean {
  const marker = outline.keys[outline.firsts[part.index]];
  return marker === OF && typeOf(part) === 'acl' && part.word.features.VerbForm === 'Inf';
}

/** The last word of the phrase as a short answer gives it. */
export function shortEnd(outline: Outline, node: Node, depth = 0): number {
  let last = outline.lastOfName(node);
  if (last === node.index && outline.lasts[node.index] === last) return last;
  for (const part of partsOf(outline, node, node.index)) {
    if (isSetOff(outline, part)) break;
    if (isInfinitiveComplement(outline, part)) last = outline.lasts[part.index];
    else if (staysInShort(outline, node, part, depth)) last = shortEnd(outline, part, depth + 1);
    else break;
    if (last < outline.lasts[part.index]) break;
  }
  return last;
}
