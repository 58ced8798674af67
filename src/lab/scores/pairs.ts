import { QuadrilhaError } from '../../support/errors.ts';

export function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : (100 * part) / whole;
}

export function paired<Sentence>(gold: readonly Sentence[], given: readonly Sentence[]): [Sentence, Sentence][] {
  if (gold.length !== given.length) {
    throw new QuadrilhaError(`there are ${gold.length} gold sentences and ${given.length} to score`);
  }
  return gold.map((sentence, index) => [sentence, given[index]]);
}
