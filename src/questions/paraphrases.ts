import { feminineOf, genderOfNoun, isA, PERSON } from '../meaning/kinds.ts';
import { keyOf, pairsOf, sectionOf } from '../meaning/lexicon.ts';
import { VERBS, WORDS } from '../meaning/word-classes.ts';
import { lazy } from '../support/lazy.ts';
import { COST, type Frame } from './query.ts';

/** One side of a rule: its predicates, and the role of each variable. */
interface Side {
  readonly predicates: readonly string[];
  readonly roles: ReadonlyMap<string, string>;
}

/** What is `stated` answers a question about what is `asked`. */
interface Rule {
  readonly asked: Side;
  readonly stated: Side;
  readonly cost: number;
}

const MOST_FRAMES = 48;
const SHORTEST_ROOT = 3;
const FEW_SYNONYMS = 4;

function parseSide(text: string): Side {
  const items = text.trim().split(/\s+/);
  const isVariable = (item: string): boolean => /^[A-Z]$/.test(item);
  const at = items.findIndex((item) => !isVariable(item));
  const roles = new Map<string, string>();
  items.forEach((item, index) => {
    if (!isVariable(item)) return;
    const link = keyOf(items[index - 1] ?? '');
    roles.set(
      item,
      index < at
        ? 'subject'
        : index === at + 1
          ? 'object'
          : link === 'quando'
            ? 'time'
            : (WORDS.prepositionRole(link) ?? link),
    );
  });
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
    for (const predicate of rule.asked.predicates) rules.set(predicate, [...(rules.get(predicate) ?? []), rule]);
  }
  const endings = (section: string): [string, string][] => pairsOf('paraphrases', section);
  return { synonyms, rules, agents: endings('agents'), events: endings('events'), participles: endings('participles') };
});

function eventRules(verb: string, noun: string): string[] {
  return [`X ${verb} Y = ${noun} de Y por X`, `X ${verb} > ${noun} de X`];
}

function participleRules(verb: string, adjective: string): string[] {
  return [`Y ${verb} X = X ${adjective} por Y`, `X ${adjective} = X ${verb}`];
}

export function synonymsOf(key: string): string[] {
  return [...(tables().synonyms.get(key) ?? [])];
}

/** Regular derivation proposes words freely: one that does not exist is in no text. */
function derivedRules(key: string): Rule[] {
  const { agents, events, participles } = tables();
  const pairs = (endings: readonly [string, string][]): [verb: string, derived: string][] =>
    endings.flatMap(([verbal, nominal]) => {
      const swap = (from: string, to: string): string | undefined =>
        key.endsWith(from) && key.length - from.length >= SHORTEST_ROOT ? key.slice(0, -from.length) + to : undefined;
      const [derived, verb] = [swap(verbal, nominal), swap(nominal, verbal)];
      return [
        ...(derived ? [[key, derived] as [string, string]] : []),
        ...(verb ? [[verb, key] as [string, string]] : []),
      ];
    });
  return [
    ...pairs(agents).flatMap(([verb, noun]) => [`X ${verb} Y = X ${noun} de Y`]),
    ...pairs(events).map(([verb, noun]) => eventRules(verb, noun)[VERBS.intransitive(verb) ? 1 : 0]),
    ...pairs(participles).flatMap(([verb, adjective]) => participleRules(verb, adjective)),
  ]
    .flatMap(rulesOf)
    .filter(({ asked }) => asked.predicates[0] === key);
}

function applied({ asked, stated, cost }: Rule, frame: Frame, needsAll: boolean): Frame[] {
  const variables = new Map([...asked.roles].map(([variable, role]) => [role, variable]));
  // "Ser quando" is no paraphrase of "ser" alone: a rule's oblique roles must be in the question.
  const oblique = [...variables.keys()].filter((role) => role !== 'subject' && role !== 'object');
  const nominal = [...stated.roles.values()].every((role) => role !== 'subject' && role !== 'object');
  if (
    needsAll &&
    !nominal &&
    oblique.length > 0 &&
    variables.size <= 2 &&
    !oblique.every((role) => frame.roles.includes(role))
  )
    return [];
  const taken = new Set(stated.roles.values());
  const roles = frame.roles.map((role) => {
    const variable = variables.get(role);
    return variable
      ? (stated.roles.get(variable) ?? '')
      : taken.has(role) || role === 'subject' || role === 'object'
        ? ''
        : role;
  });
  if (roles.includes('')) return [];
  const own =
    stated.predicates.includes(frame.predicate) && asked.predicates.length > 2 ? [frame.predicate] : stated.predicates;
  return own.map((predicate) => ({
    predicate,
    roles,
    cost: frame.cost + cost,
  }));
}

/** All the ways in which a text may say what `seeds` say, the nearest first. */
export function framesOf(seeds: readonly Frame[]): Frame[] {
  const { rules } = tables();
  const found = new Map<string, Frame>();
  const add = (frames: readonly Frame[]): Frame[] =>
    frames.filter((frame) => {
      const key = `${frame.predicate} ${frame.roles}`;
      if ((found.get(key)?.cost ?? Infinity) <= frame.cost) return false;
      found.set(key, frame);
      return true;
    });
  const reworded = (frames: readonly Frame[], cost: number): Frame[] =>
    frames.flatMap((frame) =>
      synonymsOf(frame.predicate).map((predicate) => ({ ...frame, predicate, cost: frame.cost + cost })),
    );
  const recast = (frames: readonly Frame[]): Frame[] =>
    frames.flatMap((frame) => (rules.get(frame.predicate) ?? []).flatMap((rule) => applied(rule, frame, true)));

  const own = add(seeds).filter(({ cost }) => cost <= COST.paraphrase);
  const synonyms = add(reworded(own, COST.paraphrase));
  const converses = add([
    ...recast(own),
    ...own.flatMap((frame) => derivedRules(frame.predicate).flatMap((rule) => applied(rule, frame, false))),
  ]);
  add(recast(synonyms).filter(({ predicate }) => predicate !== '*'));
  add(recast(converses.filter(({ predicate }) => predicate === own[0]?.predicate)));
  // A word of many senses is paraphrased in one step only.
  add(
    reworded(
      converses.filter(({ predicate }) => synonymsOf(predicate).length <= FEW_SYNONYMS),
      1,
    ),
  );
  add(
    [...found.values()].flatMap((frame) =>
      frame.cost > 0 && isA(frame.predicate, PERSON) && !genderOfNoun(frame.predicate)
        ? [{ ...frame, predicate: feminineOf(frame.predicate) ?? frame.predicate }]
        : [],
    ),
  );
  for (const frame of [...found.values()].filter(({ predicate }) => VERBS.symmetric(predicate))) {
    const [first, second] = [frame.roles.indexOf('subject'), frame.roles.lastIndexOf('subject')];
    if (first !== second)
      add([first, second].map((index) => ({ ...frame, roles: frame.roles.with(index, 'com'), cost: frame.cost + 1 })));
  }
  return [...found.values()].sort((a, b) => a.cost - b.cost).slice(0, MOST_FRAMES);
}
