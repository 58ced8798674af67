import { BE, fillersOf, type Phrase, type Slot } from '../meaning/clause.ts';
import type { Occasion } from '../meaning/facts.ts';
import { VERB } from '../meaning/named-words.ts';
import type { Outline } from '../meaning/outline.ts';
import { WORDS } from '../meaning/word-classes.ts';
import { Describer } from '../questions/descriptions.ts';
import type { Stray } from '../questions/query.ts';
import type { Asking, Question } from '../questions/question.ts';
import { phrasesOf } from '../questions/slots.ts';
import { keysOfClause, without, wordsToAccountFor } from '../questions/strays.ts';
import type { Match } from '../store/answers.ts';
import { Planner } from '../store/candidates.ts';
import { MOST_KINDS, specificKinds } from '../store/chains.ts';
import { Crowd } from '../store/trust.ts';
import type { View } from '../store/view.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { readAsking } from './asking.ts';
import { Comparing } from './comparing.ts';
import { valueQuestions } from './conflicts.ts';
import { clausesOf, conjoined } from './conjunctions.ts';
import { completed } from './ellipsis.ts';
import { Fallback } from './fallback.ts';
import { Finder, type Finding } from './finding.ts';
import { continues, type Turn, turnAfter, withReferences, withTopic } from './follow-ups.ts';
import { inherited } from './inheriting.ts';
import { stripped } from './message.ts';
import { isDisputed, type Outcome, outcomeOf } from './outcome.ts';
import { plainReply, type Reply } from './reply.ts';
import { SCALES } from './word-classes.ts';
import { SMALL_TALK } from './wording.ts';

/** A reply, with what led to it. */
export interface Answered {
  readonly reply: Reply;
  readonly analysis: Analysis | undefined;
  readonly turn: Turn | undefined;
  readonly rows: readonly Match[];
}

/** What a question is asked against. */
export interface Context {
  readonly view: View;
  readonly occasion: Occasion;
  readonly before: Turn | undefined;
}

/** A literal match that costs no more is preferred to a ranking. */
const CLOSE_MATCH = 3;

async function describerFor(outline: Outline, { view, occasion }: Context): Promise<Describer> {
  const nouns = outline.keys.filter((_, index) => outline.isContent(index) && outline.nodes[index].word.tag !== 'VERB');
  const kinds = new Map<string, string[]>();
  const { rows } = nouns.length > 0 ? await view.run(specificKinds(view, nouns)) : { rows: [] };
  for (const { general, specific } of rows.length > MOST_KINDS ? [] : rows)
    kinds.set(general, [...(kinds.get(general) ?? []), specific]);
  return new Describer(occasion, kinds);
}

/** "Aceita cartão?" need not be about the last topic, unless that is someone. */
function mayLackSubject(written: Question, resolved: Question): boolean {
  const [subject] = fillersOf(written.clause.slots, 'subject');
  if (resolved === written || subject?.text !== '') return false;
  return written.clause.predicate.key === VERB.have || fillersOf(resolved.clause.slots, 'subject')[0].sort === 'noun';
}

/** What a message may be asking in the light of the last turn, the likeliest first. */
function questionsMeant(asking: Asking, before: Turn | undefined): Question[] {
  if (asking.question === undefined) return completed(asking.fragments, before, continues(asking.outline));
  const resolved = withReferences(asking.question, before);
  const topical = continues(asking.outline) ? withTopic(resolved, before) : [];
  if (topical.length > 0) return topical;
  return mayLackSubject(asking.question, resolved) ? [resolved, asking.question] : [resolved];
}

/** The keys of a message's words, and of those that its questions took from earlier turns. */
function keysAsked({ spellings, keys }: Outline, questions: readonly Question[]): string[] {
  const given = questions.flatMap(({ clause }) => phrasesOf(clause.slots)).filter(({ asks }) => !asks);
  return [...spellings, ...keys, ...given.flatMap(({ names, kinds }) => [...names, ...kinds]).map(({ key }) => key)];
}

function isAnswerable({ clause, asked }: Question, { question: written, outline }: Asking): boolean {
  // A question word that found no role must not leave a question of yes or no.
  const lostGap = !asked && written && outline.spellings.slice(0, 2).some(WORDS.questionKind);
  const isUnresolved = ({ sort, text }: Phrase): boolean => sort === 'pronoun' && text !== '';
  return !lostGap && !phrasesOf(clause.slots).some(isUnresolved);
}

/** "Qual é o maior rio?" names no rival, and a text may well say it outright. */
function mayBeTitle({ clause, asked, options }: Question): boolean {
  const isStandard = ({ role }: Slot): boolean => role === 'than';
  const hasStandard = clause.slots.some((slot) => isStandard(slot) || slot.fillers[0].slots.some(isStandard));
  return clause.predicate.key === BE && asked !== undefined && options.length === 0 && !hasStandard;
}

