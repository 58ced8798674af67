/** The clauses under a verb: its complements, its circumstances, and the verb that reports it. */

import { ASSERTED, type Clause, DOUBTED, PERMITTED, phraseWith, REQUIRED, type Slot, slotOf } from './clause.ts';
import { readClauses } from './clauses.ts';
import { readFiniteComplement, readInfinitive } from './complements.ts';
import { type Marked, marked } from './markers.ts';
import { WORD } from './named-words.ts';
import { childOf, childrenOf, isVerb, type Node, type Outline, typeOf, typeTest } from './outline.ts';
import { clausePhrase } from './relatives.ts';
import { linked, PLAIN, type Setting, settingWith, suspended } from './standing.ts';
import { type VerbGroup, verbGroupOf } from './verb-group.ts';
import { VERBS } from './word-classes.ts';

/** Roles that a clause keeps even where the parser made it a complement. */
const ADVERBIAL_ROLES = new Set(['purpose', 'cause', 'time', 'without']);
/** A clause in one of these roles is as true as the clause above it. */
const FACTUAL_ROLES = new Set(['cause', 'manner', 'source', 'time']);
const isArgument = typeTest('xcomp', 'ccomp', 'csubj', 'nsubj', 'obj', 'iobj');

/** In `"Saí cedo", disse Rui`, the verb that reports the clause. */
export function reportingVerbOf(outline: Outline, node: Node): Node | undefined {
  return childrenOf(node, 'parataxis').find((each) => {
    const key = outline.key(each);
    const reports = isVerb(each) && (VERBS.speech(key) || VERBS.factive(key));
    return reports && !childOf(each, 'ccomp') && !childOf(each, 'obj');
  });
}

/** "Se chover", and "quando chover" where the main verb is no future. */
function isCondition(outline: Outline, node: Node, main: VerbGroup): boolean {
  if (typeOf(node) !== 'advcl') return false;
  const { role } = marked(outline, node);
  if (role !== 'time') return role === 'condition';
  return main.tense !== 'future' && verbGroupOf(outline, node).leading.word.features.Mood === 'Sub';
}

/** A clause with "se" holds only on that condition; with "teria", the condition failed. */
export function conditionOf(
  outline: Outline,
  subordinates: readonly Node[],
  stance: Setting,
  group: VerbGroup,
): Setting {
  if (!subordinates.some((each) => isCondition(outline, each, group))) return stance;
  const counterfactual = group.mood === 'conditional' && group.perfect;
  return settingWith(stance, counterfactual ? { standing: ASSERTED, negated: !stance.negated } : { conditional: true });
}

export interface Subordinates {
  /** The clause's other roles, less any that were found to be an infinitive's. */
  kept: readonly Slot[];
  readonly slots: Slot[];
  /** Clauses that fill no role. */
  readonly clauses: Clause[];
  /** Whether the verb is a mere auxiliary to those clauses, and no event of its own. */
  replaced: boolean;
}

/** A verb that reports the clause has that clause for its object. */
function readBeside(outline: Outline, node: Node, other: Node, setting: Setting): Clause[] {
  if (other !== reportingVerbOf(outline, node))
    return readClauses(outline, other, settingWith(setting, { negated: false, from: undefined }));
  const first = outline.firsts[node.index];
  const text = outline.spell(first, Math.max(node.index, outline.firsts[other.index] - 2));
  const said = phraseWith(clausePhrase(outline, node, first, []), { text, extent: text });
  return readClauses(outline, other, settingWith(PLAIN, { shared: [slotOf('object', [said])] }));
}

function adverbialSetting(role: string, finite: boolean, { subject, standing, tense, conditional }: Setting): Setting {
  if (role === 'despite')
    return settingWith(PLAIN, { subject, tense: finite ? tense : 'none', expectsSubjunctive: true });
  const plain = settingWith(PLAIN, { standing, tense, conditional, subject });
  if (role === 'condition') return settingWith(plain, { conditional: true });
  if (role === 'without') return settingWith(plain, { negated: true, expectsSubjunctive: true });
  if (!FACTUAL_ROLES.has(role)) return suspended(plain, role);
  // "Deve sair porque a sala fecha": the reason is no part of the duty.
  const modal = standing === PERMITTED || standing === REQUIRED;
  return finite && modal ? settingWith(plain, { standing: ASSERTED }) : plain;
}

