import { dayAt } from '../meaning/dates.ts';
import { type Fact, factsOfSentence } from '../meaning/listing.ts';
import { derive } from './deriving.ts';

/** The facts of a text, plain or Markdown, with no database. */
export async function* extract(text: string): AsyncGenerator<Fact> {
  for await (const sentences of derive(text, { authorId: '', authorName: 'eu', today: dayAt(new Date()) })) {
    yield* sentences.flatMap(factsOfSentence);
  }
}
