import {
  ASSERTED,
  ATTRIBUTED,
  BE,
  type Clause,
  fillersOf,
  type Phrase,
  phraseWith,
  type Slot,
  slotOf,
} from './clause.ts';
import { type DraftArgument, type DraftEvent, type Frame, timeless } from './drafts.ts';
import { MENTIONED, SELF } from './facts.ts';
import { implied } from './implications.ts';
import { isA, isClassified, PERSON, PLACE } from './kinds.ts';
import { pattern } from './lexicon.ts';
import { OF, VERB, WORD } from './named-words.ts';
import { impliedByNotes } from './notes.ts';
import { examplesOf, nicknameIn, openingDescriptions, type Predication, predications } from './predications.ts';
import { type Listener, positionOf, References, withoutName } from './references.ts';
import type { Referents } from './referents.ts';
import type { WordRange } from './sentence-words.ts';
import type { Thing } from './thing.ts';
import { VERBS, WORDS } from './word-classes.ts';

const former = pattern('former');
const deedEnding = pattern('deed ending');

function holds({ standing, negated, conditional }: Frame): boolean {
  return (standing === ASSERTED || standing === ATTRIBUTED) && !negated && !conditional;
}

/** "A inauguração do museu ocorreu em 2012": the nouns whose events a clause dates or places. */
function happeningsOf({ predicate: { key }, slots, reflexive }: Clause): Phrase[] {
  if (!VERBS.happening(key) && !(reflexive && VERBS.reflexiveHappening(key))) return [];
  const nouns = fillersOf(slots, VERBS.passiveHappening(key) ? 'object' : 'subject');
  return nouns.filter((noun) => noun.sort === 'noun' && noun.slots.length > 0 && noun.kinds.length > 0);
}

/** "A serpente é um réptil" speaks of all serpentes. */
function isGeneric({ slots, traits }: Phrase, description: Phrase, frame: Frame): boolean {
  const unqualified = slots.length === 0 && traits.length === 0;
  return unqualified && description.determiner !== 'definite' && holds(frame) && frame.tense !== 'past';
}

/** "Pitomba é uma fruta" has its capital only because it opens the sentence. */
function mayBeCommonNoun({ names, start, determiner }: Phrase, kind: string): boolean {
  const opens = names.length === 1 && start === 0 && determiner === 'bare';
  return opens && isClassified(kind) && !isA(kind, PERSON) && !isA(kind, PLACE);
}

/** Writes down the events of one sentence's clauses, and what their phrases say in passing. */
export class Recorder implements Listener {
  readonly events: DraftEvent[] = [];
  readonly kinds: [general: string, specific: string][] = [];
  readonly references: References;
  readonly #recorded = new Set<Clause>();
  /** The frame of the clause whose phrases are being read. */
  #host: Frame;
  /** The main clause's subjects, which later pronouns prefer. */
  #subjects: readonly Phrase[] | undefined;

  constructor(
    readonly referents: Referents,
    readonly range: WordRange,
  ) {
    this.references = new References(referents, this);
    this.#host = timeless(range(0, Infinity));
  }

  /** `standing` replaces that of a relative clause whose noun is only supposed. */
  record(whole: Clause, standing: string = whole.standing): void {
    if (this.#recorded.has(whole)) return;
    this.#recorded.add(whole);
    const host = this.#host;
    const subjects = this.#subjects;
    this.#subjects ??= whole.opening;
    this.references.referAll(whole.opening, positionOf('subject'));
    for (const clause of implied(whole)) this.#recordClause(clause, standing);
    this.#host = host;
    this.#subjects = subjects;
  }

  #frameOf({ tense, negated, conditional, telling, first, last }: Clause, standing: string, opening: string): Frame {
    const { wordsFrom, wordsLength } = this.range(first, last);
    return { tense, negated, standing, conditional, opening, telling, wordsFrom, wordsLength };
  }

