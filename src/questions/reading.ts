import { ASSERTED, BE, type Clause, fillersOf, isCore, type Phrase, type Slot, slotOf } from '../meaning/clause.ts';
import { genderOfNoun, isA, PERSON, PLACE } from '../meaning/kinds.ts';
import { unitOf } from '../meaning/numbers.ts';
import { VERBS, WORDS } from '../meaning/word-classes.ts';
import type { Describer } from './descriptions.ts';
import { fillersFor } from './fillers.ts';
import type { Asked } from './gaps.ts';
import { framesOf } from './paraphrases.ts';
import {
  ANY_NOUN,
  BLANK_DESCRIPTION,
  type Description,
  type Frame,
  type Gap,
  type Pattern,
  type PatternSlot,
  type Query,
  rolesOf,
  type Wanted,
} from './query.ts';
import type { Question } from './question.ts';
import { headOf, phrasesOf } from './slots.ts';
import { standingsFor, tensesFor } from './stances.ts';
import { valueOfAttribute } from './units.ts';
import { FORMS, KEYS, LISTS } from './word-classes.ts';

/** One way to look for a question's answer. */
export interface Reading {
  readonly query: Query;
  /** Added to the cost of its matches. */
  readonly cost: number;
  readonly asked: Asked | undefined;
  /** What is given as the answer: the phrase, all of it with its relative clauses, or what the subject does. */
  readonly shows: 'phrase' | 'extent' | 'deed';
}

/** What the answer must be, in place of what the question's own noun says. */
type Among = readonly Description[] | undefined;

export function withPattern(reading: Reading, change: Partial<Pattern>): Reading {
  return { ...reading, query: { ...reading.query, pattern: { ...reading.query.pattern, ...change } } };
}

/** The gap is always a pattern's first slot. */
function withGap(asked: Asked | undefined, slots: readonly PatternSlot[]): readonly PatternSlot[] {
  return asked ? [{ role: asked.role, description: undefined }, ...slots] : slots;
}

/** Of a lasting state, "hoje" means nowadays. */
function isLasting({ tense, predicate: { key }, slots }: Clause): boolean {
  const hasSubject = fillersOf(slots, 'subject').some(({ text }) => text !== '');
  return tense === 'present' && VERBS.state(key) && key !== BE && hasSubject;
}

/** One stops being a diretor, but never an autor. */
function isOffice(key: string): boolean {
  return isA(key, PERSON) && !KEYS.maker(key) && !FORMS.makerEnding(key);
}

function tensesOf({ tense, predicate, slots }: Clause, key: string, polar: boolean): Pattern['tenses'] {
  const holdsOffice = polar && key !== predicate.key && isOffice(key);
  const tenses = tensesFor(tense, holdsOffice ? BE : key, polar);
  if (tense === 'present' && phrasesOf(slots).some((phrase) => WORDS.now(headOf(phrase))))
    return { ...tenses, past: undefined };
  return key === BE && !polar && tense === 'present' ? { ...tenses, past: 3 } : tenses;
}

/** Whether what holds only under a condition may answer. */
function admitsConditions({ conditional, slots, standing }: Clause, polar: boolean): boolean {
  const embeds = slots.some(({ fillers: [first] }) => first.sort === 'clause' || first.clauses.length > 0);
  return conditional || embeds || (!polar && standing !== ASSERTED);
}

/** A comparison that could not be worked out is answered only by a text that makes it too. */
function wordsOfComparison({ comparison, predicate, slots }: Clause): Wanted[] {
  const compares = comparison && (predicate.key !== BE || fillersOf(slots, 'object')[0]?.sort === 'quality');
  return compares ? [{ keys: LISTS.comparing(), near: [], optional: false }] : [];
}

/** Makes readings of one question, which all share its tense, standing and options. */
export class ReadingBuilder {
  constructor(
    readonly question: Question,
    readonly describer: Describer,
  ) {}

  /** The clause's verb as the predicate. */
  verbal(clause: Clause, cost: number, asked: Asked | undefined = this.question.asked): Reading {
    const given = isLasting(clause)
      ? clause.slots.filter(({ fillers }) => !WORDS.now(headOf(fillers[0])))
      : clause.slots;
    const slots = withGap(asked, this.describer.slots(given));
    return this.build(this.describer.verbFrames(clause, rolesOf(slots)), slots, asked, cost);
  }

