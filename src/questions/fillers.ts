import { isCore } from '../meaning/clause.ts';
import { DAY, HOUR } from '../meaning/facts.ts';
import { PERSON, PLACE } from '../meaning/kinds.ts';
import { ABOUT, AS, BY, IN, OF, TO, UNTIL, WITH, WITHOUT, WORD } from '../meaning/named-words.ts';
import { DURATION, unitOf } from '../meaning/numbers.ts';
import { EVENT } from '../meaning/thing.ts';
import { type Asked, datePartOf, type Want } from './gaps.ts';
import type { Filler } from './query.ts';
import { LISTS } from './word-classes.ts';

const THINGS = ['name', 'noun', 'none', 'anyone'];
const ANYTHING = [...THINGS, 'clause', 'time', 'quality'];
/** The categories of what is not known to be a person, a place or an event. */
const INANIMATE = ['', WORD.thing];

const MANNERS: readonly Filler[] = [
  { roles: ['manner', 'predicative', AS], cost: 0 },
  { roles: ['object'], sorts: ['quality'], cost: 0 },
  { roles: [WITH, OF, BY], sorts: ['noun'], categories: INANIMATE, cost: 1 },
  { roles: [IN, TO, WITHOUT], sorts: ['noun'], categories: INANIMATE, cost: 5 },
];

const CAUSES: readonly Filler[] = [
  { roles: ['cause'], cost: 0 },
  { roles: [BY], sorts: ['noun'], categories: ['', EVENT], cost: 1 },
  { roles: ['purpose'], cost: 2 },
];

const PURPOSES: readonly Filler[] = [
  { roles: ['purpose'], cost: 0 },
  { roles: [TO], prepositions: [WORD.for], sorts: ['noun'], cost: 1 },
  { roles: ['cause'], cost: 3 },
];

function places({ role }: Asked): Filler[] {
  const ranked = (roles: readonly string[], cost: number): Filler[] => [
    { roles, categories: [PLACE], cost },
    { roles, sorts: ['name'], categories: INANIMATE, cost },
    { roles, sorts: ['noun', 'none', 'quality'], categories: INANIMATE, cost: cost + 1 },
    { roles, sorts: ['noun', 'name'], categories: [EVENT], cost: cost + 2 },
    // "No dentista"
    { roles, sorts: ['noun'], categories: [PERSON], cost: cost + 4 },
  ];
  if ([OF, BY, UNTIL].includes(role)) return [{ roles: 'own', sorts: THINGS, cost: 0 }];
  if (role === TO) return [...ranked([TO], 0), ...ranked([UNTIL], 1), ...ranked([IN], 4)];
  return [
    { roles: ['place'], cost: 0 },
    ...ranked([IN], 0),
    { roles: 'own', sorts: ['name', 'noun'], categories: [...INANIMATE, PLACE], cost: 2 },
    { roles: [TO, ABOUT], categories: [PLACE], cost: 4 },
  ];
}

/** A beginning does not answer "até quando", nor an end "desde quando". */
function times(asked: Asked): Filler[] {
  const own = LISTS.limits().get(asked.preposition);
  const unlike = own && [...LISTS.limits().values()].flat().filter((preposition) => !own.includes(preposition));
  return anyTimes(asked).map((filler) => ({ ...filler, unlike }));
}

function anyTimes(asked: Asked): Filler[] {
  const sorts = ['time'];
  const part = datePartOf(asked);
  if (part === 'year' || part === 'month')
    return [
      { sorts, dated: true, cost: 0 },
      { sorts, units: [''], cost: 1 },
    ];
  // "Até quando?" prefers a time that is marked as a limit to any other.
  const prepositions = LISTS.limits().get(asked.preposition);
  const limits = prepositions ? [{ sorts, prepositions, cost: 0 }] : [];
  const cost = prepositions ? 3 : 0;
  if (part === 'hour') return [...limits, { sorts, precision: HOUR, cost }];
  const dates = [...limits, { sorts, dated: true, cost }, { sorts, precision: DAY, cost }];
  if (part === 'day') return dates;
  return [
    ...dates,
    { sorts, precision: HOUR, cost: cost + 1 },
    { roles: ['time'], sorts, prepositions: LISTS.durationPrepositions(), units: [DURATION], cost: 9 },
    { roles: ['time'], cost: cost + 1 },
    { roles: 'own', sorts, cost: cost + 1 },
    { roles: ['condition'], cost: 2 },
    { roles: [IN], categories: [EVENT], cost: 3 },
  ];
}

function durations({ preposition }: Asked): Filler[] {
  const prepositions = LISTS.elapsedTime().get(preposition);
  return [
    { units: [DURATION], roles: ['time', 'object', 'subject', OF, 'predicative', 'aside'], cost: 0 },
    ...(prepositions ? [{ prepositions, cost: 2 }] : []),
  ];
}

function amounts(): Filler[] {
  const money = LISTS.currencies();
  return [
    { roles: 'own', units: money, cost: 0 },
    { roles: 'own', units: 'any', verbatim: true, cost: 1 },
    { units: money, cost: 1 },
    { units: 'any', sorts: ['noun'], roles: [OF, TO, IN, BY, WITH, 'aside', 'predicative'], cost: 2 },
    { roles: 'own', sorts: ['none'], cost: 0 },
  ];
}

function counts({ role, noun }: Asked): Filler[] {
  const measure = unitOf(noun ?? '');
  if (measure)
    return [
      { roles: 'own', units: [measure.unit], cost: 0 },
      { units: [measure.unit], cost: 1 },
    ];
  const roles = isCore(role) ? [OF, WITH, 'aside', 'predicative', IN, TO, BY, 'time'] : undefined;
  return [
    { roles: 'own', units: 'any', cost: 0 },
    { roles, units: 'any', cost: 2 },
    { roles: 'own', sorts: THINGS, cost: 1 },
  ];
}

function things({ want, role, preposition, noun }: Asked): Filler[] {
  const sorts = want === 'person' ? THINGS : ANYTHING;
  const fillers: Filler[] = [{ roles: 'own', sorts, cost: 0 }];
  if (role === 'subject') return fillers;
  const kindred = LISTS.kindredRoles().get(role);
  if (preposition) fillers.push({ prepositions: [preposition], sorts, cost: 1 });
  if (kindred) fillers.push({ roles: kindred, sorts, cost: 3 });
  // The noun of "que livro" picks the answer out in almost any role.
  if (noun) fillers.push({ sorts: THINGS, roles: [IN, TO, OF, WITH, BY, 'place', 'predicative', AS], cost: 4 });
  return fillers;
}

const FILLERS: Readonly<Record<Want, (asked: Asked) => readonly Filler[]>> = {
  person: things,
  thing: things,
  place: places,
  time: times,
  duration: durations,
  manner: () => MANNERS,
  cause: () => CAUSES,
  purpose: () => PURPOSES,
  amount: amounts,
  count: counts,
};

/** The arguments that answer a question word, the likeliest first. */
export function fillersFor(asked: Asked): readonly Filler[] {
  return FILLERS[asked.want](asked);
}
