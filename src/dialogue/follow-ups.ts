import { ASSERTED, BE, BLANK_PHRASE, type Phrase, type Slot, slotOf } from '../meaning/clause.ts';
import { isA } from '../meaning/kinds.ts';
import { OF, VERB, WORD } from '../meaning/named-words.ts';
import type { Outline } from '../meaning/outline.ts';
import { WORDS } from '../meaning/word-classes.ts';
import type { Question } from '../questions/question.ts';
import { firmSlots, headOf, phrasesOf } from '../questions/slots.ts';
import { contentKeys } from './content.ts';
import type { Answer } from './selection.ts';
import { CHAT } from './word-classes.ts';

/** What a conversation remembers of its last question or statement. */
export interface Turn {
  readonly question: Question;
  readonly answer: Phrase | undefined;
  /** The phrases that answers, and not the person, put into the question. */
  readonly supplied: readonly Phrase[];
  /** What has been talked about, the latest first. */
  readonly topics: readonly Phrase[];
  /** How many of them are this turn's. */
  readonly fresh: number;
}

const REMEMBERED_TOPICS = 6;

/** Whether a message opens as a follow-up: "E Maria?". */
export function continues({ spellings }: Outline): boolean {
  return spellings[0] === WORD.and;
}

function phraseOfAnswer({ match }: Answer): Phrase | undefined {
  if ((match.sort !== 'name' && match.sort !== 'noun') || match.amount) return undefined;
  const named = match.sort === 'name';
  const terms = contentKeys(match.text).map((key) => ({ key, spelling: key.replace(/s$/, ''), exact: named }));
  const words = named
    ? { names: terms.filter(({ key }, index) => index > 0 || !WORDS.title(key)) }
    : { kinds: terms.slice(0, 1) };
  return {
    ...BLANK_PHRASE,
    ...words,
    sort: match.sort,
    text: match.text,
    gender: match.gender || undefined,
    determiner: named ? 'bare' : 'definite',
  };
}

/** The things that some slots speak of, and those that their complements do. */
function topicsIn(slots: readonly Slot[]): Phrase[] {
  return phrasesOf(firmSlots(slots))
    .flatMap((filler) => [filler, ...phrasesOf(filler.slots)])
    .filter(({ sort, asks }) => !asks && (sort === 'name' || sort === 'noun'));
}

export function turnAfter(question: Question, answers: readonly Answer[], before: Turn | undefined): Turn {
  const answer = answers.length === 1 ? phraseOfAnswer(answers[0]) : undefined;
  const { clause, asked } = question;
  const subjects = topicsIn(clause.slots.filter(({ role }) => role === 'subject'));
  const others = topicsIn(clause.slots.filter(({ role }) => role !== 'subject'));
  const given = answer ? [answer] : [];
  const answerLeads = (asked?.role === 'subject' || clause.predicate.key === BE) && asked?.want !== 'place';
  const topics = [
    ...(answerLeads ? [...given, ...subjects] : [...subjects, ...given]),
    ...others,
    ...(before?.topics ?? []),
  ];
  return {
    question,
    answer,
    fresh: given.length + subjects.length + others.length,
    supplied: [...given, ...(before?.supplied ?? [])].slice(0, REMEMBERED_TOPICS),
    topics: [...new Set(topics)].slice(0, REMEMBERED_TOPICS),
  };
}

function genderOf({ gender, names, determiner }: Phrase): string | undefined {
  const ending = determiner === 'bare' ? names[0]?.key.at(-1) : undefined;
  return ending ? CHAT.genderOfEnding(ending) : gender;
}

const isName = ({ sort }: Phrase): boolean => sort === 'name';

