import { type ExpressionMatcher, expressionMatcher, pairsOf } from './lexicon.ts';
import { OF } from './named-words.ts';
import { isClausal, type Node, type Outline, typeOf, typeTest } from './outline.ts';
import { WORDS } from './word-classes.ts';

/** A phrase's preposition or conjunction, the role that it gives, and what is left of the phrase. */
export interface Marked {
  /** '' when there is none. */
  readonly role: string;
  readonly preposition: string;
  readonly node: Node;
  /** The first word after the marker. */
  readonly first: number;
}

const conjunctionAt = expressionMatcher(() => pairsOf('function-words', 'conjunctions'));
const prepositionAt = expressionMatcher(() => pairsOf('function-words', 'prepositions'));
const isMarker = typeTest('case', 'mark');
const isLink = typeTest('case', 'mark', 'cc', 'fixed');
const isFunctionWord = typeTest('det', 'case', 'fixed', 'mark');

function opensPhrase(outline: Outline, { word, index }: Node): boolean {
  if (word.tag === 'PUNCT' || word.relation === 'cc') return false;
  const key = outline.keys[index];
  return word.tag !== 'ADV' || !(WORDS.emptyAdverb(key) || WORDS.negation(key));
}

/** The word in a range whose head is outside it. */
function topOf(nodes: readonly Node[], first: number, last: number): Node {
  for (let at = first; at <= last; at++) {
    const { parent, word } = nodes[at];
    const outside = !parent || parent.index < first || parent.index > last;
    if (outside && word.tag !== 'PUNCT' && !isFunctionWord(nodes[at])) return nodes[at];
  }
  return nodes[last];
}

/** A single word such as "segundo" or "caso" marks a phrase only where the tree agrees. */
function servesAsMarker(outline: Outline, word: Node, head: Node): boolean {
  if (isLink(word)) return true;
  if (word === head) return WORDS.ago(outline.spelling(word));
  return word.index < head.index && word.word.tag === 'ADV' && typeOf(head) === 'advcl';
}

/** When an expression takes in the phrase's own head, the phrase that follows it is the real one. */
function markedBy(matchAt: ExpressionMatcher, outline: Outline, node: Node, start: number): Marked | undefined {
  const match = matchAt(outline.spellings, start);
  const last = outline.lasts[node.index];
  if (!match || match.end > last) return undefined;
  const { name: role, end } = match;
  const single = end === start + 1;
  const inner = end > node.index ? topOf(outline.nodes, end, last) : node;
  const fits = isClausal(inner) === (matchAt === conjunctionAt) || (role === 'than' && !single);
  if (!fits || (single && !servesAsMarker(outline, outline.nodes[start], node))) return undefined;
  const written = single ? outline.forms[start] : outline.forms.slice(start, end).join(' ');
  const preposition = written.toLowerCase();
  const since = !single && inner.word.features.Mood === 'Ind' && WORDS.timeConjunction(preposition.replace(' ', '_'));
  return { role: since ? 'time' : role, preposition, node: inner, first: end };
}

function markedFrom(outline: Outline, node: Node, start: number): Marked | undefined {
  return markedBy(conjunctionAt, outline, node, start) ?? markedBy(prepositionAt, outline, node, start);
}

/** The parser may hang the "antes" of "antes de Rui" on the verb. */
function markedByStrayAdverb(outline: Outline, node: Node, from: number): Marked | undefined {
  if (from === 0) return undefined;
  const { word, dependents } = outline.nodes[from - 1];
  const found = word.tag === 'ADV' && dependents.length === 0 ? markedFrom(outline, node, from - 1) : undefined;
  return found && found.first > from ? found : undefined;
}

/** A preposition that is in no table is a role of its own. */
function markedByTree({ nodes, keys, spellings, forms }: Outline, node: Node, start: number): Marked {
  if (start >= node.index || !isMarker(nodes[start])) return { role: '', preposition: '', node, first: start };
  if (start > 0 && keys[start] === OF && WORDS.beforeOf(keys[start - 1]))
    return { role: '', preposition: '', node, first: start - 1 };
  return { role: spellings[start], preposition: forms[start].toLowerCase(), node, first: start + 1 };
}

/** Treebanks analyse "por causa de" and the like in several ways, so expressions are matched along the words. */
export function marked(outline: Outline, node: Node, from: number = outline.firsts[node.index]): Marked {
  const stray = markedByStrayAdverb(outline, node, from);
  if (stray) return stray;
  let start = from;
  for (; start <= node.index; start++) {
    const found = markedFrom(outline, node, start);
    if (found) return found;
    if (start === node.index || opensPhrase(outline, outline.nodes[start])) break;
  }
  return markedByTree(outline, node, start);
}
