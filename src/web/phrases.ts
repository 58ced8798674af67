/** Finds the words of a fact's phrases. A fact gives characters, and so cannot tell the words of one token apart. */
import type { AttachedWord, Fact, ParsedSentence } from '../index.ts';
import type { WordRange } from '../syntax/tree.ts';
import type { ShownPhrase } from './shapes.ts';

export function phrasesOf(fact: Fact, sentence: ParsedSentence): ShownPhrase[] {
  const { words, start: origin } = sentence;
  const phrases = fact.spans.flatMap(({ role, start, end }) => {
    const first = words.findIndex(({ token }) => token.start === origin + start);
    const last = words.findLastIndex(({ token }) => token.end === origin + end);
    // A follow-up borrows phrases from the question before, and their spans fit no words here.
    if (first < 0 || last < first) return [];
    const range = refined({ start: first, end: last + 1 }, role, fact.verb, words);
    return { role, text: written(range, sentence), ...range };
  });
  // The facts of "Eva e Lia saíram" share their spans, and each keeps only its own conjunct.
  const named: Record<string, string | null> = { subject: fact.subject, object: fact.object };
  const own = phrases.filter(
    ({ role, text }) =>
      text === named[role] || !phrases.some((other) => other.role === role && other.text === named[role]),
  );
  return [...own, ...verbOf(fact.verb, words, own)].sort((first, second) => first.start - second.start);
}

/** Drops the verb of "ajudou-me" and the "de" of a subject "da professora". Any other role takes in its preposition. */
function refined({ start, end }: WordRange, role: string, verb: string, words: readonly AttachedWord[]): WordRange {
  const isPreposition = (at: number): boolean => words[at]?.relation === 'case';
  const isBare = role === 'subject' || role === 'object';
  const sharesToken = start + 1 < end && words[start].token === words[start + 1].token;
  if (sharesToken && (words[start].lemma === verb || (isBare && isPreposition(start))))
    return { start: start + 1, end };
  return { start: !isBare && isPreposition(start - 1) ? start - 1 : start, end };
}

/** As the sentence has it, but for a token that begins before the range. */
function written({ start, end }: WordRange, { words, text, start: origin }: ParsedSentence): string {
  const { token } = words[start];
  const isCut = words[start - 1]?.token === token;
  const opening = words.slice(start, end).flatMap((word) => (word.token === token ? word.form : []));
  return (isCut ? opening.join(' ') : token.text) + text.slice(token.end - origin, words[end - 1].token.end - origin);
}

/** A fact does not say where its verb is. Of the words with its lemma, it is the one nearest to all its phrases. */
function verbOf(verb: string, words: readonly AttachedWord[], phrases: readonly ShownPhrase[]): ShownPhrase[] {
  const distance = (at: number): number =>
    phrases.reduce((sum, { start, end }) => sum + Math.max(start - at, at - end + 1, 0) ** 2, 0);
  return words
    .flatMap(({ lemma, form }, at) => (lemma === verb ? { role: 'verb', text: form, start: at, end: at + 1 } : []))
    .sort((first, second) => distance(first.start) - distance(second.start))
    .slice(0, 1);
}
