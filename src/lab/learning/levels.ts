import { type Inventory, stacking } from './inventory.ts';
import { dependentsOf, type Label, type Level, type SpineWord, spinesOf } from './spines.ts';

/** What the networks say of a word, indexed like the inventory. Only differences within one list have meaning. */
export interface WordScores {
  readonly tags: Float32Array;
  readonly crowns: Float32Array;
  readonly levels: Float32Array;
}

/** A spine under way, from the word outwards. */
interface Growth {
  readonly score: number;
  /** The level that `dependent` joined, as an index into the inventory; -1 for the bare word. */
  readonly level: number;
  readonly dependent: number;
  readonly before: Growth | undefined;
}

const BEAM = 6;
/** What it costs, in natural logarithms, to stack labels as the treebank never does, or to skip a rank. */
const UNSEEN = 6;
/** Two dependents that ask for one level are often a slip in rank, in a treebank where such phrases are seldom flat. */
const FLATNESS_WEIGHT = 0.5;

function bestIndices(scores: ArrayLike<number>, count: number): number[] {
  const indices = Array.from(scores, (_, index) => index);
  return indices.sort((first, second) => scores[second] - scores[first]).slice(0, count);
}

/** Chooses tags, levels and crowns for given heads. Each word is scored alone, so it is here that they come to agree. */
export class LevelChooser {
  readonly #stackings: ReadonlySet<string>;

  constructor(readonly inventory: Inventory) {
    this.#stackings = new Set(inventory.stackings);
  }

  choose(forms: readonly string[], heads: readonly number[], scores: readonly WordScores[]): SpineWord[] {
    const { inventory } = this;
    const words = forms.map((form, word) => {
      const tag = inventory.tags[bestIndices(scores[word].tags, 1)[0]];
      return { form, tag, head: heads[word], level: undefined as Level | undefined };
    });
    for (const [word, dependents] of dependentsOf(heads).entries()) {
      let growth = this.#spine(word, words[word].tag, dependents, scores);
      for (; growth.before; growth = growth.before) words[growth.dependent].level = inventory.levels[growth.level];
    }
    return spinesOf(words).map((spine, word) => {
      const [above, below] = [words[word].level?.label ?? '', spine.at(-1)?.label ?? words[word].tag];
      const fitting = inventory.crowns.map(
        (crown, index) => scores[word].crowns[index] - this.#cost(stacking('crown', above, crown, below)),
      );
      return { ...words[word], crown: inventory.crowns[bestIndices(fitting, 1)[0]] };
    });
  }

  #cost(key: string): number {
    return this.#stackings.has(key) ? 0 : UNSEEN;
  }

  /** Takes the dependents from the inside out, in the best interleaving of the two sides. */
  #spine(word: number, tag: Label, dependents: readonly number[], scores: readonly WordScores[]): Growth {
    const withChoices = (dependent: number): readonly [number, number[]] => [
      dependent,
      bestIndices(scores[dependent].levels, BEAM),
    ];
    const left = dependents.filter((other) => other < word).map(withChoices);
    const right = dependents.filter((other) => other > word).map(withChoices);
    left.reverse();
    const grown = (growths: readonly Growth[], [dependent, choices]: readonly [number, number[]]): Growth[] =>
      growths.flatMap((before) =>
        [...choices, ...(before.level < 0 ? [] : [before.level])].map((level) => {
          const score = before.score + scores[dependent].levels[level] - this.#step(tag, before.level, level);
          return { score, level, dependent, before };
        }),
      );

    // `row[taken]` holds the best spines with that many right dependents, and the left ones so far.
    const row: Growth[][] = [[{ score: 0, level: -1, dependent: word, before: undefined }]];
    for (let lefts = 0; lefts <= left.length; lefts++) {
      for (let rights = lefts === 0 ? 1 : 0; rights <= right.length; rights++) {
        const options = [
          ...(lefts > 0 ? grown(row[rights], left[lefts - 1]) : []),
          ...(rights > 0 ? grown(row[rights - 1], right[rights - 1]) : []),
        ].sort((first, second) => second.score - first.score);
        const distinct = options.filter(
          (option, at) => options.findIndex(({ level }) => level === option.level) === at,
        );
        row[rights] = distinct.slice(0, BEAM);
      }
    }
    return row[right.length][0];
  }

  /** A dependent joins the level of the one before it, or builds a higher one. */
  #step(tag: Label, from: number, to: number): number {
    if (from === to) return FLATNESS_WEIGHT * Math.min(UNSEEN, -Math.log(this.inventory.flatness[to]));
    const { rank, label, chain } = this.inventory.levels[to];
    const below = this.inventory.levels[from] ?? { rank: 0, label: tag };
    if (rank <= below.rank) return Infinity;
    return (rank > below.rank + 1 ? UNSEEN : 0) + this.#cost(stacking('spine', label, chain, below.label));
  }
}
