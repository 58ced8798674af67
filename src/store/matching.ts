import { sql } from 'kysely';
import { ASSERTED } from '../meaning/clause.ts';
import { MENTIONED, SELF } from '../meaning/facts.ts';
import { isPersonalTie } from '../meaning/kinds.ts';
import { OF, WITHOUT } from '../meaning/named-words.ts';
import {
  ANY_NOUN,
  ANY_VERB,
  COST,
  type Description,
  type Link,
  type Pattern,
  type PatternSlot,
  type Wanted,
} from '../questions/query.ts';
import { LISTS } from '../questions/word-classes.ts';
import { isFamous } from './candidates.ts';
import { all, list, NO_MATCH, raw, sum } from './fragments.ts';
import type { Sql, View } from './view.ts';

/** The aliases of one pattern's event, sentence and frame. */
export interface Aliases {
  readonly e: string;
  readonly s: string;
  readonly f: string;
}

/** How freely a slot may be matched. */
interface Latitude {
  /** It may be what the sentences before were about. */
  readonly understood: boolean;
  /** It is all that the question gives, so it cannot be missing. */
  readonly alone: boolean;
  /** It is a link's, whose absence is weighed elsewhere. */
  readonly whole: boolean;
}

function priced(value: Sql, costs: Readonly<Record<string, number | undefined>>): Sql {
  const cases = Object.entries(costs).flatMap(([key, cost]) =>
    cost === undefined ? [] : sql`when ${key} then ${raw(cost)}`,
  );
  return sql`case ${value} ${sql.join(cases, sql` `)} end`;
}

/** How far, in sentences, a thing's other complements are looked for. */
const NEIGHBOURS = 100;

/** More words than this are not sought in the index one by one: the thing's own few are read instead. */
const MOST_SOUGHT = 12;

/**
 * Compiles patterns and descriptions to SQL expressions whose value is a cost, or null where they do not match. Costs
 * are added, so one null fails the whole; `coalesce` gives each part its looser alternatives, strictest first.
 */
export class Matcher {
  /** The tables of frames that the expressions refer to, for a WITH clause. */
  readonly tables: Sql[] = [];
  #aliases = 0;

  /** With `strict`, no word may be missing or come from another clause of the sentence. */
  constructor(
    readonly view: View,
    readonly strict: boolean,
  ) {}

  alias(letter: string): string {
    return `${letter}${++this.#aliases}`;
  }

  /** Joins the frames of a pattern to its event. */
  frames({ frames, slots }: Pattern, { e, f }: Aliases): Sql {
    const name = this.alias('frames');
    const rows = (frames.length > 0 ? frames : [{ predicate: '', cost: 0, roles: slots.map(({ role }) => role) }]).map(
      ({ predicate, cost, roles }) => sql`(${list([predicate, raw(cost), ...roles.map((role) => sql.lit(role))])})`,
    );
    this.tables.push(
      sql`${raw(name)} (${raw(['predicate', 'cost', ...slots.map((_, index) => `role${index}`)].join(', '))}) as (values ${list(rows)})`,
    );
    const anyNoun = frames.some(({ predicate }) => predicate === ANY_NOUN)
      ? ` or ${f}.predicate = '${ANY_NOUN}' and ${e}.kind = 'noun'`
      : '';
    const kind = frames.length === 0 ? 'field' : frames[0].predicate === ANY_VERB ? 'verb' : undefined;
    return raw(
      `${this.view.engine.orderedJoin} ${name} ${f} on ${kind ? `${e}.kind = '${kind}'` : `(${f}.predicate = ${e}.predicate${anyNoun})`}`,
    );
  }

  /** What the event's own row costs: its predicate, tense and standing. */
  wording({ frames, standings, tenses, incumbent }: Pattern, { e, f }: Aliases): Sql {
    // A noun is what it is wherever it stands; only the event that it may name needs vouching for.
    const standing =
      ASSERTED in standings
        ? sql`case when ${raw(e)}.standing = ${MENTIONED} and ${raw(f)}.predicate in (${sql.lit(ANY_NOUN)}, ${frames[0]?.predicate ?? ''}) then ${ASSERTED} else ${raw(e)}.standing end`
        : raw(`${e}.standing`);
    return sum([
      raw(`${f}.cost`),
      priced(raw(`${e}.tense`), tenses),
      priced(standing, standings),
      ...(incumbent ? [raw(`case when ${e}.kind = 'verb' or ${e}.tense <> 'past' then 0 end`)] : []),
    ]);
  }

