import { ASSERTED, BE, type Clause, fillersOf, type Phrase, type Slot, slotOf, termOfKey } from './clause.ts';
import { comparisonOf } from './comparison.ts';
import { conjoinedClauses, gappedClauses } from './coordination.ts';
import { copularSlots, pseudoCleft } from './copulas.ts';
import { conditionOf, reportingVerbOf, subordinateSlots } from './embedding.ts';
import { marked } from './markers.ts';
import { childOf, isClausal, isVerb, type Node, type Outline, typeOf } from './outline.ts';
import { readSlot } from './phrases.ts';
import { type Antecedent, missingSubject, promoted, type Roles, rolesOf } from './roles.ts';
import { governed, ownStance, PLAIN, type Stance, suspended } from './standing.ts';
import { type VerbGroup, verbGroupOf } from './verb-group.ts';
import { VERBS, WORDS } from './word-classes.ts';

/** What a clause inherits from the one above it or before it. */
export interface Setting extends Stance {
  /** Its subject, unless it has its own. */
  readonly subject?: Slot | undefined;
  /** Roles that the tree hangs on a governing verb, and that are this clause's too. */
  readonly shared?: readonly Slot[];
  readonly antecedent?: Antecedent | undefined;
  /** The words of the governing verbs, from which its telling starts. */
  readonly from?: number | undefined;
  readonly passive?: boolean;
  readonly expectsSubjunctive?: boolean;
}

/** The main clauses of a sentence. Every other clause hangs from one of their phrases. */
export function readSentence(outline: Outline): { clauses: Clause[]; fragments: Slot[] } {
  const roots = outline.nodes.filter(({ parent }) => !parent);
  const isClause = (node: Node): boolean => isClausal(node) || childOf(node, 'nsubj') !== undefined;
  return {
    clauses: roots.filter(isClause).flatMap((root) => readClauses(outline, root, PLAIN)),
    fragments: roots.filter((root) => !isClause(root)).map((root) => readSlot(outline, marked(outline, root))),
  };
}

/** The clause that a node heads, then those that are coordinated with it or stand beside it. */
export function readClauses(outline: Outline, node: Node, setting: Setting): Clause[] {
  const group = verbGroupOf(outline, node);
  const roles = rolesOf(outline, node, setting.antecedent);
  const cleft = pseudoCleft(outline, node, setting);
  const key = isVerb(node) && !childOf(node, 'cop') && outline.key(node) !== 'estar' ? outline.key(node) : BE;

  const surface = surfaceSlots(outline, node, group, roles, setting);
  const subject = surface.find(({ role }) => role === 'subject');
  const reported = reportingVerbOf(outline, node);
  const given = reported
    ? { ...setting, standing: governed(setting, outline.key(reported), '', true).standing }
    : setting;
  const neither = subject !== undefined && outline.keys[outline.firsts[node.index]] === 'nem' && !group.negated;
  const own = ownStance(
    { ...given, negated: given.negated !== neither },
    group,
    roles.adverbs,
    surface,
    setting.expectsSubjunctive ?? false,
  );
  const stance = conditionOf(outline, roles.subordinates, own, group);

  const from = Math.min(setting.from ?? Infinity, tellingStart(outline, node, group));
  const below = subordinateSlots(outline, node, roles.subordinates, { ...stance, subject, from }, surface);
  const unfilled = below.slots.some(({ role }) => role === 'subject')
    ? below.kept.filter(({ role, fillers }) => role !== 'subject' || fillers[0].text)
    : below.kept;
  const described = copularSlots(outline, node, roles.predicatives);
  const voiced = inActiveVoice(
    [...unfilled, ...below.slots, ...described],
    key,
    group.finite ? group.passive : (setting.passive ?? group.passive) || (group.passive && group.leading !== node),
    roles,
  );
  const counted = withPartitive(voiced);
  const slots = [...counted, ...promoted(counted)];
  const last = lastOfClause(outline, node);
  const opening = subject?.fillers ?? [];
  const { start } = outline.analysis;
  const inSubject = (index: number): boolean => {
    const at = outline.nodes[index].word.token.start - start;
    return roles.lateSubject && opening.length > 0 && at >= opening[0].start && at < opening[opening.length - 1].end;
  };
  const clause: Clause = {
    predicate: key === BE ? termOfKey(BE) : outline.term(node.index),
    lemma: (childOf(node, 'cop') ?? node).word.lemma,
    tense: stance.tense,
    negated: stance.negated,
    standing:
      slots.some(({ disjunctive, weak }) => disjunctive && !weak) && !stance.negated && stance.tense !== 'present'
        ? suspended(stance, 'ou').standing
        : stance.standing,
    conditional: stance.conditional,
    reflexive: roles.reflexive,
    respective: outline.keys.some(WORDS.respectively),
    slots,
    comparison: comparisonOf(outline, node),
    opening,
    verbAt: group.leading.word.token.start - start,

    telling:
      (group.finite || setting.from !== undefined) &&
      (!setting.antecedent?.word || subject?.fillers === setting.antecedent.fillers)
        ? outline.spell(from, lastTold(outline, node, last), inSubject)
        : '',
    first: Math.min(from, outline.firsts[node.index]),
    last,
  };

  const earlier: Clause[] =
    group.ceased && stance.standing === ASSERTED ? [{ ...clause, tense: 'past', negated: false, telling: '' }] : [];
  const main = cleft ?? (below.replaced ? below.clauses : [clause, ...earlier, ...below.clauses]);
  const conjuncts = conjoinedClauses(outline, node, { ...given, subject }, stance, main);
  return [...conjuncts.first, ...gappedClauses(outline, node, main[0]), ...conjuncts.others];
}

