import { describeFact, type Fact } from '../meaning/listing.ts';

export type FactFormat = 'text' | 'jsonl' | 'csv';

const COLUMNS = [
  'subject',
  'verb',
  'object',
  'complements',
  'negated',
  'tense',
  'status',
  'sentence',
  'source',
] as const;

/** A spreadsheet would run a cell that starts with one of these signs as a formula. */
function csvCell(value: unknown): string {
  const text = (Array.isArray(value) ? value.join('; ') : String(value ?? '')).replace(/^[=+\-@\t\r]/, "'$&");
  return /[",;\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The lines of a listing, without their line breaks. */
export async function* formatFacts(
  facts: AsyncIterable<Fact & { readonly source?: string }>,
  format: FactFormat,
): AsyncGenerator<string> {
  if (format === 'csv') yield COLUMNS.join(',');
  for await (const fact of facts) {
    if (format === 'csv') yield COLUMNS.map((column) => csvCell(fact[column])).join(',');
    else if (format === 'jsonl') yield JSON.stringify(fact, [...COLUMNS]);
    else yield fact.source ? `${describeFact(fact)}  [${fact.source}]` : describeFact(fact);
  }
}
