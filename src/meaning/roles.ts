import { BLANK_PHRASE, type Phrase, type Slot, slotOf } from './clause.ts';
import { freeRelative } from './embedding.ts';
import { marked } from './markers.ts';
import { childOf, isClausal, isVerb, type Node, type Outline, typeOf } from './outline.ts';
import { readSlot } from './phrases.ts';
import { VERBS, WORDS } from './word-classes.ts';

/** What a clause's relative word stands for. */
export interface Antecedent {
  readonly word: Node | undefined;
  readonly fillers: readonly Phrase[];
}

/** A clause's dependents, sorted. `subordinates` are those that are clauses themselves. */
export interface Roles {
  readonly slots: Slot[];
  readonly subordinates: Node[];
  readonly predicatives: Node[];
  readonly reflexive: boolean;
  readonly lateSubject: boolean;
  /** Adverbs that are no role, as keys. */
  readonly adverbs: string[];
}

const WH_ROLES: Readonly<Record<string, string>> = {
  onde: 'em',
  quando: 'time',
  como: 'manner',
  porque: 'cause',
  quanto: 'object',
};

function adverbRole(outline: Outline, node: Node): string | undefined {
  const key = outline.key(node);
  const kind = WORDS.questionKind(outline.spelling(node));
  if (kind) return WH_ROLES[kind];
  if (
    WORDS.timeAdverb(key) ||
    (/^(?:depois|antes)$/.test(key) && node.dependents.some(({ word }) => word.tag === 'NOUN'))
  )
    return 'time';
  if (WORDS.placeAdverb(key)) return 'place';
  const manner = WORDS.mannerAdverb(key) || key.endsWith('mente') || node.word.tag === 'ADJ';
  return manner && !WORDS.emptyAdverb(key) && !WORDS.doubt(key) ? 'manner' : undefined;
}

/** Replaces the relative word by what it stands for: "a quem", "onde", "cujo filho". */
function withAntecedent(outline: Outline, dependent: Node, slot: Slot, antecedent: Antecedent | undefined): Slot {
  const word = antecedent?.word;
  if (!word || word.index < outline.firsts[dependent.index] || word.index > outline.lasts[dependent.index]) return slot;
  if (outline.key(word) !== 'cujo') return { ...slot, fillers: antecedent.fillers };
  const [owner] = antecedent.fillers;
  const owned = slot.fillers.map((filler): Phrase => {
    const text = `${filler.gender === 'Fem' ? 'a' : 'o'}${filler.plural ? 's' : ''} ${filler.text.replace(/^\S+ /, '')}`;
    return {
      ...filler,
      text,
      extent: text,
      asks: undefined,
      determiner: 'definite',
      slots: [slotOf('de', [owner]), ...filler.slots],
    };
  });
  return { ...slot, fillers: owned };
}

