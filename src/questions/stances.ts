/** The tenses and standings in which a text answers a question, each with its cost. */

import { ASSERTED, ATTRIBUTED, DOUBTED, PERMITTED, REQUIRED, type Tense } from '../meaning/clause.ts';
import { VERB, WORD } from '../meaning/named-words.ts';
import { VERBS } from '../meaning/word-classes.ts';
import { synonymsOf } from './paraphrase-rules.ts';
import { COST, type Pattern } from './query.ts';
import type { Question } from './question.ts';

type Standings = Pattern['standings'];

export const ANY_TENSE = { past: 0, former: 0, present: 0, future: 0, none: 0 };

/** The past never answers for the future. `polar` is for a question of yes or no. */
export function tensesFor(tense: Tense, predicate: string, polar: boolean): Pattern['tenses'] {
  const other = COST.otherTense;
  if (tense === 'past') return { past: 0, former: 0, none: 0, present: other };
  if (tense === 'future') return { future: 0, none: 0, present: polar && VERBS.state(predicate) ? undefined : other };
  if (tense === 'none') return ANY_TENSE;
  return {
    present: 0,
    none: 0,
    future: polar ? undefined : other,
    past: VERBS.state(predicate) || polar ? undefined : COST.past,
  };
}

/** What is only wanted or said is answered by what is wanted or said in other words. */
function suspended(standing: string): Standings {
  const synonyms = Object.fromEntries(synonymsOf(standing).map((key) => [key, COST.paraphrase]));
  return { ...synonyms, [standing]: 0, ...(standing === VERB.say && { [ATTRIBUTED]: 1, [ASSERTED]: 2 }) };
}

/** A rule says how things are done; a named source may be quoted for a figure, but not for who did what. */
function factual({ clause: { tense }, asked }: Question): Standings {
  if (!asked) return { [ASSERTED]: 0 };
  const habitual = tense !== 'past' && tense !== 'future';
  return {
    [ASSERTED]: 0,
    ...(habitual && { [REQUIRED]: 2, [PERMITTED]: 3 }),
    ...(asked.want !== 'person' && { [ATTRIBUTED]: 1 }),
  };
}

export function standingsFor(question: Question): Standings {
  const { clause, asked } = question;
  const practised = asked && clause.tense !== 'past' ? { [ASSERTED]: 2 } : {};
  switch (clause.standing) {
    case PERMITTED:
      return { [PERMITTED]: 0, [REQUIRED]: 1, ...(asked ? { [DOUBTED]: 1 } : { [ASSERTED]: 3 }), ...practised };
    case REQUIRED:
      return { [REQUIRED]: 0, ...(asked ? { [PERMITTED]: 2 } : { [VERB.need]: 0 }), ...practised };
    case DOUBTED:
      return { [DOUBTED]: 0, [PERMITTED]: 1, [ASSERTED]: 1 };
    case ATTRIBUTED:
      return { [ATTRIBUTED]: 0, [VERB.say]: 1, [ASSERTED]: 1 };
    case ASSERTED:
    case WORD.or:
      return factual(question);
    default:
      return suspended(clause.standing);
  }
}
