import { type Analysis, ROOT } from '../../syntax/analysis.ts';
import { baseOf } from '../../syntax/conditions.ts';
import { Tally } from '../../training/tally.ts';
import { checkSentenceLength } from '../limits.ts';
import type { TaggedWord } from '../tagging/tagged.ts';
import { paired, percent } from './pairs.ts';

/** For each gold word, the given word that is the same one, if any: a longest common subsequence of the forms. */
function align(gold: readonly TaggedWord[], given: readonly TaggedWord[]): (number | undefined)[] {
  const [rights, others] = [gold, given].map((words) => words.map(({ form }) => form.toLowerCase()));
  if (rights.join('\n') === others.join('\n')) return [...gold.keys()];
  for (const words of [gold, given]) checkSentenceLength(words);
  const longest = Array.from({ length: gold.length + 1 }, () => new Uint16Array(given.length + 1));
  for (let row = gold.length - 1; row >= 0; row--) {
    for (let at = given.length - 1; at >= 0; at--) {
      const skipping = Math.max(longest[row + 1][at], longest[row][at + 1]);
      longest[row][at] = rights[row] === others[at] ? longest[row + 1][at + 1] + 1 : skipping;
    }
  }
  let at = 0;
  return rights.map((form, row) => {
    while (at < given.length && form !== others[at] && longest[row][at + 1] > longest[row + 1][at]) at++;
    return form === others[at] ? at++ : undefined;
  });
}

export interface TagError {
  readonly sentence: number;
  readonly form: string;
  /** `_` when the word is not among the given ones. */
  readonly given: string;
  readonly right: string;
}

export interface TagScores {
  readonly words: number;
  readonly accuracy: number;
  readonly errors: readonly TagError[];
  /** For each right tag, how often each tag was given. */
  readonly confusion: ReadonlyMap<string, ReadonlyMap<string, number>>;
}

type Sentences = readonly (readonly TaggedWord[])[];

/** Scores are over the gold words: one that was tokenised differently counts as wrong. */
export function scoreTags(gold: Sentences, given: Sentences): TagScores {
  const errors: TagError[] = [];
  const confusion = new Map<string, Tally>();
  for (const [index, [rights, others]] of paired(gold, given).entries()) {
    for (const [word, other] of align(rights, others).entries()) {
      const { form, tag: right } = rights[word];
      const tag = other === undefined ? '_' : others[other].tag;
      if (tag !== right) errors.push({ sentence: index + 1, form, given: tag, right });
      const row = confusion.get(right) ?? new Tally();
      row.add(tag);
      confusion.set(right, row);
    }
  }
  const words = gold.flat().length;
  return { words, accuracy: percent(words - errors.length, words), errors, confusion };
}

export interface AttachmentScores {
  readonly words: number;
  /** The percentages of gold words with the right head, and with the right relation too, less its subtype. */
  readonly unlabelled: number;
  readonly labelled: number;
}

export function scoreAttachments(gold: readonly Analysis[], given: readonly Analysis[]): AttachmentScores {
  let [words, heads, relations] = [0, 0, 0];
  for (const [right, other] of paired(gold, given)) {
    const same = align(right.words, other.words);
    words += right.words.length;
    for (const [index, { head, relation }] of right.words.entries()) {
      const word = other.words[same[index] ?? other.words.length];
      if (!word || word.head !== (head === ROOT ? ROOT : same[head])) continue;
      heads++;
      if (baseOf(word.relation) === baseOf(relation)) relations++;
    }
  }
  return { words, unlabelled: percent(heads, words), labelled: percent(relations, words) };
}
