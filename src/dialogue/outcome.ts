import type { Question } from '../questions/question.ts';
import { isSingleValued } from '../questions/single-values.ts';
import { contains } from './content.ts';
import type { Finding } from './finding.ts';
import { evidenceOf, plainReply, type Reply } from './reply.ts';
import type { Answer } from './selection.ts';
import { answerPages, conflictText, noneText, verdictText } from './wording.ts';

/** A reply, and what was found for it, if anything was. */
export interface Outcome {
  readonly reply: Reply;
  readonly found?: Finding;
}

/** More answers than this are a list, whatever the question seemed to ask. */
const MOST_VERSIONS = 5;

/** The prices of "o bolo de cenoura" and "o bolo de fubá" are no two versions of one. */
function areOfOneThing(answers: readonly Answer[]): boolean {
  const subjects = answers.flatMap(({ match }) => (match.opening && match.role !== 'subject' ? match.opening : []));
  return subjects.every((each) => contains(each, subjects[0]) || contains(subjects[0], each));
}

/** Whether sources give different answers to a question that has only one. */
export function isDisputed({ answers }: Finding, question: Question): boolean {
  const sources = new Set(answers.map(({ match }) => match.source_id));
  return sources.size > 1 && isSingleValued(question) && areOfOneThing(answers) && answers.length <= MOST_VERSIONS;
}

function answerReply(found: Finding, question: Question): Reply {
  const { answers, matches, statement } = found;
  const conflicting = isDisputed(found, question);
  const ordered = conflicting
    ? answers.toSorted((a, b) => b.match.time - a.match.time || b.match.source_id - a.match.source_id)
    : answers;
  const pages = conflicting ? [conflictText(ordered)] : answerPages(ordered);
  const evidence = evidenceOf([...ordered.map(({ match }) => match), ...matches]);
  const texts = ordered.map(({ text }) => ({ text }));
  return { kind: 'answer', answers: texts, evidence, text: pages[0], pages, sql: statement };
}

export function outcomeOf(found: Finding, question: Question): Outcome {
  const { kind, matches, statement } = found;
  if (kind === 'answer') return { reply: answerReply(found, question), found };
  const text = kind === 'none' ? noneText(question.asked) : verdictText(kind, matches);
  return { reply: plainReply(kind, text, matches, statement), found };
}
