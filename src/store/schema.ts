import { type Generated, sql } from 'kysely';
import type { Database, Engine } from './engine.ts';
import { DatabaseFault } from './faults.ts';

/** A source is written as `pending`, and only then switched on. A `hidden` one was forgotten or replaced. */
export type SourceState = 'pending' | 'active' | 'hidden' | 'deleted';

export interface SourceRow {
  id: Generated<number>;
  base: string;
  scope: string;
  /** What a later version replaces it by: a full path or a message id. Null for what only appends. */
  key: string | null;
  name: string;
  link: string | null;
  author_id: string;
  author_name: string;
  /** Milliseconds since 1970, and the calendar day that it then was for the author. */
  time: number;
  day: number;
  digest: string;
  state: SourceState;
  /** The changes that switched it on, and that hid it. */
  added_by: number | null;
  hidden_by: number | null;
  /** Which half of its range of ids holds the derived rows in use: 0 or 1. The other is for deriving it again. */
  shelf: Generated<number>;
  sentences: Generated<number>;
  /** The fingerprint of what derived those rows. Any but the running program's means that they are to be derived again. */
  analyser: Generated<string>;
  /** Who is writing its derived rows, and when they last did. */
  claim: string | null;
  claimed: Generated<number>;
}

/** The tables that are read through Kysely's builders. docs/storage.md describes them all. */
export interface Tables {
  quadrilha: { version: number };
  source: SourceRow;
  source_text: { source_id: number; text: string };
  change: { id: Generated<number>; base: string; scope: string; author_id: string | null; time: number };
  retraction: {
    id: Generated<number>;
    source_id: number;
    change_id: number;
    sentence: string;
    /** How many of the source's sentences had this same text, and how many of them came before this one. */
    copies: number;
    copy: number;
    first: number;
    last: number;
  };
  sentence: {
    id: number;
    source_id: number;
    kind: string;
    spoiler: number;
    corrected: number;
    facts: number;
    text: string;
    words: string;
    headings: string;
    context: string;
  };
  event: { sentence_id: number; number: number };
  argument: { sentence_id: number; event: number; thing: number; first: number; last: number };
  mention: { sentence_id: number; thing: number; word: string; sort: string };
  kind: { sentence_id: number; base: string; general: string; specific: string };
  setting: { base: string; name: string; value: string };
  unanswered: { base: string; scope: string; author_id: string; key: string; time: number; text: string };
}

/** A sentence's id, and a local thing's, start at their source's id times these. So a source's rows are one range. */
export const SENTENCES_A_SOURCE = 2 ** 24;
export const THINGS_A_SOURCE = 2 ** 25;
export const SENTENCES_A_SHELF = SENTENCES_A_SOURCE / 2;
export const THINGS_A_SHELF = THINGS_A_SOURCE / 2;

/** The SQL condition that a sentence, by its id, is on the shelf that its source has in use. */
export function onShelf(source: string, sentenceId: string): string {
  return `${source}.shelf = ${sentenceId} / ${SENTENCES_A_SHELF} % 2`;
}

type Migration = (engine: Engine) => readonly string[];