/** A pronoun that is no object prefers someone named in the last turn. */
export function fittingTopic(
  { gender }: Phrase,
  role: string,
  free: readonly Phrase[],
  turn: Turn,
): Phrase | undefined {
  const fitting = free.filter((topic) => !gender || (genderOf(topic) ?? gender) === gender);
  const names = turn.topics.slice(0, turn.fresh).filter((topic) => isName(topic) && fitting.includes(topic));
  // The tagger only guesses a name's gender. A club has an article, and a person less often.
  const likely = names.filter((name) => (genderOf(name) ?? name.gender ?? gender) === gender);
  const named = likely.find(({ determiner }) => determiner === 'bare') ?? likely[0] ?? names[0];
  return (role === 'object' ? undefined : named) ?? fitting[0];
}

/** What "esse livro" points at. Of two names, a work is the second: the first is its author. */
function pointedAt(kind: string, free: readonly Phrase[]): Phrase | undefined {
  const same = free.find(({ kinds, names }) => [...kinds, ...names].some(({ key }) => isA(key, kind)));
  return same ?? (isA(kind, WORD.work) ? free.slice(0, 2).findLast(isName) : free.find(isName));
}

/** Puts what was talked about in the place of "ela", "esse livro" and a missing subject. */
function resolved(phrase: Phrase, role: string, turn: Turn, taken: readonly Phrase[]): Phrase {
  if (phrase.asks) return phrase;
  const free = turn.topics.filter((topic) => !taken.some(({ text }) => text === topic.text));
  if (phrase.sort === 'pronoun') {
    const peopleAtLarge = phrase.plural && phrase.text === '';
    return peopleAtLarge ? phrase : (fittingTopic(phrase, role, free, turn) ?? free.find(isName) ?? phrase);
  }
  if (phrase.determiner === 'demonstrative' && phrase.sort === 'noun') return pointedAt(headOf(phrase), free) ?? phrase;
  const slots = phrase.slots.map((slot) => ({
    ...slot,
    fillers: slot.fillers.map((filler) => resolved(filler, slot.role, turn, taken)),
  }));
  // A phrase is known in its relative clauses by its identity, which is kept if nothing in it changed.
  const before = phrasesOf(phrase.slots);
  return phrasesOf(slots).every((filler, index) => filler === before[index]) ? phrase : { ...phrase, slots };
}

export function withReferences(question: Question, turn: Turn | undefined): Question {
  if (!turn) return question;
  const { clause } = question;
  const taken = phrasesOf(clause.slots);
  // "Tem aula?" and "Pode fumar?" speak of nobody.
  const impersonal =
    (clause.predicate.key === VERB.have && question.asked?.want !== 'count') || clause.standing !== ASSERTED;
  const slots = clause.slots.map((slot) => ({
    ...slot,
    fillers: slot.fillers.map((filler) =>
      impersonal && slot.role === 'subject' && filler.text === '' ? filler : resolved(filler, slot.role, turn, taken),
    ),
  }));
  return { ...question, clause: { ...question.clause, slots } };
}

/** "E quem organiza?", "E qual o prazo?": a question that names nothing is about the last one's topic. */
export function withTopic(question: Question, turn: Turn | undefined): Question[] {
  const { slots, predicate } = question.clause;
  const phrases = phrasesOf(firmSlots(slots)).filter(({ asks, text }) => !asks && text);
  const isBareNoun = ({ sort, slots, clauses }: Phrase): boolean =>
    sort === 'noun' && slots.length + clauses.length === 0;
  const unspecific = phrases.length === 0 || (predicate.key === BE && phrases.every(isBareNoun));
  if (!turn || !unspecific) return [];
  const before = phrasesOf(firmSlots(turn.question.clause.slots).filter(({ fillers }) => !fillers[0].asks));
  const needed = (phrase: Phrase): Phrase => ({
    ...phrase,
    kinds: phrase.kinds.map((term) => ({ ...term, exact: true })),
  });
  return [before, turn.answer ? [turn.answer] : []].flatMap((topics) =>
    topics.length > 0 ? [{ ...question, outer: [...question.outer, slotOf(OF, topics.map(needed))] }] : [],
  );
}
