import {
  ASSERTED,
  BE,
  BLANK_PHRASE,
  type Clause,
  isCore,
  type Phrase,
  type Slot,
  slotOf,
  termOfKey,
} from '../meaning/clause.ts';
import { readSentence } from '../meaning/clauses.ts';
import { ASKS, WORD } from '../meaning/named-words.ts';
import { Outline } from '../meaning/outline.ts';
import { WORDS } from '../meaning/word-classes.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { type Asked, askedOf } from './gaps.ts';
import { firmSlots, phrasesOf } from './slots.ts';
import { FORMS } from './word-classes.ts';

/** A question as a clause with a gap; or with none, when it asks yes or no. */
export interface Question {
  readonly clause: Clause;
  readonly asked: Asked | undefined;
  /** The roles of the verbs above the clause: the "o contador" of "Para onde o contador afirma que viajou?". */
  readonly outer: readonly Slot[];
  /** "..., Bruno ou Igor?" */
  readonly options: readonly Phrase[];
  /** The clauses joined to it by "e" or "mas", which must hold of the same answer. */
  readonly conjuncts?: readonly Question[];
}

/** A question with no verb, such as "E Maria?" or "Onde?", is only its phrases. */
export type Asking = { readonly outline: Outline } & (
  | { readonly question: Question }
  | { readonly question?: undefined; readonly fragments: readonly Slot[] }
);

export interface GapPlace {
  readonly phrase: Phrase;
  readonly slot: Slot;
}

/** The first question word among some slots and their complements. */
export function gapIn(slots: readonly Slot[]): GapPlace | undefined {
  const complements = phrasesOf(slots).flatMap((filler) => filler.slots);
  return [...firmSlots(slots), ...slots.filter(({ weak }) => weak), ...complements]
    .flatMap((slot) => slot.fillers.filter(({ asks }) => asks).map((phrase) => ({ phrase, slot })))
    .sort((a, b) => a.phrase.start - b.phrase.start)[0];
}

/** "Quem foi que trancou?", when it is read as a copula with a relative clause. */
function isCleft({ predicate, slots }: Clause): boolean {
  return predicate.key === BE && phrasesOf(firmSlots(slots)).every(({ asks, text }) => asks || !text);
}

/** "É verdade que choveu?" asks no more than "Choveu?". */
function vouchesFor(clause: Clause, inner: Clause): boolean {
  return clause.predicate.key === BE && inner.standing === ASSERTED;
}

/** Whether the question is about the clause that a phrase embeds, rather than about the verb above it. */
function asksInside(clause: Clause, gap: GapPlace | undefined, { text, clauses: [inner] }: Phrase): boolean {
  const inside = gapIn(inner.slots);
  const finite = FORMS.complementiser(text.split(' ')[0]);
  if (!gap) return inside !== undefined || !finite || vouchesFor(clause, inner);
  return inside?.phrase === gap.phrase && !(finite && gap.slot.role === 'subject');
}

/** The innermost clause that holds the gap or, for yes or no, the innermost infinitive. */
function innermost(clause: Clause, outer: readonly Slot[], seen = new Set<Clause>()): Omit<Question, 'options'> {
  // A relative clause holds its own head, so the way down may lead back.
  seen.add(clause);
  const gap = gapIn(clause.slots);
  const relative = gap?.phrase.clauses[0];
  if (relative && !seen.has(relative) && isCleft(clause)) return innermost(relative, outer, seen);
  for (const slot of clause.slots.filter(({ role }) => isCore(role))) {
    const [filler] = slot.fillers;
    const inner = filler.sort === 'clause' ? filler.clauses[0] : undefined;
    if (!inner || seen.has(inner) || !asksInside(clause, gap, filler)) continue;
    const shared = new Set(phrasesOf(inner.slots));
    const own = firmSlots(clause.slots).filter((other) => other !== slot && !shared.has(other.fillers[0]));
    return innermost(inner, vouchesFor(clause, inner) ? outer : [...outer, ...own], seen);
  }
  return { clause, asked: gap && askedOf(gap.phrase, gap.slot), outer };
}

/** "Qual o prazo?" and "horário da biblioteca?" ask what something is. */
export function askingWhatIs(phrase: Phrase): Question {
  const gap: Phrase = { ...BLANK_PHRASE, asks: ASKS.what, text: WORD.which };
  const slots = [slotOf('subject', [{ ...phrase, asks: undefined }]), slotOf('object', [gap])];
  const clause: Clause = {
    tense: 'present',
    negated: false,
    standing: ASSERTED,
    conditional: false,
    reflexive: false,
    predicate: termOfKey(BE),
    lemma: BE,
    slots,
    comparison: undefined,
    opening: [],
    telling: '',
    verbAt: 0,
    first: 0,
    last: 0,
  };
  return { clause, asked: askedOf(gap, slots[1]), outer: [], options: [] };
}

/** Where the alternatives of "Quem é mais alto, A ou B?" begin. They are parsed apart from the question. */
export function optionsStart(tokens: readonly string[]): number | undefined {
  const choice = tokens.findLastIndex((token) => WORDS.disjunction(token.toLowerCase()));
  const comma = tokens.findIndex((token, index) => /^[,:–—-]$/.test(token) && index > 2 && index < choice);
  if (comma < 0) return undefined;
  return tokens.slice(0, comma).some((token) => FORMS.choosing(token.toLowerCase())) ? comma : undefined;
}

/** The later clauses that share the main one's gap or, in a question of yes or no, have none either. */
function conjunctsOf(outline: Outline, main: Clause, clauses: readonly Clause[]): Clause[] {
  const gap = gapIn(main.slots)?.phrase;
  const verbs = outline.nodes.filter(({ word, parent }) => word.relation === 'conj' && !parent?.parent);
  return verbs.flatMap(({ word }) => {
    const clause = clauses.find(({ verbAt }) => verbAt === word.token.start && verbAt > main.verbAt);
    return clause && clause.standing !== WORD.or && gapIn(clause.slots)?.phrase === gap ? clause : [];
  });
}

export function readQuestion(analysis: Analysis, choices: readonly Analysis[]): Asking {
  const outline = new Outline(analysis, true);
  const { clauses, fragments } = readSentence(outline);
  const options = choices.flatMap((choice) => phrasesOf(readSentence(new Outline(choice, true)).fragments));
  const main = clauses.find(({ slots }) => gapIn(slots)) ?? clauses[0];
  if (main) {
    const others = conjunctsOf(outline, main, clauses);
    const conjuncts = others.map((clause) => ({ ...innermost(clause, []), options }));
    return { outline, question: { ...innermost(main, []), options, conjuncts } };
  }
  // A question word with a participle or a relative clause, which the parser took for one phrase.
  const gap = gapIn(fragments);
  const [relative] = gap?.phrase.clauses ?? [];
  return relative ? { outline, question: { ...innermost(relative, []), options } } : { outline, fragments };
}
