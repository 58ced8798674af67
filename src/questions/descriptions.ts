import {
  ASSERTED,
  ATTRIBUTED,
  BE,
  type Clause,
  PERMITTED,
  type Phrase,
  REQUIRED,
  type Slot,
  type Tense,
  type Term,
  termOfKey,
} from '../meaning/clause.ts';
import { authorKey, MENTIONED, type Occasion } from '../meaning/facts.ts';
import { predications } from '../meaning/implications.ts';
import { feminineOf, genderOfNoun, isA, membersOf, PERSON } from '../meaning/kinds.ts';
import { traitKeys } from '../meaning/referents.ts';
import { VERBS, WORDS } from '../meaning/word-classes.ts';
import { isKnownWord } from '../syntax/parser.ts';
import { framesOf, synonymsOf } from './paraphrases.ts';
import { COST, type Description, type Frame, type Link, type Pattern, type PatternSlot, type Wanted } from './query.ts';

const ANY_TENSE = { past: 0, present: 0, future: 0, none: 0 };
/** Descriptions nest no deeper; what lies below is matched by its words. */
const DEEPEST = 3;

/** "A pessoa que escreveu" and "que coisa" say nothing by their noun. */
function isEmpty({ asks, clauses, determiner }: Phrase, { key }: Term): boolean {
  return WORDS.emptyNoun(key) && (asks !== undefined || clauses.length > 0 || determiner === 'indefinite');
}

export function holdsGap(phrase: Phrase, seen = new Set<Phrase>()): boolean {
  if (seen.has(phrase)) return false;
  seen.add(phrase);
  return (
    phrase.asks !== undefined || phrase.slots.some(({ fillers }) => fillers.some((filler) => holdsGap(filler, seen)))
  );
}

