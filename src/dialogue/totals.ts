/** When the matches of "quantos" and "quanto" are added up. */
import { keyOf } from '../meaning/lexicon.ts';
import type { Asked } from '../questions/gaps.ts';
import { KEYS } from '../questions/word-classes.ts';
import type { Match } from '../store/answers.ts';
import { eventOf } from './selection.ts';

/** Amounts of one state ("tem 3", "tem 5") contradict each other; amounts of several deeds add up. */
function areSeveralDeeds(matches: readonly Match[]): boolean {
  const differ = new Set(matches.map(({ telling, value }) => `${telling} ${value}`)).size > 1;
  return (
    differ && matches.every(({ tense, unit, kind }) => tense === 'past' && unit === matches[0].unit && kind === 'verb')
  );
}

function areConjuncts(matches: readonly Match[]): boolean {
  return matches.length > 1 && new Set(matches.map(eventOf)).size === 1;
}

/** Things are counted unasked; money and measures are summed only if one of the question's `words` says so. */
export function addsUp(matches: readonly Match[], { want }: Asked, words: readonly string[]): boolean {
  if (want !== 'count' && want !== 'amount') return false;
  const numbered = matches.filter(({ value }) => value !== null);
  const approximate = numbered.some(({ amount }) => /^\p{L}+ /u.test(amount ?? ''));
  if (approximate) return false;
  const separate = areConjuncts(matches) || areSeveralDeeds(matches);
  return want === 'count' ? separate || numbered.length === 0 : separate && words.some(KEYS.total);
}

/** "Alguém" and "uns livros" leave the total unknown. */
export function isUncounted({ value, sort, text }: Match): boolean {
  if (value !== null) return false;
  const [first, second = first] = text.split(' ');
  if ([first, second].some((word) => KEYS.vague(keyOf(word)))) return true;
  const noun = KEYS.article(first) ? second : first;
  return sort === 'anyone' || (sort === 'noun' && noun.endsWith('s'));
}
