import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Conversation, Explanation } from '../../dialogue/conversation.ts';
import type { Reply } from '../../dialogue/reply.ts';
import type { KnowledgeBase } from '../../library/knowledge-base.ts';
import { LIMITS } from '../../support/limits.ts';
import { hasSpoiler, withoutBars } from '../markup.ts';
import type { Place } from '../protocol.ts';
import { isSpoiler, originsOf } from './origins.ts';

/** A conversation, with what it may have picked up: a follow-up can repeat an earlier answer without citing it. */
interface Memory {
  readonly conversation: Conversation;
  readonly reading: { sees: readonly string[] };
  readonly sourceIds: readonly number[];
  readonly spoiler: boolean;
}

export interface Turn {
  readonly reply: Reply;
  readonly explanation: Explanation | undefined;
  /** Whether the reply, or anything that it follows up, holds a spoiler. */
  readonly spoiler: boolean;
}

/** Far more than the answers that a conversation itself keeps. */
const REMEMBERED_SOURCES = 200;

const memories = new LRUCache<string, Memory>({
  max: LIMITS.conversations,
  ttl: LIMITS.conversationMinutes * 60_000,
});

function blankMemory(base: KnowledgeBase): Memory {
  const reading: Memory['reading'] = { sees: [] };
  return { conversation: base.conversation({ sees: () => reading.sees }), reading, sourceIds: [], spoiler: false };
}

function askOf(memory: Memory, place: Place, question: string): Promise<Reply> {
  memory.reading.sees = place.sees;
  return memory.conversation.ask(withoutBars(question));
}

/** Asks in this person's conversation in this channel. It starts afresh once anything it heard may not be read here. */
export async function takeTurn(base: KnowledgeBase, place: Place, question: string): Promise<Turn> {
  const key = `${place.author.id} ${place.scope}`;
  const kept = memories.get(key);
  const stands = kept && (await base.origins(kept.sourceIds)).length === kept.sourceIds.length;
  let memory = stands ? kept : blankMemory(base);
  const reply = await askOf(memory, place, question);
  if (memory.spoiler) {
    // A question that gets the same reply with no history owes nothing to the spoiler.
    const blank = blankMemory(base);
    if (isDeepStrictEqual(reply, await askOf(blank, place, question))) memory = blank;
  }
  const origins = await originsOf(base, reply.evidence);
  const spoiler =
    memory.spoiler ||
    hasSpoiler(question) ||
    origins.some(isSpoiler) ||
    reply.evidence.some((evidence) => evidence.spoiler);
  const heard = reply.answers.length > 0 ? origins.slice(0, REMEMBERED_SOURCES / 20).map(({ id }) => id) : [];
  const sourceIds = [...new Set([...heard, ...memory.sourceIds])].slice(0, REMEMBERED_SOURCES);
  memories.set(key, { ...memory, sourceIds, spoiler });
  return { reply, explanation: memory.conversation.explain(), spoiler };
}

export function dropConversations(authorId: string): void {
  for (const key of [...memories.keys()]) if (key.startsWith(`${authorId} `)) memories.delete(key);
}
