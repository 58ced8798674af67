import { randomUUID } from 'node:crypto';
import {
  type APIButtonComponentWithCustomId,
  type AttachmentPayload,
  type BaseMessageOptions,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { QuadrilhaError } from '../support/errors.ts';
import { LIMITS } from '../support/limits.ts';
import { inert, MESSAGE_CHARACTERS } from './markup.ts';
import type { OutgoingFile, Shown } from './protocol.ts';

type Button = APIButtonComponentWithCustomId;

/** `id` is the action's name and its arguments. */
export function button(label: string, id: readonly (string | number)[], rest: Partial<Button> = {}): Button {
  return { type: ComponentType.Button, style: ButtonStyle.Secondary, label, custom_id: id.join(' '), ...rest };
}

/** `content` is markup. With no buttons, it takes away those of the message that it replaces. */
export function saying(content: string, buttons: readonly Button[] = []): BaseMessageOptions {
  return {
    content,
    components: buttons.length > 0 ? [{ type: ComponentType.ActionRow, components: [...buttons] }] : [],
  };
}

export function sending(files: readonly OutgoingFile[]): BaseMessageOptions {
  return {
    files: files.map(({ bytes, ...about }): AttachmentPayload => ({ ...about, attachment: Buffer.from(bytes) })),
  };
}

export function apology(error: unknown): BaseMessageOptions {
  return saying(
    error instanceof QuadrilhaError
      ? inert(error.message, MESSAGE_CHARACTERS)
      : 'Algo deu errado do meu lado. Tente de novo.',
  );
}

/** The replies whose buttons still work. They are kept in memory alone. */
export class Replies {
  readonly #kept = new LRUCache<string, Shown>({
    max: LIMITS.repliesWithButtons,
    ttl: LIMITS.conversationMinutes * 60_000,
  });

  firstPage(shown: Shown): BaseMessageOptions {
    const id = randomUUID();
    if (shown.workings || shown.pages.length > 1) this.#kept.set(id, shown);
    return pageOf(id, shown, 0);
  }

  recall(id: string): Shown | undefined {
    return this.#kept.get(id);
  }
}

export function pageOf(id: string, { pages, workings }: Shown, number: number): BaseMessageOptions {
  const turning = [
    button('Anterior', ['page', id, number - 1], { disabled: number === 0 }),
    button(`Próxima (${number + 1}/${pages.length})`, ['page', id, number + 1], {
      disabled: number === pages.length - 1,
    }),
  ];
  return saying(pages[number], [
    ...(workings ? [button('Árvore', ['tree', id])] : []),
    ...(workings?.sql.text ? [button('SQL', ['sql', id])] : []),
    ...(pages.length > 1 ? turning : []),
  ]);
}
