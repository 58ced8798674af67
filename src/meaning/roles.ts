import { type Phrase, phraseWith, type Slot, slotOf, slotWith, weakly } from './clause.ts';
import { keyOf, pattern } from './lexicon.ts';
import { NONE } from './lists.ts';
import { type Marked, marked } from './markers.ts';
import { articleFor, BY, OF, TO, VERB, WORD } from './named-words.ts';
import { childOf, isClausal, isVerb, type Node, type Outline, typeOf, typeTest } from './outline.ts';
import { examplesOf } from './predications.ts';
import { freeRelative } from './relatives.ts';
import { joinedTime, readSlot } from './slots.ts';
import type { Antecedent } from './standing.ts';
import { VERBS, WORDS } from './word-classes.ts';

/** A clause's dependents, sorted. `subordinates` are those that are clauses themselves. */
export interface Roles {
  readonly slots: Slot[];
  readonly subordinates: Node[];
  readonly predicatives: Node[];
  /** Adverbs that are no role, as keys. */
  readonly adverbs: string[];
  readonly reflexive: boolean;
  readonly lateSubject: boolean;
}

const DEEPEST_PROMOTION = 2;
const adverbEnding = pattern('adverb ending');
const isHelper = typeTest('aux', 'cop');
const isNeverRole = typeTest('aux', 'cop', 'cc', 'case', 'det', 'fixed', 'flat', 'conj', 'discourse', 'vocative');
const isSubordinate = typeTest('advcl', 'parataxis', 'ccomp', 'xcomp');

function coreRole(node: Node): string | undefined {
  if (node.function === 'SBJ') return 'subject';
  return node.function === 'OBJ' ? 'object' : undefined;
}

function adverbRole(outline: Outline, node: Node): string | undefined {
  const key = outline.key(node);
  const kind = WORDS.questionKind(outline.spelling(node));
  if (kind) return WORDS.questionRole(kind);
  if (WORDS.timeAdverb(key)) return 'time';
  if (WORDS.sequenceAdverb(key) && node.dependents.some(({ word }) => word.tag === 'NOUN')) return 'time';
  if (WORDS.placeAdverb(key)) return 'place';
  const manner = WORDS.mannerAdverb(key) || adverbEnding().test(key) || node.word.tag === 'ADJ';
  return manner && !WORDS.emptyAdverb(key) && !WORDS.doubt(key) ? 'manner' : undefined;
}

/** The role of a phrase that has no preposition. */
function unmarkedRole(outline: Outline, node: Node, antecedent: Antecedent | undefined): string | undefined {
  if (node.function === 'AGT') return BY;
  const adverb = node.word.tag === 'ADV' || typeOf(node) === 'advmod' || node === antecedent?.word;
  const role = (adverb ? adverbRole(outline, node) : undefined) ?? coreRole(node);
  return role ?? (node.function === 'IOBJ' ? TO : undefined);
}

/** "cujo filho" is "o filho" of the antecedent. */
function ownedBy(owner: Phrase, filler: Phrase): Phrase {
  const text = `${articleFor(filler)} ${filler.text.replace(/^\S+ /, '')}`;
  const slots = [slotOf(OF, [owner]), ...filler.slots];
  return phraseWith(filler, { text, extent: text, asks: undefined, determiner: 'definite', slots });
}

/** Replaces the relative word by what it stands for: "a quem", "onde", "cujo filho". */
function withAntecedent(outline: Outline, dependent: Node, slot: Slot, antecedent: Antecedent | undefined): Slot {
  const word = antecedent?.word;
  if (!word || word.index < outline.firsts[dependent.index] || word.index > outline.lasts[dependent.index]) return slot;
  if (outline.key(word) !== WORD.whose) return slotWith(slot, { fillers: antecedent.fillers });
  return slotWith(slot, { fillers: slot.fillers.map((filler) => ownedBy(antecedent.fillers[0], filler)) });
}

/** "Das 14h às 16h" is one time. */
function joinedRange(outline: Outline, from: Slot | undefined, to: Slot): Slot | undefined {
  if (from?.role !== 'time' || from.preposition !== OF) return undefined;
  // The "a" of "de segunda a sexta" may have been taken for an article.
  const link = to.preposition || to.fillers[0].text.split(' ')[0];
  if (to.fillers[0].sort !== 'time' || !WORDS.rangeEnd(keyOf(link))) return undefined;
  const first = from.fillers[0];
  const last = to.fillers[0];
  if (last.start - first.end > to.preposition.length + 2) return undefined;
  const range = joinedTime(outline, first, last, last.kinds.concat(last.traits));
  return slotWith(from, { fillers: [phraseWith(range, { moment: { ...range.moment, until: last } })] });
}

