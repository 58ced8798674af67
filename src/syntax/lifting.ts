import { ROOT } from './analysis.ts';
import { isProjectiveTree } from './chart.ts';

/**
 * The chart finds only trees without crossings. So a crossing arc is lifted to a higher head for training, and its
 * label records the relation of the head that it left (`obj^xcomp`), by which it is lowered again after parsing.
 */
export interface Arcs {
  readonly heads: readonly number[];
  readonly labels: readonly string[];
}

export const LIFTED = '^';

export function relationOf(label: string): string {
  return label.split(LIFTED)[0];
}

function typeOf(label: string): string {
  return relationOf(label).split(':')[0];
}

function dominates(heads: readonly number[], ancestor: number, word: number): boolean {
  let at = word;
  while (at !== ancestor && at !== ROOT) at = heads[at];
  return at === ancestor;
}

function crosses(heads: readonly number[], word: number): boolean {
  const head = heads[word];
  for (let between = Math.min(head, word) + 1; between < Math.max(head, word); between++) {
    if (!dominates(heads, head, between)) return true;
  }
  return false;
}

export function lift(arcs: Arcs): Arcs {
  if (isProjectiveTree(arcs.heads)) return arcs;
  const heads = [...arcs.heads];
  const reach = (word: number): number => Math.abs(heads[word] - word);
  for (;;) {
    const [shortest] = [...heads.keys()].filter((word) => crosses(heads, word)).sort((a, b) => reach(a) - reach(b));
    if (shortest === undefined) break;
    heads[shortest] = heads[heads[shortest]];
  }
  const labels = arcs.labels.map((label, word) =>
    heads[word] === arcs.heads[word] ? label : label + LIFTED + typeOf(arcs.labels[arcs.heads[word]]),
  );
  return { heads, labels };
}

export function lower(arcs: Arcs): Arcs {
  if (!arcs.labels.some((label) => label.includes(LIFTED))) return arcs;
  const heads = [...arcs.heads];
  arcs.labels.forEach((label, word) => {
    const wanted = label.split(LIFTED)[1];
    if (!wanted) return;
    const below = (level: readonly number[]): number[] =>
      [...heads.keys()]
        .filter((other) => other !== word && level.includes(heads[other]))
        .sort((a, b) => Math.abs(a - word) - Math.abs(b - word));
    const fits = (other: number): boolean => typeOf(arcs.labels[other]) === wanted;
    let level = below([heads[word]]);
    while (level.length > 0 && !level.some(fits)) level = below(level);
    // In a chain such as "quer tentar vender", the gap is at the bottom.
    for (let found = level.find(fits); found !== undefined; found = below([found]).find(fits)) {
      heads[word] = found;
      if (wanted !== 'xcomp') break;
    }
  });
  return { heads, labels: arcs.labels.map(relationOf) };
}
