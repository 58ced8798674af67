import type { Passage } from '../documents/passage.ts';
import type { Occasion, SentenceFacts } from '../meaning/facts.ts';
import { runInOrder } from './pool.ts';

/** The facts of a text, a part at a time. */
export function derive(text: string, occasion: Occasion): AsyncGenerator<readonly SentenceFacts[]> {
  async function* parts(): AsyncGenerator<{ passages: Passage[]; occasion: Occasion }> {
    const { passagesOf } = await import('../documents/passages.ts');
    for (const passages of passagesOf(text)) yield { passages, occasion };
  }
  return runInOrder('read', parts());
}
