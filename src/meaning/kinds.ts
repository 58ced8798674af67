import { lazy } from '../support/lazy.ts';
import { keyOf, pairsOf, wordList, wordsOf, wordTable } from './lexicon.ts';
import { remembered } from './lists.ts';

export const PERSON = 'pessoa';
export const KIN = 'parente';
export const PLACE = 'lugar';

/** A shorter noun may have a telling ending by chance. */
const SHORTEST_DERIVED = 7;

const epithets = lazy(
  () =>
    new Set(
      wordsOf('kinds', 'epithets')
        .map(keyOf)
        .flatMap((key) => [key, feminineOf(key)]),
    ),
);
export const isEpithet = (key: string): boolean => epithets().has(key);
export const isPosition = wordList('kinds', 'positions');
export const isPartOfName = wordList('kinds', 'parts of names');
export const genderOfNoun = wordTable('kinds', 'gendered');

const endings = lazy(() => pairsOf('kinds', 'feminines').map(([masculine, feminine]) => [keyOf(masculine), feminine]));

export function feminineOf(key: string): string | undefined {
  const [masculine, feminine] = endings().find(([ending]) => key.endsWith(ending)) ?? [];
  return masculine && key.slice(0, -masculine.length) + feminine;
}

export function masculineOf(key: string): string | undefined {
  const [masculine, feminine] =
    endings().findLast(([, ending]) => key.endsWith(ending) && ending.length < key.length) ?? [];
  return feminine && key.slice(0, -feminine.length) + masculine;
}

const endingKinds = lazy(() => pairsOf('kinds', 'endings').map(([kind, ending]) => ({ kind, ending })));
const attributes = lazy(() => wordsOf('kinds', 'attributes').map(keyOf));

const ties = lazy(() => wordsOf('kinds', 'personal ties').map(keyOf));

const taxonomy = lazy(() => {
  const direct = new Map<string, string[]>();
  for (const [kind, member] of pairsOf('kinds', 'kinds'))
    direct.set(member, [...(direct.get(member) ?? []), keyOf(kind)]);
  const above = new Map<string, Set<string>>();
  for (const member of direct.keys()) {
    const kinds = new Set(direct.get(member));
    for (const kind of kinds) for (const higher of direct.get(kind) ?? []) kinds.add(higher);
    above.set(member, kinds);
  }
  for (const [member, kinds] of [...above]) {
    const feminine = kinds.has(PERSON) ? feminineOf(member) : undefined;
    if (feminine && !above.has(feminine)) {
      above.set(
        feminine,
        new Set([...kinds].flatMap((kind) => [kind, (above.get(kind)?.has(PERSON) && feminineOf(kind)) || kind])),
      );
    }
  }
  return above;
});

const UNCLASSIFIED: ReadonlySet<string> = new Set();

/** The kind that a noun's ending tells, where the table does not have it: a profissão, for "fonoaudióloga". */
export const kindByEnding = remembered((key): readonly string[] => {
  const unlisted = key.length >= SHORTEST_DERIVED && !taxonomy().has(key);
  const derived = unlisted ? endingKinds().find(({ ending }) => key.endsWith(ending)) : undefined;
  return derived ? [keyOf(derived.kind)] : [];
});
const kindsOf = remembered((key): ReadonlySet<string> => {
  const [kind] = kindByEnding(key);
  return kind ? new Set([kind, ...(taxonomy().get(kind) ?? [])]) : (taxonomy().get(key) ?? UNCLASSIFIED);
});

export function isA(key: string, kind: string): boolean {
  return key === kind || kindsOf(key).has(kind);
}

/** Whether the table says what the noun is. */
export function isClassified(key: string): boolean {
  return kindsOf(key) !== UNCLASSIFIED;
}

export const membersOf = remembered((kind): readonly string[] =>
  [...taxonomy()].filter(([member, kinds]) => member !== kind && kinds.has(kind)).map(([member]) => member),
);

export function isPersonalTie(key: string): boolean {
  return ties().some((tie) => key === tie || key === feminineOf(tie) || (!isPosition(tie) && isA(key, tie)));
}

/** Whether an adjective is a colour, a nationality or the like. */
export function isAttribute(key: string): boolean {
  return attributes().some((kind) => isA(key, kind));
}
