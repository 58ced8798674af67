import type { Phrase, Slot } from '../meaning/clause.ts';
import { DAY, HOUR } from '../meaning/facts.ts';
import { isA, PERSON, PLACE } from '../meaning/kinds.ts';
import { keyOf, sectionOf, wordTable } from '../meaning/lexicon.ts';
import { DURATION, unitOf } from '../meaning/numbers.ts';
import { EVENT } from '../meaning/thing.ts';
import { WORDS } from '../meaning/word-classes.ts';
import { lazy } from '../support/lazy.ts';
import type { Filler } from './query.ts';

/** What a question asks for. */
export type Want =
  'person' | 'thing' | 'place' | 'time' | 'duration' | 'manner' | 'cause' | 'purpose' | 'amount' | 'count';

export interface Asked {
  readonly want: Want;
  readonly role: string;
  readonly preposition: string;
  readonly phrase: Phrase;
  /** The noun of "que livro" or "quantos gatos", unless it only tells the kind of question, as in "que dia". */
  readonly noun: string | undefined;
}

const wantOfNoun = wordTable('function-words', 'asking nouns');
const fieldKind = wordTable('paraphrases', 'fields');
export const money = lazy(() => sectionOf('values', 'currencies').join(' ').split(' ').map(keyOf));
const THINGS = ['name', 'noun', 'none', 'anyone'];
const ANYTHING = [...THINGS, 'clause', 'time', 'quality'];

/** The question word that a noun amounts to: "data" is quando. */
export function questionOfNoun(key: string): string | undefined {
  return fieldKind(key);
}

export function askedOf(phrase: Phrase, { role, preposition }: Pick<Slot, 'role' | 'preposition'>): Asked {
  const key = phrase.kinds[0]?.key;
  const kind =
    phrase.asks === 'que' && key && key !== 'sala' && key !== 'cidade' ? (fieldKind(key) ?? 'que') : phrase.asks;
  const asked = (want: Want, noun?: string): Asked => ({ want, role, preposition, phrase, noun });
  if (kind === 'quanto')
    return key === 'tempo'
      ? asked('duration')
      : key && phrase.asks === 'quanto' && key !== 'dinheiro'
        ? asked('count', key)
        : asked('amount');
  if (kind === 'quando' || (role === 'time' && phrase.moment)) return asked('time');
  if (kind === 'onde') return asked('place');
  const meant = key && preposition !== '' ? wantOfNoun(key) : undefined;
  if (meant) return asked(meant as Want);
  if (kind === 'como') return asked('manner');
  const bare = key === undefined && kind === 'que' && !/^(?:o|qua)/i.test(phrase.text);
  if (kind === 'porque' || (bare && preposition === 'por')) return asked('cause');
  if (bare && /^(?:para|pra)$/.test(preposition)) return asked('purpose');
  if (wantOfNoun(key ?? '') === 'amount') return asked('amount');
  const noun = key && (!WORDS.emptyNoun(key) || phrase.kinds.length > 1) ? key : undefined;
  return asked(kind === 'quem' || (key && isA(key, PERSON)) ? 'person' : 'thing', noun);
}

function placeFillers({ role }: Asked): Filler[] {
  const ranked = (roles: readonly string[], cost: number): Filler[] => [
    { roles, categories: [PLACE], cost },
    { roles, sorts: ['name'], categories: ['', 'coisa'], cost },
    { roles, sorts: ['noun', 'none', 'quality'], categories: ['', 'coisa'], cost: cost + 1 },
    { roles, sorts: ['noun', 'name'], categories: [EVENT], cost: cost + 2 },
  ];
  if (role === 'de' || role === 'por' || role === 'ate') return [{ roles: 'own', sorts: THINGS, cost: 0 }];
  if (role === 'a') return [...ranked(['a'], 0), ...ranked(['ate'], 1), ...ranked(['em'], 4)];
  return [
    { roles: ['place'], cost: 0 },
    ...ranked(['em'], 0),
    { roles: 'own', sorts: ['name', 'noun'], categories: ['', 'coisa', PLACE], cost: 2 },
    { roles: ['a', 'sobre'], categories: [PLACE], cost: 4 },
  ];
}

