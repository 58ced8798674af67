const PLAIN = /^[ -~]*$/;

/** NFC. Sorting a run of marks is quadratic, so a joiner breaks each long one, as in Unicode's stream-safe format. */
export function composed(text: string): string {
  return text.replace(/\p{M}{30}(?=\p{M})/gu, '$&\u034f').normalize();
}

export function withoutAccents(text: string): string {
  return PLAIN.test(text) ? text : text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** The key under which words are compared: no case and no accents. */
export function fold(text: string): string {
  return withoutAccents(text).toLowerCase();
}
