const PAIRS = ['()', '«»', '“”', '[]'];

export function hasBrackets(text: string): boolean {
  return /["(«“[)»”\]]/.test(text);
}

/** Closes or drops the quotation marks and brackets that a span has cut from their partners. */
export function balanced(text: string): string {
  if (!hasBrackets(text)) return text;
  const count = (mark: string): number => (text.includes(mark) ? text.split(mark).length - 1 : 0);
  let whole = count('"') % 2 === 1 ? text.replaceAll('"', '') : text;
  for (const pair of PAIRS) {
    const unclosed = count(pair[0]) - count(pair[1]);
    if (unclosed === 1) whole += pair[1];
    else if (unclosed !== 0) whole = whole.replaceAll(pair[0], '').replaceAll(pair[1], '');
  }
  return whole;
}
