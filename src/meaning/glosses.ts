/** A text's sentences as they are meant, where that is not quite how they are written. Offsets stay the text's. */
import { lazy } from '../support/lazy.ts';
import { type Sentence, splitSentences } from '../words/sentences.ts';
import type { Token } from '../words/types.ts';
import { pattern, sectionOf } from './lexicon.ts';

/** In tokens. */
const LONGEST_GLOSS = 12;
const CAREFUL = /^\p{Lu}.*[.;:]$/su;
const glossedPronoun = pattern('glossed pronoun');
const provisionLabel = pattern('provision label');

const spellings = lazy(
  () =>
    new Map(
      sectionOf('chat', 'spellings in statements').flatMap((line) => {
        const [full, ...typed] = line.split(/:?\s+/);
        return typed.map((form) => [form, full] as const);
      }),
    ),
);

/** "Ela [Marta] saiu" and "[Marta] saiu" are read as "Marta saiu". */
function withGlosses(tokens: readonly Token[]): readonly Token[] {
  const dropped = new Set<number>();
  tokens.forEach(({ text }, open) => {
    if (text !== '[' || (open > 0 && !glossedPronoun().test(tokens[open - 1].text))) return;
    const inside = tokens.slice(open + 1, open + 2 + LONGEST_GLOSS).findIndex((token) => token.text === ']');
    const close = open + 1 + inside;
    const opensClause = open > 0 || /^\p{Ll}/u.test(tokens[close + 1]?.text ?? '');
    if (inside > 0 && opensClause && /^\p{L}/u.test(tokens[open + 1].text))
      dropped
        .add(open - 1)
        .add(open)
        .add(close);
  });
  return tokens.filter((_, index) => !dropped.has(index));
}

export function sentencesMeant(text: string): Sentence[] {
  return splitSentences(text).map((sentence) => {
    // In careful writing, "n" is a letter.
    const meant = ({ text }: Token): string | undefined =>
      text.length > 1 || !CAREFUL.test(sentence.text) ? spellings().get(text) : undefined;
    const label = provisionLabel().exec(sentence.text)?.[0].length ?? 0;
    if (label === 0 && !sentence.text.includes('[') && !sentence.tokens.some(({ text }) => spellings().has(text)))
      return sentence;
    const tokens = withGlosses(sentence.tokens.filter(({ start }) => start >= sentence.start + label)).map((token) => ({
      ...token,
      text: meant(token) ?? token.text,
    }));
    return { ...sentence, tokens };
  });
}
