import { Tally } from '../../training/tally.ts';
import { type Chain, type Label, type Level, type SpineWord, spinesOf } from './spines.ts';

/** What a treebank model chooses among, and what it saw side by side. Stored in the model file. */
export interface Inventory {
  /** The network's classes are the tags and then the crowns; its arc labels are the levels. */
  readonly tags: readonly Label[];
  readonly crowns: readonly Chain[];
  readonly levels: readonly Level[];
  /** Every `stacking` in the treebank. */
  readonly stackings: readonly string[];
  /** For each level: of the dependents that join a phrase with its label, the share that are not the first to. */
  readonly flatness: readonly number[];
  /** Whether the first word of a contraction is written `em_`. */
  readonly marksContractions: boolean;
}

/** Keeps training quick, and the label matrix within what the kernel multiplies. */
const MOST_CHOICES = 600;

/** Says that `chain` stands between a phrase (or nothing, at the root) and a level or tag below it. */
export function stacking(place: 'spine' | 'crown', above: Label, chain: Chain, below: Label): string {
  return `${place}\n${above}\n${chain}\n${below}`;
}

export function levelKey({ rank, label, chain }: Level): string {
  return JSON.stringify({ rank, label, chain });
}

export function inventoryOf(sentences: readonly (readonly SpineWord[])[]): Inventory {
  const [tags, crowns, levels, phrases, joinings] = Array.from({ length: 5 }, () => new Tally());
  const stackings = new Set<string>();
  for (const words of sentences) {
    for (const [word, spine] of spinesOf(words).entries()) {
      const { tag, crown, level } = words[word];
      tags.add(tag);
      crowns.add(crown);
      if (level) {
        levels.add(levelKey(level));
        joinings.add(level.label);
      }
      let below = tag;
      for (const { label, chain } of spine) {
        stackings.add(stacking('spine', label, chain, below));
        phrases.add(label);
        below = label;
      }
      stackings.add(stacking('crown', level?.label ?? '', crown, below));
    }
  }
  const commonest = (tally: Tally): string[] => tally.common(1).slice(0, MOST_CHOICES);
  const kept = commonest(levels).map((key): Level => JSON.parse(key));
  return {
    tags: commonest(tags),
    crowns: commonest(crowns),
    levels: kept,
    flatness: kept.map(({ label }) => 1 - (phrases.get(label) ?? 0) / (joinings.get(label) ?? 1)),
    stackings: [...stackings],
    marksContractions: sentences.some((words) => words.some(({ form }) => form === 'em_' || form === 'de_')),
  };
}