/** The roles as the words stand, with a subject found for a clause that shows none. */
function surfaceSlots(outline: Outline, node: Node, group: VerbGroup, roles: Roles, setting: Setting): Slot[] {
  const shared = (setting.shared ?? []).filter(
    ({ role, weak }) => weak || !/^(?:subject|object)$/.test(role) || fillersOf(roles.slots, role).length === 0,
  );
  // In "O gambá, os bombeiros o soltaram" the pronoun only repeats the topic.
  const doubled = fillersOf(roles.slots, 'object').some(({ sort }) => sort !== 'pronoun');
  const slots = [
    ...roles.slots.filter(({ role, fillers }) => !(doubled && role === 'object' && fillers[0].sort === 'pronoun')),
    ...shared,
  ];
  const key = outline.key(node);
  const subject = slots.find(({ role }) => role === 'subject');
  const object = slots.find(({ role, fillers }) => role === 'object' && !fillers[0].quantity?.unit);
  const recast = (slot: Slot | undefined, role: string): Slot[] =>
    slots.map((each) => (each === slot ? { ...each, role } : each));

  if (VERBS.measuring(key) && subject?.fillers[0].asks && object) {
    return recast(subject, 'object').map((each) => (each === object ? { ...each, role: 'subject' } : each));
  }
  // Of two objects, one is a late subject, or a recipient whose preposition was taken for an article.
  const objects = slots.filter(({ role }) => role === 'object').sort((a, b) => a.fillers[0].start - b.fillers[0].start);
  const recipient =
    objects.length > 1
      ? objects.find(({ fillers: [{ sort, text }] }) => sort === 'name' && text.startsWith('a '))
      : undefined;
  if (subject && recipient) return recast(recipient, 'a');
  const [{ plural: several = false, sort = '' } = {}] = subject?.fillers ?? [];
  const disagrees =
    roles.lateSubject &&
    !object &&
    subject?.fillers.length === 1 &&
    sort === 'noun' &&
    !several &&
    group.leading.word.features.Number === 'Plur';
  if (disagrees && !group.passive && isVerb(node)) return recast(subject, 'object');
  // "Quem a gerente mandou conferir o estoque?"
  if (!subject && objects.length > 1 && !group.finite && objects[0].fillers[0].asks)
    return recast(objects[0], 'subject');
  if (subject) return VERBS.impersonal(key) && !object ? recast(subject, 'object') : slots;
  if (objects.length > 1 && group.finite && (!setting.subject || objects[0].fillers[0].asks))
    return recast(objects[1], 'subject');
  const inherits = setting.subject && (!group.finite || agrees(group, setting.subject));
  if (object && group.finite && (VERBS.intransitive(key) || group.passive) && !inherits)
    return recast(object, 'subject');
  if (setting.subject && inherits) return [setting.subject, ...slots];
  return group.finite && group.mood !== 'imperative'
    ? [...missingSubject(outline, node, group.leading), ...slots]
    : slots;
}

