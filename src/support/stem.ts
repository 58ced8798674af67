/** Words are indexed by their first letters, which finds their relatives too. The queries then check them in full. */
export const STEM = 5;
/** Numbers and compound predicates have no relatives. */
const WHOLE = 64;

export function stemOf(key: string): string {
  return key.slice(0, /^\d|_/.test(key) ? WHOLE : STEM).replace(/[^\p{L}\p{N}]/gu, '');
}
