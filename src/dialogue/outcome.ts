import type { Question } from '../questions/question.ts';
import { isSingleValued } from '../questions/single-values.ts';
import type { Finding } from './finding.ts';
import { evidenceOf, plainReply, type Reply } from './reply.ts';
import { answerPages, conflictText, noneText, verdictText } from './wording.ts';

/** A reply, and what was found for it, if anything was. */
export interface Outcome {
  readonly reply: Reply;
  readonly found?: Finding;
}

/** More answers than this are a list, whatever the question seemed to ask. */
const MOST_VERSIONS = 5;

function answerReply({ answers, matches, statement }: Finding, question: Question): Reply {
  const sources = new Set(answers.map(({ match }) => match.source_id));
  const conflicting = sources.size > 1 && isSingleValued(question) && answers.length <= MOST_VERSIONS;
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
