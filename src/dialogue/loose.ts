import { ASSERTED, ATTRIBUTED, BE, PERMITTED, type Phrase, REQUIRED } from '../meaning/clause.ts';
import { readSentence } from '../meaning/clauses.ts';
import { MENTIONED } from '../meaning/facts.ts';
import { sectionOf } from '../meaning/lexicon.ts';
import { Outline } from '../meaning/outline.ts';
import { quantityOf } from '../meaning/quantities.ts';
import { VERBS } from '../meaning/word-classes.ts';
import type { Want } from '../questions/gaps.ts';
import type { Wanted } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import { focusOf, likeliestSpan, type Span, spansOf } from '../questions/spans.ts';
import type { NearSentence } from '../store/nearest.ts';
import { lazy } from '../support/lazy.ts';
import { stemOf } from '../support/stem.ts';
import { shippedParser } from '../syntax/parser.ts';
import { sentenceOf } from '../words/sentences.ts';
import { tokenise } from '../words/tokens.ts';

const weights = lazy(
  () =>
    new Map(sectionOf('spans', 'weights').map((line) => [line.slice(line.indexOf(' ') + 1), Number.parseFloat(line)])),
);

/** How much of the question its sentence must hold: less for what is generally so than for a particular event. */
const LEAST_SCORE = { general: 0.5, particular: 0.75 };
const LEAST_CONFIDENCE = 0.2;
/** In a shorter sentence the facts are read reliably, so a question that they do not answer has no answer there. */
const FEWEST_WORDS = 8;

const SORTS: Partial<Record<Want, (span: Span) => boolean>> = {
  person: ({ sort }) => sort === 'name' || sort === 'person' || sort === 'noun',
  place: ({ sort, role }) => sort === 'place' || (sort !== 'time' && /^(?:em|place|manner|por)$/.test(role)),
  time: ({ sort, role }) => sort === 'time' || role === 'time' || role === 'condition',
  duration: ({ sort }) => sort === 'time' || sort === 'number',
  amount: ({ sort }) => sort === 'number',
  count: ({ sort }) => sort === 'number' || sort === 'time',
  cause: ({ role }) => /^(?:cause|purpose|a|por|condition)$/.test(role),
};

function speaksOfSomeone({ clause }: Question): boolean {
  const particular = ({ sort, determiner, text, aliases }: Phrase): boolean =>
    sort === 'speaker' ||
    (sort === 'pronoun' && text !== '') ||
    (sort === 'name' && determiner === 'bare') ||
    aliases.length > 0;
  return clause.slots.some(
    ({ role, fillers, weak }) =>
      !weak && (clause.tense === 'past' || /^(?:subject|object)$/.test(role)) && fillers.some(particular),
  );
}

/** Whether the sentence denies, or only reports, what the question takes for granted. */
function undermines(outline: Outline, focus: string): boolean {
  const firm = [ASSERTED, ATTRIBUTED, PERMITTED, REQUIRED, MENTIONED];
  const pending = readSentence(outline).clauses;
  for (const clause of new Set(pending)) {
    if (
      stemOf(clause.predicate.key) === stemOf(focus) &&
      (clause.negated || (!firm.includes(clause.standing) && clause.standing !== 'purpose'))
    )
      return true;
  }
  return false;
}

/**
 * Rules and definitions are often asked about in other words than their own, which no paraphrase table foresees. When
 * one long sentence holds most of such a question, the phrase of it that the question leaves open is quoted. Questions
 * about what named people did are never answered so: there, a role read wrongly would be a false statement.
 */
export function looseAnswer(
  question: Question,
  words: readonly Wanted[],
  nearest: readonly NearSentence[],
): { text: string; sentence: NearSentence } | undefined {
  const { asked, clause } = question;
  const [sentence] = nearest;
  const focus = focusOf(question);
  if (!asked || !sentence || !focus || sentence.kind !== 'statement') return undefined;
  if (
    clause.negated ||
    (VERBS.naming(focus) && clause.reflexive) ||
    clause.comparison ||
    question.options.length > 0 ||
    speaksOfSomeone(question)
  )
    return undefined;
  const particular = clause.tense === 'past' || clause.tense === 'future';
  const holds = ({ keys, near }: Wanted, text: string): boolean =>
    [...keys, ...near].some((key) => text.includes(` ${stemOf(key)}`));
  const missing = words.filter((word) => !holds(word, sentence.words + sentence.context));
  const focused = !missing.some(({ keys }) => keys.includes(focus));
  if (sentence.score < LEAST_SCORE[particular ? 'particular' : 'general'] || missing.some(({ optional }) => !optional))
    return undefined;
  if (
    sentence.words.trim().split(' ').length < FEWEST_WORDS ||
    (!focused && (particular || words.filter((word) => word.optional && !missing.includes(word)).length < 2))
  )
    return undefined;

  if (asked.want === 'count' && missing.some(({ keys }) => keys.includes(asked.noun ?? ''))) return undefined;
  // Who did or is something is told only by a sentence that has every word.
  if (
    asked.want === 'person' &&
    (particular ||
      (clause.predicate.key === BE && words.some(({ optional, keys }) => !optional && !keys.includes(focus))) ||
      !words.every((word) => holds(word, sentence.words)))
  )
    return undefined;
  const outline = new Outline(
    shippedParser().parse([sentenceOf(sentence.sentence, tokenise(sentence.sentence))])[0],
    false,
  );
  if (undermines(outline, focus)) return undefined;
  const best = likeliestSpan(spansOf(outline, question, words), weights());
  const fits = best && best.confidence >= LEAST_CONFIDENCE && (SORTS[asked.want]?.(best.span) ?? true);
  if (!fits) return undefined;
  const { first, last, text } = best.span;
  const number =
    asked.want === 'count' ? outline.nodes.slice(first, last + 1).find(({ word }) => word.tag === 'NUM') : undefined;
  return { text: (number && quantityOf(outline, number, number.index)?.text) || text, sentence };
}
