import { BE, BLANK_PHRASE, type Clause, type Phrase, type Slot, slotOf, termOfKey } from '../meaning/clause.ts';
import { readSentence } from '../meaning/clauses.ts';
import { keyOf } from '../meaning/lexicon.ts';
import { Outline } from '../meaning/outline.ts';
import { WORDS } from '../meaning/word-classes.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { type Asked, askedOf } from './gaps.ts';

/** A question as a clause with a gap; or with none, when it asks yes or no. */
export interface Question {
  readonly clause: Clause;
  readonly asked: Asked | undefined;
  /** The roles of the verbs above the clause: the "o contador" of "Para onde o contador afirma que viajou?". */
  readonly outer: readonly Slot[];
  /** "..., Bruno ou Igor?" */
  readonly options: readonly Phrase[];
}

/** A question with no verb, such as "E Maria?" or "Onde?", is only its phrases. */
export type Asking = { readonly outline: Outline } & (
  | { readonly question: Question }
  | { readonly question?: undefined; readonly fragments: readonly Slot[] }
);

export function gapIn(slots: readonly Slot[]): { phrase: Phrase; slot: Slot } | undefined {
  const found = [
    ...slots.filter(({ weak }) => !weak),
    ...slots.filter(({ weak }) => weak),
    ...slots.flatMap(({ fillers }) => fillers.flatMap((filler) => filler.slots)),
  ].flatMap((slot) => slot.fillers.flatMap((phrase) => (phrase.asks ? { phrase, slot } : [])));
  return found.sort((a, b) => a.phrase.start - b.phrase.start)[0];
}

/** The innermost clause that holds the gap or, for yes or no, the innermost infinitive. */
function innermost(clause: Clause, outer: readonly Slot[]): Omit<Question, 'options'> {
  const gap = gapIn(clause.slots);
  const lone =
    clause.predicate.key === BE &&
    clause.slots.every(({ fillers, weak }) => weak || fillers.every(({ asks, text }) => asks || !text));
  // "Quem foi que trancou?" read as a copula with a relative clause.
  if (gap && lone && gap.phrase.clauses.length > 0) return innermost(gap.phrase.clauses[0], outer);
  for (const slot of clause.slots.filter(({ role }) => role === 'object' || role === 'subject')) {
    const [filler] = slot.fillers;
    const inner = filler.sort === 'clause' ? filler.clauses[0] : undefined;
    if (!inner) continue;
    const inside = gapIn(inner.slots);
    const vouched = inner.standing === 'asserted' && clause.predicate.key === BE;
    const finite = /^(?:que|se) /.test(filler.text);
    if (
      inside
        ? !gap || (inside.phrase === gap.phrase && (!finite || gap.slot.role !== 'subject'))
        : !gap && (!finite || vouched)
    ) {
      const shared = new Set(inner.slots.flatMap(({ fillers }) => fillers));
      const own = vouched
        ? []
        : clause.slots.filter((other) => other !== slot && !other.weak && !shared.has(other.fillers[0]));
      return innermost(inner, [...outer, ...own]);
    }
  }
  return { clause, asked: gap && askedOf(gap.phrase, gap.slot), outer };
}

/** "Qual o prazo?" and "horário da biblioteca?" ask what something is. */
export function askingWhatIs(phrase: Phrase): Question {
  const gap: Phrase = { ...BLANK_PHRASE, asks: 'que', text: 'qual' };
  const slots = [slotOf('subject', [{ ...phrase, asks: undefined }]), slotOf('object', [gap])];
  const stance = {
    tense: 'present',
    negated: false,
    standing: 'asserted',
    conditional: false,
    reflexive: false,
  } as const;
  const clause: Clause = {
    ...stance,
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
  return comma > 0 && tokens.slice(0, comma).some((token) => /^(?:quem|qual|que|quais|onde|quando)$/i.test(token))
    ? comma
    : undefined;
}

function covers({ slots, predicate }: Clause, covered: Set<Phrase | string>): void {
  const cover = (phrase: Phrase): void => {
    if (covered.has(phrase)) return;
    covered.add(phrase);
    for (const { key, spelling } of [...phrase.kinds, ...phrase.names, ...phrase.traits])
      covered.add(key).add(spelling);
    for (const word of phrase.text.split(' ')) covered.add(keyOf(word));
    for (const inner of [...phrase.aliases, ...phrase.slots.flatMap(({ fillers }) => fillers)]) cover(inner);
    for (const clause of phrase.clauses) covers(clause, covered);
  };
  covered.add(predicate.spelling);
  for (const filler of slots.flatMap(({ fillers }) => fillers)) cover(filler);
}

/** A name or number that a wrong parse left in no role must still be in the answer's sentence. */
function strays(outline: Outline, clause: Clause): Slot[] {
  const covered = new Set<Phrase | string>();
  covers(clause, covered);
  const lost = outline.nodes.filter(
    ({ index, word }) =>
      !covered.has(outline.spellings[index]) &&
      index > 0 &&
      (word.tag === 'PROPN' || /^\p{Lu}\p{Ll}|^\d/u.test(word.form)) &&
      word.relation !== 'vocative',
  );
  const traits = lost.map(({ index }) => ({ ...outline.term(index), exact: true }));
  return traits.length > 0 ? [slotOf('aside', [{ ...BLANK_PHRASE, sort: 'clause', traits }])] : [];
}

export function readQuestion(analysis: Analysis, choices: readonly Analysis[]): Asking {
  const outline = new Outline(analysis, true);
  const { clauses, fragments } = readSentence(outline);
  const options = choices.flatMap((choice) =>
    readSentence(new Outline(choice, true)).fragments.flatMap(({ fillers }) => fillers),
  );
  const main = clauses.find(({ slots }) => gapIn(slots)) ?? clauses[0];
  if (main) return { outline, question: { ...innermost(main, strays(outline, main)), options } };
  // A question word with a participle or a relative clause, which the parser took for one phrase.
  const gap = gapIn(fragments);
  const [relative] = gap?.phrase.clauses ?? [];
  return relative ? { outline, question: { ...innermost(relative, []), options } } : { outline, fragments };
}
