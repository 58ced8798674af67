import type { Phrase, Slot } from '../meaning/clause.ts';

export function phrasesOf(slots: readonly Slot[]): Phrase[] {
  return slots.flatMap(({ fillers }) => fillers);
}

/** The slots that the tree itself hangs on the clause. */
export function firmSlots(slots: readonly Slot[]): Slot[] {
  return slots.filter(({ weak }) => !weak);
}

export function withChange(slots: readonly Slot[], changed: Slot, change: Partial<Slot>): Slot[] {
  return slots.map((slot) => (slot === changed ? { ...slot, ...change } : slot));
}

/** The key of a phrase's head noun, or ''. */
export function headOf(phrase: Phrase | undefined): string {
  return phrase?.kinds[0]?.key ?? '';
}

export function holdsGap(phrase: Phrase, seen = new Set<Phrase>()): boolean {
  if (seen.has(phrase)) return false;
  seen.add(phrase);
  return phrase.asks !== undefined || phrasesOf(phrase.slots).some((filler) => holdsGap(filler, seen));
}
