import { sql } from 'kysely';
import { SELF } from '../meaning/facts.ts';
import { PERSON, PLACE } from '../meaning/kinds.ts';
import { ANY_NOUN, COST, type Filler, type Gap, type Valued } from '../questions/query.ts';
import { LIMITS } from '../support/limits.ts';
import type { Plan } from './candidates.ts';
import { CITATION, type EventRow, SOURCE } from './catalogue.ts';
import { all, list, NO_MATCH, raw } from './fragments.ts';
import { type Aliases, Matcher } from './matching.ts';
import { isBelievable, isWorthTrying } from './trust.ts';
import type { Sql, View } from './view.ts';

/** An event that fits a query, with the argument that answers it. A question of yes or no has no argument. */
export interface Match extends EventRow {
  readonly opening: string;
  readonly telling: string;
  readonly thing: number;
  readonly gender: string;
  readonly value: number | null;
  readonly cost: number;
  /** How much of the cost is for the paraphrase. */
  readonly rewording: number;
  /** How many objects, times and places the event has. */
  readonly details: number;
  readonly measure: number | null;
}

export const TOP: Aliases = { e: 'e', s: 's', f: 'f' };
/** Matches this much dearer than the best are returned too, since the best may only echo the question. */
const MARGIN = 6;

function fillerCondition(filler: Filler, a: string, ownRole: string): Sql {
  const among = (column: string, values: readonly string[] | undefined): Sql[] =>
    values ? [sql`${raw(`${a}.${column}`)} in (${list(values.map((value) => sql.lit(value)))})`] : [];
  return all([
    ...(filler.roles === 'own' ? [raw(`${a}.role = ${ownRole}`)] : among('role', filler.roles)),
    ...among('sort', filler.sorts),
    ...among('category', filler.categories),
    ...among('preposition', filler.prepositions),
    ...(filler.unlike ? [sql`not ${among('preposition', filler.unlike)[0]}`] : []),
    ...(filler.units === 'any' ? [raw(`${a}.amount is not null`)] : among('unit', filler.units)),
    ...(filler.precision ? [raw(`${a}.precision & ${filler.precision} > 0`)] : []),
    ...(filler.verbatim ? [raw("f.predicate <> 'ser'")] : []),
    ...(filler.inCell ? [raw("e.kind = 'field'")] : []),
    ...(filler.dated ? [raw(`${a}.day > 0`)] : []),
  ]);
}

function gapCost(matcher: Matcher, { slot, fillers, among, unsaid }: Gap): Sql {
  const cases = fillers.map(
    (filler) => sql`when ${fillerCondition(filler, 'a', `f.role${slot}`)} then ${raw(filler.cost)}`,
  );
  const cost = sql`case ${sql.join(cases, sql` `)} end + a.weak * ${raw(COST.weakRole)}`;
  if (among.length === 0) return cost;
  const known = sql`select 1 from mention m where m.thing = a.thing and m.sort = 'kind' and ${matcher.view.showsSentence('m.sentence_id')}`;
  const unknown =
    unsaid &&
    sql`case when a.sort = 'none' then 0
      when a.sort = 'name' and (a.category = '' or a.category = ${unsaid.category} and not exists (${known})) then ${raw(COST.paraphrase)}
      when a.sort = 'noun' and ${raw(unsaid.listed || unsaid.category === PLACE ? '1 = 0' : "a.category = ''")} and a.role = ${raw(`f.role${slot}`)} and not exists (${known} limit 1 offset 1) then ${raw(COST.nearby)} end`;
  const choices = among.map((description) => matcher.description(description, 'a.thing', TOP, unknown));
  return sql`${cost}\n    + coalesce(${list([...choices, NO_MATCH])})`;
}

/** The event's number or date of some kind, or null. */
function valueIn(matcher: Matcher, { filler, counted }: Valued): Sql {
  const noun = counted ? sql` and ${matcher.description(counted, 'v.thing', TOP)} is not null` : sql``;
  return sql`(select max(${raw(filler.dated ? 'v.day' : 'v.value')}) from argument v
      where v.sentence_id = e.sentence_id and v.event = e.number and ${fillerCondition(filler, 'v', "''")}${noun})`;
}

/** The matches of one polarity, less those of which a later source says the opposite: "Bruno não é mais moderador". */
function unopposed(negated: boolean, believable: Sql): Sql {
  const wanted = negated ? "negated = 1 and sort <> 'none'" : "(negated = 0 or sort = 'none')";
  return sql`opposite as materialized (select thing, text, source_id, cost from tried where not (${raw(wanted)}) and cost is not null),
match as materialized (select * from tried where ${raw(wanted)} and ${believable}
  and not exists (select 1 from opposite o where o.source_id > tried.source_id and o.cost <= tried.cost + ${raw(COST.shortName)}
    and (o.thing = tried.thing or o.text = tried.text)))`;
}

