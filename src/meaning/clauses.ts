import { ASSERTED, BE, type Clause, clauseWith, type Phrase, type Slot, slotIn, slotOf, termOfKey } from './clause.ts';
import { comparisonOf } from './comparison.ts';
import { withConjuncts } from './coordination.ts';
import { copularSlots, pseudoCleft } from './copulas.ts';
import { conditionOf, reportingVerbOf, type Subordinates, subordinateSlots } from './embedding.ts';
import { marked } from './markers.ts';
import { VERB, WORD } from './named-words.ts';
import { childOf, hasCopula, isClausal, isVerb, type Node, type Outline } from './outline.ts';
import { type Roles, rolesOf, withPromoted } from './roles.ts';
import { readSlot } from './slots.ts';
import { governed, ownStance, PLAIN, type Setting, settingWith, standingUnder } from './standing.ts';
import { surfaceSlots } from './subjects.ts';
import { lastOfClause, tellingOf, tellingStart } from './telling.ts';
import { type VerbGroup, verbGroupOf } from './verb-group.ts';
import { fromPassive, fromReflexive, withPartitive } from './voice.ts';
import { VERBS } from './word-classes.ts';

/** What is known of a clause once its own words are read, and before the clauses under it are. */
interface Surface {
  readonly node: Node;
  /** The predicate: "ser" for any copula. */
  readonly key: string;
  readonly group: VerbGroup;
  readonly roles: Roles;
  readonly slots: readonly Slot[];
  readonly subject: Slot | undefined;
  /** The word from which it is retold. */
  readonly from: number;
}

/** The main clauses of a sentence. Every other clause hangs from one of their phrases. */
export function readSentence(outline: Outline): { clauses: Clause[]; fragments: Slot[] } {
  const clauses: Clause[] = [];
  const fragments: Slot[] = [];
  for (const node of outline.nodes) {
    if (node.parent) continue;
    if (isClausal(node) || childOf(node, 'nsubj')) clauses.push(...readClauses(outline, node, PLAIN));
    else fragments.push(readSlot(outline, marked(outline, node)));
  }
  return { clauses, fragments };
}

/** The clause that a node heads, then those that are coordinated with it or stand beside it. */
export function readClauses(outline: Outline, node: Node, setting: Setting): Clause[] {
  const surface = surfaceOf(outline, node, setting);
  const { subject, from } = surface;
  const given = asReported(outline, node, setting);
  const stance = settingWith(stanceOf(outline, surface, given), { subject, from });
  const main = pseudoCleft(outline, node, setting) ?? ownClauses(outline, surface, setting, stance);
  return withConjuncts(outline, node, given, stance, main);
}

function surfaceOf(outline: Outline, node: Node, setting: Setting): Surface {
  const group = verbGroupOf(outline, node);
  const roles = rolesOf(outline, node, setting.antecedent);
  const slots = surfaceSlots(outline, node, group, roles, setting);
  const copular = !isVerb(node) || hasCopula(node) || outline.key(node) === VERB.beAt;
  const start = tellingStart(outline, node, group.leading);
  const from = Math.min(setting.from ?? start, start);
  return { node, key: copular ? BE : outline.key(node), group, roles, slots, subject: slotIn(slots, 'subject'), from };
}

function asReported(outline: Outline, node: Node, setting: Setting): Setting {
  const verb = reportingVerbOf(outline, node);
  return verb ? settingWith(setting, { standing: governed(setting, outline.key(verb), '', true).standing }) : setting;
}

/** "Nem Ana nem Rui saíram." */
function isNeither({ keys, firsts }: Outline, { node, group, subject }: Surface): boolean {
  return subject !== undefined && !group.negated && keys[firsts[node.index]] === WORD.nor;
}

function stanceOf(outline: Outline, surface: Surface, given: Setting): Setting {
  const { group, roles, slots } = surface;
  const polar = isNeither(outline, surface) ? settingWith(given, { negated: !given.negated }) : given;
  return conditionOf(outline, roles.subordinates, ownStance(polar, group, roles.adverbs, slots), group);
}

function isPassive({ node, key, group }: Surface, setting: Setting): boolean {
  if (VERBS.intransitive(key)) return false;
  const ownAuxiliary = group.passive && group.leading !== node;
  return group.finite || ownAuxiliary ? group.passive : (setting.passive ?? group.passive);
}

function finalSlots(outline: Outline, surface: Surface, below: Subordinates, setting: Setting): Slot[] {
  const { node, roles } = surface;
  // A clause as subject takes the place of a silent one.
  const kept = slotIn(below.slots, 'subject')
    ? below.kept.filter(({ role, fillers }) => role !== 'subject' || fillers[0].text)
    : below.kept;
  let slots: readonly Slot[] = [...kept, ...below.slots, ...copularSlots(outline, node, roles.predicatives)];
  if (isPassive(surface, setting)) slots = fromPassive(slots);
  else if (roles.reflexive) slots = fromReflexive(slots);
  return withPromoted(withPartitive(slots));
}

/** "Foi Ana ou Rui" asserts neither; "aceita pix ou cartão" asserts both. */
function standingOf(slots: readonly Slot[], { standing, negated, tense }: Setting): string {
  const open =
    !negated &&
    slots.some(({ disjunctive, weak, role }) => disjunctive && !weak && (tense !== 'present' || role === 'time'));
  return open ? standingUnder(standing, WORD.or) : standing;
}

function canBeRetold(outline: Outline, surface: Surface, { from, antecedent }: Setting): boolean {
  const { group, subject, roles } = surface;
  if (isNeither(outline, surface) || (roles.reflexive && roles.lateSubject)) return false;
  if (!group.finite && from === undefined) return false;
  return !antecedent?.word || subject?.fillers === antecedent.fillers;
}

function ownClauses(outline: Outline, surface: Surface, setting: Setting, stance: Setting): readonly Clause[] {
  const { node, key, group, roles, subject, from } = surface;
  const below = subordinateSlots(outline, node, roles.subordinates, stance, surface.slots);
  if (below.replaced) return below.clauses;
  const slots = finalSlots(outline, surface, below, setting);
  const opening = subject?.fillers ?? [];
  const omitted = roles.lateSubject ? opening : [];
  const clause: Clause = {
    predicate: key === BE ? termOfKey(BE) : outline.term(node.index),
    lemma: (childOf(node, 'cop') ?? node).word.lemma,
    tense: stance.tense,
    negated: stance.negated,
    standing: standingOf(slots, stance),
    conditional: stance.conditional,
    reflexive: roles.reflexive,
    respective: outline.respective,
    slots,
    comparison: comparisonOf(outline, node),
    opening,
    telling: canBeRetold(outline, surface, setting) ? tellingOf(outline, node, from, omitted) : '',
    verbAt: outline.startOf(group.leading.index),
    first: Math.min(from, outline.firsts[node.index]),
    last: lastOfClause(outline, node),
  };
  if (!group.ceased || stance.standing !== ASSERTED) return [clause, ...below.clauses];
  return [clause, clauseWith(clause, { tense: 'former', negated: false, telling: '' }), ...below.clauses];
}

/** A copy of a clause with other phrases in one of its roles. */
export function withFillers(clause: Clause, role: string, fillers: readonly Phrase[]): Clause {
  return clauseWith(clause, { slots: [...clause.slots.filter((slot) => slot.role !== role), slotOf(role, fillers)] });
}