function timeFillers({ preposition, phrase }: Asked): Filler[] {
  const key = phrase.kinds[0]?.key;
  const marked = /^(?:até|ate|desde)$/.test(preposition)
    ? [{ sorts: ['time'], prepositions: preposition === 'desde' ? ['desde', 'há', 'a partir de'] : ['até'], cost: 0 }]
    : [];
  const extra = marked.length > 0 ? 3 : 0;
  if (key === 'hora' || key === 'horario') return [...marked, { sorts: ['time'], precision: HOUR, cost: extra }];
  if (key === 'ano' || key === 'mes')
    return [
      { sorts: ['time'], dated: true, cost: 0 },
      { sorts: ['time'], units: [''], cost: 1 },
    ];
  const dates: Filler[] = [
    ...marked,
    { sorts: ['time'], dated: true, cost: extra },
    { sorts: ['time'], precision: DAY, cost: extra },
  ];
  if (key === 'dia' || key === 'data') return dates;
  return [
    ...dates,
    { sorts: ['time'], precision: HOUR, cost: extra + 1 },
    { roles: ['time'], sorts: ['time'], prepositions: ['por', 'durante'], units: [DURATION], cost: 9 },
    { roles: ['time'], cost: extra + 1 },
    { roles: 'own', sorts: ['time'], cost: extra + 1 },
    { roles: ['condition'], cost: 2 },
    { roles: ['em'], categories: [EVENT], cost: 3 },
  ];
}

/** The arguments that answer a question word, the likeliest first. */
export function fillersFor(asked: Asked): Filler[] {
  const { want, role, noun } = asked;
  switch (want) {
    case 'place':
      return placeFillers(asked);
    case 'time':
      return timeFillers(asked);
    case 'duration':
      return [
        { units: [DURATION], roles: ['time', 'object', 'subject', 'de', 'predicative', 'aside'], cost: 0 },
        ...(asked.preposition === 'há' ? [{ prepositions: ['desde'], cost: 2 }] : []),
      ];
    case 'manner':
      return [
        { roles: ['manner', 'predicative', 'como'], cost: 0 },
        { roles: ['object'], sorts: ['quality'], cost: 0 },
        { roles: ['com', 'de', 'por'], sorts: ['noun'], categories: ['', 'coisa'], cost: 1 },
        { roles: ['em', 'a', 'sem'], sorts: ['noun'], categories: ['', 'coisa'], cost: 5 },
      ];
    case 'cause':
      return [
        { roles: ['cause'], cost: 0 },
        { roles: ['por'], sorts: ['noun'], categories: ['', EVENT], cost: 1 },
        { roles: ['purpose'], cost: 2 },
      ];
    case 'purpose':
      return [
        { roles: ['purpose'], cost: 0 },
        { roles: ['a'], prepositions: ['para'], sorts: ['noun'], cost: 1 },
        { roles: ['cause'], cost: 3 },
      ];
    case 'amount':
      return [
        { roles: 'own', units: money(), cost: 0 },
        { roles: 'own', units: 'any', verbatim: true, cost: 1 },
        { units: money(), cost: 1 },
        { units: 'any', sorts: ['noun'], roles: ['de', 'a', 'em', 'por', 'com', 'aside', 'predicative'], cost: 2 },
        { roles: 'own', sorts: ['none'], cost: 0 },
      ];
    case 'count': {
      const measure = unitOf(noun ?? '');
      if (measure)
        return [
          { roles: 'own', units: [measure.unit], cost: 0 },
          { units: [measure.unit], cost: 1 },
        ];
      const roles =
        role === 'subject' || role === 'object'
          ? ['de', 'com', 'aside', 'predicative', 'em', 'a', 'por', 'time']
          : undefined;
      return [
        { roles: 'own', units: 'any', cost: 0 },
        { roles, units: 'any', cost: 2 },
        { roles: 'own', sorts: THINGS, cost: 1 },
      ];
    }
    default: {
      const own: Filler = { roles: 'own', sorts: want === 'person' ? THINGS : ANYTHING, cost: 0 };
      const kindred: Readonly<Record<string, readonly string[]>> = {
        object: ['predicative'],
        sobre: ['de'],
        de: ['sobre'],
        contra: ['com'],
        em: ['place', 'predicative'],
        a: ['em', 'ate'],
      };
      const others = noun
        ? [{ sorts: THINGS, roles: ['em', 'a', 'de', 'com', 'por', 'place', 'predicative', 'como'], cost: 4 }]
        : [];
      return [
        own,
        ...(asked.preposition && role !== 'subject'
          ? [{ prepositions: [asked.preposition], sorts: own.sorts, cost: 1 }]
          : []),
        ...(kindred[role] ? [{ roles: kindred[role], sorts: own.sorts, cost: 3 }] : []),
        ...(role === 'subject' ? [] : others),
      ];
    }
  }
}
