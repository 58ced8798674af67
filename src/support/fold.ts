const PLAIN = /^[ -~]*$/;

export function withoutAccents(text: string): string {
  return PLAIN.test(text) ? text : text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
}

/** The key under which words are compared: no case and no accents. */
export function fold(text: string): string {
  return withoutAccents(text).toLowerCase();
}
