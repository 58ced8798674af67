/** Settles which phrase is a clause's subject, where the tree shows none or the wrong one. */
import {
  BLANK_PHRASE,
  fillersOf,
  isCore,
  phraseWith,
  type Slot,
  type Sort,
  slotIn,
  slotOf,
  slotWith,
} from './clause.ts';
import { TO } from './named-words.ts';
import { isVerb, type Node, type Outline } from './outline.ts';
import type { Roles } from './roles.ts';
import type { Setting } from './standing.ts';
import type { VerbGroup } from './verb-group.ts';
import { VERBS } from './word-classes.ts';

/** A clause before its subject is settled. */
interface Unsettled {
  readonly node: Node;
  readonly key: string;
  readonly group: VerbGroup;
  readonly slots: Slot[];
  /** In word order. */
  readonly objects: readonly Slot[];
  /** The first object that is no measure. */
  readonly object: Slot | undefined;
}

export function recast(slots: readonly Slot[], slot: Slot, role: string): Slot[] {
  return slots.map((each) => (each === slot ? slotWith(each, { role }) : each));
}

function withShared(own: readonly Slot[], shared: readonly Slot[]): Slot[] {
  // In "O gambá, os bombeiros o soltaram" the pronoun only repeats the topic.
  const doubled = fillersOf(own, 'object').some(({ sort }) => sort !== 'pronoun');
  const slots = own.filter(({ role, fillers }) => !(doubled && role === 'object' && fillers[0].sort === 'pronoun'));
  for (const slot of shared)
    if (slot.weak || !isCore(slot.role) || fillersOf(own, slot.role).length === 0) slots.push(slot);
  return slots;
}

function agrees({ leading: { word } }: VerbGroup, { fillers }: Slot): boolean {
  const { sort, plural } = fillers[0];
  if (word.features.Person === '1') return sort === 'speaker' || sort === 'anyone' || word.features.Tense === 'Imp';
  return (word.features.Number === 'Plur') === (fillers.length > 1 || plural) || sort === 'name';
}

/** A singular noun after a plural verb is not its subject: "roubaram o carro". */
function disagrees({ node, group }: Unsettled, { fillers }: Slot): boolean {
  const singular = fillers.length === 1 && fillers[0].sort === 'noun' && !fillers[0].plural;
  return singular && group.leading.word.features.Number === 'Plur' && !group.passive && isVerb(node);
}

/** Its preposition was taken for an article. */
function isRecipient({ fillers }: Slot): boolean {
  return fillers[0].sort === 'name' && fillers[0].text.startsWith(`${TO} `);
}

function withSubjectChecked(clause: Unsettled, subject: Slot, late: boolean): Slot[] {
  const { key, slots, objects, object } = clause;
  if (object && subject.fillers[0].asks && VERBS.measuring(key))
    return recast(recast(slots, subject, 'object'), object, 'subject');
  const recipient = objects.length > 1 ? objects.find(isRecipient) : undefined;
  if (recipient) return recast(slots, recipient, TO);
  const mistaken = !object && (VERBS.impersonal(key) || (late && disagrees(clause, subject)));
  return mistaken ? recast(slots, subject, 'object') : slots;
}

/** Of two objects, one may be the subject: "Quem a gerente mandou conferir o estoque?" */
function subjectAmongObjects({ group, objects }: Unsettled, inherited: Slot | undefined): Slot | undefined {
  if (objects.length < 2) return undefined;
  const { asks } = objects[0].fillers[0];
  if (!group.finite) return asks ? objects[0] : undefined;
  return asks || !inherited ? objects[1] : undefined;
}

function sortOfPerson(person: string | undefined, plural: boolean): Sort {
  if (person === '1' && !plural) return 'speaker';
  return person === '3' || !person ? 'pronoun' : 'anyone';
}

/** Who a finite verb with no subject speaks of. */
function silentSubject({ word }: Node, leading: Node): Slot {
  const plural = leading.word.features.Number === 'Plur';
  const sort = sortOfPerson(leading.word.features.Person, plural);
  const gender = word.features.VerbForm === 'Part' ? word.features.Gender : undefined;
  return slotOf('subject', [phraseWith(BLANK_PHRASE, { sort, plural, gender })]);
}

function withSubjectFound(outline: Outline, clause: Unsettled, inherited: Slot | undefined): Slot[] {
  const { node, key, group, slots, object } = clause;
  const found = subjectAmongObjects(clause, inherited);
  if (found) return recast(slots, found, 'subject');
  if (inherited && (!group.finite || agrees(group, inherited))) return [inherited, ...slots];
  if (!group.finite) return slots;
  if (object && (group.passive || VERBS.intransitive(key))) return recast(slots, object, 'subject');
  const impersonal = VERBS.impersonal(key) || VERBS.impersonal(outline.key(group.leading));
  return impersonal || group.mood === 'imperative' ? slots : [silentSubject(node, group.leading), ...slots];
}

/** The roles as the words stand, with a subject found for a clause that shows none. */
export function surfaceSlots(outline: Outline, node: Node, group: VerbGroup, roles: Roles, setting: Setting): Slot[] {
  const slots = withShared(roles.slots, setting.shared);
  const objects = slots.filter(({ role }) => role === 'object');
  const object = objects.find(({ fillers }) => !fillers[0].quantity?.unit);
  if (objects.length > 1) objects.sort((a, b) => a.fillers[0].start - b.fillers[0].start);
  const clause = { node, key: outline.key(node), group, slots, objects, object };
  const subject = slotIn(slots, 'subject');
  return subject
    ? withSubjectChecked(clause, subject, roles.lateSubject)
    : withSubjectFound(outline, clause, setting.subject);
}
