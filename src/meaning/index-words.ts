/** The words under which a sentence is found, besides its own. */
import type { Phrase } from './clause.ts';
import { WORD } from './named-words.ts';
import type { Recorder } from './recorder.ts';
import { traitKeys } from './referents.ts';
import { spaced } from './sentence-words.ts';
import type { Thing } from './thing.ts';

function keysOfThing(thing: Thing, today: number): readonly string[] {
  if (thing.phrase.sort === 'time') return traitKeys(thing.phrase, today);
  const { names, nouns, labels } = thing;
  if (names.every((name) => thing.isKnownAs(name))) return nouns;
  return [...labels.keys()].filter((word) => thing.isKnownAs(word) || names.includes(word));
}

/** A sentence about nobody or everybody is filed under those words, since it may answer for any name. */
function keyOfPhrase({ quantity, sort }: Phrase): string {
  if (quantity) return String(quantity.value);
  if (sort === 'none') return WORD.nobody;
  return sort === 'anyone' ? WORD.everybody : '';
}

/** A sentence's own keys in order, then those of what it refers to and implies. */
export function indexWords(own: readonly string[], { references, events }: Recorder, today: number): string {
  const all = own.slice();
  const seen = new Set(own);
  const add = (key: string): void => {
    if (key === '' || seen.has(key)) return;
    seen.add(key);
    all.push(key);
  };
  for (const { real } of references.things) keysOfThing(real, today).forEach(add);
  for (const event of events) {
    add(event.predicate);
    for (const { phrase } of event.arguments) add(keyOfPhrase(phrase));
  }
  return spaced(all);
}

/** The names and nouns of some things, each once. */
export function wordsOfThings(things: readonly Thing[]): string {
  const words = new Set<string>();
  for (const { real } of things) for (const noun of real.nouns) words.add(noun);
  return spaced([...words]);
}