function agrees({ leading: { word } }: VerbGroup, { fillers }: Slot): boolean {
  if (word.features.Person === '1')
    return fillers[0].sort === 'speaker' || fillers[0].sort === 'anyone' || word.features.Tense === 'Imp';
  return (word.features.Number === 'Plur') === (fillers.length > 1 || fillers[0].plural) || fillers[0].sort === 'name';
}

function inActiveVoice(slots: readonly Slot[], key: string, passive: boolean, roles: Roles): Slot[] {
  const subject = slots.find(({ role }) => role === 'subject');
  if (passive && !VERBS.intransitive(key)) {
    const agent = slots.find(
      ({ role, fillers: [filler] }) =>
        role === 'por' &&
        !filler.quantity?.unit &&
        filler.asks !== 'onde' &&
        filler.asks !== 'quanto' &&
        (filler.determiner !== 'bare' || filler.sort !== 'noun' || filler.plural || filler.asks),
    );
    const recast = (slot: Slot): string =>
      slot === subject ? 'object' : slot === agent ? 'subject' : slot.role === 'object' ? 'predicative' : slot.role;
    return slots.map((slot) => ({ ...slot, role: recast(slot) }));
  }
  if (!roles.reflexive || !subject) return [...slots];
  // "Vendem-se casas" has no agent; "Rui cortou-se" has one who is the patient too.
  if (slots.some(({ role }) => role === 'object'))
    return slots.filter((slot) => slot !== subject || subject.fillers[0].text !== '');
  return [...slots, { ...subject, role: 'object', weak: true }];
}

/** "Dos 120 candidatos, 95 passaram": the bare number counts candidatos. */
function withPartitive(slots: readonly Slot[]): Slot[] {
  const part = slots.find(({ fillers: [{ quantity, kinds }] }) => quantity && kinds.length === 0);
  const whole = slots.find(
    ({ role, fillers: [{ plural, end }] }) =>
      part && (role === 'de' || role === 'entre') && plural && end < part.fillers[0].start,
  );
  if (!part || !whole) return [...slots];
  const fillers = part.fillers.map((filler) => ({ ...filler, kinds: whole.fillers[0].kinds }));
  return slots.map((slot) =>
    slot === part ? { ...slot, fillers } : slot === whole ? { ...slot, role: 'among' } : slot,
  );
}

function tellingStart(outline: Outline, node: Node, { leading }: VerbGroup): number {
  let start = Math.min(leading.index, isVerb(node) ? node.index : leading.index);
  const leans = ({ word, parent }: Node): boolean =>
    parent === node &&
    (word.tag === 'ADV' ||
      (word.tag === 'PRON' && /^(?:i?obj|expl)/.test(word.relation) && word.features.PronType === 'Prs'));
  while (start > 0 && leans(outline.nodes[start - 1])) start--;
  return start;
}

function lastOfClause(outline: Outline, node: Node): number {
  const apart = (each: Node): boolean =>
    typeOf(each) === 'parataxis' || (typeOf(each) === 'conj' && (isVerb(node) || isClausal(each)));
  const stop = node.dependents.find((each) => each.index > node.index && apart(each));
  const inside = node.dependents.filter((each) => each.word.tag !== 'PUNCT' && (!stop || each.index < stop.index));
  return Math.max(node.index, ...inside.map(({ index }) => outline.lasts[index]));
}

/** A retelling leaves out a closing aside: "casou com Rui, que era de fora". */
function lastTold({ nodes, firsts, lasts, forms }: Outline, node: Node, last: number): number {
  const aside = nodes
    .slice(node.index + 1, last + 1)
    .find(
      ({ index, word }) => word.relation === 'acl:relcl' && lasts[index] === last && forms[firsts[index] - 1] === ',',
    );
  return aside ? Math.max(node.index, firsts[aside.index] - 2) : last;
}

/** A copy of a clause with other phrases in one of its roles. */
export function withFillers(clause: Clause, role: string, fillers: readonly Phrase[]): Clause {
  return { ...clause, slots: [...clause.slots.filter((slot) => slot.role !== role), slotOf(role, fillers)] };
}
