import { BLANK_PHRASE, type Clause, type Phrase, type Slot, slotOf } from '../meaning/clause.ts';
import { isA } from '../meaning/kinds.ts';
import { WORDS } from '../meaning/word-classes.ts';
import { askedOf } from '../questions/gaps.ts';
import { askingWhatIs, gapIn, type Question } from '../questions/question.ts';
import { type Answer, contentKeys } from './selection.ts';

/** What a conversation remembers of its last question. */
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
const ADVERB_ROLES: Readonly<Record<string, string>> = {
  onde: 'em',
  quando: 'time',
  como: 'manner',
  porque: 'cause',
  quanto: 'object',
};

function phraseOfAnswer({ match }: Answer): Phrase | undefined {
  if ((match.sort !== 'name' && match.sort !== 'noun') || match.amount) return undefined;
  const terms = contentKeys(match.text).map((key) => ({
    key,
    spelling: key.replace(/s$/, ''),
    exact: match.sort === 'name',
  }));
  const named = match.sort === 'name';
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

export function turnAfter(question: Question, answers: readonly Answer[], before: Turn | undefined): Turn {
  const answer = answers.length === 1 ? phraseOfAnswer(answers[0]) : undefined;
  const phrases = (test: (role: string) => boolean): Phrase[] =>
    question.clause.slots
      .filter(({ role, weak }) => !weak && test(role))
      .flatMap(({ fillers }) => fillers.flatMap((filler) => [filler, ...filler.slots.flatMap((slot) => slot.fillers)]))
      .filter(({ sort, asks }) => !asks && (sort === 'name' || sort === 'noun'));
  const [subjects, others] = [phrases((role) => role === 'subject'), phrases((role) => role !== 'subject')];
  const given = answer ? [answer] : [];
  const answerFirst = question.asked?.role === 'subject' || question.clause.predicate.key === 'ser';
  const topics = [
    ...(answerFirst && question.asked?.want !== 'place' ? [...given, ...subjects] : [...subjects, ...given]),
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
  return ending === 'a' ? 'Fem' : ending === 'o' ? 'Masc' : ending ? undefined : gender;
}

/** Puts what was talked about in the place of "ela", "esse livro" and a missing subject. */
function resolved(phrase: Phrase, role: string, turn: Turn, taken: readonly Phrase[]): Phrase {
  if (phrase.asks) return phrase;
  const free = turn.topics.filter((topic) => !taken.some(({ text }) => text === topic.text));
  if (phrase.sort === 'pronoun') {
    if (phrase.plural && phrase.text === '') return phrase;
    const fitting = free.filter((topic) => !phrase.gender || (genderOf(topic) ?? phrase.gender) === phrase.gender);
    const named = turn.topics.slice(0, turn.fresh).find((topic) => topic.sort === 'name' && fitting.includes(topic));
    return (role === 'object' ? undefined : named) ?? fitting[0] ?? free.find(({ sort }) => sort === 'name') ?? phrase;
  }
  if (phrase.determiner === 'demonstrative' && phrase.sort === 'noun') {
    const kind = phrase.kinds[0]?.key ?? '';
    const same = free.find((topic) => [...topic.kinds, ...topic.names].some(({ key }) => isA(key, kind)));
    return (
      same ??
      (isA(kind, 'obra')
        ? free.findLast(({ sort }, index) => sort === 'name' && index < 2)
        : free.find(({ sort }) => sort === 'name')) ??
      phrase
    );
  }
  const slots = phrase.slots.map((slot) => ({
    ...slot,
    fillers: slot.fillers.map((filler) => resolved(filler, slot.role, turn, taken)),
  }));
  return slots.every((slot, index) => slot.fillers.every((filler, at) => filler === phrase.slots[index].fillers[at]))
    ? phrase
    : { ...phrase, slots };
}

export function withReferences(question: Question, turn: Turn | undefined): Question {
  if (!turn) return question;
  const { clause } = question;
  const taken = clause.slots.flatMap(({ fillers }) => fillers);
  // "Tem aula?" and "Pode fumar?" speak of nobody.
  const impersonal =
    (clause.predicate.key === 'ter' && question.asked?.want !== 'count') || clause.standing !== 'asserted';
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
  const phrases = question.clause.slots
    .flatMap(({ fillers, weak }) => (weak ? [] : fillers))
    .filter(({ asks, text }) => !asks && text);
  const unspecific =
    phrases.every(({ sort, slots, clauses }) => sort === 'noun' && slots.length + clauses.length === 0) &&
    (phrases.length === 0 || question.clause.predicate.key === 'ser');
  if (!turn || !unspecific) return [];
  const before = turn.question.clause.slots
    .filter(({ fillers, weak }) => !weak && !fillers[0].asks)
    .flatMap(({ fillers }) => fillers);
  const needed = (phrase: Phrase): Phrase => ({
    ...phrase,
    kinds: phrase.kinds.map((term) => ({ ...term, exact: true })),
  });
  return [before, turn.answer ? [turn.answer] : []].flatMap((topics) =>
    topics.length > 0 ? [{ ...question, outer: [...question.outer, slotOf('de', topics.map(needed))] }] : [],
  );
}

/** A question with no verb borrows the last one's: "E Maria?", "Onde?". The likeliest completion comes first. */
export function completed(fragments: readonly Slot[], turn: Turn | undefined, continues: boolean): Question[] {
  const gap = gapIn(fragments);
  const [fragment] = fragments;
  if (!fragment) return [];
  const [phrase] = fragment.fillers;
  const standalone =
    phrase.kinds.length + phrase.names.length > 0 && (!gap || phrase.determiner === 'definite') && !fragment.role
      ? [askingWhatIs(phrase)]
      : [];
  if (!turn || (gap && standalone.length > 0)) return standalone;
  const { clause, asked } = turn.question;
  const recast = (slots: readonly Slot[]): Clause => ({ ...clause, slots: slots.filter(({ weak }) => !weak) });

  if (gap) {
    const slot = {
      ...gap.slot,
      role: gap.slot.role || (ADVERB_ROLES[gap.phrase.asks ?? ''] ?? asked?.role ?? 'object'),
    };
    const known = clause.slots
      .flatMap((each) =>
        each.fillers[0].asks
          ? turn.answer && /^(?:subject|object|a|com)$/.test(each.role)
            ? { ...each, fillers: [turn.answer] }
            : []
          : each,
      )
      .filter(({ role }) => role !== slot.role);
    return [
      {
        ...turn.question,
        clause: { ...recast([...known, slot]), comparison: undefined },
        asked: askedOf(gap.phrase, slot),
        options: [],
      },
    ];
  }
  const likeness = (slot: Slot, filler: Phrase): number =>
    filler.asks || filler.text === ''
      ? 0
      : (fragment.role && slot.role === fragment.role
          ? 4
          : fragment.role || phrase.sort === 'time'
            ? filler.sort === 'time' && phrase.sort === 'time'
              ? 4
              : -9
            : 1) +
        (filler.sort === phrase.sort ? 2 : 0) +
        (filler.kinds[0] && filler.kinds[0].key === phrase.kinds[0]?.key ? 3 : 0) +
        (slot.role === 'subject' ? 0.5 : 0);
  const elliptic = (old: Phrase): Phrase[] =>
    fragment.fillers.map((each) =>
      each.sort !== 'noun'
        ? each
        : each.kinds.length === 0
          ? { ...each, kinds: old.kinds }
          : clause.predicate.key === 'ser' && each.slots.length === 0 && old.slots[0]?.fillers[0].sort === 'name'
            ? { ...each, slots: old.slots }
            : each,
    );
  const swaps = clause.slots
    .filter(({ weak }) => !weak)
    .flatMap((slot) => {
      const [filler] = slot.fillers;
      const swap = (fillers: readonly Phrase[]): Slot[] =>
        clause.slots.map((each) => (each === slot ? { ...each, fillers } : each));
      const inner = filler.slots.map((below) => ({
        score: likeness(below, below.fillers[0]) + (fragment.role ? 0 : -0.75),
        slots: swap([
          {
            ...filler,
            slots: filler.slots.map((each) => (each === below ? { ...each, fillers: fragment.fillers } : each)),
          },
        ]),
      }));
      return [{ score: likeness(slot, filler), slots: swap(elliptic(filler)) }, ...inner];
    });
  const [best] = swaps.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const slots =
    best?.slots ??
    (fragment.role || phrase.sort === 'time'
      ? [...clause.slots, { ...fragment, role: fragment.role || 'time' }]
      : undefined);
  if (!slots) return standalone;
  // What only an earlier answer supplied was true of the one asked about then.
  const again = {
    ...turn.question,
    clause: recast(slots.filter(({ fillers }) => !turn.supplied.includes(fillers[0]))),
  };
  return continues || phrase.sort !== 'noun' ? [again] : [...standalone, again];
}
