/** Words are indexed by their first letters, which finds their relatives too. The queries then check them in full. */
const STEM = 5;
const DIGITS = 64;

export function stemOf(key: string): string {
  return key.slice(0, /^\d/.test(key) ? DIGITS : STEM).replace(/[^\p{L}\p{N}]/gu, '');
}
