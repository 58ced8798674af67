import type { Cited } from '../store/catalogue.ts';
import type { Statement } from '../store/view.ts';

export interface Evidence {
  readonly sentence: string;
  /** The name of the source. */
  readonly source: string;
  readonly sourceId: number;
  readonly link: string | null;
  readonly author: string;
  readonly time: Date;
  /** Whether the passage was marked as a spoiler. */
  readonly spoiler: boolean;
}

interface Said {
  /** Every answer, each a short phrase. Empty unless `kind` is `answer`. */
  readonly answers: readonly { readonly text: string }[];
  /** Best first. For `unknown`, the nearest sentences; for a statement, the earlier facts that it conflicts with. */
  readonly evidence: readonly Evidence[];
  /** What a person reads, in Portuguese. A long list of answers goes on in `pages`. */
  readonly text: string;
  /** `text`, and any further pages. */
  readonly pages: readonly string[];
  /** The query that found the answers. Its text is empty when none was run. */
  readonly sql: Statement;
}

/** `none`: the text says that there is no answer. `unknown`: it does not say. */
export interface Reply extends Said {
  readonly kind: 'answer' | 'yes' | 'no' | 'none' | 'unknown';
}

/** What `say` gives for a message that is no question. `talk` stores nothing. */
export interface Acknowledgement extends Said {
  readonly kind: 'learned' | 'corrected' | 'talk';
}

export const NO_STATEMENT: Statement = { text: '', parameters: [] };

export function plainReply<Kind>(
  kind: Kind,
  text: string,
  cited: readonly Cited[] = [],
  sql: Statement = NO_STATEMENT,
): Said & { kind: Kind } {
  return { kind, answers: [], evidence: evidenceOf(cited), text, pages: [text], sql };
}

export function evidenceOf(rows: readonly Cited[]): Evidence[] {
  const bySentence = new Map(rows.map((row) => [`${row.source_id} ${row.sentence}`, row]));
  return [...bySentence.values()].map(({ sentence, source, source_id, link, author, time, spoiler }) => ({
    sentence,
    source,
    sourceId: source_id,
    link,
    author,
    time: new Date(time),
    spoiler: spoiler === 1,
  }));
}
