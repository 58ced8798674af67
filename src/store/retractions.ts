import { sql } from 'kysely';
import { QuadrilhaError } from '../support/errors.ts';
import { type Shelf, shelved } from './derived.ts';
import type { Database } from './engine.ts';
import { onShelf } from './schema.ts';
import { type Retracted, SpanFinder } from './spans.ts';

/** Removes the events that have an argument in the span, and what the sentence said its things are. */
async function withdraw(db: Database, { sentenceId, first, last }: Retracted): Promise<void> {
  const within = sql`from argument where sentence_id = ${sentenceId} and first >= ${first} and last <= ${last}`;
  await sql`delete from mention where sentence_id = ${sentenceId} and sort in ('kind', 'trait') and thing < 0 and thing in (select thing ${within})`.execute(
    db,
  );
  await sql`delete from event where sentence_id = ${sentenceId} and number in (select event ${within})`.execute(db);
  await sql`delete from argument where sentence_id = ${sentenceId} and event not in (select number from event where sentence_id = ${sentenceId})`.execute(
    db,
  );
  await db.deleteFrom('kind').where('sentence_id', '=', sentenceId).execute();
  await db.updateTable('sentence').set({ corrected: 1 }).where('id', '=', sentenceId).execute();
}

/** Records a retraction in terms of the text, which outlives the derived rows, and applies it. */
export async function retract(db: Database, span: Retracted, change: number): Promise<void> {
  const { sentenceId, first, last } = span;
  const found = await db
    .selectFrom('sentence')
    .innerJoin('source', 'source.id', 'source_id')
    .select(['source_id as source', 'shelf as half', 'text'])
    .where('sentence.id', '=', sentenceId)
    .where(sql.raw<boolean>(`state <> 'deleted' and ${onShelf('source', 'sentence.id')}`))
    .executeTakeFirst();
  if (!found) throw new QuadrilhaError('A frase a corrigir acaba de mudar. Repita a correção.');
  const { source, text } = found;
  const same = await db.selectFrom('sentence').select('id').where(shelved(found)).where('text', '=', text).execute();
  const place = { sentence: text, copies: same.length, copy: same.filter(({ id }) => id < sentenceId).length };
  await db
    .insertInto('retraction')
    .values({ source_id: source, change_id: change, ...place, first, last })
    .execute();
  await withdraw(db, span);
}

/** A later analyser may cut the phrase otherwise, so the span grows to hold the argument that is most like it. */
async function widened(db: Database, span: Retracted): Promise<Retracted> {
  const likeness = ({ first, last }: Pick<Retracted, 'first' | 'last'>): number =>
    (Math.min(last, span.last) - Math.max(first, span.first)) /
    (Math.max(last, span.last) - Math.min(first, span.first));
  const phrases = await db
    .selectFrom('argument')
    .select(['first', 'last'])
    .where('sentence_id', '=', span.sentenceId)
    .execute();
  const [nearest = span] = phrases.filter((phrase) => likeness(phrase) > 0).sort((a, b) => likeness(b) - likeness(a));
  return { ...span, first: Math.min(span.first, nearest.first), last: Math.max(span.last, nearest.last) };
}

/** Applies a source's retractions to rows that were derived anew. */
export async function retractAgain(db: Database, shelf: Shelf): Promise<void> {
  const retractions = await db.selectFrom('retraction').selectAll().where('source_id', '=', shelf.source).execute();
  if (retractions.length === 0) return;
  const finder = new SpanFinder(
    await db.selectFrom('sentence').select(['id', 'text']).where(shelved(shelf)).orderBy('id').execute(),
  );
  const spans: Retracted[] = [];
  for (const span of retractions.flatMap((retraction) => finder.find(retraction))) spans.push(await widened(db, span));
  for (const span of spans) await withdraw(db, span);
}
