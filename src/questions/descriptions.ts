import {
  ASSERTED,
  ATTRIBUTED,
  BE,
  type Clause,
  PERMITTED,
  type Phrase,
  REQUIRED,
  type Slot,
  type Term,
  termOfKey,
} from '../meaning/clause.ts';
import { authorKey, MENTIONED, type Occasion } from '../meaning/facts.ts';
import { predications } from '../meaning/implications.ts';
import { feminineOf, genderOfNoun, isA, isPersonalTie, masculineOf, membersOf, PERSON } from '../meaning/kinds.ts';
import { OF } from '../meaning/named-words.ts';
import { traitKeys } from '../meaning/referents.ts';
import { WORDS } from '../meaning/word-classes.ts';
import { isKnownWord } from '../syntax/parser.ts';
import { synonymsOf, verbsOfParticiple } from './paraphrase-rules.ts';
import { framesOf } from './paraphrases.ts';
import {
  ANY_NOUN,
  BLANK_DESCRIPTION,
  COST,
  type Description,
  type Frame,
  type Link,
  type Pattern,
  type PatternSlot,
  rolesOf,
  type Wanted,
} from './query.ts';
import { headOf, holdsGap, phrasesOf } from './slots.ts';
import { ANY_TENSE } from './stances.ts';
import { FORMS, KEYS, LISTS } from './word-classes.ts';

/** Descriptions nest no deeper; what lies below is matched by its words. */
const DEEPEST = 3;
const SHORTEST_ROOT = 4;

/** "A pessoa que escreveu" and "que coisa" say nothing by their noun. */
function isEmpty({ asks, clauses, determiner }: Phrase, { key }: Term): boolean {
  return WORDS.emptyNoun(key) && (asks !== undefined || clauses.length > 0 || determiner === 'indefinite');
}

/** "Alguém", a pronoun that refers to nothing, and "atualmente" put no condition on a match. */
function saysNothing(phrase: Phrase): boolean {
  const { sort, kinds, moment } = phrase;
  if (sort === 'anyone' || sort === 'pronoun' || (sort === 'none' && kinds.length === 0)) return true;
  return WORDS.now(headOf(phrase)) && moment?.offset === undefined;
}

/** The tagger may put a rare verb in the wrong conjugation, in the text or in the question. */
function otherConjugations(verb: string): string[] {
  const root = verb.replace(/i?[aei]r$/, '');
  if (root.length < SHORTEST_ROOT) return [];
  return LISTS.conjugations()
    .map((ending) => root + ending)
    .filter((key) => key !== verb && !(isKnownWord(key) && isKnownWord(verb)));
}

/** A pattern that holds whenever, and on whatever authority, the text says it. */
function anyEvent(frames: readonly Frame[], slots: readonly PatternSlot[]): Pattern {
  const standings = { [ASSERTED]: 0, [MENTIONED]: 0, [ATTRIBUTED]: 0, [PERMITTED]: 1, [REQUIRED]: 1 };
  return { frames, slots, words: [], tenses: ANY_TENSE, standings, conditional: false, negated: false };
}

/** The ways in which a thing may be tied to its complement, when its noun names no relation. */
function looseFrames(seeds: readonly Frame[], roles: readonly string[]): Frame[] {
  const frames = framesOf([...seeds, { predicate: ANY_NOUN, roles, cost: 1 }]).filter(
    (frame) => frame.cost <= 1 || frame.roles[0] === 'subject',
  );
  if (roles.length !== 2 || roles[1] !== OF) return frames;
  const owned = { roles: ['object', 'subject'], cost: 2 * COST.paraphrase };
  return [...frames, ...LISTS.owning().map((predicate) => ({ predicate, ...owned }))];
}

/** Turns the phrases and clauses of a question into what the store matches. */
export class Describer {
  /** `kinds` gives, for a noun, those that the texts say are kinds of it. */
  constructor(
    readonly occasion: Occasion,
    readonly kinds: ReadonlyMap<string, readonly string[]>,
  ) {}

