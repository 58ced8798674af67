import {
  ASSERTED,
  BE,
  BLANK_PHRASE,
  type Clause,
  fillersOf,
  isCore,
  type Phrase,
  type Slot,
  termOfKey,
} from '../meaning/clause.ts';
import { readSentence } from '../meaning/clauses.ts';
import type { Occasion } from '../meaning/facts.ts';
import { predications } from '../meaning/implications.ts';
import { pairsOf, wordList } from '../meaning/lexicon.ts';
import { ASKS, IN, WORD } from '../meaning/named-words.ts';
import { Outline } from '../meaning/outline.ts';
import { Describer } from '../questions/descriptions.ts';
import { askedOf } from '../questions/gaps.ts';
import type { Question } from '../questions/question.ts';
import { firmSlots, headOf, phrasesOf } from '../questions/slots.ts';
import { FORMS } from '../questions/word-classes.ts';
import type { Match } from '../store/answers.ts';
import { Planner } from '../store/candidates.ts';
import { Crowd } from '../store/trust.ts';
import type { View } from '../store/view.ts';
import { lazy } from '../support/lazy.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { contains } from './content.ts';
import { Finder } from './finding.ts';

const singleValued = lazy(() => new Set(pairsOf('verbs', 'single valued').map(([want, verb]) => `${want} ${verb}`)));
const isShared = wordList('kinds', 'shared');
/** A conflict must be about the very thing that the statement is about. */
const LOOSEST = 3;

function isUnique(phrase: Phrase): boolean {
  return phrase.sort === 'noun' && phrase.determiner === 'definite' && !phrase.plural && !isShared(headOf(phrase));
}

/** Whether a question has one true answer at most, so that two contradict each other. */
export function isSingleValued({ clause, asked }: Question): boolean {
  if (!asked) return false;
  const given = phrasesOf(firmSlots(clause.slots).filter(({ role }) => isCore(role))).filter(({ asks }) => !asks);
  if (clause.predicate.key === BE && isCore(asked.role))
    return given.some(isUnique) && !FORMS.definitionOpening(asked.phrase.text);
  return (
    singleValued().has(`${asked.want} ${clause.predicate.key}`) &&
    given.every(({ determiner }) => determiner !== 'indefinite')
  );
}

/** The question word to which a slot's phrase is the answer. */
function gapFor({ role, fillers: [{ quantity, sort, kinds, moment }] }: Slot): Phrase {
  const gap = (asks: string): Phrase => ({ ...BLANK_PHRASE, asks, text: asks });
  if (quantity && sort !== 'time') return { ...gap(ASKS.howMuch), kinds: quantity.unit ? [] : kinds };
  if (role === 'time' && moment?.clock) return { ...gap(ASKS.what), kinds: [termOfKey(WORD.hour)] };
  if (role === 'time') return gap(ASKS.when);
  return role === IN || role === 'place' ? gap(ASKS.where) : { ...gap(ASKS.what), text: WORD.which };
}

/** The statement as a question about one of its slots. A question about a time keeps no other time. */
function questionAbout(clause: Clause, slot: Slot): Question {
  const gap = gapFor(slot);
  const role = gap.asks === ASKS.howMuch && clause.predicate.key === BE ? 'object' : slot.role;
  const others = firmSlots(clause.slots).filter((each) =>
    slot.role === 'time' ? each.role !== 'time' : each !== slot,
  );
  const slots = [...others, { ...slot, role, fillers: [gap] }];
  return { clause: { ...clause, slots }, asked: askedOf(gap, { role, preposition: '' }), outer: [], options: [] };
}

/** The slots in which a statement gives one value, which an earlier text may give otherwise. */
function valuesOf(clause: Clause): Slot[] {
  if (clause.negated) return [];
  const described = new Set(predications(clause).map(({ description }) => description));
  return firmSlots(clause.slots).filter(
    ({ fillers }) => fillers.length === 1 && !described.has(fillers[0]) && fillers[0].text !== '',
  );
}

function differs(match: Match, { quantity, text }: Phrase): boolean {
  // What matches "fez o quê" as a whole deed has no phrase to compare.
  if (!match.text) return false;
  if (quantity && match.value !== null) return match.value !== quantity.value;
  return !contains(match.text, text) && !contains(text, match.text);
}

function isCheckable({ standing, conditional, slots }: Clause): boolean {
  return standing === ASSERTED && !conditional && fillersOf(slots, 'subject').every(({ sort }) => sort !== 'pronoun');
}

async function closeMatches(question: Question, finder: Finder): Promise<readonly Match[]> {
  const found = await finder.find(question);
  return found && (found.cost ?? Infinity) <= LOOSEST ? found.matches : [];
}

/** The sentences, whole, that deny what a clause asserts or assert what it denies. */
async function denialsOf(clause: Clause, finder: Finder): Promise<Match[]> {
  const matches = await closeMatches({ clause, asked: undefined, outer: [], options: [] }, finder);
  return matches
    .filter(({ negated }) => (negated === 1) !== clause.negated)
    .map((match) => ({ ...match, first: 0, last: match.sentence.length }));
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
  const finder = new Finder(new Planner(view, await Crowd.of(view)), new Describer(occasion, new Map()), [], []);
  const clauses = analyses.flatMap((analysis) => readSentence(new Outline(analysis, false)).clauses);
  const conflicts: Match[] = [];
  for (const clause of clauses.filter(isCheckable)) {
    conflicts.push(...(await denialsOf(clause, finder)));
    const alternatives: Match[] = [];
    for (const slot of valuesOf(clause)) {
      const question = questionAbout(clause, slot);
      const single = isSingleValued(question);
      if (!single && !correcting) continue;
      const others = (await closeMatches(question, finder)).filter((match) => differs(match, slot.fillers[0]));
      (single ? conflicts : alternatives).push(...others);
    }
    if (conflicts.length === 0 && alternatives.length === 1) conflicts.push(...alternatives);
  }
  return conflicts;
}
