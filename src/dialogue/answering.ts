import { BE, fillersOf, type Phrase } from '../meaning/clause.ts';
import type { Occasion } from '../meaning/facts.ts';
import { WORDS } from '../meaning/word-classes.ts';
import { Describer } from '../questions/descriptions.ts';
import { type Asking, optionsStart, type Question, readQuestion } from '../questions/question.ts';
import { specificKinds } from '../store/answers.ts';
import type { View } from '../store/view.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { shippedParser } from '../syntax/parser.ts';
import { sentenceOf } from '../words/sentences.ts';
import { Comparing } from './comparing.ts';
import { isSingleValued } from './conflicts.ts';
import { Fallback } from './fallback.ts';
import { Finder, type Finding } from './finding.ts';
import { completed, type Turn, turnAfter, withReferences, withTopic } from './follow-ups.ts';
import { questionTokens, stripped } from './message.ts';
import { evidenceOf, plainReply, type Reply } from './reply.ts';
import { answerPages, conflictText, retold, SMALL_TALK } from './wording.ts';

/** A reply, with what led to it. */
export interface Answered {
  readonly reply: Reply;
  readonly analysis: Analysis | undefined;
  readonly turn: Turn | undefined;
  readonly rows: readonly object[];
}

function analyse(words: readonly string[]): Analysis {
  const { text, tokens } = questionTokens(words);
  return shippedParser().parse([sentenceOf(text, tokens)])[0];
}

export function readAsking(words: readonly string[]): Asking {
  const start = optionsStart(words);
  if (start === undefined) return readQuestion(analyse(words), []);
  const choices = words
    .slice(start + 1)
    .join(' ')
    .split(/ (?:ou|,) /)
    .map((choice) => analyse(choice.split(' ')));
  return readQuestion(analyse(words.slice(0, start)), choices);
}

async function describerFor(view: View, occasion: Occasion, { outline }: Asking): Promise<Describer> {
  const nouns = outline.keys.filter((_, index) => outline.isContent(index) && outline.nodes[index].word.tag !== 'VERB');
  const kinds = new Map<string, string[]>();
  const { rows } = nouns.length > 0 ? await view.run(specificKinds(view, nouns)) : { rows: [] };
  for (const { general, specific } of rows) kinds.set(general, [...(kinds.get(general) ?? []), specific]);
  return new Describer(occasion, kinds);
}

/** "Aceita cartão?" need not be about the last topic, unless that is someone. */
function lacksSubject(written: Question, resolved: Question): boolean {
  const [subject] = fillersOf(written.clause.slots, 'subject');
  return subject?.text === '' && fillersOf(resolved.clause.slots, 'subject')[0].sort === 'noun';
}

const unresolved = ({ sort, text }: Phrase): boolean => sort === 'pronoun' && text !== '';

export async function answer(
  message: string,
  view: View,
  occasion: Occasion,
  before: Turn | undefined,
): Promise<Answered> {
  const { words } = stripped(message);
  if (!words.some((word) => /[\p{L}\p{N}]/u.test(word)))
    return { reply: plainReply('unknown', SMALL_TALK.nothing), analysis: undefined, turn: before, rows: [] };
  return answerWords(words, view, occasion, before, true);
}

async function answerWords(
  words: readonly string[],
  view: View,
  occasion: Occasion,
  before: Turn | undefined,
  mayRespell: boolean,
): Promise<Answered> {
  const asking = readAsking(words);
  const { outline } = asking;
  const describer = await describerFor(view, occasion, asking);
  const own = asking.question && withReferences(asking.question, before);
  const continues = outline.spellings[0] === 'e';
  const topical = own ? withTopic(own, before) : [];
  const questions =
    asking.question === undefined
      ? completed(asking.fragments, before, continues)
      : own && continues && topical.length > 0
        ? topical
        : own
          ? [own, ...(own !== asking.question && lacksSubject(asking.question, own) ? [asking.question] : [])]
          : [];
  const borrowed = questions.flatMap(({ clause }) =>
    clause.slots.flatMap(({ fillers }) =>
      fillers.flatMap(({ names, kinds, asks }) => (asks ? [] : [...names, ...kinds].map(({ key }) => key))),
    ),
  );
  const finder = new Finder(view, describer, [...outline.spellings, ...outline.keys, ...borrowed]);
  const done = (reply: Reply, question: Question | undefined, found?: Finding): Answered => ({
    reply,
    analysis: outline.analysis,
    turn: question ? turnAfter(question, found?.answers ?? [], before) : before,
    rows: found?.matches ?? [],
  });

  for (const question of questions) {
    // A question word that found no role must not leave a question of yes or no.
    const misread =
      !question.asked &&
      asking.question &&
      WORDS.questionKind(outline.spellings.slice(0, 2).find(WORDS.questionKind) ?? '');
    if (misread || question.clause.slots.some(({ fillers }) => fillers.some(unresolved))) continue;
    const compares =
      question.clause.predicate.key !== BE ||
      question.options.length > 0 ||
      question.clause.slots.some(
        ({ role, fillers }) => role === 'than' || fillers[0].slots.some((slot) => slot.role === 'than'),
      ) ||
      !question.asked;
    const compare = (): Promise<Finding | undefined> =>
      new Comparing(view, describer, question).find(outline.spellings);
    const compared = compares ? await compare() : undefined;
    const literal =
      compared || (question.clause.comparison && question.options.length > 0) ? undefined : await finder.find(question);
    const found = compared ?? ((literal?.cost ?? Infinity) > 3 && !compares ? await compare() : undefined) ?? literal;
    if (found) return done(replyOf(found, question), question, found);
  }

  const [question] = questions;
  const fallback = new Fallback(view, describer, outline, question, finder);
  const respelled = mayRespell ? await fallback.respelled(words) : undefined;
  const second = respelled && (await answerWords(respelled, view, occasion, before, false));
  if (second && second.reply.kind !== 'unknown') return second;
  const last = await fallback.lastResort();
  return 'matches' in last && question ? done(replyOf(last, question), question, last) : done(last as Reply, question);
}

function replyOf({ kind, answers, matches, statement }: Finding, question: Question): Reply {
  if (kind !== 'answer') {
    const nobody = question.asked?.want === 'person' ? 'Ninguém.' : question.asked?.noun ? 'Nenhum.' : 'Nada.';
    const word = kind === 'yes' ? 'Sim.' : kind === 'no' ? 'Não.' : nobody;
    const disputed =
      kind !== 'none' && matches.some(({ negated }) => negated !== matches[0].negated)
        ? ' Mas um texto mais antigo diz o contrário.'
        : '';
    const telling = kind === 'none' || matches[0].measure ? undefined : retold(matches[0]);
    return plainReply(kind, `${word}${telling ? ` ${telling}` : ''}${disputed}`, matches, statement);
  }
  const sources = new Set(answers.map(({ match }) => match.source_id));
  const conflicting = sources.size > 1 && isSingleValued(question) && answers.length <= 5;
  const ordered = conflicting
    ? answers.toSorted((a, b) => b.match.time - a.match.time || b.match.source_id - a.match.source_id)
    : answers;
  const pages = conflicting ? [conflictText(ordered)] : answerPages(ordered);
  const evidence = evidenceOf([...ordered.map(({ match }) => match), ...matches]);
  return { kind, answers: ordered.map(({ text }) => ({ text })), evidence, text: pages[0], pages, sql: statement };
}
