import { QuadrilhaError } from '../support/errors.ts';
import type { GrammarLine } from '../support/grammar-file.ts';

/** For each section of grammar/valencies.txt and each preposition, the lemmas that select it. */
export type Valencies = ReadonlyMap<string, ReadonlyMap<string, ReadonlySet<string>>>;

export function parseValencies(lines: readonly GrammarLine[]): Valencies {
  const valencies = new Map<string, Map<string, Set<string>>>();
  for (const { text, section, place } of lines) {
    const [label, ...lemmas] = text.split(/\s+/);
    if (!label.endsWith(':')) throw new QuadrilhaError(`${place}: expected "preposition: lemma lemma ..."`);
    const preposition = label.slice(0, -1);
    const table = valencies.get(section) ?? new Map<string, Set<string>>();
    const selectors = table.get(preposition) ?? new Set<string>();
    for (const lemma of lemmas) selectors.add(lemma);
    valencies.set(section, table.set(preposition, selectors));
  }
  return valencies;
}