/** Reads the roles off the functions that the X-bar rules gave. A copula's predicate keeps what stands after it. */
export function rolesOf(outline: Outline, node: Node, antecedent: Antecedent | undefined): Roles {
  const [slots, subordinates, predicatives, adverbs]: [Slot[], Node[], Node[], string[]] = [[], [], [], []];
  let [reflexive, lateSubject] = [false, false];
  const copula = childOf(node, 'cop');
  const helpers = node.dependents.filter((each) => /^(?:aux|cop)$/.test(typeOf(each)));
  for (const dependent of [...node.dependents, ...helpers.flatMap(({ dependents }) => dependents)]) {
    const type = typeOf(dependent);
    const core = dependent.function === 'SBJ' ? 'subject' : dependent.function === 'OBJ' ? 'object' : undefined;
    if (dependent.word.tag === 'PUNCT' || /^(?:aux|cop|cc|case|det|fixed|flat|conj|discourse|vocative)$/.test(type))
      continue;
    if (type === 'mark' && dependent !== antecedent?.word) continue;
    if (
      !isVerb(node) &&
      !core &&
      !/^(?:advcl|parataxis|ccomp|xcomp)$/.test(type) &&
      dependent.index > (copula ?? node).index
    )
      continue;
    if (WORDS.reflexive(outline.spelling(dependent)) && !childOf(dependent, 'case')) {
      reflexive = true;
      continue;
    }
    const marking = marked(outline, dependent);
    const free = core || type === 'obl' ? freeRelative(outline, dependent) : undefined;
    if (free) slots.push(slotOf(core ?? marking.role, [free]));
    else if (isClausal(marking.node) && !(type === 'xcomp' && isPredicative(outline, node, dependent)))
      subordinates.push(dependent);
    else if (type === 'xcomp' && !/^(?:de|em|a|com)$/.test(marking.role)) predicatives.push(dependent);
    else {
      const adverb = dependent.word.tag === 'ADV' || type === 'advmod' || dependent === antecedent?.word;
      const dative = dependent.function === 'IOBJ' && !marking.role ? 'a' : undefined;
      const agent = dependent.function === 'AGT' ? 'por' : undefined;
      const role = marking.role || agent || (adverb && adverbRole(outline, dependent)) || core || dative;
      if (type === 'advmod' && !role) {
        if (dependent.index < node.index) adverbs.push(outline.key(dependent));
      } else if (type !== 'expl') {
        const slot = readSlot(
          outline,
          marking,
          core === 'subject' && !WH_ROLES[outline.spelling(dependent)] ? core : (role ?? 'aside'),
        );
        lateSubject ||= core === 'subject' && dependent.index > node.index;
        const range =
          slot.role === 'time' && /^(?:a|até)$/.test(slot.preposition)
            ? joinedRange(outline, slots.at(-1), slot)
            : undefined;
        if (range) slots[slots.length - 1] = range;
        else slots.push(withAntecedent(outline, dependent, slot, antecedent));
      }
    }
  }
  return { slots, subordinates, predicatives, reflexive, lateSubject, adverbs };
}

/** "Das 14h às 16h" is one time. */
function joinedRange({ analysis }: Outline, from: Slot | undefined, to: Slot): Slot | undefined {
  const [first, last] = [from?.fillers[0], to.fillers[0]];
  if (
    from?.role !== 'time' ||
    from.preposition !== 'de' ||
    !first ||
    last.start - first.end > to.preposition.length + 2
  )
    return undefined;
  const text = first.text + analysis.text.slice(first.end, last.end);
  return {
    ...from,
    fillers: [
      { ...first, text, extent: text, end: last.end, traits: [...first.traits, ...last.kinds, ...last.traits] },
    ],
  };
}

/** "ficou emocionado": a bare participle after a linking verb describes the subject. */
function isPredicative(outline: Outline, verb: Node, { word, dependents }: Node): boolean {
  return (
    word.features.VerbForm === 'Part' &&
    dependents.length === 0 &&
    outline.key(verb) !== 'ter' &&
    VERBS.linking(outline.key(verb))
  );
}

/**
 * A place, a time or a companion at the end of an object may as well belong to the verb, and parsers often cannot
 * tell: "comprou uma bicicleta na feira".
 */
export function promoted(slots: readonly Slot[], depth = 0): Slot[] {
  return slots.flatMap(({ role, fillers, weak }) => {
    if (weak || (role === 'subject' && depth === 0) || depth > 2) return [];
    const { slots: inner, aliases, notes } = fillers[fillers.length - 1];
    const own = inner.filter(
      (slot) => slot.preposition !== '' && (slot.role !== 'de' || (depth === 0 && (role === 'object' || role === 'a'))),
    );
    const times = notes.filter(({ sort }) => sort === 'time').map((note) => slotOf('time', [note]));
    const below = [...inner, ...aliases.map((alias) => slotOf('alias', [alias]))];
    return [...[...own, ...times].map((slot) => ({ ...slot, weak: true })), ...promoted(below, depth + 1)];
  });
}

/** Who a finite verb with no subject speaks of. */
export function missingSubject(outline: Outline, node: Node, leading: Node): Slot[] {
  const { Person, Number: number } = leading.word.features;
  if (VERBS.impersonal(outline.key(node)) || VERBS.impersonal(outline.key(leading))) return [];
  const plural = number === 'Plur';
  const sort = Person === '1' && !plural ? 'speaker' : Person === '3' || !Person ? 'pronoun' : 'anyone';
  const gender = node.word.features.VerbForm === 'Part' ? node.word.features.Gender : undefined;
  return [slotOf('subject', [{ ...BLANK_PHRASE, sort, plural, gender }])];
}