/** Which tenses of a text answer a question in some tense, and at what cost. The past never answers for the future. */
export function tensesFor(tense: Tense, predicate: string, polar: boolean): Pattern['tenses'] {
  const other = COST.otherTense;
  if (tense === 'past') return { past: 0, none: 0, present: other };
  if (tense === 'future') return { future: 0, none: 0, present: polar && VERBS.state(predicate) ? undefined : other };
  if (tense === 'none') return ANY_TENSE;
  return {
    present: 0,
    none: 0,
    future: polar ? undefined : other,
    past: VERBS.state(predicate) || polar ? undefined : COST.past,
  };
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
    const firm =
      exact ||
      isA(key, PERSON) ||
      WORDS.degree(key) !== undefined ||
      /^(?:ultimo|melhor|pior|maior|menor|proximo)$/.test(key);
    return { keys, near: exact ? [] : synonymsOf(key), optional: !firm };
  }

  noun(term: Term, plural: boolean): Wanted {
    const { keys, near, optional } = this.word(term);
    const feminine =
      (isA(term.key, PERSON) || term.key.endsWith('or')) && (plural || !genderOfNoun(term.key))
        ? feminineOf(term.key)
        : undefined;
    const members = [...membersOf(term.key), ...(this.kinds.get(term.key) ?? [])];
    return { keys: [...keys, ...(feminine ? [feminine] : []), ...members], near, optional };
  }

  /** All the content words of a phrase. */
  words(phrase: Phrase, seen = new Set<Phrase>()): Wanted[] {
    if (seen.has(phrase) || phrase.asks) return [];
    seen.add(phrase);
    const inner = [...phrase.aliases, ...phrase.slots.flatMap(({ fillers }) => fillers)];
    const clauses = phrase.sort === 'clause' ? [] : phrase.clauses;
    const nouns =
      phrase.names.length > 0 || phrase.moment ? [] : phrase.kinds.slice(0, 1).filter((term) => !isEmpty(phrase, term));
    return [
      ...[...phrase.names, ...nouns].map((term) => this.word(term)),
      ...this.#traits(phrase),
      ...inner.flatMap((each) => this.words(each, seen)),
      ...clauses.flatMap(({ predicate, slots }) => [
        ...(predicate.key === BE ? [] : [this.word(predicate)]),
        ...slots.flatMap(({ fillers }) => fillers.flatMap((filler) => this.words(filler, seen))),
      ]),
    ];
  }

  #traits(phrase: Phrase): Wanted[] {
    const named = new Set(phrase.names.map(({ key }) => key));
    if (!phrase.moment)
      return phrase.traits.filter(({ key }) => !named.has(key) && !WORDS.now(key)).map((term) => this.word(term));
    return traitKeys(phrase, this.occasion.today).map((key) => ({
      keys: [key],
      near: [],
      optional: /^(?:ano|mes|hora|vez|feira|ultimo|passado)$/.test(key),
    }));
  }

  describe(phrase: Phrase, depth = 0): Description {
    const alias = phrase.sort === 'noun' ? phrase.aliases.find(({ sort }) => sort === 'name') : undefined;
    if (alias) return this.describe(alias, depth);
    const words = this.words({ ...phrase, asks: undefined }, new Set([phrase]));
    const blank = { sort: phrase.sort, head: undefined, names: [], traits: [], links: [], words };
    if (phrase.sort === 'speaker')
      return { ...blank, traits: [], head: { keys: [authorKey(this.occasion.authorId)], near: [], optional: false } };
    if (phrase.sort === 'clause' || depth >= DEEPEST) return { ...blank, traits: words };
    if (phrase.moment) return { ...blank, traits: this.#traits(phrase) };

    // "Que tipo de arma" asks for an arma.
    const [outer, inner] = phrase.kinds;
    const term = inner && WORDS.emptyNoun(outer.key) ? inner : outer;
    const head = phrase.names.length > 0 || !term || isEmpty(phrase, term) ? undefined : this.noun(term, phrase.plural);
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
    const roles = slots.map(({ role }) => role);
    const key = phrase.names.length === 0 && term && !WORDS.emptyNoun(term.key) ? term : undefined;
    const relational = key !== undefined && (isA(key.key, PERSON) || /(?:dor|tor)a?$/.test(key.key));
    const seeds: Frame[] = [
      ...(key ? this.nounFrames(key, roles, phrase.plural) : []),
      ...(relational ? [] : [{ predicate: '*', roles, cost: 1 }]),
    ];
    const owned =
      slot.role === 'de' && !relational && roles.length === 2
        ? ['ter', 'comprar', 'fundar', 'escrever'].map((predicate) => ({
            predicate,
            roles: ['object', 'subject'],
            cost: 2 * COST.paraphrase,
          }))
        : [];
    const frames = [
      ...framesOf(seeds).filter((frame) => relational || frame.cost <= 1 || frame.roles[0] === 'subject'),
      ...owned,
    ];
    return {
      pattern: { ...this.#anyEvent(frames, slots), gender: key && genderOfNoun(key.key) },
      words: this.words(slot.fillers[0]),
      role: slot.role,
      defines: relational,
    };
  }

  #relative(phrase: Phrase, clause: Clause, depth: number): Link[] {
    const [predication] = predications(clause);
    const own = clause.slots.find(({ fillers, weak }) => !weak && fillers.includes(phrase));
    const others = clause.slots.filter((slot) => !slot.fillers.includes(phrase));
    const words = this.words(
      { ...phrase, kinds: [], names: [], traits: [], slots: [], aliases: [], clauses: [clause], asks: undefined },
      new Set([phrase]),
    );
    if (!own) return [];
    const noun = predication?.holders.includes(phrase) ? predication.description : undefined;
    const slots = [
      { role: noun ? 'subject' : own.role, description: undefined },
      ...this.slots(noun?.slots ?? others, depth + 1),
    ];
    const roles = slots.map(({ role }) => role);
    const frames = framesOf(
      noun?.kinds[0] ? this.nounFrames(noun.kinds[0], roles, noun.plural) : this.verbFrames(clause, roles),
    );
    return [
      { pattern: { ...this.#anyEvent(frames, slots), negated: clause.negated }, words, role: undefined, defines: true },
    ];
  }

  #anyEvent(frames: readonly Frame[], slots: readonly PatternSlot[]): Pattern {
    const standings = { [ASSERTED]: 0, [MENTIONED]: 0, [ATTRIBUTED]: 0, [PERMITTED]: 1, [REQUIRED]: 1 };
    return { frames, slots, words: [], tenses: ANY_TENSE, standings, conditional: false, negated: false };
  }

  /** One slot for each conjunct. Phrases that say nothing, such as "alguém" and "atualmente", have none. */
  slots(slots: readonly Slot[], depth = 0): PatternSlot[] {
    return slots.flatMap(({ role, fillers, weak }) =>
      weak || role === 'source'
        ? []
        : fillers.flatMap((filler) => {
            const empty =
              filler.sort === 'anyone' ||
              filler.sort === 'pronoun' ||
              (filler.sort === 'none' && filler.kinds.length === 0);
            if (empty || filler.asks || (WORDS.now(filler.kinds[0]?.key ?? '') && filler.moment?.offset === undefined))
              return [];
            const description = this.describe(filler, depth);
            return description.words.length > 0 || description.head ? [{ role, description }] : [];
          }),
    );
  }

  nounFrames(term: Term, roles: readonly string[], plural: boolean): Frame[] {
    const { keys } = this.noun(term, plural);
    const own = keys.filter((key) => key === term.key || key === term.spelling || key === feminineOf(term.key));
    return own.map((predicate) => ({ predicate, roles, cost: 0 }));
  }

  verbFrames({ predicate, reflexive }: Clause, roles: readonly string[]): Frame[] {
    const swapped = (from: string, to: string): Frame[] =>
      roles.includes(from) && !roles.includes(to)
        ? [{ predicate: predicate.key, roles: roles.map((role) => (role === from ? to : role)), cost: 1 }]
        : [];
    const spelled = predicate.spelling === predicate.key ? [] : [{ predicate: predicate.spelling, roles, cost: 1 }];
    // The tagger may put a rare verb in the wrong conjugation, in the text or in the question.
    const root = predicate.key.replace(/i?[aei]r$/, '');
    const variants = ['ar', 'er', 'ir', 'iar']
      .map((ending) => root + ending)
      .filter((key) => key !== predicate.key && root.length > 3 && !(isKnownWord(key) && isKnownWord(predicate.key)));
    return [
      { predicate: predicate.key, roles, cost: 0 },
      ...variants.map((key) => ({ predicate: key, roles, cost: COST.paraphrase + 1 })),
      ...(reflexive ? swapped('subject', 'object') : []),
      ...spelled,
    ];
  }

  keyed(key: string): Wanted {
    return this.word(termOfKey(key));
  }
}
