import { sql } from 'kysely';
import { sectionOf } from '../meaning/lexicon.ts';
import {
  ANY_NOUN,
  ANY_VERB,
  type Description,
  type Link,
  type Pattern,
  type Query,
  type Wanted,
} from '../questions/query.ts';
import { lazy } from '../support/lazy.ts';
import { LIMITS } from '../support/limits.ts';
import type { Sql, View } from './view.ts';

/**
 * Sentences with all the words of a question are tried up to LIMITS. Those with only some of them are tried when they are
 * this few: among more, nothing tells which is meant, and a large base would make the question slow.
 */
const FEW = { partial: 100, aboutSomeone: 200, sweeping: 20 };

const sweepingWords = lazy(() => sectionOf('questions', 'sweeping').flatMap((line) => line.split(' ')));

const keysOf = ({ keys, near }: Wanted): string[] => [...keys, ...near];
const union = (selects: readonly Sql[]): Sql => sql.join(selects, sql`\n    union `);

/** The `id`s of a SELECT if there are no more than `most`, and otherwise none. */
function ifFew(select: Sql, most: number): Sql {
  return sql`select id from (select id, count(*) over () as n from (${select} limit ${sql.lit(most + 1)}) earliest) counted where n <= ${sql.lit(most)}`;
}

function predicatesOf({ frames }: Pattern): string[][] {
  const predicates = frames.map(({ predicate }) => predicate);
  return predicates.length === 0 || predicates.includes(ANY_NOUN) || predicates.includes(ANY_VERB) ? [] : [predicates];
}

/** A group of keys for each word, where the head's stands for all its kinds. */
function groupsOf({ head, words }: Description): string[][] {
  const others = words.filter(({ keys }) => !head?.keys.includes(keys[0]));
  return [...(head ? [head] : []), ...others].map(keysOf);
}

/** The sentences that mention whoever another sentence describes so. */
function sentencesAbout(view: View, { head, links }: Description, required: readonly string[][]): Sql {
  const nouns = head ? keysOf(head) : [];
  const describing = ifFew(view.holding([nouns, ...required]), FEW.partial);
  const things = [
    sql`select thing from mention where ${view.among('sentence_id', describing)} and word in (${sql.join(['', ...nouns])})`,
    ...links.slice(0, 1).map(({ pattern }) => {
      const relating = ifFew(sentencesFor(view, pattern, []), FEW.partial);
      return sql`select thing from argument where ${view.among('sentence_id', relating)} and sort in ('name', 'noun')`;
    }),
  ];
  const famous = sql`select 1 from argument told where told.thing = described.thing limit 1 offset ${sql.lit(FEW.aboutSomeone)}`;
  const obscure = sql`select thing from (${union(things)}) described where not exists (${famous})`;
  return ifFew(
    sql`select distinct sentence_id as id from argument where ${view.among('thing', obscure)}`,
    FEW.aboutSomeone,
  );
}

/**
 * The sentences in which a pattern can hold, from the search index. A sentence is indexed under the names of what its
 * pronouns refer to, so a name is enough.
 */
function sentencesFor(view: View, pattern: Pattern, extra: readonly Description[]): Sql {
  const described = [
    ...pattern.slots.flatMap(({ description, role }) => (description ? { ...description, role } : [])),
    ...extra.map((description) => ({ ...description, role: 'subject' })),
  ];
  const verbs = predicatesOf(pattern);
  const words = [...described.flatMap(groupsOf), ...pattern.words.map(keysOf)];
  const whole = [...words, ...verbs];
  const names = [...described.flatMap((each) => each.names), ...pattern.words.filter(({ optional }) => !optional)];
  const full = names.length > 0 ? view.holding(whole) : ifFew(view.holding(whole), LIMITS.sentencesWithoutName);
  const withAtLeast = (groups: readonly (readonly string[])[]): Sql[] => {
    const every = new Set(whole.map(String));
    const same = groups.length === every.size && groups.every((group) => every.has(String(group)));
    return same ? [full] : [full, ifFew(view.holding(groups), FEW.partial)];
  };
  const sweeping = verbs.map((group) => ifFew(view.holding([group, sweepingWords()]), FEW.sweeping));

  if (names.length > 0) return union([...withAtLeast([...names.map(keysOf), ...verbs]), ...sweeping]);

  const anchors = described.filter(
    ({ role, sort }) => sort === 'noun' && (role === 'subject' || role === 'object' || verbs.length === 0),
  );
  const anchor = anchors.find(({ links }) => links.length > 0) ?? anchors.find(({ head }) => head);
  if (!anchor) {
    const anyWord = [...words.flat(), ...pattern.frames.map(({ predicate }) => predicate)];
    const groups = verbs.length > 0 ? verbs : [anyWord];
    return words.length > 0 ? union(withAtLeast(groups)) : ifFew(view.holding(groups), LIMITS.sentencesWithoutName);
  }
  const required = anchor.words.filter(({ optional }) => !optional).map(keysOf);
  const own = withAtLeast([anchor.head ? keysOf(anchor.head) : [], ...required, ...verbs]);
  return union([...own, ...sweeping, sentencesAbout(view, anchor, required)]);
}

/** Where a link can hold of a name, which a large base may mention thousands of times. Undefined for anywhere. */
export function sentencesLinking(view: View, { words }: Link): Sql | undefined {
  const firm = words.filter(({ optional }) => !optional);
  return words.length > 0 ? view.holding([(firm.length > 0 ? firm : words).flatMap(keysOf)]) : undefined;
}

export function candidateSentences(view: View, { pattern, gap, measure }: Query): Sql {
  const onlyAnchor = pattern.slots.length === 1 && predicatesOf(pattern).length === 0;
  const choices = gap?.among.filter(({ names, head }) => names.length > 0 || (head && onlyAnchor)) ?? [];
  if (choices.length > 0) return union(choices.map((choice) => sentencesFor(view, pattern, [choice])));
  // The noun of "que filme" finds some answers where the rest of the question is too vague. A ranking needs them all.
  const nouns = measure ? [] : (gap?.among.flatMap(({ head }) => (head ? keysOf(head) : [])) ?? []);
  const vague =
    nouns.length > 0 && pattern.slots.every(({ description }) => !description) && pattern.words.length === 0;
  const named = vague ? [ifFew(view.holding([nouns, ...predicatesOf(pattern)]), FEW.partial)] : [];
  return union([sentencesFor(view, pattern, []), ...named]);
}

/** Much cheaper to prepare than the query itself, which most readings of a question then do not need. */
export async function hasCandidates(view: View, query: Query): Promise<boolean> {
  const { rows } = await view.run(sql`select 1 as found from (${candidateSentences(view, query)}) candidates limit 1`);
  return rows.length > 0;
}
