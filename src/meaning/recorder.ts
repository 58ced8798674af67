import { withPreposition } from '../words/contractions.ts';
import {
  ASSERTED,
  ATTRIBUTED,
  BE,
  type Clause,
  fillersOf,
  type Phrase,
  type Slot,
  slotOf,
  termOfKey,
} from './clause.ts';
import type { Position } from './discourse.ts';
import { callingOf, type DraftArgument, type DraftEvent, draftArgument } from './drafts.ts';
import { MENTIONED, SELF } from './facts.ts';
import { implied, impliedByNotes, openingDescriptions, predications } from './implications.ts';
import { isA, isPartOfName, PERSON } from './kinds.ts';
import type { Referents } from './referents.ts';
import type { Thing } from './thing.ts';
import { VERBS } from './word-classes.ts';

/** All of an event but its predicate and arguments. */
type Frame = Omit<DraftEvent, 'kind' | 'predicate' | 'lemma' | 'arguments'>;
export type WordRange = (first: number, last: number) => Pick<Frame, 'wordsFrom' | 'wordsLength'>;

const TIMELESS = {
  tense: 'none',
  negated: false,
  standing: ASSERTED,
  conditional: false,
  opening: '',
  telling: '',
} as const;
const SILENT_SORTS = new Set(['time', 'quality', 'clause', 'none', 'anyone']);

function holds({ standing, negated, conditional }: Pick<Frame, 'standing' | 'negated' | 'conditional'>): boolean {
  return (standing === ASSERTED || standing === ATTRIBUTED) && !negated && !conditional;
}

/** Writes down the events of one sentence's clauses. */
export class Recorder {
  readonly events: DraftEvent[] = [];
  readonly kinds: [general: string, specific: string][] = [];
  /** Every thing that the sentence refers to. */
  readonly things = new Set<Thing>();
  readonly #referred = new Map<Phrase, readonly Thing[]>();
  readonly #recorded = new Set<Clause>();
  #host: Frame;
  /** The main clause's subjects, which later pronouns prefer. */
  #subjects: readonly Phrase[] = [];
  #depth = 0;

  constructor(
    readonly referents: Referents,
    readonly range: WordRange,
  ) {
    this.#host = { ...TIMELESS, ...range(0, Infinity) };
  }

