import type { AttachedWord } from '../syntax/analysis.ts';
import { mapped } from './lists.ts';

export type Arc = Pick<AttachedWord, 'head' | 'relation'> & { readonly tag?: string };

/** Where a word should hang, if not where it does. `first` is the first word of its phrase. */
export type Rule = (arcs: Arcs, index: number, first: number) => Arc | undefined;

export const isNominal = ({ tag }: AttachedWord): boolean => tag === 'NOUN' || tag === 'PROPN';

/** For each word, the first or the last word under it, punctuation aside. */
export function edgesOf(words: readonly AttachedWord[], side: 'first' | 'last'): number[] {
  const edges = mapped(words, (_, index) => index);
  const step = side === 'first' ? 1 : -1;
  for (let index = step > 0 ? 0 : words.length - 1; index >= 0 && index < words.length; index += step) {
    if (words[index].tag === 'PUNCT') continue;
    for (let above = words[index].head; above >= 0; above = words[above].head) {
      if ((edges[above] - index) * step > 0) edges[above] = index;
      // A word further out has already been this way.
      else if (words[above].tag !== 'PUNCT') break;
    }
  }
  return edges;
}

/** A sentence's attachments while they are being mended. */
export class Arcs {
  readonly words: AttachedWord[];
  /** Made on first use, which many sentences never come to. */
  #dependents: number[][] | undefined;

  constructor(words: readonly AttachedWord[]) {
    this.words = mapped(words, (word) => word);
  }

  /** In word order. */
  dependentsOf(head: number): readonly number[] {
    if (!this.#dependents) {
      const dependents = mapped(this.words, (): number[] => []);
      this.words.forEach((word, index) => {
        if (word.head >= 0) dependents[word.head].push(index);
      });
      this.#dependents = dependents;
    }
    return this.#dependents[head] ?? [];
  }

  dependentsBy(head: number, relation: string): number[] {
    return this.dependentsOf(head).filter((index) => this.words[index].relation === relation);
  }

  has(head: number, relation: string): boolean {
    return this.dependentsBy(head, relation).length > 0;
  }

  depthOf(index: number): number {
    let depth = 0;
    for (let above = this.words[index].head; above >= 0; above = this.words[above].head) depth++;
    return depth;
  }

  dominates(ancestor: number, index: number): boolean {
    let at = index;
    while (at >= 0 && at !== ancestor) at = this.words[at].head;
    return at === ancestor;
  }

  move(index: number, { head, relation, tag }: Arc): void {
    const old = this.words[index];
    const { form, token, lemma, features } = old;
    this.words[index] = { form, token, lemma, tag: tag ?? old.tag, features, head, relation };
    const left = this.#dependents?.[old.head];
    left?.splice(left.indexOf(index), 1);
    const joined = this.#dependents?.[head];
    joined?.splice(joined.findLastIndex((other) => other < index) + 1, 0, index);
  }
}
