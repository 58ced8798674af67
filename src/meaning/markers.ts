import { isClausal, type Node, type Outline, typeOf } from './outline.ts';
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

function opensPhrase(outline: Outline, { word, index }: Node): boolean {
  const key = outline.keys[index];
  return (
    word.tag !== 'PUNCT' &&
    word.relation !== 'cc' &&
    !(word.tag === 'ADV' && (WORDS.emptyAdverb(key) || WORDS.negation(key)))
  );
}

/**
 * Treebanks analyse "por causa de", "antes de" and the like in several ways, so expressions are matched along the
 * words. When one takes in the phrase's own head, the phrase that follows it is the real one.
 */
export function marked(outline: Outline, node: Node, from: number = outline.firsts[node.index]): Marked {
  const { nodes, lasts } = outline;
  const last = lasts[node.index];
  const lookUp = (start: number): Marked | undefined => {
    for (const table of [WORDS.conjunctionRole, WORDS.prepositionRole]) {
      const match = outline.match(start, table);
      if (!match || match.end > last) continue;
      const inner = match.end > node.index ? topOf(nodes, match.end, last) : node;
      if (isClausal(inner) !== (table === WORDS.conjunctionRole) && !(match.value === 'than' && match.end > start + 1))
        continue;
      const functional = /^(?:case|mark|cc|fixed)$/.test(typeOf(nodes[start]));
      const ago = start === node.index && /^(?:ha|faz)$/.test(outline.spellings[start]);
      const conjunction = start < node.index && nodes[start].word.tag === 'ADV' && typeOf(node) === 'advcl';
      if (match.end === start + 1 && !functional && !ago && !conjunction) continue;
      const preposition = outline.forms.slice(start, match.end).join(' ').toLowerCase();
      return { role: match.value, preposition, node: inner, first: match.end };
    }
    return undefined;
  };

  // The parser may hang the "antes" of "antes de Rui" on the verb.
  const stray =
    nodes[from - 1]?.word.tag === 'ADV' && nodes[from - 1].dependents.length === 0 ? lookUp(from - 1) : undefined;
  if (stray && stray.first > from) return stray;
  let first = from;
  for (; first <= node.index; first++) {
    const found = lookUp(first);
    if (found) return found;
    if (first === node.index || opensPhrase(outline, nodes[first])) break;
  }
  const start = first;
  const isMarker = (at: number): boolean =>
    /^(?:case|mark)$/.test(typeOf(nodes[at])) || (at > start && typeOf(nodes[at]) === 'fixed');
  while (first < node.index && isMarker(first)) first++;
  // The "de" of "mais de dez" and "cerca de cem" marks no role.
  if (first === start || /^(?:mais|menos|cerca) de$/.test(`${outline.keys[start - 1]} ${outline.keys[start]}`))
    return { role: '', preposition: '', node, first: first === start ? start : start - 1 };
  return { role: outline.spellings[start], preposition: outline.forms[start].toLowerCase(), node, first: start + 1 };
}

/** The word in a range whose head is outside it. */
export function topOf(nodes: readonly Node[], first: number, last: number): Node {
  const outside = ({ parent, word }: Node): boolean =>
    word.tag !== 'PUNCT' &&
    !/^(?:det|case|fixed|mark)/.test(word.relation) &&
    (!parent || parent.index < first || parent.index > last);
  return nodes.slice(first, last + 1).find(outside) ?? nodes[last];
}