  /** A noun or adjective as the predicate: diretor(?, de o colégio). None if the phrase has no head. */
  nominal(predicate: Phrase, holders: readonly Phrase[], asked: Asked | undefined, cost: number): Reading[] {
    const { describer, question } = this;
    const [term] = predicate.kinds;
    if (!term) return [];
    const { traits } = describer.describe({ ...predicate, slots: [], clauses: [], aliases: [] });
    const qualified = (each: Description): Description => ({ ...each, traits: [...each.traits, ...traits] });
    const subjects = describer
      .slots([slotOf('subject', holders)])
      .map((slot) => ({ ...slot, description: slot.description && qualified(slot.description) }));
    const circumstances = question.clause.slots.filter(
      (slot) => !isCore(slot.role) && slot.role !== 'predicative' && !predicate.slots.includes(slot),
    );
    const slots = withGap(asked, [...subjects, ...describer.slots([...predicate.slots, ...circumstances])]);
    const frames = describer.nounFrames(term, rolesOf(slots), predicate.plural);
    if (asked?.role === 'subject') {
      const reading = this.build(frames, slots, asked, cost, [qualified(this.#holder(predicate, asked))]);
      // "Os filhos" are of either sex.
      return [
        predicate.plural && genderOfNoun(term.key) === 'Masc' ? withPattern(reading, { gender: undefined }) : reading,
      ];
    }
    const reading = this.build(frames, slots, asked, cost);
    if (holders.length > 0) return [reading];
    // With no holder to carry them, the predicate's adjectives need only be in the sentence.
    return [withPattern(reading, { words: [...reading.query.pattern.words, ...traits] })];
  }

  /** A predicate that the question implies but does not use. */
  implied(predicate: string, given: readonly Slot[], asked: Asked, cost: number, among?: Among): Reading {
    const slots = withGap(asked, this.describer.slots(given));
    return this.build([{ predicate, roles: rolesOf(slots), cost: 0 }], slots, asked, cost, among);
  }

  /** `seeds` are paraphrased. With none, the caller gives the pattern its frames. */
  build(
    seeds: readonly Frame[],
    slots: readonly PatternSlot[],
    asked: Asked | undefined,
    cost: number,
    among?: Among,
  ): Reading {
    const { clause, outer } = this.question;
    const key = seeds[0]?.predicate ?? '';
    const fitsAnything = ({ predicate, roles }: Frame): boolean => predicate === ANY_NOUN && roles[0] === 'subject';
    const pattern: Pattern = {
      frames: framesOf(seeds).filter((frame) => !asked || !fitsAnything(frame)),
      slots,
      words: [...this.wordsOf(outer), ...wordsOfComparison(clause)],
      tenses: tensesOf(clause, key, !asked),
      incumbent: clause.tense === 'present' && (isOffice(key) || (key === clause.predicate.key && key !== BE)),
      standings: standingsFor(this.question),
      conditional: admitsConditions(clause, !asked),
      negated: asked ? clause.negated : undefined,
      gender: genderOfNoun(key),
      having: valueOfAttribute(key, this.describer),
    };
    return { query: { pattern, gap: asked && this.#gap(asked, among) }, cost, asked, shows: 'phrase' };
  }

  wordsOf(slots: readonly Slot[]): Wanted[] {
    return phrasesOf(slots).flatMap((phrase) => this.describer.words(phrase));
  }

  /** The one of whom a predicate is asked is what the gap's noun and the predicate's relative clauses say. */
  #holder(predicate: Phrase, asked: Asked): Description {
    const { links } = this.describer.describe({ ...predicate, slots: [], aliases: [] });
    const own = asked.noun ? this.describer.describe({ ...asked.phrase, clauses: [] }) : BLANK_DESCRIPTION;
    return { ...own, links: [...own.links, ...links] };
  }

  #gap(asked: Asked, among: Among): Gap {
    const gap = { slot: 0, fillers: fillersFor(asked) };
    const choices = this.question.options.map((option) => this.describer.describe(option));
    if (choices.length > 0) return { ...gap, among: choices, unsaid: undefined };
    const category = [PERSON, PLACE].find((kind) => isA(asked.noun ?? '', kind)) ?? '';
    return {
      ...gap,
      among: among ?? this.#kindAsked(asked),
      unsaid: { category, listed: this.describer.kinds.has(asked.noun ?? '') },
    };
  }

  /** The noun of "que livro" describes the answer; that of "quantos metros" is only its unit. */
  #kindAsked({ noun, want, phrase }: Asked): Description[] {
    if (!noun || (want === 'count' && unitOf(noun))) return [];
    return [this.describer.describe({ ...phrase, moment: undefined, sort: 'noun', clauses: [] })];
  }
}
