import { ASSERTED, BE, BLANK_PHRASE, type Clause, fillersOf, type Phrase, type Slot } from '../meaning/clause.ts';
import { readSentence } from '../meaning/clauses.ts';
import type { Occasion } from '../meaning/facts.ts';
import { predications } from '../meaning/implications.ts';
import { pairsOf, wordList } from '../meaning/lexicon.ts';
import { Outline } from '../meaning/outline.ts';
import { Describer } from '../questions/descriptions.ts';
import { askedOf } from '../questions/gaps.ts';
import type { Question } from '../questions/question.ts';
import type { Match } from '../store/answers.ts';
import type { View } from '../store/view.ts';
import { lazy } from '../support/lazy.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { Finder } from './finding.ts';
import { contentKeys } from './selection.ts';

const singleValued = lazy(() => new Set(pairsOf('verbs', 'single valued').map(([want, verb]) => `${want} ${verb}`)));
const isShared = wordList('kinds', 'shared');
/** A conflict must be about the very thing that the statement is about. */
const LOOSEST = 3;

/** Whether a question has one true answer at most, so that two contradict each other. */
export function isSingleValued({ clause, asked }: Question): boolean {
  if (!asked) return false;
  const others = clause.slots
    .filter(({ role, weak }) => !weak && (role === 'subject' || role === 'object'))
    .flatMap(({ fillers }) => fillers)
    .filter(({ asks }) => !asks);
  const unique = ({ determiner, plural, kinds, sort }: Phrase): boolean =>
    sort === 'noun' && determiner === 'definite' && !plural && !isShared(kinds[0]?.key ?? '');
  if (clause.predicate.key === BE && /^(?:subject|object)$/.test(asked.role))
    return others.some(unique) && !/^o qu/i.test(asked.phrase.text);
  return (
    singleValued().has(`${asked.want} ${clause.predicate.key}`) &&
    others.every(({ determiner }) => determiner !== 'indefinite')
  );
}

/** The questions to which a statement's phrases are the answers. */
function questionsOf(clause: Clause): { question: Question; given: Phrase }[] {
  const described = new Set(predications(clause).map(({ description }) => description));
  const asking = (slot: Slot, given: Phrase): Question => {
    const kind =
      given.quantity && given.sort !== 'time'
        ? 'quanto'
        : slot.role === 'time'
          ? 'quando'
          : slot.role === 'em' || slot.role === 'place'
            ? 'onde'
            : 'que';
    const noun =
      kind === 'quanto' && !given.quantity?.unit
        ? given.kinds
        : kind === 'quando' && given.moment?.clock
          ? [{ key: 'hora', spelling: 'hora', exact: false }]
          : [];
    const phrase = {
      ...BLANK_PHRASE,
      asks: kind === 'quando' && noun.length > 0 ? 'que' : kind,
      kinds: noun,
      text: kind === 'que' ? 'qual' : kind,
    };
    const role = kind === 'quanto' && clause.predicate.key === BE ? 'object' : slot.role;
    const slots = clause.slots
      .filter(({ weak, role }) => !weak && (role !== 'time' || slot.role !== 'time'))
      .filter((each) => each !== slot)
      .concat({ ...slot, role, fillers: [phrase] });
    return { clause: { ...clause, slots }, asked: askedOf(phrase, { role, preposition: '' }), outer: [], options: [] };
  };
  return clause.slots.flatMap((slot) =>
    slot.weak || slot.fillers.length > 1 || described.has(slot.fillers[0]) || slot.fillers[0].text === ''
      ? []
      : [{ question: asking(slot, slot.fillers[0]), given: slot.fillers[0] }],
  );
}

/**
 * The stored facts that a statement contradicts. With `correcting`, the speaker says that some fact is wrong, so any
 * relation counts, provided that only one of the statement's phrases differs from a stored fact.
 */
export async function contradicted(
  analyses: readonly Analysis[],
  view: View,
  occasion: Occasion,
  correcting: boolean,
): Promise<Match[]> {
  const describer = new Describer(occasion, new Map());
  const conflicts: Match[] = [];
  for (const analysis of analyses) {
    const outline = new Outline(analysis, false);
    for (const clause of readSentence(outline).clauses.filter(
      ({ standing, conditional }) => standing === ASSERTED && !conditional,
    )) {
      if (fillersOf(clause.slots, 'subject').some(({ sort }) => sort === 'pronoun')) continue;
      const find = async (question: Question): Promise<readonly Match[]> => {
        const found = await new Finder(view, describer, []).find(question);
        return (found?.cost ?? Infinity) <= LOOSEST ? (found?.matches ?? []) : [];
      };
      const opposite = await find({ clause, asked: undefined, outer: [], options: [] });
      conflicts.push(
        ...opposite
          .filter(({ negated }) => (negated === 1) !== clause.negated)
          .map((match) => ({ ...match, first: 0, last: match.sentence.length })),
      );
      const differing: Match[][] = [];
      for (const { question, given } of clause.negated ? [] : questionsOf(clause)) {
        const single = isSingleValued(question);
        if (!single && !correcting) continue;
        const own = contentKeys(given.text);
        const same = (match: Match): boolean =>
          given.quantity && match.value !== null
            ? match.value === given.quantity.value
            : own.every((key) => contentKeys(match.text).includes(key)) ||
              contentKeys(match.text).every((key) => own.includes(key));
        const others = (await find(question)).filter((match) => !same(match));
        if (single) conflicts.push(...others);
        else if (others.length > 0) differing.push(others);
      }
      if (conflicts.length === 0 && differing.length === 1 && differing[0].length === 1)
        conflicts.push(...differing[0]);
    }
  }
  return conflicts;
}
