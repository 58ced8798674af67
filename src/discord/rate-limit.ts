import { LRUCache } from 'lru-cache';

/** Counts each person's requests in the minute that starts with their first. */
export class RateLimit {
  readonly #counts = new LRUCache<string, number>({ max: 100_000, ttl: 60_000, noUpdateTTL: true });

  constructor(readonly limit: number) {}

  /** Counts a request, and returns by how many it is over the limit. */
  excess(personId: string): number {
    const count = (this.#counts.get(personId) ?? 0) + 1;
    this.#counts.set(personId, count);
    return Math.max(0, count - this.limit);
  }
}

export const TOO_FAST = 'Calma! São pedidos demais. Tente de novo daqui a um minuto.';
