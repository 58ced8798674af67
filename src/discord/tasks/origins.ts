import type { KnowledgeBase } from '../../library/knowledge-base.ts';
import type { Origin } from '../../store/holdings.ts';
import { SPOILER_FILE } from '../markup.ts';

/**
 * A source with a spoiler anywhere is covered whole. The bars may span paragraphs, and an open sentence can
 * give away a covered one through a pronoun or a heading.
 */
export function isSpoiler({ spoiler, name }: Pick<Origin, 'spoiler' | 'name'>): boolean {
  return spoiler || name.includes(SPOILER_FILE);
}

/** In the order of first citation. */
export async function originsOf(
  base: KnowledgeBase,
  cited: readonly { readonly sourceId: number }[],
): Promise<Origin[]> {
  const ids = [...new Set(cited.map(({ sourceId }) => sourceId))];
  const origins = new Map((await base.origins(ids)).map((origin) => [origin.id, origin]));
  return ids.flatMap((id) => origins.get(id) ?? []);
}

/** Tells whether what came from a source may be shown uncovered. One that has vanished meanwhile may not. */
export function openAmong(origins: readonly Origin[]): (cited: { readonly sourceId: number }) => boolean {
  const open = new Set(origins.filter((origin) => !isSpoiler(origin)).map(({ id }) => id));
  return ({ sourceId }) => open.has(sourceId);
}
