import { sql } from 'kysely';
import { ANY_NOUN, ANY_VERB } from '../questions/query.ts';
import type { Sql, View } from './view.ts';

/** Keys for the search index: a sentence must hold one of each group. */
export type Groups = readonly (readonly string[])[];

/** What some sentences hold, as far as a reader may see. */
export interface Survey {
  /** A SELECT of their `id`s. */
  readonly sentences: Sql;
  /** How many they are, or one more than the most that were counted. */
  readonly size: number;
  /** The predicates of their events, and the wildcards that these fit. Undefined if they were too many to look. */
  readonly predicates: ReadonlySet<string> | undefined;
}

interface Row {
  readonly size: number;
  readonly predicate: string | null;
  readonly kind: string | null;
}

/** Among more sentences, every common predicate occurs. */
const MOST_READ = 200;
/** The wildcard of a pattern with no frames. */
export const ANY_FIELD = '';
const WILDCARDS: Readonly<Record<string, string>> = { noun: ANY_NOUN, verb: ANY_VERB, field: ANY_FIELD };

/** Looks over sets of sentences with a small statement that stays prepared. A question's readings share most of them. */
export class Surveyor {
  readonly #known = new Map<string, { survey: Survey; most: number }>();

  constructor(readonly view: View) {}

  async holding(groups: Groups, most: number): Promise<Survey> {
    const distinct = [...new Map(groups.map((group) => [String(group), group]))].sort();
    const key = distinct.map(([name]) => name).join(' ');
    const known = this.#known.get(key);
    if (known && (known.survey.size <= known.most || most <= known.most)) return known.survey;
    const survey = await this.of(this.view.holding(distinct.map(([, group]) => group)), most);
    this.#known.set(key, { survey, most });
    return survey;
  }

  async of(sentences: Sql, most: number): Promise<Survey> {
    const { view } = this;
    const { rows } = await view.run(sql<Row>`with found as materialized (
  select id from (${sentences}) sought where ${view.showsSentence('sought.id')} limit ${sql.lit(most + 1)}
), counted as materialized (select count(*) as size from found)
select size, null as predicate, null as kind from counted
union select size, e.predicate, e.kind from counted cross join found ${sql.raw(view.engine.orderedJoin)} event e on e.sentence_id = found.id
where size <= ${sql.lit(Math.min(most, MOST_READ))}`);
    const [{ size }] = rows;
    const predicates = new Set<string>();
    for (const { predicate, kind } of rows) if (predicate && kind) predicates.add(predicate).add(WILDCARDS[kind]);
    return { sentences, size, predicates: size <= Math.min(most, MOST_READ) ? predicates : undefined };
  }
}
