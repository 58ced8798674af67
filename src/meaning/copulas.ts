import { type Clause, clauseWith, phraseWith, type Slot, slotOf, slotWith } from './clause.ts';
import { isA, PERSON } from './kinds.ts';
import { marked } from './markers.ts';
import { OF, TO, WITHOUT, WORD } from './named-words.ts';
import { childOf, hasCopula, isDenied, isVerb, type Node, type Outline, typeTest } from './outline.ts';
import { isFreeRelative, readRelative } from './relatives.ts';
import { readSlot } from './slots.ts';
import type { Setting } from './standing.ts';
import { WORDS } from './word-classes.ts';

const mayBeTopic = typeTest('obj', 'dislocated', 'obl', 'nsubj');
const isRelativeClause = ({ word }: Node): boolean => word.relation === 'acl:relcl';

/** The predicate's own words start after its copula and its subject. */
function predicateStart({ firsts, lasts }: Outline, node: Node): number {
  const after = (each: Node | undefined): number => (each && each.index < node.index ? lasts[each.index] + 1 : 0);
  const subject = childOf(node, 'nsubj') ?? childOf(node, 'csubj');
  return Math.min(node.index, Math.max(firsts[node.index], after(childOf(node, 'cop')), after(subject)));
}

function predicateSlot(outline: Outline, node: Node): Slot {
  const marking = marked(outline, node, predicateStart(outline, node));
  const asked = WORDS.questionRole(WORDS.questionKind(outline.spelling(node)) ?? '');
  const slot = readSlot(outline, marking, marking.role === 'without' ? WITHOUT : marking.role || asked || 'object');
  const { sort, determiner, quantity, moment } = slot.fillers[0];
  // The article of "é a Dagmar" is spelled like the preposition.
  if (slot.preposition === TO && sort === 'name' && determiner === 'bare')
    return slotWith(slot, { role: 'object', preposition: '' });
  if (slot.role !== 'object') return slot;
  // "O tema é a infância" tells no date.
  const dated = moment && (determiner !== 'definite' || Object.keys(moment).length > 0);
  if (dated && !quantity) return slotWith(slot, { role: 'time' });
  return WORDS.placeAdverb(outline.key(node)) ? slotWith(slot, { role: 'place' }) : slot;
}

/** What a copula or a linking verb says of its subject: an object, or a prepositional role. */
export function copularSlots(outline: Outline, node: Node, predicatives: readonly Node[]): Slot[] {
  const others = predicatives.map((each) => readSlot(outline, marked(outline, each), 'predicative'));
  if (isVerb(node) && !hasCopula(node)) return others;
  const slot = predicateSlot(outline, node);
  const { sort, asks, slots } = slot.fillers[0];
  if (asks) return [slot, ...others, ...slots.filter(({ role }) => role !== OF)];
  // "É casada com Rui", "é famosa pelo queijo": an adjective's complements are the clause's too.
  return sort === 'quality' ? [slot, ...others, ...slots] : [slot, ...others];
}

function withSlot(clauses: readonly Clause[], slot: Slot): Clause[] {
  return clauses.map((clause) => clauseWith(clause, { slots: [...clause.slots, slot] }));
}

/** "Quem trancou foi Amaro" says that Amaro trancou. */
export function pseudoCleft(outline: Outline, node: Node, setting: Setting): Clause[] | undefined {
  const subject = hasCopula(node) ? (childOf(node, 'csubj') ?? childOf(node, 'nsubj')) : undefined;
  if (!subject || node.word.tag === 'ADJ' || isDenied(node)) return undefined;
  const relative = subject.word.tag === 'PRON' ? subject.dependents.find(isRelativeClause) : undefined;
  if (!relative && !isFreeRelative(outline, subject)) return cleftAfterTopic(outline, node, subject, setting);
  const { role, fillers } = predicateSlot(outline, node);
  // "Quem ensina é professor" describes; "o que Ana ensina é sapateado" identifies.
  const ofPeople = outline.keys.slice(outline.firsts[subject.index], subject.index + 1).includes(WORD.who);
  const describes = ofPeople && fillers[0].sort === 'noun' && fillers[0].determiner === 'bare' && !fillers[0].asks;
  if (role !== 'object' || describes) return undefined;
  const clauses = readRelative(outline, relative ?? subject, fillers, setting);
  const topic = node.dependents.find((each) => each.index < subject.index && mayBeTopic(each));
  if (!topic) return clauses;
  const slot = readSlot(outline, marked(outline, topic));
  return withSlot(clauses, slot.role ? slot : slotOf('object', slot.fillers));
}

/** "O véu foi Zulmira que bordou" says that Zulmira bordou o véu. */
function cleftAfterTopic(outline: Outline, node: Node, topic: Node, setting: Setting): Clause[] | undefined {
  if (node.word.tag !== 'PROPN' || topic.word.tag !== 'NOUN' || isA(outline.key(topic), PERSON)) return undefined;
  const relative = node.dependents.find((each) => isRelativeClause(each) && outline.formBefore(each) !== ',');
  if (!relative || childOf(relative, 'obj')) return undefined;
  const doer = phraseWith(predicateSlot(outline, node).fillers[0], { clauses: [] });
  const object = slotOf('object', readSlot(outline, marked(outline, topic)).fillers);
  return withSlot(readRelative(outline, relative, [doer], setting), object);
}