  /** Everything but the slots that have no description. With `whole`, none of them may be missing. */
  pattern(pattern: Pattern, aliases: Aliases, whole = false): Sql {
    const own = pattern.frames[0]?.predicate ?? '';
    const alone = pattern.slots.filter(({ description }) => description).length + pattern.words.length === 1;
    const slots = pattern.slots.flatMap((slot, index) =>
      slot.description
        ? this.#slot(slot, slot.description, index, aliases, {
            understood: slot.role === OF && !isPersonalTie(own),
            alone,
            whole,
          })
        : [],
    );
    const words = pattern.words.map((word) => this.#elsewhere([word], aliases, true));
    return sql.join([this.wording(pattern, aliases), ...slots, ...words], sql`\n    + `);
  }

  /** The cost at which a thing fits a description. */
  description({ head, names, traits, links, sort }: Description, thing: string, aliases: Aliases, unsaid?: Sql): Sql {
    const parts = names.map((name) => this.label(thing, name, false));
    if (names.length > 0) {
      const whole = { keys: [names.map(({ keys }) => keys[0]).join('')], near: [], optional: false };
      // Without capitals, "a rifa de julho" may be taken for a name.
      const rest = names
        .slice(1)
        .map(
          (name, index) =>
            sql`coalesce(${parts[index + 1]}, case when ${raw(thing)} >= 0 then ${this.#inClause([name], aliases)} end)`,
        );
      const partly = sum([raw(COST.shortName), this.label(thing, names[0], true), ...rest]);
      parts.splice(0, parts.length, sql`coalesce(${this.#mention(thing, whole, raw("= 'whole'"))}, ${partly})`);
    }
    const noun = head && this.label(thing, head, sort === 'noun');
    const kind = noun && (unsaid ? sql`coalesce(${noun}, ${unsaid})` : noun);
    const [first, ...others] = links;
    const linked = (link: Link): Sql =>
      sql`coalesce(${this.#related(link, thing, aliases)}, ${this.#unrelated(link, thing, aliases)})`;
    // A relation that holds tells what the thing is, though the text never used the noun: "a autora de Maré Baixa".
    const defining = first?.defines && names.length === 0;
    if (defining)
      parts.push(
        sql`coalesce(${this.#related(first, thing, aliases)}${kind ? sql` + coalesce(${kind}, 1)` : sql``}, ${kind ?? NO_MATCH} + ${this.#unrelated(first, thing, aliases)})`,
      );
    else if (kind) parts.push(kind);
    // SQL adds up every term though one is null, and links cost the most to try.
    const [guard] = defining ? [] : parts;
    const rest = (defining ? others : links).map(linked);
    parts.push(...(guard && rest.length > 0 ? [sql`case when ${guard} is not null then ${sum(rest)} end`] : rest));
    for (const trait of traits) {
      const unqualified = sql`not exists (select 1 from mention m where m.thing = ${raw(thing)} and m.thing >= 0 and m.sort = 'trait')`;
      const elsewhere = sort === 'time' && !trait.optional ? NO_MATCH : this.#elsewhere([trait], aliases, true);
      parts.push(
        sql`coalesce(${this.label(thing, trait, false)}, case when ${unqualified} then ${elsewhere}${trait.optional ? sql` else ${this.#inClause([trait], aliases)} + ${raw(COST.inSentence)}` : sql``} end)`,
      );
    }
    return sum(parts);
  }

  /** `naming` asks for a word that says what the thing is, and not one that only describes it. */
  label(thing: string, word: Wanted, naming: boolean): Sql {
    return this.#mention(thing, word, naming ? raw("<> 'trait'") : undefined);
  }

  #mention(thing: string, { keys, near }: Wanted, sort: Sql | undefined): Sql {
    const has = (words: readonly string[]): Sql =>
      sql`exists (select 1 from mention m where m.thing = ${raw(thing)} and ${raw(words.length > MOST_SOUGHT ? "m.word || ''" : 'm.word')} in (${list(words)})${sort ? sql` and m.sort ${sort}` : sql``} and ${this.view.showsSentence('m.sentence_id')})`;
    return sql`case when ${has(keys)} then 0${near.length > 0 ? sql` when ${has(near)} then ${raw(COST.paraphrase)}` : sql``} end`;
  }

  #slot(
    { role }: PatternSlot,
    description: Description,
    index: number,
    aliases: Aliases,
    { understood, alone, whole }: Latitude,
  ): Sql {
    const { e, f } = aliases;
    if (description.sort === 'clause')
      return sum(
        description.words.map((word) => sql`${this.#elsewhere([word], aliases, true)} - ${raw(COST.inClause)}`),
      );
    const a = this.alias('a');
    const own = `${f}.role${index}`;
    const ofEvent = raw(`from argument ${a} where ${a}.sentence_id = ${e}.sentence_id and ${a}.event = ${e}.number`);
    const core = role === 'subject' || role === 'object';
    const swapped = LISTS.swappedRoles().get(role);
    const kindred = swapped
      ? sql` or ${raw(own)} = ${sql.lit(role)} and ${raw(a)}.role in (${list(swapped.map((each) => sql.lit(each)))})`
      : sql``;
    const exact = raw(`(${a}.role = ${own} or ${a}.role = '${SELF}' and ${own} = 'subject')`);
    const unnamed = `not exists (select 1 from mention m where m.thing = ${a}.thing)`;
    const generic = `${a}.sort = 'anyone' and ${e}.standing <> '${ASSERTED}'`;
    const everyone =
      description.sort === 'speaker'
        ? `${a}.sort = 'anyone' or ${a}.sort = 'noun' and ${e}.standing <> '${ASSERTED}'`
        : `${a}.sort = 'none' and ${unnamed} or ${generic}`;
    // A text's "nós" is what the text is about.
    const ours =
      role === 'subject' && description.words.length > 0
        ? sql` when ${raw(a)}.sort = 'anyone' and ${all(description.words.map((word) => this.#holds(raw(`${aliases.s}.headings`), word)))} then ${raw(COST.sweeping)}`
        : sql``;
    const fits = sql`coalesce(${this.description(description, `${a}.thing`, aliases)}, case when ${raw(everyone)} then ${raw(COST.sweeping)}${ours} end)`;
    const inRole = sql`(select min(case when ${exact} and ${raw(a)}.weak = 0 then 0 else ${raw(COST.weakRole)} end + ${fits})\n      ${ofEvent} and (${exact}${kindred}))`;

    // Elsewhere in the sentence will do only if the role is not someone else's, and the phrase has no other role here.
    const firm = raw(core ? `(${a}.weak = 0 or ${e}.kind = 'verb')` : `${a}.weak = 0`);
    const rival = sql`${exact} and ${firm} and ${raw(a)}.sort <> 'clause'${core ? sql`` : sql` and (${raw(a)}.sort = ${description.sort} or ${raw(own)} in ('subject', 'object'))`}`;
    const [word] = description.words;
    const opposed =
      role === 'object'
        ? `${a}.role = 'subject'`
        : `${a}.sort <> 'clause' and ${a}.role <> '${SELF}' and ${e}.kind <> 'field'${role === 'subject' ? '' : ` and ${a}.weak = 0`}`;
    const misplaced = word
      ? sql` or ${raw(opposed)} and ${this.label(`${a}.thing`, { ...word, near: [] }, true)} = 0`
      : sql``;
    // "A senha do wifi" is not that of anything else.
    const vacant = role !== OF || sql`not exists (select 1 ${ofEvent} and ${exact} and ${raw(a)}.weak = 0)`;
    const speaker = description.sort === 'speaker';
    // "Sem estoque" is not borne out by the word "estoque", nor "meu pai" by anyone's.
    if (role === WITHOUT || (speaker && role === OF && !understood)) return inRole;
    const dispensable = !core && !whole && (understood || !alone) && vacant;
    const words = speaker ? raw(COST.sweeping) : this.#elsewhere(description.words, aliases, dispensable, understood);
    return sql`coalesce(${inRole},\n      case when not exists (select 1 ${ofEvent} and (${rival}${misplaced})) then ${words} end)`;
  }

  #related(link: Link, thing: string, host: Aliases): Sql {
    const { pattern } = link;
    const aliases = { e: this.alias('e'), s: this.alias('s'), f: this.alias('f') };
    const { e, s, f } = aliases;
    const a = this.alias('a');
    const join = raw(this.view.engine.orderedJoin);
    const frames = this.frames(pattern, aliases);
    const sex = pattern.gender ? sql` and (${raw(f)}.cost = 0 or ${raw(a)}.gender in (${pattern.gender}, ''))` : sql``;
    const reach = sql`case when ${isFamous(thing)} then ${raw(NEIGHBOURS)} else ${raw(Number.MAX_SAFE_INTEGER)} end`;
    const near = sql` and ${raw(a)}.sentence_id between ${raw(host.s)}.id - ${reach} and ${raw(host.s)}.id + ${reach}`;
    return sql`(select min(${this.pattern(pattern, aliases, true)})
      from argument ${raw(a)} ${join} event ${raw(`${e} on ${e}.sentence_id = ${a}.sentence_id and ${e}.number = ${a}.event`)} ${frames} ${join} sentence ${raw(`${s} on ${s}.id = ${e}.sentence_id`)}
      where ${raw(`${a}.thing = ${thing} and (${a}.role = ${f}.role0 or ${a}.role = '${SELF}' and ${f}.role0 = 'subject') and ${e}.negated = ${Number(pattern.negated ?? false)} and ${e}.conditional = 0`)}${near}${sex} and ${this.view.showsSentence(`${s}.id`)})`;
  }

  /** The link's words are about, and the thing has no other complement of its kind. */
  #unrelated({ words, role, pattern, understood }: Link, thing: string, aliases: Aliases): Sql {
    // "Meu pai" is not anyone's.
    if (pattern.negated || (role === OF && !understood && words.length === 0)) return NO_MATCH;
    const elsewhere = this.#elsewhere(words, aliases, role !== undefined, understood);
    if (!role) return elsewhere;
    const exact = words.some(({ optional }) => !optional);
    const nouns = pattern.frames.filter(({ cost }) => cost === 0).map(({ predicate }) => predicate);
    const named = all(
      words
        .slice(0, 1)
        .map((word) => this.#holds(raw("' ' || lower(coalesce(other.extent, other.text)) || ' '"), word)),
    );
    const isOwn = sql`select max(case when ${named} then 1 else 0 end) from argument own
      join event noun on noun.sentence_id = own.sentence_id and noun.number = own.event and noun.predicate in (${list(['', ...nouns])})
      join argument other on other.sentence_id = own.sentence_id and other.event = own.event and other.weak = 0
      where own.thing = ${raw(thing)} and own.sentence_id between ${raw(`${aliases.s}.id - ${NEIGHBOURS} and ${aliases.s}.id + ${NEIGHBOURS}`)} and own.role in ('subject', ${sql.lit(SELF)}) and other.role = ${sql.lit(role)}${exact ? sql` and (other.sort in ('name', 'time') or other.category = 'pessoa')` : sql``} and ${this.view.showsSentence('own.sentence_id')}`;
    return sql`case when coalesce((${isOwn}), 1) = 1 then ${elsewhere} end`;
  }

  #holds(text: Sql, { keys, near, optional }: Wanted): Sql {
    const patterns = [...keys, ...near.slice(0, 6)].map((key) =>
      optional && key.length > 5 ? `% ${key.slice(0, Math.max(5, key.length - 3))}%` : `% ${key} %`,
    );
    return sql`(${sql.join(
      [...new Set(patterns)].map((pattern) => sql`${text} like ${pattern}`),
      sql` or `,
    )})`;
  }

  #inClause(words: readonly Wanted[], { e, s }: Aliases): Sql {
    const clause = raw(`substr(${s}.words, ${e}.words_from, ${e}.words_length)`);
    return sql`case when ${all(words.map((word) => this.#holds(clause, word)))} then ${raw(COST.inClause)} end`;
  }

  /** What the sentences before were about counts only for an owner: "o técnico do Santos". A row or field that lacks a word is another. */
  #elsewhere(words: readonly Wanted[], aliases: Aliases, dispensable: boolean | Sql, owner = false): Sql {
    const { e, s } = aliases;
    const within = (text: string): Sql => all(words.map((word) => this.#holds(raw(text), word)));
    const clause = `substr(${s}.words, ${e}.words_from, ${e}.words_length)`;
    const around = `${this.strict ? clause : `${s}.words`} || ${s}.headings${owner ? ` || ${s}.context` : ''}`;
    const dispensed = words.every(({ optional, needed }) => optional && !needed);
    const steps = [
      sql`when ${within(clause)} then ${raw(COST.inClause)}`,
      ...(this.strict ? [] : [sql`when ${within(`${s}.words`)} then ${raw(COST.inSentence)}`]),
      sql`when ${within(around)} then ${raw(COST.nearby)}`,
      ...(dispensable && dispensed && !this.strict
        ? [
            sql`when ${raw(s)}.kind not in ('field', 'row')${dispensable === true ? sql`` : sql` and ${dispensable}`} then ${raw(COST.missing)}`,
          ]
        : []),
    ];
    return sql`case ${sql.join(steps, sql` `)} end`;
  }
}