/** The WITH clause that defines `match`. */
function withMatches(view: View, { query, sentences, crowd }: Plan): Sql {
  const { pattern, gap } = query;
  const matcher = new Matcher(view, gap === undefined);
  const join = raw(view.engine.orderedJoin);
  const frames = matcher.frames(pattern, TOP);
  const cost = sql.join([matcher.pattern(pattern, TOP), ...(gap ? [gapCost(matcher, gap)] : [])], sql`\n    + `);
  const measure = query.measure ? valueIn(matcher, query.measure) : NO_MATCH;
  const conditions = [
    view.among('s.id', sentences),
    view.shows('src'),
    ...(pattern.having ? [sql`(e.kind <> 'verb' or ${valueIn(matcher, pattern.having)} is not null)`] : []),
    ...(crowd.exists ? [isWorthTrying(query, matcher.wording(pattern, TOP), crowd)] : []),
    // A field tells what something is, and says yes to nothing else.
    ...(gap ? [] : [raw("(e.kind <> 'field' or f.cost = 0)")]),
    ...(pattern.conditional ? [] : [raw(gap ? "(e.conditional = 0 or a.role = 'condition')" : 'e.conditional = 0')]),
    ...(gap
      ? [
          raw(`a.role <> '${SELF}'`),
          sql`(${sql.join(
            gap.fillers.map((filler) => fillerCondition(filler, 'a', `f.role${gap.slot}`)),
            sql` or `,
          )})`,
        ]
      : []),
    // "O carro de Rui" tells whose it is; "a padaria da esquina" does not.
    ...(gap?.among.every(({ head }) => !head) && pattern.frames.some(({ predicate }) => predicate === ANY_NOUN)
      ? [
          raw(
            `(f.predicate <> '${ANY_NOUN}' or a.role <> 'de' or e.telling = '' and (a.category = '${PERSON}' or a.sort = 'name' and a.category = ''))`,
          ),
        ]
      : []),
    ...(gap?.slot === 0 && pattern.gender ? [sql`(f.cost = 0 or a.gender in (${pattern.gender}, ''))`] : []),
  ];
  const answer = gap
    ? 'a.position, a.slot, a.role, a.weak, a.preposition, a.thing, a.sort, a.category, a.gender, a.text, a.extent, a.amount, a.value, a.unit, a.day, a.precision, a.first, a.last'
    : "(select count(distinct slot) from argument d where d.sentence_id = s.id and d.event = e.number and d.weak = 0 and d.sort <> 'none' and (d.role in ('object', 'em') or d.sort = 'time' and d.precision > 0 and d.preposition <> 'até')) as details";
  const believable = isBelievable(query, crowd);
  return sql`with ${list(matcher.tables)},
tried as materialized (
  select ${CITATION},
    e.number, e.kind, e.predicate, e.tense, e.negated, e.standing, e.conditional, e.opening, e.telling,
    ${raw(answer)},
    src.sentences, f.cost as rewording, ${measure} as measure,
    ${cost} as cost
  from sentence s
  ${join} ${SOURCE}
  ${join} event e on e.sentence_id = s.id
  ${frames}${gap ? sql`\n  ${join} argument a on a.sentence_id = s.id and a.event = e.number` : sql``}
  where ${sql.join(conditions, sql`\n    and `)}
),
${pattern.negated === undefined || !gap ? sql`match as materialized (select * from tried where ${believable})` : unopposed(pattern.negated, believable)}`;
}

/** The best matches: by cost and then in the order taught or, when the query has a measure, by that. */
export function matchesOf(view: View, plan: Plan): Sql<Match> {
  const { measure, gap } = plan.query;
  const affordable = raw(`cost <= (select min(cost) from match) + ${MARGIN}`);
  const beyond =
    measure?.beyond === undefined
      ? sql``
      : sql` and measure ${raw(measure.direction === 1 ? '>' : '<')} cast(${measure.beyond} as double precision)`;
  const taught = raw(`sentence_id, number${gap ? ', slot, first, position' : ''}`);
  const ranked = measure
    ? sql` and measure is not null${beyond} order by measure ${raw(measure.direction === 1 ? 'desc' : 'asc')}, cost, ${taught}`
    : sql` order by cost, rewording, ${taught}`;
  return sql`${withMatches(view, plan)}\nselect * from match where ${affordable}${ranked} limit ${raw(LIMITS.answers)}`;
}

/** Counts the different things among the matches of a cost, or adds up their amounts. One fact told twice counts once. */
export function totalOf(view: View, plan: Plan, cost: number): Sql<{ total: number }> {
  return sql`${withMatches(view, plan)}
select sum(coalesce(value, 1)) as total from (
  select distinct value, case when value is null then cast(thing as text) else telling end as identity
  from match where cost - rewording <= ${raw(cost)} and negated = 0
) facts`;
}