/** "ficou emocionado": a bare participle after a linking verb describes the subject. */
function isPredicative(outline: Outline, verb: Node, { word, dependents }: Node): boolean {
  const key = outline.key(verb);
  return word.features.VerbForm === 'Part' && dependents.length === 0 && key !== VERB.have && VERBS.linking(key);
}

/** A copula's predicate keeps what stands after it. */
function belongsToClause(head: Node, dependent: Node, antecedent: Antecedent | undefined): boolean {
  if (dependent.word.tag === 'PUNCT' || isNeverRole(dependent)) return false;
  if (typeOf(dependent) === 'mark' && dependent !== antecedent?.word) return false;
  if (isVerb(head) || coreRole(dependent) || isSubordinate(dependent)) return true;
  return dependent.index <= (childOf(head, 'cop') ?? head).index;
}

class RoleSorter implements Roles {
  readonly slots: Slot[] = [];
  readonly subordinates: Node[] = [];
  readonly predicatives: Node[] = [];
  readonly adverbs: string[] = [];
  reflexive = false;
  lateSubject = false;

  constructor(
    readonly outline: Outline,
    readonly head: Node,
    readonly antecedent: Antecedent | undefined,
  ) {}

  add(dependent: Node): void {
    const { outline, head } = this;
    if (!belongsToClause(head, dependent, this.antecedent)) return;
    if (WORDS.reflexive(outline.spelling(dependent)) && !childOf(dependent, 'case')) {
      this.reflexive = true;
      return;
    }
    const type = typeOf(dependent);
    const core = coreRole(dependent);
    const marking = marked(outline, dependent);
    const free = core || type === 'obl' ? freeRelative(outline, dependent) : undefined;
    const describes = type === 'xcomp' && isPredicative(outline, head, dependent);
    if (free) this.slots.push(slotOf(core ?? marking.role, [free]));
    else if (isClausal(marking.node) && !describes) this.subordinates.push(dependent);
    else if (type === 'xcomp' && !WORDS.complementPreposition(marking.role)) this.predicatives.push(dependent);
    else if (type !== 'expl') this.#addPhrase(dependent, marking);
  }

  #addPhrase(dependent: Node, marking: Marked): void {
    const { outline, head, antecedent, slots } = this;
    const role = marking.role || unmarkedRole(outline, dependent, antecedent);
    if (!role && typeOf(dependent) === 'advmod') {
      if (dependent.index < head.index) this.adverbs.push(outline.key(dependent));
      return;
    }
    const subject = dependent.function === 'SBJ';
    const plainSubject = subject && !WORDS.questionRole(outline.spelling(dependent));
    const slot = readSlot(outline, marking, plainSubject ? 'subject' : (role ?? 'aside'));
    this.lateSubject ||= subject && dependent.index > head.index;
    const range = joinedRange(outline, slots.at(-1), slot);
    if (range) slots[slots.length - 1] = range;
    else slots.push(withAntecedent(outline, dependent, slot, antecedent));
  }
}

/** Reads the roles off the functions that the X-bar rules gave. */
export function rolesOf(outline: Outline, node: Node, antecedent: Antecedent | undefined): Roles {
  const roles = new RoleSorter(outline, node, antecedent);
  for (const dependent of node.dependents) roles.add(dependent);
  for (const helper of node.dependents.filter(isHelper))
    for (const dependent of helper.dependents) roles.add(dependent);
  return roles;
}

function promoteFrom(phrase: Phrase, depth: number, withOwners: boolean, found: Slot[]): void {
  if (depth > DEEPEST_PROMOTION) return;
  for (const slot of phrase.slots) if (slot.preposition && (withOwners || slot.role !== OF)) found.push(weakly(slot));
  for (const note of phrase.notes) if (note.sort === 'time') found.push(weakly(slotOf('time', [note])));
  for (const { fillers, weak } of phrase.slots)
    if (!weak) promoteFrom(fillers[fillers.length - 1], depth + 1, false, found);
  for (const alias of phrase.aliases) promoteFrom(alias, depth + 1, false, found);
}

/**
 * Adds weak roles. A place, a time or a companion at the end of an object may as well belong to the verb, and parsers
 * often cannot tell: "comprou uma bicicleta na feira".
 */
export function withPromoted(slots: readonly Slot[]): Slot[] {
  const all = slots.slice();
  for (const { role, fillers, weak } of slots)
    if (!weak && role !== 'subject') promoteFrom(fillers[fillers.length - 1], 0, role === 'object' || role === TO, all);
  for (const { role, preposition, fillers, weak } of slots) {
    const examples = weak ? NONE : examplesOf(fillers[fillers.length - 1]);
    if (examples.length > 0) all.push(weakly(slotOf(role, examples, preposition)));
  }
  return all;
}
