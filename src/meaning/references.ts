import { callByOwner, callingOf, enumerated } from './calling.ts';
import { type Phrase, phraseWith, type Quantity, type Slot, type Sort, termOfKey } from './clause.ts';
import type { Position } from './discourse.ts';
import type { DraftArgument } from './drafts.ts';
import { isPartOfName, PERSON } from './kinds.ts';
import { gather, NONE } from './lists.ts';
import { OF } from './named-words.ts';
import { unitOf } from './numbers.ts';
import type { Referents } from './referents.ts';
import type { Thing } from './thing.ts';

/** Hears of each phrase once, when its things are first found. */
export interface Listener {
  /** The role by which later pronouns weigh the phrase. */
  prominence(phrase: Phrase, role: string): string;
  /** `noun` is the phrase's own, or the one that it leaves out. */
  introduced(phrase: Phrase, noun: string | undefined, things: readonly Thing[]): void;
  /** "A professora Marta". `description` has the noun's words alone, and `others` its other appositions. */
  named(names: readonly Phrase[], description: Phrase, others: readonly Phrase[]): void;
}

/** No pronoun comes back to these. */
const SILENT_SORTS: ReadonlySet<Sort> = new Set(['time', 'quality', 'clause', 'none', 'anyone']);
const OPENING_MARKS = /[\s,(«"“:–—-]+$/;

export function positionOf(role: string, taken: readonly Thing[] = NONE, kind?: string): Position {
  return { role, taken, kind };
}

/** "a de Cássia", "duas" */
function omitsNoun({ sort, kinds, quantity, determiner, slots }: Phrase): boolean {
  if (sort !== 'noun' || kinds.length > 0) return false;
  return quantity !== undefined || (determiner === 'definite' && slots.length > 0);
}

/** "Emília tem 62 anos, e Armando, 58" */
function inUnitOf(noun: string, quantity: Quantity | undefined): Quantity | undefined {
  const unit = quantity?.unit === '' ? unitOf(noun) : undefined;
  return quantity && unit ? { ...quantity, value: quantity.value * unit.factor, unit: unit.unit } : quantity;
}

function isPlainDefinite({ sort, determiner, kinds, clauses }: Phrase): boolean {
  return sort === 'noun' && determiner === 'definite' && kinds.length > 0 && clauses.length === 0;
}

/** "A professora", of "a professora Marta". */
export function withoutName(phrase: Phrase): Phrase {
  const name = phrase.aliases.find(({ sort }) => sort === 'name')?.text;
  const before = (text: string): string => (name && text.split(name)[0].replace(OPENING_MARKS, '')) || text;
  return phraseWith(phrase, { text: before(phrase.text), extent: before(phrase.extent) });
}

/** What the phrases of one sentence refer to. */
export class References {
  /** Every thing that the sentence refers to. */
  readonly things = new Set<Thing>();
  readonly #known = new Map<Phrase, readonly Thing[]>();

  constructor(
    readonly referents: Referents,
    readonly listener: Listener,
  ) {}

  /** The things of a phrase that has been referred or bound. */
  of(phrase: Phrase): readonly Thing[] {
    return this.#known.get(phrase) ?? NONE;
  }

  refer(phrase: Phrase, position: Position): readonly Thing[] {
    const known = this.#known.get(phrase);
    if (known) return known;
    if (phrase.sort === 'noun' && phrase.aliases.some(({ sort }) => sort === 'name'))
      return this.#named(phrase, position);
    // The phrase may turn up again among its own complements.
    this.#known.set(phrase, NONE);
    const whole = omitsNoun(phrase) ? this.#withOmittedNoun(phrase) : phrase;
    if (phrase.quantity && phrase.kinds.length > 0) this.referents.discourse.counted = phrase.kinds[0].key;
    const things = this.referents.find(whole, position, this.#ownersOf(phrase, NONE));
    if (phrase.sort === 'noun' && things[0]?.phrase === phrase) this.#callByOwners(things[0]);
    this.#known.set(phrase, things);
    if (things.length > 0 && !SILENT_SORTS.has(phrase.sort))
      this.referents.discourse.mention(things, this.listener.prominence(phrase, position.role));
    for (const thing of things) this.things.add(thing);
    this.listener.introduced(phrase, whole.kinds[0]?.key, things);
    return things;
  }

  /** For a phrase that stands for something already known, such as a section's topic. */
  assume(phrase: Phrase, thing: Thing): void {
    this.#known.set(phrase, [thing]);
    this.things.add(thing);
  }

  referAll(phrases: readonly Phrase[], position: Position): Thing[] {
    return gather(phrases, (phrase) => this.refer(phrase, position));
  }

  #ownersOf({ slots }: Phrase, taken: readonly Thing[]): Thing[] {
    return gather(slots, ({ role, fillers }) => (role === OF ? this.referAll(fillers, positionOf(OF, taken)) : NONE));
  }

  #withOmittedNoun(phrase: Phrase): Phrase {
    const noun = this.referents.discourse.omittedNoun(phrase);
    if (!noun) return phrase;
    const text = phrase.quantity ? phrase.text : phrase.text.replace(' ', ` ${noun} `);
    return phraseWith(phrase, { kinds: [termOfKey(noun)], text, quantity: inUnitOf(noun, phrase.quantity) });
  }

  /** For the owners that the phrase does not spell out: pronouns, and the antecedent of "cujo". */
  #callByOwners(thing: Thing): void {
    for (const { role, fillers } of thing.phrase.slots) {
      for (const filler of role === OF ? fillers : NONE) {
        const unnamed = filler.sort === 'pronoun' || filler.sort === 'speaker' || filler.end < thing.phrase.start;
        if (unnamed) for (const owner of this.of(filler)) callByOwner(thing, owner);
      }
    }
  }

  /** "A professora Marta": the name says who, and the noun says what. */
  #named(phrase: Phrase, { role, taken }: Position): readonly Thing[] {
    const names = phrase.aliases.filter(({ sort }) => sort === 'name');
    const kind = phrase.kinds[0]?.key;
    const things = this.referAll(names, positionOf(role, taken, kind));
    if (things.length === 0) return things;
    const { real } = things[0];
    const name = names[0].text;
    const description = withoutName(phrase);
    if (things.length > 1) this.referents.discourse.mention(things, role);
    this.#known.set(phrase, things);
    this.bind(description, names, true);
    // "A pousada Vento Sul" is "ela".
    if (things.length === 1 && real.category !== PERSON && phrase.gender && !phrase.plural)
      [real.gender, real.sureOfGender] = [phrase.gender, true];
    if (isPartOfName(kind ?? '') && phrase.text.endsWith(name) && phrase.slots.length === 0) real.text = phrase.text;
    const others = phrase.aliases.filter(({ sort }) => sort !== 'name');
    this.listener.named(names, description, others);
    return things;
  }

  /** From here on, the description refers to its holders. If it `identifies` them, later sentences may use it too. */
  bind(description: Phrase, holders: readonly Phrase[], identifies: boolean): void {
    const things = this.referAll(holders, positionOf('subject'));
    const known = this.#known.get(description);
    // "O homem que Maria amava é Joaquim": the subject has been read by now.
    const nameless = known?.length === 1 && known[0].real.names.length === 0 && description.determiner === 'definite';
    if (identifies && nameless && things.length === 1 && things[0].real.names.length > 0)
      this.referents.merge(known[0], things[0]);
    if (known || things.length === 0) return;
    this.#known.set(description, things);
    if (!identifies) return;
    const owners = this.#ownersOf(description, things);
    if (things.length === 1) this.#unmask(description, owners, things[0]);
    for (const thing of things) {
      this.referents.describe(thing, description);
      thing.real.owners.push(...owners);
    }
  }

  /** "O assassino fugiu. O assassino é Rui": what was said of the nameless one is said of the named one. */
  #unmask(description: Phrase, owners: readonly Thing[], named: Thing): void {
    if (!isPlainDefinite(description) || named.real.names.length === 0) return;
    const earlier = this.referents.discourse.byDescription(description, owners, [named])?.[0];
    if (!earlier || earlier.names.length > 0) return;
    const same = earlier.head === description.kinds[0].key && earlier.owners.length === owners.length;
    if (same) this.referents.merge(earlier, named);
  }

  /** Subjects come first, so that no other pronoun takes their things. `literals` keep their own words. */
  argumentsOf(slots: readonly Slot[], literals: readonly Phrase[] = NONE): DraftArgument[] {
    const drafts: DraftArgument[] = [];
    const taken: Thing[] = [];
    for (let at = 0; at < slots.length; at++)
      if (slots[at].role === 'subject') this.#addArguments(slots[at], at, literals, taken, drafts);
    for (let at = 0; at < slots.length; at++)
      if (slots[at].role !== 'subject') this.#addArguments(slots[at], at, literals, taken, drafts);
    return drafts;
  }

  #addArguments(
    slot: Slot,
    number: number,
    literals: readonly Phrase[],
    taken: Thing[],
    drafts: DraftArgument[],
  ): void {
    const position = positionOf(slot.role, taken);
    const members = gather(slot.fillers, (phrase) => {
      const things = this.refer(phrase, position);
      const literal = literals.includes(phrase);
      // A description as an argument is a thing of its own, so that it is matched by its own words alone.
      const held = literal && phrase.sort !== 'name' ? [this.referents.description(phrase)] : things;
      for (const thing of held) drafts.push({ number, slot, phrase, thing, literal });
      return things;
    });
    if (slot.weak) return;
    if (slot.fillers.length > 1 && members.length > 1) this.referents.discourse.mention(members, slot.role);
    for (const { real } of members) taken.push(real);
  }

  /** How a retelling calls some subjects. */
  callingOf(subjects: readonly Phrase[], literals: readonly Phrase[]): string {
    const callings = (phrase: Phrase): string[] =>
      literals.includes(phrase) || phrase.sort === 'none'
        ? [phrase.text]
        : this.of(phrase).map((thing) => callingOf(phrase, thing));
    return enumerated(gather(subjects, callings));
  }
}
