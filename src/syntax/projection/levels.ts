/**
 * The rules say in which layer each item would attach, but phrases nest, so on each side of a word the levels may only
 * rise outwards. Layer n is level 2n, and a coordination of it is level 2n + 1. Function words and conjuncts keep their
 * levels, and other items give way to them.
 */
import type { Layer } from '../rules.ts';
import type { Site } from './sites.ts';

export const ABOVE_ALL = 30;

export function levelOf(layer: number): number {
  return 2 * layer;
}

/** Before the word, an item lifts those outside it: in "Ana já não mora", "já" joins "não" above the verb phrase. */
export function levelLeft(items: readonly Site[], low: number, split: number): void {
  let [headLevel, level] = [0, 0];
  for (let at = split - 1; at >= low; at--) {
    const { position, layer } = items[at].placement;
    if (position === 'head') level = headLevel = Math.max(headLevel, levelOf(layer));
    else level = Math.max(level, levelOf(layer));
    items[at].level = level;
  }
  let ceiling = ABOVE_ALL;
  for (let at = low; at < split; at++) {
    const item = items[at];
    ceiling = item.level = item.isPunctuation ? ceiling : Math.min(ceiling, item.level);
  }
}

/** After the word, an item lowers those inside it: in "comprou Ana o carro", the subject is a sister of the verb. */
export function levelRight(items: readonly Site[], split: number, high: number): void {
  let floor = 0;
  for (let at = split; at < high; at++) {
    const { position, layer } = items[at].placement;
    if (position === 'conjunct') floor = Math.max(floor, levelOf(layer) + 1);
    items[at].level = position === 'conjunct' ? floor : Math.max(floor, levelOf(layer));
  }
  let [outer, ceiling] = [ABOVE_ALL, ABOVE_ALL];
  for (let at = high - 1; at >= split; at--) {
    const item = items[at];
    if (item.isPunctuation) item.level = outer;
    else if (item.placement.position === 'conjunct') ceiling = item.level - 1;
    else ceiling = item.level = Math.min(ceiling, item.level);
    outer = item.level;
  }
}

/** The levels, as bits, that are built with a silent head: those required or in demand, less those a word heads. */
export function silentLevels(items: readonly Site[], required: number, layers: readonly Layer[]): number {
  let [wanted, headed] = [required, 1];
  for (const { placement, level, isPunctuation } of items) {
    if (isPunctuation) continue;
    if (placement.position === 'head') headed |= 1 << level;
    else if (level === levelOf(placement.layer) && layers[placement.layer].onDemand) wanted |= 1 << level;
  }
  return wanted & ~headed;
}
