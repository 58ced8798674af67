import { type Phrase, phraseWith, type Slot, slotOf, type Term } from './clause.ts';
import { isClassified } from './kinds.ts';
import { type Marked, marked } from './markers.ts';
import { BETWEEN, IN, UNTIL } from './named-words.ts';
import { childOf, childrenOf, isClausal, type Node, type Outline, typeOf } from './outline.ts';
import { partsOf } from './phrase-parts.ts';
import { readPhrase } from './phrases.ts';
import { WORDS } from './word-classes.ts';

/** A conjunct with a subject or a remnant of its own is a clause that has lost its verb. */
export function hasLostVerb(conjunct: Node): boolean {
  return (
    childOf(conjunct, 'nsubj') !== undefined ||
    (childOf(conjunct, 'orphan') !== undefined && !childOf(conjunct, 'case'))
  );
}

export function isAlternative(outline: Outline, conjunct: Node): boolean {
  return childrenOf(conjunct, 'cc').some((link) => WORDS.disjunction(outline.spelling(link)));
}

function conjunctsOf(outline: Outline, head: Node, found: Node[] = []): Node[] {
  if (!outline.startsLongName(head) && !childOf(head, 'conj')) return found;
  for (const part of partsOf(outline, head, head.index)) {
    if (typeOf(part) !== 'conj' || isClausal(part) || hasLostVerb(part)) continue;
    found.push(part);
    conjunctsOf(outline, part, found);
  }
  return found;
}

/** One time that runs from the start of `first` to the end of `last`, and is also found by the words `added`. */
export function joinedTime({ analysis }: Outline, first: Phrase, last: Phrase, added: readonly Term[]): Phrase {
  const text = first.text + analysis.text.slice(first.end, last.end);
  return phraseWith(first, { text, extent: text, end: last.end, traits: first.traits.concat(added) });
}

/** "Entre 1518 e 1527" and "às seis e meia" are one time each. */
function isOneTime(fillers: readonly Phrase[], role: string): boolean {
  return fillers.length === 2 && fillers[0].sort === 'time' && (role === BETWEEN || fillers[1].quantity?.value === 0.5);
}

/** "Em silêncio" is no place. */
function isAbstract({ sort, determiner, plural, quantity, asks, slots, traits, kinds }: Phrase): boolean {
  if (sort !== 'noun' || determiner !== 'bare' || plural || quantity || asks) return false;
  return slots.length === 0 && traits.length === 0 && kinds.length > 0 && !isClassified(kinds[0].key);
}

function roleFor(filler: Phrase, given: string): string {
  if (filler.sort === 'time' && WORDS.temporal(given)) return 'time';
  return given === IN && isAbstract(filler) ? 'manner' : given;
}

/** A phrase with its conjuncts. Times take the role `time`, whatever their preposition. */
export function readSlot(outline: Outline, { node, first, role, preposition }: Marked, given: string = role): Slot {
  let fillers = [readPhrase(outline, node, first)];
  let disjunctive = false;
  for (const conjunct of conjunctsOf(outline, node)) {
    const marking = marked(outline, conjunct);
    fillers.push(readPhrase(outline, marking.node, marking.first));
    disjunctive ||= isAlternative(outline, conjunct);
  }
  if (isOneTime(fillers, role)) fillers = [joinedTime(outline, fillers[0], fillers[1], fillers[1].traits)];
  const filler = fillers[0];
  // "Leva até quatro livros" and "entre 10 e 20 livros" have an object.
  const limit =
    (given === UNTIL || (given === BETWEEN && filler.quantity?.text.startsWith(BETWEEN))) &&
    filler.sort === 'noun' &&
    filler.quantity &&
    node.parent?.word.tag === 'VERB';
  if (limit) return slotOf('object', fillers);
  return { role: roleFor(filler, given), preposition, fillers, disjunctive, weak: false };
}