/** A released migration never changes. A database's version is how many of them it has had. */
const MIGRATIONS: readonly Migration[] = [
  ({ generatedKey, givenKey, clustered, searchIndex }) => [
    'create table quadrilha (version integer not null)',
    `create table source (
      id ${generatedKey}, base text not null, scope text not null, key text, name text not null, link text,
      author_id text not null, author_name text not null, time bigint not null, day integer not null,
      digest text not null, state text not null, added_by bigint, hidden_by bigint,
      shelf integer not null default 0, sentences integer not null default 0, analyser text not null default '',
      claim text, claimed bigint not null default 0)`,
    "create unique index source_in_force on source (base, key, scope) where state = 'active' and key is not null",
    'create index source_by_analyser on source (analyser)',
    'create index source_by_size on source (base, state, sentences, scope)',
    'create index source_by_key on source (base, key)',
    'create index source_by_digest on source (base, digest)',
    "create index source_inactive on source (state) where state <> 'active'",
    `create table source_text (source_id ${givenKey}, text text not null)`,
    `create table change (id ${generatedKey}, base text not null, scope text not null, author_id text, time bigint not null)`,
    'create index change_by_author on change (base, author_id)',
    `create table retraction (
      id ${generatedKey}, source_id bigint not null, change_id bigint not null, sentence text not null,
      copies integer not null, copy integer not null, first integer not null, last integer not null)`,
    'create index retraction_by_source on retraction (source_id)',
    `create table sentence (
      id ${givenKey}, source_id bigint not null, kind text not null, spoiler integer not null,
      corrected integer not null, facts integer not null, text text not null, words text not null,
      headings text not null, context text not null)`,
    `create table event (
      sentence_id bigint not null, number integer not null, kind text not null, predicate text not null,
      lemma text not null, tense text not null, negated integer not null, standing text not null,
      conditional integer not null, words_from integer not null, words_length integer not null,
      opening text not null, telling text not null, primary key (sentence_id, number)) ${clustered}`,
    `create table argument (
      sentence_id bigint not null, event integer not null, position integer not null, slot integer not null,
      role text not null, weak integer not null, preposition text not null, thing bigint not null, sort text not null,
      category text not null, gender text not null, text text not null, extent text, amount text,
      value double precision, unit text, day integer not null, precision integer not null,
      first integer not null, last integer not null, primary key (sentence_id, event, position)) ${clustered}`,
    'create index argument_by_thing on argument (thing)',
    `create table mention (
      sentence_id bigint not null, thing bigint not null, word text not null, sort text not null,
      primary key (sentence_id, thing, word, sort)) ${clustered}`,
    'create index mention_by_thing on mention (thing, word)',
    'create table kind (sentence_id bigint not null, base text not null, general text not null, specific text not null)',
    'create index kind_by_general on kind (base, general)',
    'create index kind_by_sentence on kind (sentence_id)',
    'create index sentence_spoilers on sentence (source_id) where spoiler = 1',
    'create table setting (base text not null, name text not null, value text not null, primary key (base, name))',
    `create table unanswered (
      id ${generatedKey}, base text not null, scope text not null, author_id text not null, key text not null,
      time bigint not null, text text not null)`,
    'create index unanswered_by_key on unanswered (base, key)',
    'create index unanswered_by_time on unanswered (time)',
    ...searchIndex,
    `create view facts as
      select s.text as subject, case when e.negated = 1 then 'não ' else '' end || e.lemma as verb, o.text as object,
        sentence.text as sentence, source.name as source, source.base, source.scope
      from event e
      join sentence on sentence.id = e.sentence_id
      join source on source.id = sentence.source_id and source.state = 'active' and ${onShelf('source', 'sentence.id')}
      left join argument s on s.sentence_id = e.sentence_id and s.event = e.number and s.role = 'subject' and s.weak = 0
      left join argument o on o.sentence_id = e.sentence_id and o.event = e.number and o.role = 'object' and o.weak = 0
      where e.kind = 'verb' and e.standing = 'asserted' and e.conditional = 0`,
  ],
];

export const FORMAT = MIGRATIONS.length;

/** 0 for an empty database. It only reads, and refuses one that is another program's or a later version's. */
export async function formatOf({ tableNames, title }: Engine, db: Database): Promise<number> {
  const { rows: tables } = await tableNames.execute(db);
  if (tables.length === 0) return 0;
  const own = tables.some(({ name }) => name === 'quadrilha');
  const version = own ? (await db.selectFrom('quadrilha').selectAll().executeTakeFirst())?.version : undefined;
  if (!version)
    throw new DatabaseFault(`${title} não é um banco de dados do Quadrilha: tem tabelas de outro programa.`);
  if (version > FORMAT)
    throw new DatabaseFault(`${title} foi criado por uma versão mais nova do Quadrilha. Atualize o programa.`);
  return version;
}

export async function migrate(engine: Engine): Promise<void> {
  if ((await formatOf(engine, engine.db)) === FORMAT) return;
  await engine.exclusively('format', async (db) => {
    const pending = MIGRATIONS.slice(await formatOf(engine, db));
    for (const statement of pending.flatMap((migration) => migration(engine))) await sql.raw(statement).execute(db);
    await db.deleteFrom('quadrilha').execute();
    await db.insertInto('quadrilha').values({ version: FORMAT }).execute();
  });
}
