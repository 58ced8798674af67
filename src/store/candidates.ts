import { sql } from 'kysely';
import type { Description, Pattern, Query, Wanted } from '../questions/query.ts';
import { list } from './matching.ts';
import type { Sql, View } from './view.ts';

/** How many things a description may lead to. Only a very large base has more, and then the description is vague. */
const MOST_THINGS = 200;

const keysOf = ({ keys, near }: Wanted): string[] => [...keys, ...near];

function predicatesOf({ frames }: Pattern): string[][] {
  const predicates = frames.map(({ predicate }) => predicate);
  return predicates.length === 0 || predicates.includes('*') || predicates.includes('?') ? [] : [predicates];
}

/**
 * The sentences in which a pattern can hold, from the search index. A sentence is indexed under the names of what its
 * pronouns refer to, so a name is enough. A description may be of someone whom another sentence describes.
 */
function sentencesFor(view: View, pattern: Pattern, extra: readonly Description[]): Sql {
  const described = [
    ...pattern.slots.flatMap(({ description, role }) => (description ? { ...description, role } : [])),
    ...extra.map((description) => ({ ...description, role: 'subject' })),
  ];
  const names = [...described.flatMap((each) => each.names), ...pattern.words.filter(({ optional }) => !optional)].map(
    keysOf,
  );
  const verbs = predicatesOf(pattern);
  const sweeping = sql` union select id from (${view.holding([...verbs, ['ninguem', 'nada', 'todo', 'nenhum']])} limit ${sql.lit(MOST_THINGS)}) sweeping`;
  if (names.length > 0) return sql`${view.holding([...names, ...verbs])}${verbs.length > 0 ? sweeping : sql``}`;

  const anchors = described.filter(
    ({ role, sort }) => sort === 'noun' && (role === 'subject' || role === 'object' || verbs.length === 0),
  );
  const anchor = anchors.find(({ links }) => links.length > 0) ?? anchors.find(({ head }) => head);
  if (!anchor) {
    const words = [...described.flatMap((each) => each.words), ...pattern.words];
    return view.holding(
      verbs.length > 0 ? verbs : [[...words.flatMap(keysOf), ...pattern.frames.map(({ predicate }) => predicate)]],
    );
  }
  const head = anchor.head ? keysOf(anchor.head) : [];
  const required = anchor.words.filter(({ optional }) => !optional).map(keysOf);
  const things = [
    sql`select thing from mention where ${view.among('sentence_id', view.holding([head, ...required]))} and word in (${list(['', ...head])})`,
    ...anchor.links
      .slice(0, 1)
      .map(
        (link) =>
          sql`select thing from argument where ${view.among('sentence_id', sentencesFor(view, link.pattern, []))} and sort in ('name', 'noun')`,
      ),
  ];
  const about = sql`select thing from (${sql.join(things, sql` union `)}) described limit ${sql.lit(MOST_THINGS)}`;
  return sql`${view.holding([head, ...required, ...verbs])}${verbs.length > 0 ? sweeping : sql``}\n    union select sentence_id from argument where ${view.among('thing', about)}`;
}

export function candidateSentences(view: View, { pattern, gap }: Query): Sql {
  const choices =
    gap?.among.filter(
      ({ names, head }) =>
        names.length > 0 || (head && pattern.slots.length === 1 && predicatesOf(pattern).length === 0),
    ) ?? [];
  if (choices.length === 0) return sentencesFor(view, pattern, []);
  return sql.join(
    choices.map((choice) => sentencesFor(view, pattern, [choice])),
    sql` union `,
  );
}
