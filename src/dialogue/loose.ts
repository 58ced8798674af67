import {
  ASSERTED,
  ATTRIBUTED,
  BE,
  type Clause,
  fillersOf,
  isCore,
  PERMITTED,
  type Phrase,
  REQUIRED,
} from '../meaning/clause.ts';
import { readSentence } from '../meaning/clauses.ts';
import { MENTIONED } from '../meaning/facts.ts';
import { isA } from '../meaning/kinds.ts';
import { keyOf, sectionOf } from '../meaning/lexicon.ts';
import { BY, IN, TO, WORD } from '../meaning/named-words.ts';
import { isMultiplier } from '../meaning/numbers.ts';
import { Outline } from '../meaning/outline.ts';
import { quantityOf } from '../meaning/quantities.ts';
import { spaced } from '../meaning/sentence-words.ts';
import { VERBS, WORDS } from '../meaning/word-classes.ts';
import type { Asked, Want } from '../questions/gaps.ts';
import { synonymsOf } from '../questions/paraphrase-rules.ts';
import type { Wanted } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import { firmSlots, headOf, phrasesOf } from '../questions/slots.ts';
import { focusOf, likeliestSpan, type Span, spansOf } from '../questions/spans.ts';
import { KEYS } from '../questions/word-classes.ts';
import type { NearSentence } from '../store/nearest.ts';
import { holds } from '../store/nearest.ts';
import type { Crowd } from '../store/trust.ts';
import { lazy } from '../support/lazy.ts';
import { stemOf } from '../support/stem.ts';
import { shippedParser } from '../syntax/parser.ts';
import { sentenceOf } from '../words/sentences.ts';
import { tokenise } from '../words/tokens.ts';
import { isSameWord } from './content.ts';

const weights = lazy(
  () =>
    new Map(sectionOf('spans', 'weights').map((line) => [line.slice(line.indexOf(' ') + 1), Number.parseFloat(line)])),
);

/** How much of the question its sentence must hold: less for what is generally so than for a particular event. */
const LEAST_SCORE = { general: 0.5, particular: 0.75 };
const LEAST_CONFIDENCE = { general: 0.2, particular: 0.5 };
/** In a shorter sentence the facts are read reliably, so a question that they do not answer has no answer there. */
const FEWEST_WORDS = 8;
/** A sentence that lacks the question's verb must have this many of its other common words. */
const FEWEST_SHARED = 2;
/** In words: a person, a place, a time or a number is not told at greater length. */
const LONGEST_ENTITY = 14;
const MOST_ECHOED = 0.7;
const VOUCHED = [ASSERTED, ATTRIBUTED, PERMITTED, REQUIRED, MENTIONED, 'purpose'];

const SORTS: Partial<Record<Want, (span: Span) => boolean>> = {
  person: ({ sort }) => sort === 'name' || sort === 'person' || sort === 'noun',
  place: ({ sort, role }) => sort === 'place' || (sort !== 'time' && [IN, TO, 'place', 'manner', BY].includes(role)),
  time: ({ sort, role }) => sort === 'time' || role === 'time' || role === 'condition',
  duration: ({ sort }) => sort === 'time' || sort === 'number',
  amount: ({ sort }) => sort === 'number',
  count: ({ sort }) => sort === 'number' || sort === 'time',
  cause: ({ role }) => ['cause', 'purpose', 'condition'].includes(role),
};

function fits(span: Span, { want }: Asked): boolean {
  const brief = want === 'cause' || span.last - span.first < LONGEST_ENTITY;
  return SORTS[want] ? brief && SORTS[want](span) : true;
}

function isParticular({ clause: { tense } }: Question): boolean {
  return tense === 'past' || tense === 'future';
}

function isSomeone({ sort, determiner, text, aliases }: Phrase): boolean {
  if (sort === 'speaker' || aliases.length > 0) return true;
  return (
    (sort === 'pronoun' && text !== '') ||
    (sort === 'name' && (determiner === 'bare' || WORDS.title(keyOf(text.split(' ')[0]))))
  );
}

/** Whether a question is of a kind that shared words alone cannot answer. */
function needsRoles({ clause, options, conjuncts = [] }: Question, focus: string): boolean {
  if (clause.negated || clause.comparison || options.length > 0) return true;
  if (conjuncts.length > 0 && clause.tense === 'past') return true;
  if (VERBS.naming(focus) && clause.reflexive) return true;
  const participants = firmSlots(clause.slots).filter(({ role }) => clause.tense === 'past' || isCore(role));
  return phrasesOf(participants).some(isSomeone);
}

