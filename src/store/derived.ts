import { sql } from 'kysely';
import type { SentenceFacts } from '../meaning/facts.ts';
import { QuadrilhaError } from '../support/errors.ts';
import type { Database, Posting } from './engine.ts';
import { insertRows, type Value } from './rows.ts';
import { SENTENCES_A_SHELF, SENTENCES_A_SOURCE, THINGS_A_SHELF, THINGS_A_SOURCE } from './schema.ts';
import { type Filed, keysOfSentence } from './terms.ts';
import type { Sql, View } from './view.ts';

const COLUMNS = {
  sentence: 'id source_id kind spoiler corrected facts text words headings context',
  event:
    'sentence_id number kind predicate lemma tense negated standing conditional words_from words_length opening telling',
  argument:
    'sentence_id event position slot role weak preposition thing sort category gender text extent amount value unit day precision first last',
  mention: 'sentence_id thing word sort',
  kind: 'sentence_id base general specific',
} as const;
/** In sentences. */
const LARGE_SOURCE = 10_000;
const DELETED_AT_ONCE = 2_000;
/** No word is this long, and PostgreSQL cannot index much longer ones. */
const LONGEST_WORD = 256;

/** One of the two places for a source's derived rows. */
export interface Shelf {
  readonly source: number;
  readonly half: number;
}

function firstSentence({ source, half }: Shelf): number {
  return source * SENTENCES_A_SOURCE + half * SENTENCES_A_SHELF;
}

/** The condition that a row of `sentence` is on a shelf. */
export function shelved(shelf: Shelf): Sql<boolean> {
  return sql`id between ${firstSentence(shelf)} and ${firstSentence(shelf) + SENTENCES_A_SHELF - 1}`;
}

function postingOf(view: View, id: number, sentence: Filed): Posting {
  return [id, view.terms(keysOfSentence(sentence)).join(' ')];
}

/** An event counts as a fact when it relates something: a lone verb does not, nor does a noun's own complement. */
export function countFacts({ events }: SentenceFacts): number {
  return events.filter((event) => (event.kind !== 'noun' || event.predicate === 'ser') && event.arguments.length > 0)
    .length;
}

/** Writes the rows that are derived from one source, a part at a time. */
export class DerivedWriter {
  #sentences = 0;
  #things = 0;

  constructor(
    readonly view: View,
    readonly shelf: Shelf,
  ) {}

  get sentences(): number {
    return this.#sentences;
  }

  /** Merging reads the whole index, so only a large source is worth it. */
  async finish(db: Database): Promise<void> {
    if (this.#sentences >= LARGE_SOURCE) await this.view.engine.mergeIndex?.(db);
  }

  async write(db: Database, sentences: readonly SentenceFacts[]): Promise<void> {
    const rows: Record<keyof typeof COLUMNS, Value[][]> = {
      sentence: [],
      event: [],
      argument: [],
      mention: [],
      kind: [],
    };
    const postings: Posting[] = [];
    const { source, half } = this.shelf;
    const firstThing = this.#things;
    const thingOf = (thing: number): number => {
      this.#things = Math.max(this.#things, firstThing + thing + 1);
      return thing < 0 ? thing : source * THINGS_A_SOURCE + half * THINGS_A_SHELF + firstThing + thing;
    };
    for (const sentence of sentences) {
      const id = firstSentence(this.shelf) + this.#sentences++;
      const { kind, spoiler, text, words, headings, context } = sentence;
      rows.sentence.push([id, source, kind, Number(spoiler), 0, countFacts(sentence), text, words, headings, context]);
      postings.push(postingOf(this.view, id, sentence));
      sentence.events.forEach((event, number) => {
        // biome-ignore format: in the order of COLUMNS
        rows.event.push([
          id, number, event.kind, event.predicate, event.lemma, event.tense, Number(event.negated), event.standing,
          Number(event.conditional), event.wordsFrom, event.wordsLength, event.opening, event.telling,
        ]);
        event.arguments.forEach((each, position) => {
          // biome-ignore format: in the order of COLUMNS
          rows.argument.push([
            id, number, position, each.slot, each.role, Number(each.weak), each.preposition, thingOf(each.thing), each.sort,
            each.category, each.gender, each.text, each.extent, each.amount, each.value, each.unit, each.day,
            each.precision, each.start, each.end,
          ]);
        });
      });
      const mentions = new Map(
        sentence.mentions
          .filter(({ word }) => word.length <= LONGEST_WORD)
          .map(({ thing, word, sort }) => [`${thing} ${word} ${sort}`, [id, thingOf(thing), word, sort]]),
      );
      rows.mention.push(...mentions.values());
      for (const [general, specific] of sentence.kinds)
        if (general.length <= LONGEST_WORD) rows.kind.push([id, this.view.base, general, specific]);
    }
    if (this.#sentences > SENTENCES_A_SHELF || this.#things > THINGS_A_SHELF)
      throw new QuadrilhaError('O texto tem frases demais. Divida-o em partes.');
    for (const [table, columns] of Object.entries(COLUMNS))
      await insertRows(db, table, columns.split(' '), rows[table as keyof typeof COLUMNS]);
    await this.view.engine.index(db, postings);
  }
}

/** Deletes some of a shelf's rows, and says whether any are left. */
export async function deleteSomeDerived(db: Database, view: View, shelf: Shelf): Promise<boolean> {
  const first = firstSentence(shelf);
  const sentences = await db
    .selectFrom('sentence')
    .select(['id', 'kind', 'words', 'headings', 'context'])
    .where(shelved(shelf))
    .orderBy('id')
    .limit(DELETED_AT_ONCE)
    .execute();
  if (sentences.length === 0) return false;
  await view.engine.unindex(
    db,
    sentences.map((sentence) => postingOf(view, sentence.id, sentence)),
  );
  for (const table of Object.keys(COLUMNS)) {
    const column = sql.ref(table === 'sentence' ? 'id' : 'sentence_id');
    await sql`delete from ${sql.table(table)} where ${column} between ${first} and ${sentences[sentences.length - 1].id}`.execute(
      db,
    );
  }
  return sentences.length === DELETED_AT_ONCE;
}
