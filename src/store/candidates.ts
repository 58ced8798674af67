/** Chooses the sentences in which a query is tried, by how many the search index has for its words. */

import { sql } from 'kysely';
import { SELF } from '../meaning/facts.ts';
import { sectionOf } from '../meaning/lexicon.ts';
import { OF } from '../meaning/named-words.ts';
import {
  ANY_NOUN,
  ANY_VERB,
  type Description,
  type Frame,
  type Pattern,
  type Query,
  type Wanted,
} from '../questions/query.ts';
import { lazy } from '../support/lazy.ts';
import { LIMITS } from '../support/limits.ts';
import { ANY_FIELD, type Groups, type Survey, Surveyor } from './survey.ts';
import { FIELD, inContext, ROW } from './terms.ts';
import type { Crowd } from './trust.ts';
import type { Sql, View } from './view.ts';

/**
 * Sentences with all the words of a question are tried up to LIMITS. Those with only some of them are tried when they are
 * this few: among more, nothing tells which is meant, and a large base would make the question slow.
 */
export const FEW = { sweeping: 20, partial: 100, aboutSomeone: 200, withoutNoun: 400 };

/** A query without the paraphrases that its sentences lack. */
export interface Plan {
  readonly query: Query;
  /** A SELECT of the `id`s of those sentences. */
  readonly sentences: Sql;
  /** Whether no event of theirs can match. Most readings are so, and their statement need not be prepared. */
  readonly hopeless: boolean;
  readonly crowd: Crowd;
}

/** What may stand in a sentence for the thing asked for, and whether it may be left unsaid. */
interface Sought {
  readonly nouns: Groups;
  readonly unsaid: boolean;
}

const NOTHING_SOUGHT: Sought = { nouns: [], unsaid: true };

const sweepingWords = lazy(() => sectionOf('questions', 'sweeping').flatMap((line) => line.split(' ')));

const keysOf = ({ keys, near }: Wanted): string[] => [...keys, ...near];
const orInContext = (group: readonly string[]): string[] => [...group, ...group.map(inContext)];
const union = (selects: readonly Sql[]): Sql => sql.join(selects, sql`\n    union `);
const isWildcard = ({ predicate }: Frame): boolean => predicate === ANY_NOUN || predicate === ANY_VERB;

/** A wildcard among the paraphrases is given up where the sentences are many. */
function predicatesOf({ frames }: Pattern): string[][] {
  if (frames.length === 0) return [[FIELD]];
  if (frames.some((frame) => isWildcard(frame) && frame.cost <= 1)) return [];
  return [frames.filter((frame) => !isWildcard(frame)).map(({ predicate }) => predicate)];
}

function mayMatch({ frames }: Pattern, { size, predicates }: Survey): boolean {
  if (!predicates || size === 0) return size > 0;
  return frames.length === 0 ? predicates.has(ANY_FIELD) : frames.some(({ predicate }) => predicates.has(predicate));
}

/** A group of keys for each word, where the head's stands for all its kinds. An owner may be left understood. */
function groupsOf({ head, words, links }: Description): string[][] {
  const understood = new Set(links.flatMap((link) => (link.understood ? link.words.map(({ keys }) => keys[0]) : [])));
  const others = words.filter(({ keys }) => !head?.keys.includes(keys[0]));
  return [...(head ? [head] : []), ...others].map((word) =>
    understood.has(word.keys[0]) ? orInContext(keysOf(word)) : keysOf(word),
  );
}

/** Plans the queries of one question. It counts only what the reader may see, so a plan tells nothing of the rest. */
export class Planner {
  readonly #surveyor: Surveyor;

  constructor(
    readonly view: View,
    readonly crowd: Crowd,
  ) {
    this.#surveyor = new Surveyor(view);
  }

  async plan(query: Query): Promise<Plan> {
    const { pattern } = query;
    const all = await this.#candidates(query);
    const hopeful = all.filter((survey) => mayMatch(pattern, survey));
    const occurs = (predicate: string): boolean => hopeful.some(({ predicates }) => predicates?.has(predicate) ?? true);
    const frames = pattern.frames.filter(
      ({ predicate, cost }, index) => index === 0 || cost === 0 || occurs(predicate),
    );
    const shown = hopeful.length > 0 ? hopeful : all.slice(0, 1);
    return {
      query: { ...query, pattern: { ...pattern, frames } },
      sentences:
        shown.length > 0 ? union([...new Set(shown)].map(({ sentences }) => sentences)) : this.view.holding([]),
      hopeless: hopeful.length === 0,
      crowd: this.crowd,
    };
  }

