/** Queries that follow a relation through any number of steps. */

import { sql } from 'kysely';
import type { Description, Stray } from '../questions/query.ts';
import { type Match, TOP } from './answers.ts';
import { CITATION, SOURCE } from './catalogue.ts';
import { all, list, raw } from './fragments.ts';
import { Matcher } from './matching.ts';
import { SENTENCES_A_SOURCE } from './schema.ts';
import { accountingFor, type Crowd } from './trust.ts';
import type { Sql, View } from './view.ts';

/**
 * Follows stated comparisons through any number of steps. Gives the things above `lower`, or below `higher`, or with
 * neither those that nothing is said to exceed; with both, a row only if the order holds.
 */
export function orderOf(
  view: View,
  predicate: string,
  ends: { higher?: Description; lower?: Description; kind?: Description | undefined },
  wanted: 'higher' | 'lower',
  { strays, crowd }: { strays: readonly Stray[]; crowd: Crowd },
): Sql<Match> {
  const matcher = new Matcher(view, true);
  const fits = (description: Description | undefined, thing: string): Sql[] =>
    description ? [sql`${matcher.description(description, thing, TOP)} is not null`] : [];
  const other = wanted === 'higher' ? 'lower' : 'higher';
  // A name is taken on trust to be of the kind asked for.
  const kind = fits(ends.kind, `chain.${wanted}`).map((fit) => sql`(chain.${raw(wanted)} < 0 or ${fit})`);
  const extreme = ends[other] ? [] : [raw(`chain.${wanted} not in (select ${other} from step)`)];
  const conditions = [
    ...fits(ends[wanted], `chain.${wanted}`),
    ...extreme,
    ...kind,
    ...accountingFor(strays, 's.id', 'src', crowd, true),
  ];
  const seeds = all(ends[other] ? fits(ends[other], `step.${other}`) : []);
  const join = raw(view.engine.orderedJoin);
  const stating = raw('event e on e.sentence_id = step.sentence_id and e.number = step.number');
  return sql`with recursive ${sql.join(
    matcher.tables.map((table) => sql`${table}, `),
    sql``,
  )}step as materialized (
  select e.sentence_id, e.number, high.thing as higher, low.thing as lower, high.text as higher_text, low.text as lower_text
  from event e
  ${join} argument high on high.sentence_id = e.sentence_id and high.event = e.number and high.role = 'subject'
  ${join} argument low on low.sentence_id = e.sentence_id and low.event = e.number and low.role = 'than'
  ${join} source src on src.id = e.sentence_id / ${raw(SENTENCES_A_SOURCE)}
  where ${view.among('e.sentence_id', view.showing([[predicate]]))} and e.predicate = ${predicate} and e.negated = 0 and e.standing = 'asserted' and e.conditional = 0
    and ${raw(ends[other] ? '1 = 1' : crowd.spares('src'))}
), chain (${raw(wanted)}) as (
  select step.${raw(wanted)} from step ${join} ${stating} ${join} sentence s on s.id = step.sentence_id where ${seeds}
  union select step.${raw(wanted)} from chain join step on step.${raw(other)} = chain.${raw(wanted)}
)
select ${CITATION}, e.number, e.kind, e.predicate, e.tense, e.standing, e.opening, e.telling, 0 as negated, 0 as conditional, 0 as cost, 0 as day,
  step.${raw(wanted)} as thing, step.${raw(wanted)}_text as text, 'name' as sort, '' as preposition
from chain
${join} step on step.${raw(wanted)} = chain.${raw(wanted)}
${join} ${stating}
${join} sentence s on s.id = step.sentence_id
${join} ${SOURCE}
where ${all(conditions)}
order by s.id, e.number`;
}

/** A longer list has passed through a word with two senses, and would make everything a kind of everything. */
export const MOST_KINDS = 40;

/** For each of some nouns, those that the texts say are kinds of it, through any number of steps. */
export function specificKinds(view: View, nouns: readonly string[]): Sql<{ general: string; specific: string }> {
  const visible = sql`kind.base = ${view.base} and ${view.showsSentence('kind.sentence_id')}`;
  return sql`with recursive below (general, specific) as (
  select general, specific from kind where general in (${list(nouns)}) and ${visible}
  union select below.general, kind.specific from below ${raw(view.engine.orderedJoin)} kind on kind.general = below.specific and ${visible}
) select general, specific from below limit ${raw(MOST_KINDS + 1)}`;
}
