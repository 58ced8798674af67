import { ROOT } from './analysis.ts';
import { LIFTED, relationOf } from './lifting.ts';
import { allowsRelation, uniqueGroup } from './rules.ts';

/** Gives each arc its best label among those that the grammar allows. */
export class Labeller {
  readonly #allowed: readonly number[];
  readonly #groups: readonly (string | undefined)[];

  constructor(readonly names: readonly string[]) {
    this.#allowed = [...names.keys()].filter((label) => allowsRelation(relationOf(names[label])));
    this.#groups = names.map((name) => (name.includes(LIFTED) ? undefined : uniqueGroup(name)));
  }

  /** `scores` holds `width` scores for each word, from `start`. */
  label(heads: readonly number[], scores: Float32Array, start: number, width: number): string[] {
    const score = (word: number, label: number): number => scores[start + word * width + label];
    const best = (word: number, excluded?: string): number => {
      let found = -1;
      for (const label of this.#allowed) {
        if (excluded !== undefined && this.#groups[label] === excluded) continue;
        if (found < 0 || score(word, label) > score(word, found)) found = label;
      }
      return found;
    };
    const labels = heads.map((_, word) => best(word));
    labels.forEach((label, word) => {
      const group = this.#groups[label];
      if (group === undefined) return;
      // Of two rivals for a place that a head has only once, the one that loses less by leaving it leaves.
      const cost = (other: number): number => score(other, labels[other]) - score(other, best(other, group));
      for (let rival = 0; rival < word; rival++) {
        if (heads[rival] !== heads[word] || this.#groups[labels[rival]] !== group) continue;
        const loser = cost(rival) < cost(word) ? rival : word;
        labels[loser] = best(loser, group);
        return;
      }
    });
    return labels.map((label, word) => (heads[word] === ROOT ? 'root' : (this.names[label] ?? 'dep')));
  }
}
