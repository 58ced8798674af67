/** Cells, fields and items that say yes or no of something: "Lareira: ✅", "Castrada: não", "❌ Elevador". */

import { phraseOfCell } from './cell-phrases.ts';
import type { CellOutline } from './cells.ts';
import { clauseWith, fillersOf, type Phrase, phraseWith } from './clause.ts';
import { readSentence, withFillers } from './clauses.ts';
import { sectionOf } from './lexicon.ts';
import type { Outline } from './outline.ts';
import type { Recorder } from './recorder.ts';
import { positionOf } from './references.ts';

function formOf({ nodes: [{ word }] }: Outline): string {
  if (word.tag === 'ADJ') return 'Part';
  return (word.tag === 'VERB' && word.features.VerbForm) || 'Noun';
}

/** The heading, in lower case, as a sentence about a stand-in: "Ele tem lareira." */
export function claimOf(heading: Outline): string {
  const openings = sectionOf('verbs', 'ticked headings').map((line) => line.split(/:\s+/));
  const [, opening] = openings.find(([form]) => form === formOf(heading)) ?? openings[0];
  return `${opening} ${heading.analysis.text}.`;
}

/** The row's first cell or, for a field, the section's topic. */
function holderOf({ referents, references }: Recorder, cell: CellOutline | undefined): Phrase | undefined {
  const { topic } = referents.discourse;
  if (!cell) {
    if (topic) references.assume(topic.phrase, topic);
    return topic?.phrase;
  }
  const holder = phraseOfCell(cell.values[0], 'value');
  const kind = cell.name && phraseWith(phraseOfCell(cell.name, 'heading'), { traits: [] });
  for (const thing of references.refer(holder, positionOf('subject'))) if (kind) referents.describe(thing, kind);
  return holder;
}

export function recordTick(claim: Outline, holds: boolean, cell: CellOutline | undefined, recorder: Recorder): void {
  const [clause] = readSentence(claim).clauses;
  const holder = holderOf(recorder, cell);
  if (!clause || !holder) return;
  // "Mensalidade paga" is "pagou a mensalidade".
  const [object] = fillersOf(clause.slots, 'object');
  const [done] = object?.clauses ?? [];
  if (done) {
    const plain = withFillers(withFillers(done, 'object', [phraseWith(object, { clauses: [] })]), 'subject', [holder]);
    recorder.record(clauseWith(plain, { negated: !holds, opening: [], telling: '' }));
    return;
  }
  const role = clause.slots.find(({ fillers }) => fillers[0] === clause.opening[0])?.role ?? 'subject';
  const negated = clause.negated === holds;
  const tense = role === 'subject' ? clause.tense : 'none';
  recorder.record(clauseWith(withFillers(clause, role, [holder]), { negated, tense, opening: [], telling: '' }));
}