/** Whether a sentence holds enough of a question's words to be about the same thing. */
function covers(sentence: NearSentence, question: Question, words: readonly Wanted[], focus: string): boolean {
  const { clause, asked } = question;
  const particular = isParticular(question);
  if (sentence.score < LEAST_SCORE[particular ? 'particular' : 'general']) return false;
  if (sentence.words.trim().split(' ').length < FEWEST_WORDS) return false;
  const missing = words.filter((word) => !holds(sentence.words + sentence.context, word));
  const lacks = (key = ''): boolean => missing.some(({ keys }) => keys.includes(key));
  const shared = words.filter((word) => word.optional && !missing.includes(word));
  if (missing.some(({ optional }) => !optional)) return false;
  if (lacks(focus) && (particular || shared.length < FEWEST_SHARED)) return false;
  // Every amount is of something, which the sentence itself must tell.
  const measured = asked?.want === 'amount' && headOf(fillersOf(clause.slots, 'subject')[0]);
  if (measured && !sentence.words.includes(` ${measured} `)) return false;
  if (asked?.want === 'count') return !lacks(asked.noun);
  if (asked?.want !== 'person') return true;
  // Who does or is something is told only by a sentence that has every word.
  const identifies =
    clause.predicate.key === BE && words.some(({ optional, keys }) => !optional && !keys.includes(focus));
  if (clause.predicate.key === BE && !sentence.words.includes(` ${focus} `)) return false;
  return !particular && !identifies && words.every((word) => holds(sentence.words, word));
}

/** Whether a clause gives a role to someone else than the question does, whom the sentence tells of elsewhere. */
function castsOtherwise(stated: Clause, asked: Clause, { keys }: Outline): boolean {
  return ['subject', 'object'].some((role) => {
    const [meant, found] = [asked, stated].map(({ slots }) => fillersOf(slots, role).find(({ asks }) => !asks));
    const head = meant?.kinds[0]?.key ?? '';
    const isOther =
      found?.sort === 'noun' &&
      found.kinds.length > 0 &&
      !found.extent.split(' ').some((word) => isSameWord(keyOf(word), head));
    return isOther && keys.includes(head);
  });
}

/** Whether the sentence denies, only reports or tells of another, what the question takes for granted. */
function undermines(outline: Outline, focus: string, question: Question): boolean {
  const { clause } = question;
  const stated = readSentence(outline)
    .clauses.flatMap((each) => withEmbedded(each, isParticular(question)))
    .filter(({ predicate }) => stemOf(predicate.key) === stemOf(focus));
  return (
    outline.keys.some(
      (key, at) => key === WORD.former + focus || (WORDS.privative(key) && outline.keys[at + 1] === focus),
    ) ||
    stated.some(({ negated, standing }) => negated || !VOUCHED.includes(standing)) ||
    (stated.length > 0 && stated.every((each) => castsOtherwise(each, clause, outline)))
  );
}

/** A clause, and those that it vouches for; or `all` that it governs. */
function withEmbedded(clause: Clause, all: boolean): Clause[] {
  const inner = phrasesOf(all ? clause.slots : clause.slots.filter(({ role }) => role === 'object')).flatMap(
    ({ sort, clauses }) => (sort === 'clause' ? clauses : []),
  );
  return [clause, ...inner.filter(({ standing }) => all || standing === ASSERTED)];
}

function hasNumber({ nodes }: Outline, { first, last }: Span): boolean {
  return nodes.slice(first, last + 1).some(({ word }) => word.tag === 'NUM');
}

/** The number in a span, unless it counts something else than was asked. */
function countIn(outline: Outline, { first, last }: Span, { noun = '' }: Asked): string | undefined {
  const number = outline.nodes.slice(first, last + 1).find(({ word }) => word.tag === 'NUM');
  const counted =
    number?.word.relation === 'nummod' && number.parent?.word.tag === 'NOUN' ? outline.key(number.parent) : noun;
  const same =
    isSameWord(counted, noun) || synonymsOf(noun).includes(counted) || isA(counted, noun) || isMultiplier(counted);
  return number && same ? quantityOf(outline, number, number.index)?.text : undefined;
}

/** A span that has the question's own verb or noun, or most of its words, tells the question again. */
function repeats({ keys }: Outline, { first, last, sort }: Span, focus: string, words: readonly Wanted[]): boolean {
  const own = keys.slice(first, last + 1);
  const echoed = words.filter((word) => holds(spaced(own), word));
  return (sort === 'clause' && own.includes(focus)) || (words.length > 1 && echoed.length > MOST_ECHOED * words.length);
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
  crowd: Crowd,
): { text: string; sentence: NearSentence } | undefined {
  const { asked } = question;
  const [sentence] = nearest;
  const focus = focusOf(question);
  if (
    !asked ||
    !sentence ||
    crowd.holds(sentence.sentences) ||
    !focus ||
    !['statement', 'field'].includes(sentence.kind)
  )
    return undefined;
  if (needsRoles(question, focus) || !covers(sentence, question, words, focus)) return undefined;
  const [analysis] = shippedParser().parse([sentenceOf(sentence.sentence, tokenise(sentence.sentence))]);
  const outline = new Outline(analysis, false);
  if (undermines(outline, focus, question)) return undefined;
  const best = likeliestSpan(
    spansOf(outline, question, words),
    weights(),
    (span) =>
      fits(span, asked) && (!KEYS.numeric(focus) || hasNumber(outline, span)) && !repeats(outline, span, focus, words),
  );
  if (!best || best.confidence < LEAST_CONFIDENCE[isParticular(question) ? 'particular' : 'general']) return undefined;
  const text = asked.want === 'count' ? countIn(outline, best.span, asked) : best.span.text;
  return text ? { text, sentence } : undefined;
}
