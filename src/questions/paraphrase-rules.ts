/** Reads grammar/meaning/paraphrases.txt, where the notation of rules is explained. */

import { isCore } from '../meaning/clause.ts';
import { feminineOf, genderOfNoun, isA, PERSON } from '../meaning/kinds.ts';
import { keyOf, pairsOf, sectionOf } from '../meaning/lexicon.ts';
import { ASKS, BY, OF } from '../meaning/named-words.ts';
import { VERBS, WORDS } from '../meaning/word-classes.ts';
import { lazy } from '../support/lazy.ts';
import { ANY_NOUN, COST } from './query.ts';

/** One side of a rule: its predicates, and the role of each variable. */
interface Side {
  readonly predicates: readonly string[];
  readonly roles: ReadonlyMap<string, string>;
}

/** What is `stated` answers a question about what is `asked`. */
export interface Rule {
  readonly asked: Side;
  readonly stated: Side;
  readonly cost: number;
}

const SHORTEST_ROOT = 3;

function parseSide(text: string): Side {
  const items = text.trim().split(/\s+/);
  const isVariable = (item: string): boolean => /^[A-Z]$/.test(item);
  const at = items.findIndex((item) => !isVariable(item));
  const roleAt = (index: number): string => {
    if (index < at) return 'subject';
    if (index === at + 1) return 'object';
    const link = keyOf(items[index - 1]);
    return link === ASKS.when ? 'time' : (WORDS.prepositionRole(link) ?? link);
  };
  const roles = new Map(items.flatMap((item, index) => (isVariable(item) ? [[item, roleAt(index)] as const] : [])));
  return { predicates: items[at].split('/').map(keyOf), roles };
}

function rulesOf(line: string): Rule[] {
  const [first, second] = line.split(/ (?:=|>>?) /).map(parseSide);
  const cost = (line.includes(' >> ') ? 2 : 1) * COST.paraphrase;
  return [
    { stated: first, asked: second, cost },
    ...(line.includes(' = ') ? [{ stated: second, asked: first, cost }] : []),
  ];
}

function eitherSex(key: string): string[] {
  const feminine = isA(key, PERSON) && !genderOfNoun(key) ? feminineOf(key) : undefined;
  return feminine ? [key, feminine] : [key];
}

const tables = lazy(() => {
  const synonyms = new Map<string, Set<string>>();
  for (const line of sectionOf('paraphrases', 'synonyms')) {
    const keys = line.split(/\s+/).map(keyOf);
    for (const key of keys)
      synonyms.set(key, new Set([...(synonyms.get(key) ?? []), ...keys.filter((other) => other !== key)]));
  }
  const nominalisations = pairsOf('paraphrases', 'nominalisations').flatMap(([verb, noun]) =>
    eventRules(keyOf(verb), noun),
  );
  const adjectives = pairsOf('paraphrases', 'irregular participles').flatMap(([verb, adjective]) =>
    participleRules(keyOf(verb), adjective),
  );
  const rules = new Map<string, Rule[]>();
  for (const rule of [...sectionOf('paraphrases', 'frames'), ...nominalisations, ...adjectives].flatMap(rulesOf)) {
    for (const predicate of new Set(rule.asked.predicates.flatMap(eitherSex)))
      rules.set(predicate, [...(rules.get(predicate) ?? []), rule]);
  }
  const endings = (section: string): [string, string][] => pairsOf('paraphrases', section);
  return { synonyms, rules, agents: endings('agents'), events: endings('events'), participles: endings('participles') };
});

function eventRules(verb: string, noun: string): string[] {
  return [`X ${verb} Y = ${noun} ${OF} Y ${BY} X`, `X ${verb} > ${noun} ${OF} X`];
}

function participleRules(verb: string, adjective: string): string[] {
  return [`Y ${verb} X = X ${adjective} ${BY} Y`, `X ${adjective} = X ${verb}`];
}

export function synonymsOf(key: string): string[] {
  return [...(tables().synonyms.get(key) ?? [])];
}

/** The verbs and derived words, one of them `key`, that some pairs of endings relate. */
function derivations(key: string, endings: readonly [string, string][]): [verb: string, derived: string][] {
  const swapped = (from: string, to: string): string[] =>
    key.endsWith(from) && key.length - from.length >= SHORTEST_ROOT ? [key.slice(0, -from.length) + to] : [];
  return endings.flatMap(([verbal, nominal]) => [
    ...swapped(verbal, nominal).map((derived): [string, string] => [key, derived]),
    ...swapped(nominal, verbal).map((verb): [string, string] => [verb, key]),
  ]);
}

/** The verbs whose participle an adjective may be. */
export function verbsOfParticiple(key: string): string[] {
  return derivations(key, tables().participles).flatMap(([verb]) => (verb === key ? [] : verb));
}

/** Regular derivation proposes words freely: one that does not exist is in no text. */
export function derivedRules(key: string): Rule[] {
  const { agents, events, participles } = tables();
  return [
    ...derivations(key, agents).map(([verb, noun]) => `X ${verb} Y = X ${noun} ${OF} Y`),
    ...derivations(key, events).map(([verb, noun]) => eventRules(verb, noun)[VERBS.intransitive(verb) ? 1 : 0]),
    ...derivations(key, participles).flatMap(([verb, adjective]) => participleRules(verb, adjective)),
  ]
    .flatMap(rulesOf)
    .filter(({ asked }) => asked.predicates[0] === key);
}

/** The written rules that answer a question about a predicate. */
export function listedRules(key: string): readonly Rule[] {
  return tables().rules.get(key) ?? [];
}

/** The nouns that may name a verb's event. */
export function nounsOfDeed(verb: string): string[] {
  const nominal = [...listedRules(verb), ...derivedRules(verb)].filter(
    ({ stated }) => ![...stated.roles.values()].some(isCore),
  );
  return [...new Set(nominal.flatMap(({ stated }) => stated.predicates).filter((noun) => noun !== ANY_NOUN))];
}