  /** `standing` replaces that of a relative clause whose noun is only supposed. */
  record(whole: Clause, standing: string = whole.standing): void {
    if (this.#recorded.has(whole)) return;
    this.#recorded.add(whole);
    const [outer, outerSubjects] = [this.#host, this.#subjects];
    this.#subjects = this.#depth++ === 0 ? whole.opening : outerSubjects;
    for (const subject of whole.opening) this.refer(subject, { role: 'subject', taken: [] });
    for (const clause of implied(whole)) {
      const { tense, negated, conditional, telling } = clause;
      const frame: Frame = {
        tense,
        negated,
        standing,
        conditional,
        opening: '',
        telling,
        ...this.range(clause.first, clause.last),
      };
      this.#host = VERBS.intensional(clause.predicate.key) ? { ...frame, standing: MENTIONED } : frame;
      const described = predications(clause);
      for (const { holders, description } of openingDescriptions(clause)) {
        this.#bind(description, holders, true);
        this.#predicate(holders, description, { ...frame, ...TIMELESS }, [], true);
      }
      for (const { holders, description } of described) this.#bind(description, holders, holds(frame));
      const literal = new Set(described.map(({ description }) => description));
      const drafts = this.#arguments(clause.slots, literal);
      const told = { ...frame, opening: this.#opening(clause.opening, literal) };
      const turned = clause.predicate.key === BE && described.some(({ restated }) => restated);
      if (!turned)
        this.events.push({
          kind: 'verb',
          predicate: clause.predicate.key,
          lemma: clause.lemma,
          ...told,
          arguments: drafts,
        });
      const circumstances = clause.slots.filter(({ role, weak }) => !weak && /^(?:time|em|place|cause)$/.test(role));
      // "A inauguração ocorreu em 2012" dates the event that the noun names.
      const happenings =
        VERBS.happening(clause.predicate.key) && circumstances.length > 0
          ? fillersOf(clause.slots, clause.predicate.key === 'realizar' ? 'object' : 'subject')
          : [];
      for (const noun of happenings.filter(
        ({ sort, slots, kinds }) => sort === 'noun' && slots.length > 0 && kinds.length > 0,
      )) {
        this.#nounEvent(noun.kinds[0].key, SELF, [noun], [...noun.slots, ...circumstances], told);
      }
      for (const { holders, description, restated } of described)
        this.#predicate(holders, description, told, circumstances, restated);
    }
    [this.#host, this.#subjects] = [outer, outerSubjects];
    this.#depth--;
  }

  /** The things that a phrase refers to. The first time, also records all that the phrase says of them. */
  refer(phrase: Phrase, position: Position): readonly Thing[] {
    const known = this.#referred.get(phrase);
    if (known) return known;
    const names = phrase.aliases.filter(({ sort }) => sort === 'name');
    if (names.length > 0 && phrase.sort === 'noun') return this.#named(phrase, names, position);

    this.#referred.set(phrase, []);
    const noun =
      phrase.sort === 'noun' &&
      phrase.kinds.length === 0 &&
      (phrase.quantity || (phrase.determiner === 'definite' && phrase.slots.length > 0))
        ? this.referents.discourse.omittedNoun(phrase)
        : undefined;
    const whole = noun
      ? {
          ...phrase,
          kinds: [termOfKey(noun)],
          text: phrase.quantity ? phrase.text : phrase.text.replace(' ', ` ${noun} `),
        }
      : phrase;
    const owners = phrase.slots.flatMap(({ role, fillers }) =>
      role === 'de'
        ? fillers.flatMap((filler) => this.refer(filler, { role, taken: [] }).map((thing) => [filler, thing] as const))
        : [],
    );
    const things = this.referents.find(
      whole,
      position,
      owners.map(([, thing]) => thing),
    );
    for (const [filler, owner] of owners)
      if (filler.sort === 'pronoun' || filler.sort === 'speaker' || filler.end < phrase.start)
        nameOwner(things, phrase, owner);
    this.#referred.set(phrase, things);
    if (things.length > 0 && !SILENT_SORTS.has(phrase.sort))
      this.referents.discourse.mention(things, this.#prominence(phrase, position));
    for (const thing of things) this.things.add(thing);
    if (phrase.slots.length > 0 && phrase.sort !== 'quality') {
      const predicate = whole.kinds[0] ?? phrase.names[0] ?? termOfKey(SELF);
      this.#nounEvent(predicate.key, SELF, [phrase], phrase.slots, {
        ...this.#host,
        ...TIMELESS,
        standing: holds(this.#host) ? ASSERTED : MENTIONED,
      });
    }
    this.#elaborate(phrase, things);
    return things;
  }

  #prominence(phrase: Phrase, { role }: Position): string {
    const main =
      this.#depth === 0 || this.#subjects.some((subject) => subject === phrase || subject.aliases.includes(phrase));
    if (role === 'subject') return main ? role : 'object';
    return role === 'de' ? 'modifier' : role;
  }

  /** "A professora Marta": the name says who, and the noun says what. */
  #named(phrase: Phrase, names: readonly Phrase[], position: Position): readonly Thing[] {
    const things = names.flatMap((name) => this.refer(name, { ...position, kind: phrase.kinds[0]?.key }));
    const [thing] = things.map(({ real }) => real);
    if (!thing) return things;
    const direct = phrase.text.endsWith(names[0].text) && phrase.slots.length === 0;
    const before = (text: string): string => text.split(names[0].text)[0].replace(/[\s,(«"“:–—-]+$/, '') || text;
    const description = { ...phrase, text: before(phrase.text), extent: before(phrase.extent) };
    if (things.length > 1) this.referents.discourse.mention(things, position.role);
    this.#referred.set(phrase, things);
    this.#bind(description, names, true);
    if (direct && isPartOfName(phrase.kinds[0]?.key ?? '')) thing.text = phrase.text;
    this.#predicate(
      names,
      { ...description, aliases: phrase.aliases.filter((alias) => !names.includes(alias)) },
      { ...this.#host, ...TIMELESS },
      [],
      true,
      description,
    );
    return things;
  }

  #elaborate(phrase: Phrase, things: readonly Thing[]): void {
    for (const alias of phrase.aliases) {
      if (alias.sort === 'name') {
        for (const other of things.length === 1 ? this.refer(alias, { role: 'modifier', taken: [] }) : []) {
          this.referents.merge(other, things[0]);
          this.referents.name(things[0], alias);
        }
      } else {
        this.#bind(alias, [phrase], true);
        this.#predicate([phrase], alias, { ...this.#host, ...TIMELESS }, [], true);
      }
    }
    for (const clause of impliedByNotes(phrase)) {
      const literal = new Set(
        clause.predicate.key === 'significar' ? clause.slots.flatMap(({ fillers }) => fillers) : [],
      );
      const { key } = clause.predicate;
      const passing = clause.slots.some(({ weak }) => weak);
      this.events.push({
        kind: passing ? 'noun' : 'verb',
        predicate: key,
        lemma: key,
        ...this.#host,
        ...TIMELESS,
        arguments: this.#arguments(clause.slots, literal),
      });
    }
    const supposed =
      phrase.sort === 'noun' &&
      phrase.determiner !== 'definite' &&
      this.#host.standing !== MENTIONED &&
      phrase.kinds.length > 0;
    for (const clause of phrase.clauses)
      this.record(
        clause,
        supposed && clause.standing === ASSERTED && clause.tense !== 'past' ? this.#host.standing : clause.standing,
      );
  }

  /** From here on, the description refers to its holders. */
  #bind(description: Phrase, holders: readonly Phrase[], identifies: boolean): void {
    const things = holders.flatMap((holder) => this.refer(holder, { role: 'subject', taken: [] }));
    if (this.#referred.has(description) || things.length === 0) return;
    this.#referred.set(description, things);
    if (!identifies) return;
    const owners = description.slots.flatMap(({ role, fillers }) =>
      role === 'de' ? fillers.flatMap((filler) => this.refer(filler, { role, taken: things })) : [],
    );
    const definite =
      description.sort === 'noun' &&
      description.determiner === 'definite' &&
      description.kinds.length > 0 &&
      description.clauses.length === 0;
    const [earlier] =
      (definite &&
        things.length === 1 &&
        things[0].real.names.length > 0 &&
        this.referents.discourse.byDescription(description, owners, things)) ||
      [];
    if (
      earlier &&
      earlier.names.length === 0 &&
      earlier.head === description.kinds[0].key &&
      earlier.owners.length === owners.length
    )
      this.referents.merge(earlier, things[0]);
    for (const thing of things) {
      this.referents.describe(thing, description);
      thing.real.owners.push(...owners);
    }
  }

  /** A noun or adjective as a predicate is an event: "diretora do colégio" is diretor(Hermínia, de colégio). */
  #predicate(
    holders: readonly Phrase[],
    description: Phrase,
    frame: Frame,
    circumstances: readonly Slot[],
    restated: boolean,
    bound: Phrase = description,
  ): void {
    const key = description.kinds[0]?.key;
    const slots = [...description.slots, ...circumstances.filter((slot) => !description.slots.includes(slot))];
    if (key) this.#nounEvent(key, 'subject', holders, slots, frame);
    if (key?.startsWith('ex') && /\bex-/i.test(description.text) && holds(frame)) {
      this.#nounEvent(key.slice(2), 'subject', holders, slots, { ...frame, tense: 'past' });
      this.#nounEvent(key.slice(2), 'subject', holders, slots, { ...frame, tense: 'present', negated: true });
    }
    if (restated) {
      const drafts = this.#arguments([slotOf('subject', holders), slotOf('object', [bound])], new Set([bound]));
      this.events.push({ kind: 'noun', predicate: BE, lemma: BE, ...frame, arguments: drafts });
    }
    for (const holder of holders) {
      const generic =
        holder.sort === 'noun' &&
        holder.slots.length === 0 &&
        holder.traits.length === 0 &&
        description.determiner !== 'definite';
      if (key && generic && holder.kinds[0] && description.sort === 'noun' && holds(frame) && frame.tense !== 'past')
        this.kinds.push([key, holder.kinds[0].key]);
      if (
        holder.sort === 'noun' &&
        holder.kinds[0] &&
        description.sort === 'noun' &&
        !restated &&
        (description.determiner === 'definite' || !isA(holder.kinds[0].key, PERSON))
      ) {
        this.#nounEvent(holder.kinds[0].key, 'subject', [bound], holder.slots, frame, new Set([bound]));
      }
    }
    this.#elaborate(description, this.#referred.get(bound) ?? []);
  }

  #nounEvent(
    predicate: string,
    role: string,
    holders: readonly Phrase[],
    slots: readonly Slot[],
    frame: Frame,
    literal?: ReadonlySet<Phrase>,
  ): void {
    const drafts = this.#arguments([slotOf(role, holders), ...slots], literal);
    this.events.push({ kind: 'noun', predicate, lemma: predicate, ...frame, arguments: drafts });
  }

  #arguments(slots: readonly Slot[], literal?: ReadonlySet<Phrase>): DraftArgument[] {
    const drafts: DraftArgument[] = [];
    const taken: Thing[] = [];
    const order = [...slots.keys()].sort(
      (a, b) => Number(slots[b].role === 'subject') - Number(slots[a].role === 'subject'),
    );
    for (const index of order) {
      const slot = slots[index];
      const members = slot.fillers.flatMap((phrase) => {
        const things = this.refer(phrase, { role: slot.role, taken });
        // A description as an argument is a thing of its own, so that it is matched by its own words alone.
        const described =
          literal?.has(phrase) && phrase.sort !== 'name' ? [this.referents.description(phrase)] : things;
        for (const thing of described) drafts.push(draftArgument(index, slot, phrase, thing, literal?.has(phrase)));
        return things;
      });
      if (slot.fillers.length > 1 && members.length > 1 && !slot.weak)
        this.referents.discourse.mention(members, slot.role);
      if (!slot.weak) taken.push(...members.map(({ real }) => real));
    }
    return drafts;
  }

  #opening(subjects: readonly Phrase[], literal: ReadonlySet<Phrase>): string {
    const texts = subjects.flatMap((phrase) =>
      literal.has(phrase) || phrase.sort === 'none'
        ? [phrase.text]
        : (this.#referred.get(phrase) ?? []).map((thing) => callingOf(phrase, thing)),
    );
    return texts.length > 1 ? `${texts.slice(0, -1).join(', ')} e ${texts.at(-1)}` : (texts[0] ?? '');
  }
}

/** "Seu filho" and "o filho dele" are called "o filho de Rui". */
function nameOwner(things: readonly Thing[], phrase: Phrase, owner: Thing): void {
  const [thing] = things;
  if (thing?.phrase !== phrase || phrase.sort !== 'noun') return;
  const article = `${phrase.gender === 'Fem' ? 'a' : 'o'}${phrase.plural ? 's' : ''}`;
  const bare = phrase.text.replace(/^(?:[oa]s? )?(?:(?:seu|sua|meu|minha)s? )?| del[ea]s?$/gi, '');
  thing.text = `${article} ${bare} ${withPreposition('de', owner.real.text)}`;
}
