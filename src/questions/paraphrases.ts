import { isCore } from '../meaning/clause.ts';
import { feminineOf, genderOfNoun, isA, PERSON } from '../meaning/kinds.ts';
import { WITH } from '../meaning/named-words.ts';
import { VERBS } from '../meaning/word-classes.ts';
import { derivedRules, listedRules, type Rule, synonymsOf } from './paraphrase-rules.ts';
import { ANY_NOUN, COST, type Frame } from './query.ts';

const MOST_FRAMES = 48;
/** A word with more synonyms has many senses, and is paraphrased in one step only. */
const FEW_SYNONYMS = 4;

/** "Ser quando" is no paraphrase of "ser" alone: a short rule's oblique roles must be in the question. */
function hasRolesOf({ asked, stated }: Rule, frame: Frame): boolean {
  const roles = [...new Set(asked.roles.values())];
  const nominal = ![...stated.roles.values()].some(isCore);
  return nominal || roles.length > 2 || roles.every((role) => isCore(role) || frame.roles.includes(role));
}

/** A frame as the rule's other side says it. None if one of its roles has no place there. */
function applied({ asked, stated, cost }: Rule, frame: Frame): Frame[] {
  const variables = new Map([...asked.roles].map(([variable, role]) => [role, variable]));
  const taken = new Set(stated.roles.values());
  const roles = frame.roles.map((role) => {
    const variable = variables.get(role);
    if (variable) return stated.roles.get(variable) ?? '';
    return taken.has(role) || isCore(role) ? '' : role;
  });
  if (roles.includes('')) return [];
  // A rule that lists many verbs on both sides changes their roles, and does not make them synonyms.
  const keepsVerb = stated.predicates.includes(frame.predicate) && asked.predicates.length > 2;
  const predicates = keepsVerb ? [frame.predicate] : stated.predicates;
  return predicates.map((predicate) => ({ predicate, roles, cost: frame.cost + cost }));
}

function reworded(frame: Frame, cost: number): Frame[] {
  return synonymsOf(frame.predicate).map((predicate) => ({ ...frame, predicate, cost: frame.cost + cost }));
}

function recast(frame: Frame): Frame[] {
  return listedRules(frame.predicate).flatMap((rule) => (hasRolesOf(rule, frame) ? applied(rule, frame) : []));
}

function derived(frame: Frame): Frame[] {
  return derivedRules(frame.predicate).flatMap((rule) => applied(rule, frame));
}

/** A paraphrase that names a person stands for either sex. */
function feminine(frame: Frame): Frame[] {
  const { predicate, cost } = frame;
  if (cost === 0 || !isA(predicate, PERSON) || genderOfNoun(predicate)) return [];
  return [{ ...frame, predicate: feminineOf(predicate) ?? predicate }];
}

/** "Ana e Rui casaram" is also "Ana casou com Rui", either way round. */
function reciprocal(frame: Frame): Frame[] {
  const [first, second] = [frame.roles.indexOf('subject'), frame.roles.lastIndexOf('subject')];
  if (first === second || !VERBS.symmetric(frame.predicate)) return [];
  return [first, second].map((index) => ({ ...frame, roles: frame.roles.with(index, WITH), cost: frame.cost + 1 }));
}

/** All the ways in which a text may say what `seeds` say, the nearest first. */
export function framesOf(seeds: readonly Frame[]): Frame[] {
  const found = new Map<string, Frame>();
  /** Gives back the frames that are new, or cheaper than before. */
  const add = (frames: readonly Frame[]): Frame[] =>
    frames.filter((frame) => {
      const key = `${frame.predicate} ${frame.roles}`;
      if ((found.get(key)?.cost ?? Infinity) <= frame.cost) return false;
      found.set(key, frame);
      return true;
    });

  const own = add(seeds).filter(({ cost }) => cost <= COST.paraphrase);
  const synonyms = add(own.flatMap((frame) => reworded(frame, COST.paraphrase)));
  const converses = add([...own.flatMap(recast), ...own.flatMap(derived)]);
  // The question's own verb is never taken with another verb's prepositions.
  const isOther = ({ predicate }: Frame): boolean => predicate !== ANY_NOUN && predicate !== own[0]?.predicate;
  add(synonyms.flatMap(recast).filter(isOther));
  add(converses.filter(({ predicate }) => predicate === own[0]?.predicate).flatMap(recast));
  const narrow = converses.filter(({ predicate }) => synonymsOf(predicate).length <= FEW_SYNONYMS);
  add(narrow.flatMap((frame) => reworded(frame, 1)).filter(isOther));
  add([...found.values()].flatMap(feminine));
  add([...found.values()].flatMap(reciprocal));
  return [...found.values()].sort((a, b) => a.cost - b.cost).slice(0, MOST_FRAMES);
}
