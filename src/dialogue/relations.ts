import { BE } from '../meaning/clause.ts';
import { type Fact, factsOfEvent } from '../meaning/listing.ts';
import type { Question } from '../questions/question.ts';

/** A question's clause as facts, with `?` for what it asks. */
export function relationsOf({ clause }: Question, sentence: string): Fact[] {
  const { key } = clause.predicate;
  const roles = clause.slots.flatMap(({ role, preposition, fillers, weak = false }) =>
    fillers
      .filter(({ text }) => text !== '')
      .map(({ text, asks, start, end }) => ({ role, weak, preposition, start, end, text: asks ? `?${text}` : text })),
  );
  return factsOfEvent(
    { ...clause, kind: 'verb', predicate: key, lemma: key === BE ? BE : clause.lemma, arguments: roles },
    sentence,
  );
}
