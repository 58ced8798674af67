/** How well an earlier mention suits a pronoun, a possessive or a missing subject. */
import type { Phrase } from './clause.ts';
import type { Mention, Position } from './discourse.ts';
import { pattern } from './lexicon.ts';
import { IN, OF } from './named-words.ts';
import { genderByEnding, type Thing } from './thing.ts';

/** A mention that scores no more than this is no antecedent. */
export const LEAST_SUITABLE = -6;
const COST_A_SENTENCE = 2;

/** By the role of the mention. An object pronoun carries on from an object, and any other from a subject. */
const PROMINENCE: Readonly<Record<string, number>> = { subject: 2, object: 1, modifier: -1 };
const PROMINENCE_WEIGHT = 0.8;
const SCORES_FOR_OBJECT: Readonly<Record<string, number>> = { subject: 0.8, object: 1.5, modifier: 0 };
const OTHER_SCORE_FOR_OBJECT = 0.6;

const dative = pattern('dative pronoun');
const latter = pattern('latter');

/** A gender that is only guessed counts against a mention, the more so when the name's ending shows it. */
function genderCost({ gender, text }: Phrase, things: readonly Thing[]): number {
  const clashes = gender && things.every(({ real }) => real.gender && real.gender !== gender) && !dative().test(text);
  if (!clashes) return 0;
  const { sureOfGender, names } = things[0].real;
  if (sureOfGender) return Infinity;
  return genderByEnding(names[0] ?? '') ? 6 : 3;
}

/** A missing subject carries on from the last subject. */
function scoreForSilent(pronoun: Phrase, { role, things }: Mention): number {
  if (role === 'subject') return things[0].real.personal ? 3.5 : 3;
  return pronoun.plural ? -Infinity : (PROMINENCE[role] ?? 0) - 3;
}

function scoreOfRole(role: string, mention: Mention): number {
  if (role === 'object') return SCORES_FOR_OBJECT[mention.role] ?? OTHER_SCORE_FOR_OBJECT;
  return (PROMINENCE[mention.role] ?? 0) * PROMINENCE_WEIGHT;
}

/** Pronouns stand mostly for people, except in the role of a place. */
function scoreOfPerson(role: string, mention: Mention): number {
  if (role === 'place' || role === IN) return -2;
  if (role === 'object') return 1;
  if (role !== 'subject') return 2.5;
  if (mention.role === 'modifier') return 0.5;
  return mention.role === 'subject' ? 3 : 1.5;
}

/** `distance` is in sentences. */
export function suitability(pronoun: Phrase, { role, taken }: Position, mention: Mention, distance: number): number {
  const { things } = mention;
  const silent = pronoun.text === '';
  // "Seu" does not show its owner's number.
  const possessive = silent && role === OF;
  const plural = things.length > 1 || things[0].real.plural;
  if (!possessive && plural !== pronoun.plural) return -Infinity;
  if (things.some(({ real }) => taken.includes(real))) return -Infinity;
  const score = -COST_A_SENTENCE * distance - genderCost(pronoun, things);
  if (silent && !possessive) return score + scoreForSilent(pronoun, mention);
  if (latter().test(pronoun.text)) return score;
  return score + scoreOfRole(role, mention) + (things[0].real.personal ? scoreOfPerson(role, mention) : 0);
}
