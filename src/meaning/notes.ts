/** What a phrase says in passing: an age, the years of a life, an acronym, a colour, a date or a place in brackets. */

import {
  BE,
  BLANK_PHRASE,
  type Phrase,
  phraseWith,
  type Quantity,
  type Slot,
  slotOf,
  type Term,
  termOfKey,
  weakly,
} from './clause.ts';
import { isA, isAttribute } from './kinds.ts';
import { keyOf, pattern } from './lexicon.ts';
import { lifeIn } from './lives.ts';
import { IN, VERB, WITH, WITHOUT, WORD } from './named-words.ts';
import { DURATION, unitOf } from './numbers.ts';
import { isAcronym } from './shapes.ts';
import { EVENT } from './thing.ts';
import { WORDS } from './word-classes.ts';

/** A clause with nothing but its predicate and roles. */
interface Remark {
  readonly key: string;
  readonly slots: readonly Slot[];
  readonly negated?: boolean;
}

const OLDEST_AGE = 120;
const oneWordName = pattern('one-word name');

function remark(subject: Phrase, key: string, other: Slot): Remark {
  return { key, slots: [slotOf('subject', [subject]), other] };
}

function abbreviates(short: Phrase, long: Phrase): boolean {
  if (short.names.length !== 1 || long.names.length < 2) return false;
  return short.names[0].key[0] === long.names[0].key[0] && oneWordName().test(short.text);
}

/** "A PMD (psicose maníaco-depressiva)" */
function spellsOut({ sort, text }: Phrase, { names, text: name }: Phrase): boolean {
  if (sort !== 'noun' || names.length !== 1 || !isAcronym(name.slice(name.indexOf(' ') + 1))) return false;
  const initials = text.split(/[ -]/).map((word) => keyOf(word)[0]);
  return initials[0] === names[0].key[0] && [...names[0].key].every((letter) => initials.includes(letter));
}

/** "Vera, 40," and "Vera, 40 anos," */
function ageIn(note: Phrase, { value, text }: Quantity): Phrase | undefined {
  const bare = note.kinds.length === 0;
  if (value >= OLDEST_AGE || !(bare || note.kinds[0].key === WORD.year)) return undefined;
  const quantity = { value: bare ? value * (unitOf(WORD.year)?.factor ?? 1) : value, unit: DURATION, text };
  return phraseWith(note, { sort: 'noun', moment: undefined, kinds: [termOfKey(WORD.year)], quantity });
}

function remarksOfLife(phrase: Phrase): Remark[] {
  if (phrase.sort !== 'name' || phrase.notes.length === 0 || isA(phrase.kinds[0]?.key ?? '', EVENT)) return [];
  const life = lifeIn(phrase.notes);
  if (life.length === 1 && phrase.determiner !== 'bare') return [];
  return life.map((slots, index) => ({
    key: index === 0 ? VERB.beBorn : VERB.die,
    slots: [slotOf('subject', [phrase]), ...slots],
  }));
}

function remarksOfNote(phrase: Phrase, note: Phrase, named: boolean): Remark[] {
  if (spellsOut(note, phrase)) return [remark(phrase, VERB.mean, slotOf('object', [note]))];
  const age = named && note.quantity ? ageIn(note, note.quantity) : undefined;
  if (age) return [remark(phrase, VERB.have, slotOf('object', [age]))];
  if (note.sort === 'time') return [remark(phrase, BE, slotOf('time', [note]))];
  if (note.quantity) return [remark(phrase, VERB.have, slotOf('object', [note]))];
  return phrase.sort === 'name' && note.sort === 'name'
    ? [remark(phrase, VERB.lie, weakly(slotOf(IN, [note], IN)))]
    : [];
}

/** "Um apartamento sem garagem", "um quarto com varanda" */
function isFeature({ sort, kinds }: Phrase, { sort: own, determiner }: Phrase): boolean {
  return sort === 'noun' && own === 'noun' && determiner === 'bare' && !isA(kinds[0]?.key ?? EVENT, EVENT);
}

function remarkOfAttribute(phrase: Phrase, { key, spelling }: Term): Remark {
  const { start, end } = phrase;
  const text = phrase.text.split(' ').find((word) => keyOf(word) === spelling) ?? key;
  const quality = phraseWith(BLANK_PHRASE, { sort: 'quality', text, start, end, kinds: [termOfKey(key)] });
  return remark(phrase, BE, weakly(slotOf('object', [quality])));
}

/** `named` tells whether the phrase is, or describes, something with a name. */
export function impliedByNotes(phrase: Phrase, named: boolean): Remark[] {
  const remarks: Remark[] = [];
  for (const alias of phrase.aliases) {
    const [short, long] = alias.text.length < phrase.text.length ? [alias, phrase] : [phrase, alias];
    if (abbreviates(short, long)) remarks.push(remark(short, VERB.mean, slotOf('object', [long])));
  }
  const life = remarksOfLife(phrase);
  remarks.push(...life);
  // One date may as well be that of an event.
  if (life.length < 2) for (const note of phrase.notes) remarks.push(...remarksOfNote(phrase, note, named));
  for (const { role, fillers } of phrase.slots) {
    const measured = named && fillers[0].quantity && WORDS.measureRole(role);
    const negated = role === WITHOUT;
    if (measured || ((negated || role === WITH) && isFeature(phrase, fillers[0])))
      remarks.push({ ...remark(phrase, VERB.have, slotOf('object', fillers)), negated });
  }
  for (const trait of phrase.traits) if (isAttribute(trait.key)) remarks.push(remarkOfAttribute(phrase, trait));
  return remarks;
}