  async #candidates({ pattern, gap, measure }: Query): Promise<Survey[]> {
    const among = gap?.among ?? [];
    const onlyAnchor = pattern.slots.length === 1 && pattern.frames.some(isWildcard);
    const choices = among.filter(({ names, head }) => names.length > 0 || (head && onlyAnchor));
    if (choices.length > 0)
      return (await Promise.all(choices.map((choice) => this.#sentencesFor(pattern, [choice], NOTHING_SOUGHT)))).flat();
    // The noun of "que filme" finds some answers where the rest of the question is too vague. A ranking needs them all.
    const nouns = measure ? [] : among.flatMap(({ head }) => (head ? keysOf(head) : []));
    const sought = nouns.length > 0 ? { nouns: [nouns], unsaid: gap?.unsaid !== undefined } : NOTHING_SOUGHT;
    return this.#sentencesFor(pattern, [], sought);
  }

  /** A sentence is indexed under the names of what its pronouns refer to, so a name is enough. */
  async #sentencesFor(pattern: Pattern, extra: readonly Description[], sought: Sought): Promise<Survey[]> {
    const described = [
      ...pattern.slots.flatMap(({ description, role }) => (description ? { ...description, role } : [])),
      ...extra.map((description) => ({ ...description, role: 'subject' })),
    ];
    const inRole = (role: string, groups: string[][]): string[][] => (role === OF ? groups.map(orInContext) : groups);
    const verbs = predicatesOf(pattern);
    const words = [...described.flatMap((each) => inRole(each.role, groupsOf(each))), ...pattern.words.map(keysOf)];
    const names = [
      ...described.flatMap((each) => inRole(each.role, each.names.map(keysOf))),
      ...pattern.words.filter(({ optional }) => !optional).map(keysOf),
    ];
    const withAtLeast = async (groups: Groups, most: number): Promise<Survey[]> => {
      const loose = await this.#firstFew(FEW.partial, [groups, [...groups, ...verbs]]);
      return loose.length > 0 ? loose : this.#withAll(words, verbs, sought, most);
    };
    const sweeping = (): Promise<Survey[]> =>
      this.#firstFew(
        FEW.sweeping,
        pattern.frames.some(isWildcard) || pattern.frames.length === 0 ? [] : [[...verbs, sweepingWords()]],
      );
    if (names.length > 0) return [...(await withAtLeast(names, Infinity)), ...(await sweeping())];

    const anchors = described.filter(
      ({ role, sort }) => sort === 'noun' && (role === 'subject' || role === 'object' || verbs.length === 0),
    );
    const anchor = anchors.find(({ links }) => links.length > 0) ?? anchors.find(({ head }) => head);
    if (!anchor) return withAtLeast(verbs.length > 0 ? [] : [words.flat()], LIMITS.sentencesWithoutName);
    const required = anchor.words.filter(({ optional }) => !optional).map(keysOf);
    const describing = [...(anchor.head ? [keysOf(anchor.head)] : []), ...required.map(orInContext)];
    return [
      ...(await withAtLeast(describing, LIMITS.sentencesWithoutName)),
      ...(await sweeping()),
      ...(await this.#about(anchor, describing)),
    ];
  }

  /** The first of some searches that finds few sentences, or none. */
  async #firstFew(most: number, searches: readonly Groups[]): Promise<Survey[]> {
    for (const groups of searches.filter(({ length }) => length > 0)) {
      const survey = await this.#surveyor.holding(groups, most);
      if (survey.size <= most) return [survey];
    }
    return [];
  }

  /** The sentences with all of a question's words and, if those are many, with the noun of its question word too. */
  async #withAll(words: Groups, verbs: Groups, { nouns, unsaid }: Sought, most: number): Promise<Survey[]> {
    const few = await this.#firstFew(FEW.withoutNoun, [words, [...words, ...verbs]]);
    if (few.length > 0) return few;
    const within = (groups: Groups): Promise<Survey[]> => this.#within(groups, most);
    const named = nouns.length > 0 ? await within([...words, ...verbs, ...nouns]) : [];
    return unsaid && named.every(({ size }) => size === 0) ? within([...words, ...verbs]) : named;
  }

  /** A question with no name that so much prose fits is about none of it. A table's rows are meant, however many. */
  async #within(groups: Groups, most: number): Promise<Survey[]> {
    if (most === Infinity) return [await this.#surveyor.holding(groups, FEW.withoutNoun)];
    const prose = await this.#firstFew(this.crowd.exists ? most / 2 : most, [groups]);
    return prose.length > 0 ? prose : [await this.#surveyor.holding([...groups, [ROW]], FEW.withoutNoun)];
  }

  /** The sentences that mention whoever another sentence describes so. */
  async #about({ head, links: [link] }: Description, describing: Groups): Promise<Survey[]> {
    const { view } = this;
    const isFew = ({ size }: Survey): boolean => size > 0 && size <= FEW.partial;
    const things = (head ? await this.#firstFew(FEW.partial, [describing]) : [])
      .filter(isFew)
      .map(
        ({ sentences }) =>
          sql`select thing from mention where ${view.among('sentence_id', sentences)} and word in (${sql.join(head ? keysOf(head) : [])})`,
      );
    for (const survey of link ? await this.#sentencesFor(link.pattern, [], NOTHING_SOUGHT) : [])
      if (isFew(survey) && mayMatch(link.pattern, survey)) things.push(this.#holders(link.pattern, survey));
    if (things.length === 0) return [];
    const obscure = sql`select thing from (${union(things)}) described where not ${isFamous('described.thing')}`;
    const about = sql`select distinct sentence_id as id from argument where ${view.among('thing', obscure)}`;
    const survey = await this.#surveyor.of(about, FEW.aboutSomeone);
    return survey.size <= FEW.aboutSomeone ? [survey] : [];
  }

  /** The things that may fill a pattern's first slot in some sentences. */
  #holders({ frames }: Pattern, { sentences, predicates }: Survey): Sql {
    const found = frames.filter(({ predicate }) => predicates?.has(predicate));
    const anyNoun = found.some(isWildcard) ? sql` or e.kind = 'noun'` : sql``;
    return sql`select a.thing from event e ${sql.raw(this.view.engine.orderedJoin)} argument a on a.sentence_id = e.sentence_id and a.event = e.number
      where ${this.view.among('e.sentence_id', sentences)} and (e.predicate in (${sql.join(found.map(({ predicate }) => predicate))})${anyNoun})
      and a.role in (${sql.join([...new Set([SELF, ...found.map(({ roles }) => roles[0])])])}) and a.sort in ('name', 'noun')`;
  }
}

/** The condition that a thing is told of too often for all of it to be read. */
export function isFamous(thing: string): Sql {
  return sql.raw(`exists (select 1 from argument told where told.thing = ${thing} limit 1 offset ${FEW.aboutSomeone})`);
}
