/** Whether a name or a description may stand for a thing that the text has already introduced. */
import type { Phrase } from './clause.ts';
import { isA, isPosition, PERSON, PLACE } from './kinds.ts';
import type { Thing } from './thing.ts';

function hasNames({ names }: Thing, keys: readonly string[]): boolean {
  return names.length === keys.length && names.every((name, index) => name === keys[index]);
}

/** The thing of whose name this one is a short form, or the reverse. A form that fits two people fits neither. */
export function namesakeAmong(named: readonly Thing[], { names, kinds, traits }: Phrase): Thing | undefined {
  const keys = names.map(({ key }) => key);
  const whole = keys.join('');
  const same =
    named.find(({ labels }) => labels.get(whole) === 'whole') ?? named.find((thing) => hasNames(thing, keys));
  if (same) return same;
  let found = named.filter((thing) => keys.every((key) => thing.isKnownAs(key)));
  if (found.length === 0 && kinds.length === 0 && traits.length === 0)
    found = named.filter((thing) => thing.personal && hasNames(thing, keys.slice(0, 1)));
  if (found.length > 1) found = found.filter((thing) => thing.names[0] === keys[0]);
  return found.length === 1 ? found[0] : undefined;
}

/** Whether the text spoke of the same kind in general, as a bare noun does. */
export function isSameGeneric({ head, phrase }: Thing, { kinds, traits }: Phrase): boolean {
  return (
    head === kinds[0].key && !phrase.quantity && phrase.slots.length === 0 && phrase.traits.length === traits.length
  );
}

/** "O veículo" after "um fusca". */
export function fitsWiderNoun(thing: Thing, kind: string): boolean {
  return !isPosition(kind) && thing.isOfKind(kind) && !(thing.head && isA(kind, thing.head));
}

/** "A cidade" after "Olinda"; "o rapaz" after "Rui". */
export function fitsEpithet(thing: Thing, kind: string, gender: string | undefined): boolean {
  if (thing.names.length === 0) return false;
  if (isA(kind, PERSON)) return thing.personal && thing.gender === gender;
  if (isA(kind, PLACE)) return thing.category === PLACE && thing.head === undefined;
  return thing.category === '' && thing.phrase.determiner !== 'bare';
}
