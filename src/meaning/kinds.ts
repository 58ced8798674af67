import { lazy } from '../support/lazy.ts';
import { keyOf, pairsOf, wordList, wordTable } from './lexicon.ts';

export const PERSON = 'pessoa';
export const PLACE = 'lugar';

export const isEpithet = wordList('kinds', 'epithets');
export const genderOfNoun = wordTable('kinds', 'gendered');

const endings = lazy(() => pairsOf('kinds', 'feminines').map(([masculine, feminine]) => [keyOf(masculine), feminine]));

export function feminineOf(key: string): string | undefined {
  const [masculine, feminine] = endings().find(([ending]) => key.endsWith(ending)) ?? [];
  return masculine && key.slice(0, -masculine.length) + feminine;
}

const endingKinds = lazy(() => pairsOf('kinds', 'endings'));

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

function kindsOf(key: string): ReadonlySet<string> | undefined {
  const known = taxonomy().get(key);
  if (known || key.length < 7) return known;
  const [kind] = endingKinds().find(([, ending]) => key.endsWith(ending)) ?? [];
  return kind ? taxonomy().get(kind) : undefined;
}

export function isA(key: string, kind: string): boolean {
  return key === kind || (kindsOf(key)?.has(kind) ?? false);
}

/** Whether the table says what the noun is. */
export function isClassified(key: string): boolean {
  return kindsOf(key) !== undefined;
}

const members = new Map<string, string[]>();

export function membersOf(kind: string): readonly string[] {
  const known = members.get(kind);
  if (known) return known;
  const found = [...taxonomy()]
    .filter(([member, kinds]) => member !== kind && kinds.has(kind))
    .map(([member]) => member);
  if (found.length > 0) members.set(kind, found);
  return found;
}

export const isPartOfName = wordList('kinds', 'parts of names');
