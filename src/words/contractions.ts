import { withoutAccents } from '../support/fold.ts';
import { readGrammar, sectionItems } from '../support/grammar-file.ts';
import { lazy } from '../support/lazy.ts';
import type { Token } from './types.ts';

/** The syntactic words of a token. `otherwise` is the less likely reading of an ambiguous one. */
export interface Split {
  readonly forms: readonly string[];
  readonly otherwise?: readonly string[];
}

const entries = lazy(() =>
  readGrammar('contractions.txt').map(({ text, section }) => {
    const [written, ...words] = text.split(/\s+/);
    return [written, { words, section }] as const;
  }),
);
const contractions = lazy(() => new Map(entries().filter(([, { section }]) => section !== 'whole after')));
const wholeAfter = lazy(() => new Map(entries().filter(([, { section }]) => section === 'whole after')));

const clitics = lazy(() => {
  const lines = readGrammar('clitics.txt');
  const table = (section: string): Map<string, string[]> =>
    new Map(
      lines
        .filter((line) => line.section === section)
        .map(({ text }) => text.split(/\s+/))
        .map(([written, ...words]) => [written, words.length > 0 ? words : [written]]),
    );
  const endings = sectionItems(lines, 'mesoclitic endings');
  return {
    pronouns: table('pronouns'),
    adverbs: new Set(sectionItems(lines, 'adverbs before clitics')),
    eliding: new Set(sectionItems(lines, 'eliding')),
    verbs: table('elided verbs'),
    elided: [...table('elided endings')],
    endings: new Set([...endings, ...endings.map(withoutAccents)]),
  };
});

/** Gives lower-case words the case of the token that they came from. */
export function casedLike(written: string, words: readonly string[]): string[] {
  if (written.length > 1 && written === written.toUpperCase()) return words.map((word) => word.toUpperCase());
  if (written[0] === written[0].toLowerCase()) return [...words];
  return [words[0][0].toUpperCase() + words[0].slice(1), ...words.slice(1)];
}

/** `unaccented` says that the token's sentence has no accents, so that `a` may stand for `à`. */
export function splitToken(written: string, unaccented: boolean): Split {
  const lower = written.toLowerCase();
  const whole = [written];
  const contraction = contractions().get(lower);
  if (!contraction) {
    const words = lower.includes('-') && !/\p{Ll}-\p{Lu}/u.test(written) ? splitClitics(lower) : undefined;
    return { forms: words ? casedLike(written, words) : whole };
  }
  const { words, section } = contraction;
  const split = casedLike(written, words);
  const [forms, otherwise] = section.startsWith('seldom') ? [whole, split] : [split, whole];
  const ambiguous = section.endsWith('unaccented') ? unaccented : section === 'usually' || section === 'seldom';
  return ambiguous ? { forms, otherwise } : { forms };
}

function subjectBefore(tokens: readonly Token[], at: number): string {
  const { pronouns, adverbs } = clitics();
  const before = tokens.slice(0, at).map(({ text }) => text.toLowerCase());
  return before.findLast((word) => !pronouns.has(word) && !adverbs.has(word)) ?? '';
}

/** Whether an ambiguous token takes its less likely reading, where the sentence settles that without the model. */
export function ruledOtherwise(tokens: readonly Token[], at: number): boolean | undefined {
  const lower = tokens[at].text.toLowerCase();
  const subjects = wholeAfter().get(lower)?.words;
  if (subjects?.includes(subjectBefore(tokens, at))) return true;
  if (contractions().get(lower)?.section !== 'seldom when unaccented') return undefined;
  const careful = /^\p{Lu}/u.test(tokens[0].text) && /^[.?!]$/.test(tokens[tokens.length - 1].text);
  return careful ? false : undefined;
}

const MOST_CLITICS = 4;

/** The verb comes back as it is written alone: `vendê-la` is vender + a, and `lê-lo-á` is lerá + o. */
function splitClitics(token: string): string[] | undefined {
  const { pronouns, eliding, endings } = clitics();
  const parts = token.split('-');
  const last = parts[parts.length - 1];
  const infixed = parts.length > 2 && endings.has(last) && (!pronouns.has(last) || parts[0].endsWith('r'));
  const ending = infixed ? (parts.pop() ?? '') : '';
  let first = parts.length;
  while (first > 1 && pronouns.has(parts[first - 1])) first--;
  const host = parts.slice(0, first).join('-');
  if (first === parts.length || parts.length - first > MOST_CLITICS || !/\p{L}$/u.test(host)) return undefined;
  const verb = eliding.has(parts[first]) ? restore(host, infixed) : host;
  return [verb + ending, ...parts.slice(first).flatMap((part) => pronouns.get(part) ?? [])];
}

function restore(host: string, infixed: boolean): string {
  const { verbs, elided } = clitics();
  const whole = infixed ? undefined : verbs.get(host);
  const [ending, [full]] = elided.find(([candidate]) => host.endsWith(candidate)) ?? ['', ['']];
  return whole?.[0] ?? host.slice(0, host.length - ending.length) + full;
}

const contracted = lazy(() => {
  const standard = [...contractions()].filter(
    ([, { section }]) => section !== 'informal' && section !== 'seldom when unaccented',
  );
  return new Map(standard.reverse().map(([written, { words }]) => [words.join(' '), written]));
});

/** The one word that two make in careful writing, if they do: de + o is "do". */
export function contractionOf(first: string, second: string): string | undefined {
  return contracted().get(`${first} ${second}`);
}

/** Puts a preposition, which may have several words, before a phrase. */
export function withPreposition(preposition: string, phrase: string): string {
  const words = `${preposition} ${phrase}`.trim().split(' ');
  const count = preposition.split(' ').length;
  for (let at = Math.min(count, words.length - 1) - 1; at >= 0 && preposition; at--) {
    const contraction = contractionOf(words[at], words[at + 1]);
    if (contraction) words.splice(at, 2, contraction);
  }
  return words.join(' ');
}
