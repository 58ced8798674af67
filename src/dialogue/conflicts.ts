import {
  ASSERTED,
  BE,
  BLANK_PHRASE,
  type Clause,
  fillersOf,
  type Phrase,
  type Slot,
  termOfKey,
} from '../meaning/clause.ts';
import { isWeekday } from '../meaning/dates.ts';
import type { Occasion } from '../meaning/facts.ts';
import { predications } from '../meaning/implications.ts';
import { ASKS, IN, WORD } from '../meaning/named-words.ts';
import { withoutPlural } from '../meaning/word-keys.ts';
import { Describer } from '../questions/descriptions.ts';
import { askedOf } from '../questions/gaps.ts';
import type { Question } from '../questions/question.ts';
import { isSingleValued } from '../questions/single-values.ts';
import { firmSlots, phrasesOf } from '../questions/slots.ts';
import type { Match } from '../store/answers.ts';
import { Planner } from '../store/candidates.ts';
import { Crowd } from '../store/trust.ts';
import type { View } from '../store/view.ts';
import { contains, contentKeys } from './content.ts';
import { Finder } from './finding.ts';

/** A conflict must be about the very thing that the statement is about. */
const LOOSEST = 3;

/** The question word to which a slot's phrase is the answer. */
function gapFor({ role, fillers: [{ quantity, sort, kinds, moment }] }: Slot): Phrase {
  const gap = (asks: string): Phrase => ({ ...BLANK_PHRASE, asks, text: asks });
  if (quantity && sort !== 'time') return { ...gap(ASKS.howMuch), kinds: quantity.unit ? [] : kinds };
  if (role === 'time' && moment?.clock) return { ...gap(ASKS.what), kinds: [termOfKey(WORD.hour)] };
  if (role === 'time' && moment?.weekday) return { ...gap(ASKS.what), kinds: [termOfKey(WORD.day)] };
  if (role === 'time') return gap(ASKS.when);
  return role === IN || role === 'place' ? gap(ASKS.where) : { ...gap(ASKS.what), text: WORD.which };
}

/** The statement as a question about one of its slots. A question about an hour keeps only its day. */
function questionAbout(clause: Clause, slot: Slot): Question {
  const gap = gapFor(slot);
  const role = gap.asks === ASKS.howMuch && clause.predicate.key === BE ? 'object' : slot.role;
  const isDayOfHour = ({ fillers: [{ moment }] }: Slot): boolean =>
    !moment?.clock && slot.fillers[0].moment?.clock === true;
  const others = firmSlots(clause.slots).filter(
    (each) => each !== slot && (slot.role !== 'time' || each.role !== 'time' || isDayOfHour(each)),
  );
  const slots = [...others, { ...slot, role, fillers: [gap] }];
  return { clause: { ...clause, slots }, asked: askedOf(gap, { role, preposition: '' }), outer: [], options: [] };
}

/** The slots in which a statement gives one value, which an earlier text may give otherwise. */
function valuesOf(clause: Clause): Slot[] {
  if (clause.negated) return [];
  // "No sábado a loja fecha às 13h" does not tell on which day it closes.
  const setsScene = ({ moment, end }: Phrase): boolean => moment?.weekday === true && end <= clause.verbAt;
  const described = new Set(predications(clause).map(({ description }) => description));
  return firmSlots(clause.slots).filter(
    ({ fillers }) =>
      fillers.length === 1 && !described.has(fillers[0]) && fillers[0].text !== '' && !setsScene(fillers[0]),
  );
}

function differs(match: Match, { quantity, text }: Phrase): boolean {
  // What matches "fez o quê" as a whole deed has no phrase to compare.
  if (!match.text) return false;
  if (quantity && match.value !== null) return match.value !== quantity.value;
  return !contains(match.text, text) && !contains(text, match.text);
}

/** "Local: Biblioteca Central" does not tell where a biblioteca is. */
function isSubjectIn({ text }: Match, { slots }: Clause): boolean {
  return fillersOf(slots, 'subject').some((subject) => contains(text, subject.text));
}

/** "No sábado fecha às 13h" does not contradict "fecha às 18h". */
function isOfAnotherDay({ sentence, text }: Match, { slots }: Clause): boolean {
  const days = (words: string): string[] => contentKeys(words).map(withoutPlural).filter(isWeekday);
  const given = days([text, ...phrasesOf(slots).map(({ text }) => text)].join(' '));
  return days(sentence).some((day) => !given.includes(day));
}

function isCheckable({ standing, conditional, slots }: Clause): boolean {
  return (
    standing === ASSERTED &&
    !conditional &&
    fillersOf(slots, 'subject').every(({ sort }) => sort !== 'pronoun' && sort !== 'anyone')
  );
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
  clauses: readonly Clause[],
  view: View,
  occasion: Occasion,
  correcting: boolean,
): Promise<Match[]> {
  const finder = new Finder(new Planner(view, await Crowd.of(view)), new Describer(occasion, new Map()), [], []);
  const conflicts: Match[] = [];
  for (const clause of clauses.filter(isCheckable)) {
    conflicts.push(...(await denialsOf(clause, finder)));
    const alternatives: Match[] = [];
    for (const slot of valuesOf(clause)) {
      const question = questionAbout(clause, slot);
      const single = isSingleValued(question);
      if (!single && !correcting) continue;
      const others = (await closeMatches(question, finder)).filter(
        (match) => differs(match, slot.fillers[0]) && !isSubjectIn(match, clause) && !isOfAnotherDay(match, clause),
      );
      (single ? conflicts : alternatives).push(...others);
    }
    if (conflicts.length === 0 && alternatives.length === 1) conflicts.push(...alternatives);
  }
  return conflicts;
}

/** For a question that some text affirms: the same with its value left open, where a later text may give another. */
export function valueQuestions({ clause }: Question): Question[] {
  return valuesOf(clause)
    .map((slot) => questionAbout(clause, slot))
    .filter(isSingleValued);
}
