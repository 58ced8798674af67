import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { evidenceHeading } from '../dialogue/wording.ts';
import { type Conversation, type KnowledgeBase, LIMITS } from '../index.ts';
import type { Said, Stages } from './shapes.ts';
import { analyse, stagesOf } from './stages.ts';

export interface Message {
  readonly text: string;
  readonly conversation: string | undefined;
  readonly explain: boolean;
}

/** The conversations of a server. Past the limit, the one that has been silent longest is dropped. */
export class Conversations {
  readonly #base: KnowledgeBase;
  readonly #byId = new LRUCache<string, Conversation>({ max: LIMITS.conversations });

  constructor(base: KnowledgeBase) {
    this.#base = base;
  }

  async say({ text, conversation: wanted, explain }: Message): Promise<Said> {
    const id = wanted !== undefined && this.#byId.has(wanted) ? wanted : randomUUID();
    const conversation = this.#byId.get(id) ?? this.#base.conversation();
    this.#byId.set(id, conversation);
    let changed = false;
    // "Eu já sabia disso" is `learned` too, but only a text that is new is read, and so reports progress.
    const onProgress = (): void => {
      changed = true;
    };
    const reply = await conversation.say(text, { onProgress });
    changed ||= reply.kind === 'corrected';
    const explanation = conversation.explain();
    let stages: Stages | undefined;
    if (explain) stages = explanation ? stagesOf(explanation) : await analyse(text);
    return { conversation: id, reply, changed, evidenceHeading: evidenceHeading(reply.kind), stages };
  }
}