async function find(
  question: Question,
  finder: Finder,
  { spellings }: Outline,
  owed: readonly Stray[],
): Promise<Finding | undefined> {
  const comparing = new Comparing(finder.planner, finder.describer, question, owed);
  if (mayBeTitle(question)) {
    const literal = await finder.find(question, owed);
    return (literal?.cost ?? Infinity) <= CLOSE_MATCH ? literal : ((await comparing.find(spellings)) ?? literal);
  }
  const compared = await comparing.find(spellings);
  const onlyCompares = question.options.length > 0 && (question.clause.comparison || spellings.some(SCALES.order));
  return compared || onlyCompares ? compared : finder.find(question, owed);
}

async function findAll(question: Question, finder: Finder, outline: Outline): Promise<Finding | undefined> {
  const { conjuncts = [], asked } = question;
  if (conjuncts.length === 0) return find(question, finder, outline, finder.owed);
  // Two totals do not tell how many are in both.
  if (asked?.want === 'count') return undefined;
  const findings: (Finding | undefined)[] = [];
  const clauses = clausesOf(question);
  for (const each of clauses) {
    const others = clauses
      .filter((other) => other !== each)
      .flatMap(({ clause }) => keysOfClause(clause, finder.describer));
    findings.push(await find(each, finder, outline, without(finder.owed, others)));
  }
  return conjoined(findings);
}

/** "O boné custa R$ 30?" gets both prices, and no plain yes, once a later text has given another. */
async function outdated({ kind, matches }: Finding, question: Question, finder: Finder): Promise<Outcome | undefined> {
  for (const open of kind === 'yes' ? valueQuestions(question) : []) {
    const found = await finder.afresh.find(open);
    const isLater = found?.answers.some(({ match }) => match.source_id > matches[0].source_id);
    if (found && isLater && isDisputed(found, open)) return outcomeOf(found, open);
  }
  return undefined;
}

async function answerWords(
  words: readonly string[],
  context: Context,
  crowd: Crowd,
  mayRespell: boolean,
): Promise<Answered> {
  const { view, before } = context;
  const asking = readAsking(words);
  const { outline } = asking;
  const questions = questionsMeant(asking, before);
  const describer = await describerFor(outline, context);
  const finder = new Finder(
    new Planner(view, crowd),
    describer,
    keysAsked(outline, questions),
    wordsToAccountFor(outline, describer),
  );
  const answered = ({ reply, found }: Outcome, question: Question | undefined): Answered => ({
    reply,
    analysis: outline.analysis,
    turn: question ? turnAfter(question, found?.answers ?? [], before) : before,
    rows: found?.matches ?? [],
  });

  for (const question of questions.filter((each) => isAnswerable(each, asking))) {
    const found = (await findAll(question, finder, outline)) ?? (await inherited(question, finder));
    if (found) return answered((await outdated(found, question, finder)) ?? outcomeOf(found, question), question);
  }

  const fallback = await Fallback.search(finder, outline, questions[0]);
  const respelled = mayRespell && fallback.respelled(words);
  const second = respelled && (await answerWords(respelled, context, crowd, false));
  if (second && second.reply.kind !== 'unknown') return second;
  return answered(await fallback.lastResort(), questions[0]);
}

/** "Quem assinou o contrato?" is about a short text, if one answers it, and not about any contrato of a book. */
async function answerInTiers(words: readonly string[], context: Context): Promise<Answered> {
  const crowd = await Crowd.of(context.view);
  const fromAll = (): Promise<Answered> => answerWords(words, context, crowd, true);
  const view = crowd.shortTexts;
  if (!view) return fromAll();
  const short = await answerWords(words, { ...context, view }, await Crowd.of(view), true);
  const named = short.analysis?.words.some(({ tag }) => tag === 'PROPN');
  if (short.reply.kind !== 'unknown' && !named) return short;
  const whole = await fromAll();
  if (short.reply.kind === 'unknown' || whole.reply.kind === 'unknown')
    return short.reply.kind === 'unknown' ? whole : short;
  // The book's Ana is another, unless the short text only loosely fits.
  const [best] = short.rows;
  const overlooked = !whole.rows.some(({ source_id }) => source_id === best?.source_id);
  return best && best.cost <= CLOSE_MATCH && overlooked ? short : whole;
}

export async function answer(message: string, context: Context): Promise<Answered> {
  const { words } = stripped(message);
  if (words.some((word) => /[\p{L}\p{N}]/u.test(word))) return answerInTiers(words, context);
  return { reply: plainReply('unknown', SMALL_TALK.nothing), analysis: undefined, turn: context.before, rows: [] };
}
