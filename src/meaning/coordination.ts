import { type Clause, clauseWith, type Slot, slotIn, weakly } from './clause.ts';
import { readClauses } from './clauses.ts';
import { gappedClauses } from './gapping.ts';
import { gather } from './lists.ts';
import { VERB, WORD } from './named-words.ts';
import { childOf, childrenOf, isClausal, type Node, type Outline } from './outline.ts';
import { isAlternative } from './slots.ts';
import { PLAIN, PLAIN_STANCE, type Setting, settingWith, standingUnder, suspended } from './standing.ts';
import { verbGroupOf } from './verb-group.ts';
import { VERBS, WORDS } from './word-classes.ts';

/** The first of some coordinated clauses: the setting that it was given, and that setting with its own stance. */
interface Leader {
  readonly node: Node;
  readonly clause: Clause;
  readonly given: Setting;
  readonly stance: Setting;
}

function frontedSlots({ slots, verbAt }: Clause): Slot[] {
  return slots.filter(({ role, fillers, weak }) => !weak && WORDS.sceneSetter(role) && fillers[0].end <= verbAt);
}

/** A finite conjunct has a stance of its own; any other shares the first clause's. */
function settingOf(outline: Outline, conjunct: Node, { clause, given, stance }: Leader): Setting {
  const { finite, negated } = verbGroupOf(outline, conjunct);
  const fronted = frontedSlots(clause);
  if (!finite) {
    const shared = given.shared.concat(fronted);
    return settingWith(stance, { from: undefined, negated: stance.negated && !negated, shared });
  }
  const setting = settingWith(given.from === undefined ? given : settingWith(given, PLAIN_STANCE), {
    subject: stance.subject,
    from: undefined,
    shared: fronted.map(weakly),
    conditional: childOf(conjunct, 'nsubj') ? given.conditional : stance.conditional,
  });
  return slotIn(clause.slots, 'source') ? suspended(setting, stance.standing) : setting;
}

/** "Disse que saiu, mas o porteiro negou": with no "que" of its own, the contrast is the writer's. */
function leavesReport(outline: Outline, conjunct: Node, { node, given }: Leader): boolean {
  if (given.standing !== VERB.say || !childOf(node, 'mark')) return false;
  if (!childOf(conjunct, 'nsubj') || childOf(conjunct, 'mark')) return false;
  return childrenOf(conjunct, 'cc').some((link) => WORDS.contrast(outline.key(link)));
}

/** "Tentou abrir o cofre, mas não conseguiu": the infinitive that the conjunct leaves out. */
function attemptOf(outline: Outline, conjunct: Node, first: Node): Node | undefined {
  if (!VERBS.succeeding(outline.key(conjunct))) return undefined;
  return ['xcomp', 'obj', 'nsubj'].some((type) => childOf(conjunct, type)) ? undefined : childOf(first, 'xcomp');
}

function readConjunct(outline: Outline, conjunct: Node, leader: Leader, either: boolean): Clause[] {
  if (leavesReport(outline, conjunct, leader)) return readClauses(outline, conjunct, PLAIN);
  const setting = settingOf(outline, conjunct, leader);
  const attempt = attemptOf(outline, conjunct, leader.node);
  if (!attempt) return readClauses(outline, conjunct, either ? suspended(setting, WORD.or) : setting);
  const { negated, tense } = verbGroupOf(outline, conjunct);
  return readClauses(outline, attempt, settingWith(setting, { negated, tense }));
}

function lacksObject({ slots, predicate, reflexive }: Clause): boolean {
  return (
    slots.every(({ role, weak }) => role === 'subject' || weak) && !VERBS.intransitive(predicate.key) && !reflexive
  );
}

/** "Descascou, cortou e fritou as batatas": bare verbs share the last one's object. */
function withObject(clause: Clause, object: Slot | undefined): Clause {
  return object && lacksObject(clause) ? clauseWith(clause, { telling: '', slots: [...clause.slots, object] }) : clause;
}

/** The clauses `first` of a node, followed by those that are coordinated with them. */
export function withConjuncts(
  outline: Outline,
  node: Node,
  given: Setting,
  stance: Setting,
  first: readonly Clause[],
): Clause[] {
  if (first.length === 0) return [];
  const conjuncts = childrenOf(node, 'conj').filter(isClausal);
  if (conjuncts.length === 0) return [...first, ...gappedClauses(outline, node, [first[0]])];
  const leader = { node, clause: first[0], given, stance };
  const either = conjuncts.some((each) => isAlternative(outline, each));
  const others = gather(conjuncts, (each) => readConjunct(outline, each, leader, either));
  const object = others.at(-1)?.slots.find(({ role, weak }) => role === 'object' && !weak);
  const doubted = (clause: Clause): Clause =>
    either ? clauseWith(clause, { standing: standingUnder(clause.standing, WORD.or) }) : clause;
  return [
    ...first.map((clause) => doubted(withObject(clause, object))),
    ...others.map((clause) => withObject(clause, object)),
    ...gappedClauses(outline, node, [first[0], ...others]),
  ];
}