  #recordClause(clause: Clause, standing: string): void {
    const { references } = this;
    const { key } = clause.predicate;
    this.#host = this.#frameOf(clause, VERBS.intensional(key) ? MENTIONED : standing, '');
    for (const description of openingDescriptions(clause)) this.#describeInPassing(clause.opening, description);
    const described = predications(clause);
    for (const { holders, description } of described)
      references.bind(description, holders, holds(this.#frameOf(clause, standing, '')));
    const [bearer, nickname] = holds(this.#host) ? nicknameIn(clause) : [];
    const literals = described.map(({ description }) => description).concat(nickname ?? []);
    const drafts = references.argumentsOf(clause.slots, literals);
    // "Eu levo" cannot be retold with a name.
    const retold = !clause.opening.some(({ sort }) => sort === 'speaker');
    const frame = this.#frameOf(clause, standing, retold ? references.callingOf(clause.opening, literals) : '');
    const turned = key === BE && described.some(({ restated }) => restated);
    if (!turned) this.events.push({ kind: 'verb', predicate: key, lemma: clause.lemma, frame, arguments: drafts });

    const circumstances = clause.slots.filter(({ role, weak }) => !weak && WORDS.circumstance(role));
    for (const noun of circumstances.length > 0 ? happeningsOf(clause) : [])
      this.#nounEvent(noun.kinds[0].key, frame, [slotOf(SELF, [noun]), ...noun.slots, ...circumstances]);
    for (const predication of described) this.#predicate(predication, frame, circumstances);
    if (bearer && references.of(bearer).length === 1) this.#addName(references.of(bearer)[0], nickname);
  }

  prominence(phrase: Phrase, role: string): string {
    if (role !== 'subject') return role === OF ? 'modifier' : role;
    const main = this.#subjects?.some((subject) => subject === phrase || subject.aliases.includes(phrase)) ?? true;
    return main ? role : 'object';
  }

  introduced(phrase: Phrase, noun: string | undefined, things: readonly Thing[]): void {
    if (phrase.slots.length > 0 && phrase.sort !== 'quality') {
      // "A inauguração da creche depende de um laudo" does not say that there was one.
      const pending = this.#host.tense !== 'past' && this.#host.tense !== 'none' && deedEnding().test(noun ?? '');
      const frame = timeless(this.#host, holds(this.#host) && !pending ? ASSERTED : MENTIONED);
      this.#nounEvent(noun ?? phrase.names[0]?.key ?? SELF, frame, [slotOf(SELF, [phrase]), ...phrase.slots]);
    }
    // "O Presidente Scalfaro" is the presidente.
    if (
      noun &&
      phrase.names.length > 1 &&
      phrase.determiner === 'definite' &&
      isA(noun, PERSON) &&
      phrase.traits.length === 0
    )
      this.#nounEvent(noun, timeless(this.#host), [slotOf('subject', [phrase]), ...phrase.slots]);
    this.#elaborate(phrase, things);
  }

  named(holders: readonly Phrase[], bound: Phrase, aliases: readonly Phrase[]): void {
    const description = phraseWith(bound, { aliases });
    this.#predicate({ holders, description, restated: true }, timeless(this.#host), [], bound);
  }

  /** Records what a phrase's appositions, notes and relative clauses say. */
  #elaborate(phrase: Phrase, things: readonly Thing[]): void {
    for (const alias of phrase.aliases) {
      if (alias.sort !== 'name') this.#describeInPassing([phrase], alias);
      else if (things.length === 1) this.#addName(things[0], alias);
    }
    for (const { key, slots, negated } of impliedByNotes(
      phrase,
      things.length === 1 && things[0].real.names.length > 0,
    )) {
      const literals = key === VERB.mean ? slots.map(({ fillers }) => fillers[0]) : [];
      const kind = slots.some(({ weak }) => weak) ? 'noun' : 'verb';
      const frame = timeless(this.#host);
      this.#addEvent(kind, key, negated ? { ...frame, negated } : frame, this.references.argumentsOf(slots, literals));
    }
    for (const example of this.references.referAll(examplesOf(phrase), positionOf('modifier')))
      this.referents.describe(example, phraseWith(phrase, { traits: [] }));
    for (const clause of phrase.clauses) this.record(clause, this.#standingOfRelative(phrase, clause));
  }

  /** In "quer um carro que ande", the relative clause is no truer than its host. */
  #standingOfRelative({ sort, determiner, kinds }: Phrase, { standing, tense }: Clause): string {
    const supposed = sort === 'noun' && determiner !== 'definite' && kinds.length > 0;
    const follows = supposed && standing === ASSERTED && tense !== 'past' && this.#host.standing !== MENTIONED;
    return follows ? this.#host.standing : standing;
  }

  #addName(thing: Thing, name: Phrase): void {
    for (const other of this.references.refer(name, positionOf('modifier'))) {
      this.referents.merge(other, thing);
      this.referents.name(thing, name);
    }
  }

  #describeInPassing(holders: readonly Phrase[], written: Phrase): void {
    const description = written.aliases.length > 0 ? withoutName(written) : written;
    this.references.bind(description, holders, true);
    this.#predicate({ holders, description, restated: true }, timeless(this.#host), []);
  }

  /**
   * A noun or adjective as a predicate is an event: "diretora do colégio" is diretor(Hermínia, de colégio). `bound` is
   * the phrase that was bound to the holders, if the description is a copy of it.
   */
  #predicate(
    predication: Predication,
    frame: Frame,
    circumstances: readonly Slot[],
    bound = predication.description,
  ): void {
    const { holders, description, restated } = predication;
    const key = description.kinds[0]?.key;
    const subject = slotOf('subject', holders);
    const slots = [subject, ...description.slots, ...circumstances.filter((slot) => !description.slots.includes(slot))];
    if (key) this.#nounEvent(key, frame, slots);
    if (key && holders.length === 2 && description.slots.length === 0 && WORDS.mutual(key))
      for (const [one, other] of [holders, holders.toReversed()])
        this.#nounEvent(key, frame, [slotOf('subject', [one]), slotOf(OF, [other], OF)]);
    if (key?.startsWith(WORD.former) && former().test(description.text) && holds(frame)) {
      const office = key.slice(WORD.former.length);
      this.#nounEvent(office, { ...frame, tense: 'past' }, slots);
      this.#nounEvent(office, { ...frame, tense: 'present', negated: true }, slots);
    }
    if (restated) this.#nounEvent(BE, frame, [subject, slotOf('object', [bound])], [bound]);
    for (const holder of description.sort === 'noun' ? holders : []) {
      if (key && mayBeCommonNoun(holder, key) && isGeneric(holder, description, frame))
        this.kinds.push([key, holder.names[0].key]);
      const kind = holder.sort === 'noun' ? holder.kinds[0]?.key : undefined;
      if (kind === undefined) continue;
      if (key && isGeneric(holder, description, frame)) this.kinds.push([key, kind]);
      // "O prêmio é uma bicicleta" also says what the bicicleta is.
      const reversible = !restated && (description.determiner === 'definite' || !isA(kind, PERSON));
      if (reversible) this.#nounEvent(kind, frame, [slotOf('subject', [bound]), ...holder.slots], [bound]);
    }
    this.#elaborate(description, this.references.of(bound));
  }

  #nounEvent(predicate: string, frame: Frame, slots: readonly Slot[], literals?: readonly Phrase[]): void {
    this.#addEvent('noun', predicate, frame, this.references.argumentsOf(slots, literals));
  }

  #addEvent(kind: DraftEvent['kind'], predicate: string, frame: Frame, drafts: readonly DraftArgument[]): void {
    this.events.push({ kind, predicate, lemma: predicate, frame, arguments: drafts });
  }
}
