import { sql } from 'kysely';
import type { Wanted } from '../questions/query.ts';
import { stemOf } from '../support/stem.ts';
import { CITATION, type Cited, SOURCE } from './catalogue.ts';
import { holdsStem, list, raw, sum } from './fragments.ts';
import type { Sql, Statement, View } from './view.ts';

export interface NearSentence extends Cited {
  readonly kind: string;
  readonly words: string;
  readonly context: string;
  /** The share of the question's words that it holds, the rare ones weighing more: from 0 to 1. */
  readonly score: number;
  /** How many its source has. */
  readonly sentences: number;
}

/** Counting a word's sentences stops here: it is common, and it does not matter how common. */
const COMMON = 200;
const CANDIDATES_A_WORD = 60;
const RAREST_WORDS = 4;
const RETURNED = 8;
const SHARES = { near: 0.7, context: 0.35 };
/** Among the best, a short sentence with the question's verb comes first, though it leaves the rest to the one before. */
const MERITS = { focus: 0.2, previous: 0.6, character: -0.0005 };

type Candidate = NearSentence & { readonly previous: string };

/** In how many sentences each word may be, up to a ceiling. */
export async function frequenciesOf(view: View, words: readonly Wanted[]): Promise<number[]> {
  if (words.length === 0) return [];
  const counts = words.map(
    ({ keys }, index) =>
      sql`(select count(*) from (${view.showing([keys])} limit ${raw(COMMON)}) found) as ${raw(`n${index}`)}`,
  );
  const { rows } = await view.run(sql<Record<string, number>>`select ${list(counts)}`);
  return Object.values(rows[0]);
}

/** Whether a sentence's stored words have a word of the question, or one that may stand for it. */
export function holds(stored: string, { keys, near }: Wanted): boolean {
  return [...keys, ...near].some((key) => stored.includes(` ${stemOf(key)}`));
}

/** The sentences that share most with some words, best first. `focus` is the key of the question's verb. */
export async function nearestSentences(
  view: View,
  words: readonly Wanted[],
  frequencies: readonly number[],
  focus: string | undefined,
): Promise<{ rows: NearSentence[]; statement: Statement }> {
  const largest = Math.max(...frequencies, 1);
  const weights = frequencies.map((count) => Math.log(1 + (2 * largest + 2) / (Math.max(count, 1) + 0.5)));
  const total = weights.reduce((a, b) => a + b, 0);
  const rarest = [...words.keys()]
    .filter((index) => frequencies[index] > 0)
    .sort((a, b) => frequencies[a] - frequencies[b])
    .slice(0, RAREST_WORDS)
    .map((index) => ({ keys: words[index].keys, few: frequencies[index] <= CANDIDATES_A_WORD }));
  // Of a common word's sentences only the first would be read, so it is sought together with the rarer ones.
  const searches = rarest.map(({ keys, few }, index) =>
    few ? [keys] : rarest.slice(0, index + 1).map((each) => each.keys),
  );
  const candidates = [
    raw('select 0'),
    ...searches.map((groups) => sql`select id from (${view.showing(groups)} limit ${raw(CANDIDATES_A_WORD)}) found`),
  ];
  const scores = words.map(({ keys, near }, index) => {
    const share = (part: number): Sql => raw(((part * weights[index]) / total).toFixed(4));
    const reworded =
      near.length > 0 ? sql` when ${holdsStem('s.words', near.slice(0, 8))} then ${share(SHARES.near)}` : sql``;
    return sql`case when ${holdsStem('s.words', keys)} then ${share(1)}${reworded} when ${holdsStem('s.headings || s.context', keys)} then ${share(SHARES.context)} else 0 end`;
  });
  const { rows, statement } = await view.run(sql<Candidate>`select *,
  coalesce((select words from sentence where id = best.sentence_id - 1), '') as previous
from (select ${CITATION}, s.kind, s.words, s.headings || s.context as context, src.sentences,
  cast(${sum(scores)} as double precision) as score
from sentence s join ${SOURCE}
where ${view.among('s.id', sql.join(candidates, sql` union `))} and s.corrected = 0 and ${view.shows('src')}
order by score desc, s.id limit ${raw(RETURNED)}) best`);
  const meritOf = (row: Candidate): number =>
    words.reduce(
      (merit, word, index) => {
        if (holds(row.words, word)) return merit + (word.keys.includes(focus ?? '') ? MERITS.focus : 0);
        const carried = holds(row.previous, word)
          ? MERITS.previous - (holds(row.context, word) ? SHARES.context : 0)
          : 0;
        return merit + (carried * weights[index]) / total;
      },
      row.score + MERITS.character * row.words.length,
    );
  const merits = new Map(rows.map((row) => [row, meritOf(row)]));
  rows.sort((a, b) => (merits.get(b) ?? 0) - (merits.get(a) ?? 0) || a.sentence_id - b.sentence_id);
  return { rows: rows.map(({ previous, ...row }) => row), statement };
}

/** The sentences that follow one in its source. */
export function sentencesAfter(view: View, id: number, count: number): Sql<NearSentence> {
  return sql`select ${CITATION}, s.kind, s.words, s.headings || s.context as context, src.sentences, 1 as score
from sentence s join ${SOURCE}
where s.id between ${id + 1} and ${id + count} and s.corrected = 0 and ${view.shows('src')} order by s.id`;
}
