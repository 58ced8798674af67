const REMEMBERED_WORDS = 20_000;

/** One empty list for all who have nothing to hold. */
export const NONE: readonly never[] = [];

/** `flatMap`, which V8 runs several times slower than a loop. Reading calls it some dozens of times a sentence. */
export function gather<Item, Result>(items: readonly Item[], resultsOf: (item: Item) => readonly Result[]): Result[] {
  const all: Result[] = [];
  for (let at = 0; at < items.length; at++) {
    const results = resultsOf(items[at]);
    for (let index = 0; index < results.length; index++) all.push(results[index]);
  }
  return all;
}

/**
 * `map` for the arrays that all of reading looks into. V8's own changes the kind of array that it makes once its caller
 * is optimised, and every function that reads them is then compiled again.
 */
export function mapped<Item, Result>(
  items: readonly Item[],
  resultOf: (item: Item, index: number) => Result,
): Result[] {
  const results: Result[] = [];
  for (let at = 0; at < items.length; at++) results.push(resultOf(items[at], at));
  return results;
}

/** Remembers a function of words. It forgets all at once when full, which bounds its memory. */
export function remembered<Value extends string | number | object>(
  compute: (word: string) => Value,
): (word: string) => Value {
  const values = new Map<string, Value>();
  return (word) => {
    let value = values.get(word);
    if (value === undefined) {
      value = compute(word);
      if (values.size >= REMEMBERED_WORDS) values.clear();
      values.set(word, value);
    }
    return value;
  };
}
