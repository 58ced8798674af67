import { readGrammar } from '../../support/grammar-file.ts';
import { lazy } from '../../support/lazy.ts';

/** A word, a hyphen (repeated on the next line, as the spelling agreement asks), and the rest of the word. */
const BREAK =
  /[-\u00ad\u2010](?<=([\p{L}\p{M}\d-]{0,40}[\p{L}\p{M}\d]).)[ \t]*(?:\r\n?|\n)[ \t]*(-?)(?=([\p{L}\d][\p{L}\p{M}\d-]{0,40}))/gu;
const WORD = /[\p{L}\p{M}-]+/gu;

interface Rule {
  readonly keeps: boolean;
  readonly left: RegExp;
  readonly right: RegExp;
}

const rules = lazy((): Rule[] =>
  readGrammar('hyphens.txt').map(({ text }) => {
    const [action, left, right] = text.split(/\s+/);
    return { keeps: action === 'keep', left: new RegExp(`^(?:${left})$`), right: new RegExp(`^(?:${right})$`) };
  }),
);

function keyOf(word: string): string {
  return word.normalize('NFC').toLowerCase();
}

/** Which spellings of its broken words the text uses elsewhere. */
function spellingsIn(text: string): Set<string> {
  const wanted = new Set<string>();
  for (const [, left, , right] of text.matchAll(BREAK)) wanted.add(keyOf(left + right)).add(keyOf(`${left}-${right}`));
  const found = new Set<string>();
  if (wanted.size === 0) return found;
  for (const [word] of text.matchAll(WORD)) {
    const key = keyOf(word);
    if (wanted.has(key)) found.add(key);
  }
  return found;
}

function keepsHyphen(left: string, right: string, spellings: ReadonlySet<string>): boolean {
  // No word is divided next to a digit, or before a capital: COVID-19, Guiné-Bissau.
  if (/\d$/.test(left) || /^(?:\d|\p{Lu}\p{Ll})/u.test(right)) return true;
  if (/\p{Ll}$/u.test(left) ? /^\p{Lu}/u.test(right) : /\p{Lu}{2}$/u.test(left) && /^\p{Ll}/u.test(right)) return true;
  const [before, after] = [keyOf(left), keyOf(right)];
  const hyphenated = spellings.has(`${before}-${after}`);
  if (hyphenated !== spellings.has(before + after)) return hyphenated;
  return rules().find((rule) => rule.left.test(before) && rule.right.test(after))?.keeps ?? false;
}

/** Mends words that a hyphen breaks across lines, and keeps the hyphen of clitics and compounds. */
export function joinHyphens(text: string): string {
  const spellings = spellingsIn(text);
  return text
    .replace(BREAK, (match: string, left: string, repeated: string, right: string) =>
      !match.startsWith('\u00ad') && (repeated || keepsHyphen(left, right, spellings)) ? '-' : '',
    )
    .replaceAll('\u00ad', '');
}
