import { BE, isCore, type Phrase } from '../meaning/clause.ts';
import { pairsOf, wordList } from '../meaning/lexicon.ts';
import { lazy } from '../support/lazy.ts';
import type { Question } from './question.ts';
import { firmSlots, headOf, phrasesOf } from './slots.ts';
import { FORMS } from './word-classes.ts';

const singleValued = lazy(() => new Set(pairsOf('verbs', 'single valued').map(([want, verb]) => `${want} ${verb}`)));
const isShared = wordList('kinds', 'shared');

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
