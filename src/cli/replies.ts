import picocolors from 'picocolors';
import type { Acknowledgement, Reply } from '../dialogue/reply.ts';
import { counted, evidenceHeading } from '../dialogue/wording.ts';
import { harmless, write } from './terminal.ts';

const SHOWN_SENTENCES = 3;
// Left to itself, picocolors also colours a pipe or a file on Windows and wherever CI is set.
const colours = picocolors.createColors(process.stdout.isTTY === true && picocolors.isColorSupported);

/** A reply, with the sentences that prove it. */
export function printReply({ kind, text, evidence }: Reply | Acknowledgement): Promise<void> {
  const cited = kind === 'learned' || kind === 'corrected' ? [] : evidence;
  const heading = cited.length > 0 ? evidenceHeading(kind) : undefined;
  const more = cited.length - SHOWN_SENTENCES;
  const below = [
    ...(heading ? [heading] : []),
    ...cited.slice(0, SHOWN_SENTENCES).map(({ sentence, source }) => `“${sentence}” (${source})`),
    ...(more > 0 ? [`e mais ${counted(more, 'frase', 'frases')}`] : []),
  ];
  return write(
    [colours.bold(harmless(text)), ...below.map((line) => colours.dim(`  ${harmless(line)}`)), ''].join('\n'),
  );
}