  word({ key, spelling, exact }: Term): Wanted {
    const keys = [...new Set(/^\d/.test(key) ? [key] : [key, spelling])];
    const firm = exact || isA(key, PERSON) || WORDS.degree(key) !== undefined || KEYS.ranking(key);
    return { keys, near: exact ? [] : synonymsOf(key), optional: !firm };
  }

  noun(term: Term, plural: boolean): Wanted {
    const { keys, near, optional } = this.word(term);
    const inflects = isA(term.key, PERSON) || FORMS.masculineEnding(term.key);
    const eitherSex = inflects && (plural || !genderOfNoun(term.key));
    const feminine = eitherSex ? feminineOf(term.key) : undefined;
    const members = [...membersOf(term.key), ...(this.kinds.get(term.key) ?? [])];
    return { keys: [...keys, ...(feminine ? [feminine] : []), ...members], near, optional };
  }

  /** All the content words of a phrase. */
  words(phrase: Phrase, seen = new Set<Phrase>()): Wanted[] {
    if (seen.has(phrase) || phrase.asks) return [];
    seen.add(phrase);
    const inner = [...phrase.aliases, ...phrasesOf(phrase.slots)];
    const clauses = phrase.sort === 'clause' ? [] : phrase.clauses;
    const nouns =
      phrase.names.length > 0 || phrase.moment ? [] : phrase.kinds.slice(0, 1).filter((term) => !isEmpty(phrase, term));
    return [
      ...[...phrase.names, ...nouns].map((term) => this.word(term)),
      ...this.#traits(phrase),
      ...inner.flatMap((each) => this.words(each, seen)),
      ...clauses.flatMap(({ predicate, slots }) => [
        ...(predicate.key === BE ? [] : [this.word(predicate)]),
        ...phrasesOf(slots).flatMap((filler) => this.words(filler, seen)),
      ]),
    ];
  }

