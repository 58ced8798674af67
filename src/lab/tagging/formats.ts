import { QuadrilhaError } from '../../support/errors.ts';
import type { Run, TaggedWord } from './tagged.ts';

export function writeTagged(words: readonly TaggedWord[]): string {
  return words.map(({ form, tag }) => `${form}/${tag}`).join(' ');
}

/** `word/TAG`, with each chunk as `[NP ... ]`. */
export function writeRuns(runs: readonly Run[]): string {
  return runs.map(({ type, words }) => (type ? `[${type} ${writeTagged(words)} ]` : writeTagged(words))).join(' ');
}

/** One sentence of `word/TAG`. The last slash is the separator, so `1/2/NUM` is the word `1/2`. */
export function readTagged(line: string): TaggedWord[] {
  return Array.from(line.matchAll(/\S+/g), ([item]) => {
    const slash = item.lastIndexOf('/', item.length - 2);
    if (slash < 1) throw new QuadrilhaError(`expected word/TAG, found "${item}"`);
    return { form: item.slice(0, slash), tag: item.slice(slash + 1) };
  });
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML has no way to write control characters and the like, so they become U+FFFD. */
function escapeXml(text: string): string {
  return text.replace(/[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? '\ufffd');
}

/** Paragraphs of sentences. Paragraphs, sentences and words are each numbered through the whole text. */
export function writeXml(paragraphs: readonly (readonly (readonly Run[])[])[]): string {
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<text>'];
  let [sentenceNumber, wordNumber] = [0, 0];
  for (const [index, sentences] of paragraphs.entries()) {
    lines.push(`  <p n="${index + 1}">`);
    for (const runs of sentences) {
      lines.push(`    <s n="${++sentenceNumber}">`);
      for (const { type, words } of runs) {
        if (type) lines.push(`      <phr type="${type}">`);
        for (const { form, tag } of words) {
          lines.push(`${type ? '  ' : ''}      <w n="${++wordNumber}" type="${escapeXml(tag)}">${escapeXml(form)}</w>`);
        }
        if (type) lines.push('      </phr>');
      }
      lines.push('    </s>');
    }
    lines.push('  </p>');
  }
  return `${lines.join('\n')}\n</text>\n`;
}
