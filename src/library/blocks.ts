/** Enough sentences to fill the network's batches with like lengths, and few enough to keep memory small. */
const BLOCK = 12_000;
/** A text with no better place is cut after a full stop by this length, and at any space by twice it. */
const LONGEST_BLOCK = 256_000;

function cutIn(text: string, lines: boolean): number | undefined {
  const after = (pattern: RegExp, from: number, to: number): number | undefined => {
    const match = pattern.exec(text.slice(from, to));
    return match ? from + match.index + match[0].length : undefined;
  };
  if (lines) return after(/\n/, BLOCK, Infinity);
  const paragraph = after(/\n[ \t\r]*\n|\p{Ll}{4}[.!?]\r?\n(?=\p{Lu})/u, BLOCK, LONGEST_BLOCK);
  if (paragraph || text.length < 2 * LONGEST_BLOCK) return paragraph;
  return (
    after(/\p{Ll}{4}[.!?]\s(?=\p{Lu})/u, BLOCK, 2 * LONGEST_BLOCK) ??
    after(/\s/, BLOCK, 2 * LONGEST_BLOCK) ??
    2 * LONGEST_BLOCK
  );
}

/** Cuts a stream of text between sentences, at places that depend on the text alone and not on how it arrived. */
export async function* blocksOf(pieces: AsyncIterable<string>, lines: boolean): AsyncGenerator<string> {
  let text = '';
  for await (const piece of pieces) {
    text += piece;
    for (let cut = cutIn(text, lines); cut !== undefined; cut = cutIn(text, lines)) {
      yield text.slice(0, cut);
      text = text.slice(cut);
    }
  }
  if (text) yield text;
}