  /** Without its accent, "minima" may not have been given its masculine lemma. A participle may be stored as its verb. */
  #trait(term: Term): Wanted {
    const word = this.word(term);
    const masculine = term.exact ? undefined : masculineOf(term.key);
    const near = term.exact ? word.near : [...verbsOfParticiple(masculine ?? term.key), ...word.near];
    return { ...word, near, keys: masculine ? [...word.keys, masculine] : word.keys };
  }

  #traits(phrase: Phrase): Wanted[] {
    const named = new Set(phrase.names.map(({ key }) => key));
    if (!phrase.moment)
      return phrase.traits.filter(({ key }) => !named.has(key) && !WORDS.now(key)).map((term) => this.#trait(term));
    return traitKeys(phrase, this.occasion.today).map((key) => ({
      keys: [key],
      near: [],
      optional: KEYS.datePadding(key),
    }));
  }

  describe(phrase: Phrase, depth = 0): Description {
    const alias = phrase.sort === 'noun' ? phrase.aliases.find(({ sort }) => sort === 'name') : undefined;
    if (alias) return this.describe(alias, depth);
    const words = this.words({ ...phrase, asks: undefined }, new Set([phrase]));
    const blank = { ...BLANK_DESCRIPTION, sort: phrase.sort, words };
    if (phrase.sort === 'speaker')
      return { ...blank, head: { keys: [authorKey(this.occasion.authorId)], near: [], optional: false } };
    if (phrase.sort === 'clause' || depth >= DEEPEST) return { ...blank, traits: words };
    if (phrase.moment) return { ...blank, traits: this.#traits(phrase) };

    // "Que tipo de arma" asks for an arma.
    const [outer, inner] = phrase.kinds;
    const term = inner && WORDS.emptyNoun(outer.key) ? inner : outer;
    const headed = phrase.names.length === 0 && term && !isEmpty(phrase, term);
    // What holds of a baleia need not hold of "todo animal".
    const universal = phrase.determiner === 'universal' && !phrase.asks;
    const head = headed ? (universal ? this.word(term) : this.noun(term, phrase.plural)) : undefined;
    const complements = phrase.slots.filter(
      ({ fillers }) =>
        !fillers.some((filler) => holdsGap(filler) || filler.kinds[0] === term || filler.sort === 'anyone'),
    );
    const links = [
      ...phrase.clauses.flatMap((clause) => this.#relative(phrase, clause, depth)),
      ...complements.flatMap((slot) =>
        slot.fillers.map((filler) => this.#complement(phrase, term, { ...slot, fillers: [filler] }, depth)),
      ),
    ];
    return { ...blank, head, names: phrase.names.map((name) => this.word(name)), traits: this.#traits(phrase), links };
  }

  #complement(phrase: Phrase, term: Term | undefined, slot: Slot, depth: number): Link {
    const slots = [{ role: 'subject', description: undefined }, ...this.slots([slot], depth + 1)];
    const roles = rolesOf(slots);
    const noun = phrase.names.length === 0 && term && !WORDS.emptyNoun(term.key) ? term : undefined;
    const seeds = noun ? this.nounFrames(noun, roles, phrase.plural) : [];
    // "O diretor da escola" is so by that very relation; "o livro de Ana" may be hers in any way.
    const relational = noun !== undefined && (isA(noun.key, PERSON) || FORMS.agentEnding(noun.key));
    const frames = relational ? framesOf(seeds) : looseFrames(seeds, roles);
    return {
      pattern: { ...anyEvent(frames, slots), gender: noun && genderOfNoun(noun.key) },
      words: this.words(slot.fillers[0]),
      role: slot.role,
      defines: relational,
      understood: slot.role === OF && !isPersonalTie(noun?.key ?? ''),
    };
  }

  #relative(phrase: Phrase, clause: Clause, depth: number): Link[] {
    const [predication] = predications(clause);
    const own = clause.slots.find(({ fillers, weak }) => !weak && fillers.includes(phrase));
    if (!own) return [];
    const others = clause.slots.filter((slot) => !slot.fillers.includes(phrase));
    const words = this.words(
      { ...phrase, kinds: [], names: [], traits: [], slots: [], aliases: [], clauses: [clause], asks: undefined },
      new Set([phrase]),
    );
    const noun = predication?.holders.includes(phrase) ? predication.description : undefined;
    const slots = [
      { role: noun ? 'subject' : own.role, description: undefined },
      ...this.slots(noun?.slots ?? others, depth + 1),
    ];
    const roles = rolesOf(slots);
    const frames = framesOf(
      noun?.kinds[0] ? this.nounFrames(noun.kinds[0], roles, noun.plural) : this.verbFrames(clause, roles),
    );
    return [
      {
        pattern: { ...anyEvent(frames, slots), negated: clause.negated },
        words,
        role: undefined,
        defines: others.length > 0 || noun !== undefined,
        understood: false,
      },
    ];
  }

  /** One slot for each conjunct that says something. */
  slots(slots: readonly Slot[], depth = 0): PatternSlot[] {
    return slots
      .filter(({ role, weak }) => !weak && role !== 'source')
      .flatMap(({ role, fillers }) =>
        fillers
          .filter((filler) => !filler.asks && !saysNothing(filler))
          .map((filler) => ({ role, description: this.describe(filler, depth) })),
      )
      .filter(({ description }) => description.words.length > 0 || description.head);
  }

  nounFrames(term: Term, roles: readonly string[], plural: boolean): Frame[] {
    const { keys } = this.noun(term, plural);
    const own = keys.filter((key) => key === term.key || key === term.spelling || key === feminineOf(term.key));
    return own.map((predicate) => ({ predicate, roles, cost: 0 }));
  }

  verbFrames({ predicate: { key, spelling }, reflexive }: Clause, roles: readonly string[]): Frame[] {
    const frames: Frame[] = [
      { predicate: key, roles, cost: 0 },
      ...otherConjugations(key).map((predicate) => ({ predicate, roles, cost: COST.paraphrase + 1 })),
    ];
    // With "se", the subject may be what is acted upon.
    if (reflexive && roles.includes('subject') && !roles.includes('object'))
      frames.push({ predicate: key, roles: roles.map((role) => (role === 'subject' ? 'object' : role)), cost: 1 });
    if (spelling !== key) frames.push({ predicate: spelling, roles, cost: 1 });
    return frames;
  }

  keyed(key: string): Wanted {
    return this.word(termOfKey(key));
  }
}
