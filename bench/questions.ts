import type { Fact } from '../src/index.ts';
import { type Bench, mintaka, spread, wikipedia } from './inputs.ts';
import { library } from './library.ts';

const EACH = 150;

/** The verb as it was written, when it follows the subject. */
function writtenVerb({ subject, object, sentence }: Fact): string | undefined {
  const [from, to] = [sentence.indexOf(`${subject} `), sentence.indexOf(` ${object}`)];
  const between = sentence.slice(from + (subject?.length ?? 0), to).trim();
  return subject && object && from >= 0 && /^\p{Ll}+$/u.test(between) ? between : undefined;
}

/** Questions by kind: made from the facts of the first hundredth of Wikipedia, and Mintaka's, which few texts answer. */
export async function questionsByKind(bench: Bench): Promise<Record<string, string[]>> {
  const facts: { subject: string; verb: string; object: string }[] = [];
  for await (const fact of library.extract(wikipedia(bench, 0.01))) {
    const verb = writtenVerb(fact);
    if (verb)
      facts.push({
        subject: `${fact.subject}`.replace(/^[OA]s? /, (article) => article.toLowerCase()),
        verb,
        object: `${fact.object}`,
      });
  }
  const chosen = spread(facts, EACH);
  return {
    subject: chosen.map(({ verb, object }) => `Quem ${verb} ${object}?`),
    object: chosen.map(({ subject, verb }) => `O que ${subject} ${verb}?`),
    'yes or no': chosen.map(({ subject, verb, object }) => `${subject} ${verb} ${object}?`),
    place: chosen.map(({ subject }, index) => `Onde ${index % 2 ? 'fica' : 'nasceu'} ${subject}?`),
    time: chosen.map(({ subject, verb, object }) => `Quando ${subject} ${verb} ${object}?`),
    count: chosen.map(({ subject }) => `Quantos habitantes tem ${subject}?`),
    Mintaka: spread(mintaka(bench), 4 * EACH),
  };
}
