/** What a clause says that things are. */

import { BE, type Clause, fillersOf, type Phrase, type Slot } from './clause.ts';
import { gather, NONE } from './lists.ts';
import { AS, OF } from './named-words.ts';
import { VERBS } from './word-classes.ts';

/** That some things are what a noun or adjective says. `restated` asks for the same as an event of "ser". */
export interface Predication {
  readonly holders: readonly Phrase[];
  readonly description: Phrase;
  readonly restated: boolean;
}

function canDescribe({ sort }: Phrase): boolean {
  return sort === 'noun' || sort === 'quality';
}

function identifies({ sort, quantity, aliases }: Phrase): boolean {
  if (sort === 'name' || sort === 'clause' || sort === 'speaker') return true;
  return quantity !== undefined || aliases.some((alias) => alias.sort === 'name');
}

function awaitsIdentity({ sort, kinds, aliases }: Phrase): boolean {
  return sort === 'noun' && kinds.length > 0 && aliases.length === 0;
}

/** "O prazo é de dez dias" */
function measuresIn(slots: readonly Slot[]): Phrase[] {
  return gather(slots, ({ preposition, fillers, weak }) =>
    !weak && preposition === OF && fillers[0].quantity ? fillers : [],
  );
}

/** In "elegeram Rui prefeito" the object holds what is stated; otherwise the subject does, if there is one. */
function holdersOf(subjects: Phrase[], objects: readonly Phrase[], stated: readonly Phrase[]): Phrase[] {
  const affected = objects.filter((object) => !stated.includes(object));
  if (affected.length > 0) return affected;
  return subjects.length > 0 ? subjects : objects.filter((object) => object !== stated[0]);
}

/** In "A mãe de Rui é Solange" the subject is the description; in "Solange é médica", the predicate. */
export function predications({ predicate: { key }, slots, reflexive }: Clause): Predication[] {
  const naming = VERBS.naming(key);
  if (!naming && !VERBS.linking(key) && !VERBS.serving(key)) return [];
  const subjects = fillersOf(slots, 'subject');
  if (VERBS.serving(key))
    return fillersOf(slots, AS).map((description) => ({ holders: subjects, description, restated: true }));
  const objects = fillersOf(slots, 'object');
  const predicatives = fillersOf(slots, 'predicative');
  // "Ana chamou Rui" gives nobody a name.
  if (!VERBS.linking(key) && !reflexive && subjects.length > 0 && predicatives.length === 0) return [];
  const stated = key === BE || naming || VERBS.becoming(key) ? predicatives.concat(objects) : predicatives;
  const holders = holdersOf(subjects, objects, stated);
  const predicates = stated.filter((phrase) => !holders.includes(phrase)).concat(key === BE ? measuresIn(slots) : []);
  if (predicates.length === 0 || holders.length === 0) return [];
  if (awaitsIdentity(holders[0]) && (naming || predicates.every(identifies)))
    return holders.map((description) => ({ holders: predicates, description, restated: true }));
  return predicates.filter(canDescribe).map((description) => ({ holders, description, restated: key !== BE }));
}

/** "Filha de Gaspar, Violeta nasceu em Franca": a bare description before the clause is the subject's. */
export function openingDescriptions({ slots, opening, verbAt }: Clause): Phrase[] {
  if (opening.length === 0) return [];
  return fillersOf(slots, 'aside').filter(
    (phrase) =>
      canDescribe(phrase) &&
      phrase.determiner === 'bare' &&
      !phrase.quantity &&
      phrase.end <= (opening[0].text ? opening[0].start : verbAt),
  );
}

/** "Raimundo, conhecido como Mundico": who has another name, and that name. */
export function nicknameIn({ predicate: { key }, slots }: Clause): Phrase[] {
  if (!VERBS.nicknaming(key) || fillersOf(slots, 'subject').length > 0) return [];
  const [bearer] = fillersOf(slots, 'object');
  const nickname = gather([AS, OF, 'predicative'], (role) => fillersOf(slots, role)).find(
    ({ sort }) => sort === 'name',
  );
  return bearer && nickname ? [bearer, nickname] : [];
}

/** "Países como a Argentina": those of its kind that a plural noun names. */
export function examplesOf({ sort, plural, slots }: Phrase): readonly Phrase[] {
  if (sort !== 'noun' || !plural || slots.length === 0) return NONE;
  return fillersOf(slots, AS).filter((example) => example.sort === 'name');
}
