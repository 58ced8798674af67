import { type Clause, type Slot, slotOf } from './clause.ts';
import { freeRelative, readRelative } from './embedding.ts';
import { isA, PERSON } from './kinds.ts';
import { marked } from './markers.ts';
import { childOf, isVerb, type Node, type Outline } from './outline.ts';
import { readSlot } from './phrases.ts';
import type { Stance } from './standing.ts';
import { WORDS } from './word-classes.ts';

const WH_ROLES: Readonly<Record<string, string>> = { onde: 'em', quando: 'time', como: 'manner', porque: 'cause' };

function predicateSlot(outline: Outline, node: Node): Slot {
  const copula = childOf(node, 'cop');
  const subject = childOf(node, 'nsubj') ?? childOf(node, 'csubj');
  const after = [copula, subject].map((each) => (each && each.index < node.index ? outline.lasts[each.index] + 1 : 0));
  const marking = marked(outline, node, Math.min(node.index, Math.max(outline.firsts[node.index], ...after)));
  const adverbial = WH_ROLES[WORDS.questionKind(outline.spelling(node)) ?? ''];
  const slot = readSlot(outline, marking, marking.role || adverbial || 'object');
  const [filler] = slot.fillers;
  // The article of "é a Dagmar" is spelled like the preposition.
  if (slot.preposition === 'a' && filler.sort === 'name' && filler.determiner === 'bare')
    return { ...slot, role: 'object', preposition: '' };
  if (slot.role !== 'object') return slot;
  if (filler.sort === 'time' && !filler.quantity) return { ...slot, role: 'time' };
  return WORDS.placeAdverb(outline.key(node)) ? { ...slot, role: 'place' } : slot;
}

/** What a copula or a linking verb says of its subject: an object, or a prepositional role. */
export function copularSlots(outline: Outline, node: Node, predicatives: readonly Node[]): Slot[] {
  const others = predicatives.map((each) => readSlot(outline, marked(outline, each), 'predicative'));
  if (isVerb(node) && !childOf(node, 'cop')) return others;
  const slot = predicateSlot(outline, node);
  // "É casada com Rui", "é famosa pelo queijo": an adjective's complements are the clause's too.
  const [filler] = slot.fillers;
  return [
    slot,
    ...others,
    ...(filler.sort === 'quality' || filler.asks
      ? filler.slots.filter(({ role }) => role !== 'de' || !filler.asks)
      : []),
  ];
}

/** "Quem trancou foi Amaro" says that Amaro trancou. */
export function pseudoCleft(outline: Outline, node: Node, stance: Stance): Clause[] | undefined {
  const subject = childOf(node, 'cop') && (childOf(node, 'csubj') ?? childOf(node, 'nsubj'));
  if (!subject || node.word.tag === 'ADJ' || node.dependents.some((each) => each.function === 'NEG')) return undefined;
  const relative = subject.word.tag === 'PRON' && subject.dependents.find(({ word }) => word.relation === 'acl:relcl');
  if (!relative && !freeRelative(outline, subject)) return cleftAfterTopic(outline, node, subject, stance);
  const { role, fillers } = predicateSlot(outline, node);
  if (role !== 'object' || (fillers[0].sort === 'noun' && fillers[0].determiner === 'bare' && !fillers[0].asks))
    return undefined;
  const clauses = readRelative(outline, relative || subject, fillers, stance);
  const topic = node.dependents.find(
    ({ index, word }) => index < subject.index && /^(?:obj|dislocated|obl|nsubj)/.test(word.relation),
  );
  if (!topic) return clauses;
  const slot = readSlot(outline, marked(outline, topic));
  return clauses.map((clause) => ({
    ...clause,
    slots: [...clause.slots, slot.role ? slot : slotOf('object', slot.fillers)],
  }));
}

/** "O véu foi Zulmira que bordou" says that Zulmira bordou o véu. */
function cleftAfterTopic(outline: Outline, node: Node, topic: Node, stance: Stance): Clause[] | undefined {
  const relative = node.dependents.find(
    (each) => each.word.relation === 'acl:relcl' && outline.forms[outline.firsts[each.index] - 1] !== ',',
  );
  if (
    node.word.tag !== 'PROPN' ||
    topic.word.tag !== 'NOUN' ||
    !relative ||
    childOf(relative, 'obj') ||
    isA(outline.key(topic), PERSON)
  )
    return undefined;
  const [doer] = predicateSlot(outline, node).fillers;
  const object = slotOf('object', readSlot(outline, marked(outline, topic)).fillers);
  return readRelative(outline, relative, [{ ...doer, clauses: [] }], stance).map((clause) => ({
    ...clause,
    slots: [...clause.slots, object],
  }));
}
