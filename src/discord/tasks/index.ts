import type { KnowledgeBase } from '../../library/knowledge-base.ts';
import type { Traces } from '../../store/holdings.ts';
import { ask } from './answering.ts';
import { dropConversations } from './conversations.ts';
import { drawQuestion, drawText, exportFacts, sqlFiles } from './files.ts';
import { facts, openQuestions, preview, sources, suggestions } from './listing.ts';
import { teach, undo } from './teaching.ts';

const TEACHER_ROLE = 'teacher role';

/** All that the bot does with a database. Each task gets the base as its caller's place sees it. */
export const TASKS = {
  ask,
  facts,
  sources,
  preview,
  suggestions,
  openQuestions,
  teach,
  undo,
  drawQuestion,
  drawText,
  sqlFiles,
  exportFacts,
  warmUp: async (base: KnowledgeBase) => void (await base.conversation().ask('Quem ama Maria?')),
  scopes: (base: KnowledgeBase) => base.scopes(),
  bases: (base: KnowledgeBase, authorId: string | undefined) => base.bases(authorId),
  origins: (base: KnowledgeBase, ids: readonly number[] | undefined) => base.origins(ids),
  timeOfMessage: async (base: KnowledgeBase, key: string) => (await base.sources({ key })).at(0)?.time,
  forget: async (base: KnowledgeBase, id: number) => (await base.forget({ id })).length > 0,
  purge: (base: KnowledgeBase, traces: Traces) => base.purge(traces),
  dropConversations: async (_: KnowledgeBase, authorId: string) => dropConversations(authorId),
  noteUnanswered: (base: KnowledgeBase, { text, key }: { text: string; key: string }) => base.unanswered.add(text, key),
  teacherRole: (base: KnowledgeBase) => base.settings.get(TEACHER_ROLE),
  setTeacherRole: (base: KnowledgeBase, roleId: string | undefined) => base.settings.set(TEACHER_ROLE, roleId),
};