/** "Se tivesse saído" says that one did not, and "morreu antes de terminar" does not say that one did. */
function unlessUnreal(outline: Outline, { node, role, preposition }: Marked, setting: Setting): Setting {
  const { perfect, leading } = verbGroupOf(outline, node);
  if (role === 'condition' && perfect && leading.word.features.Tense === 'Imp')
    return settingWith(setting, { standing: ASSERTED, conditional: false, negated: true, expectsSubjunctive: true });
  const forestalled =
    preposition.startsWith(WORD.before) && node.parent && VERBS.forestalling(outline.key(node.parent));
  return forestalled ? suspended(setting, DOUBTED) : setting;
}

function adverbialSlot(outline: Outline, node: Node, marking: Marked, finite: boolean, setting: Setting): Slot {
  const role = marking.role || 'manner';
  const clauses = readClauses(
    outline,
    marking.node,
    unlessUnreal(outline, marking, adverbialSetting(role, finite, setting)),
  );
  const content = clausePhrase(outline, node, marking.first, clauses);
  return slotOf(role === 'without' ? 'manner' : role, [content], marking.preposition);
}

/** "parou de fumar", however the parser labelled the infinitive. */
function selectsInfinitive(key: string, link: string): boolean {
  if (!link) return false;
  const verb = linked(key, link);
  return VERBS.aspectual(verb) || VERBS.failing(verb) || VERBS.ceasing(verb) || VERBS.modal(verb) !== undefined;
}

/** "Flagrou o pedreiro jogando entulho" */
function isPerceived(outline: Outline, verb: Node, clause: Node): boolean {
  const follows = clause.index > verb.index && outline.formBefore(clause) !== ',' && childOf(verb, 'obj') !== undefined;
  return clause.word.features.VerbForm === 'Ger' && follows && VERBS.perceiving(outline.key(verb));
}

/** Where a clause starts after its verb, though a phrase of it stands before: "O que Ana parou de fazer?" */
function ownStart({ firsts }: Outline, verb: Node, clause: Node): number {
  if (firsts[clause.index] > verb.index || clause.index < verb.index) return firsts[clause.index];
  const next = clause.dependents.find(({ index }) => index > verb.index);
  return Math.min(clause.index, next ? firsts[next.index] : Infinity);
}

export function subordinateSlots(
  outline: Outline,
  node: Node,
  subordinates: readonly Node[],
  setting: Setting,
  surface: readonly Slot[],
): Readonly<Subordinates> {
  const found: Subordinates = { kept: surface, slots: [], clauses: [], replaced: false };
  for (const each of subordinates) {
    if (typeOf(each) === 'parataxis') {
      found.clauses.push(...readBeside(outline, node, each, setting));
      continue;
    }
    const marking = marked(outline, each, ownStart(outline, node, each));
    const { finite } = verbGroupOf(outline, marking.node);
    const link = marking.preposition.split(' ')[0];
    const argument = (isArgument(each) && !ADVERBIAL_ROLES.has(marking.role)) || isPerceived(outline, node, each);
    if (!argument && (finite || !selectsInfinitive(outline.key(node), link))) {
      found.slots.push(adverbialSlot(outline, each, marking, finite, setting));
      continue;
    }
    const read = verbGroupOf(outline, each).finite ? readFiniteComplement : readInfinitive;
    const { clauses, auxiliary, lowered } = read(outline, each, { verb: node, link, setting, surface });
    found.kept = surface.filter((slot) => slot !== lowered);
    found.replaced ||= auxiliary;
    if (auxiliary) found.clauses.unshift(...clauses);
    else {
      const content = clausePhrase(outline, each, finite ? outline.firsts[each.index] : marking.first, clauses);
      found.slots.push(slotOf(each.function === 'SBJ' ? 'subject' : 'object', [content], finite ? '' : link));
    }
  }
  return found;
}
