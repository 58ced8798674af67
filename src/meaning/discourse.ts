import type { Phrase } from './clause.ts';
import { isEpithet, PLACE } from './kinds.ts';
import { pattern } from './lexicon.ts';
import { gather } from './lists.ts';
import { OF } from './named-words.ts';
import { fitsEpithet, fitsWiderNoun, isSameGeneric, namesakeAmong } from './namesakes.ts';
import { LEAST_SUITABLE, suitability } from './pronouns.ts';
import type { Thing } from './thing.ts';

export interface Mention {
  /** Several for "Davi e Samuel". */
  readonly things: readonly Thing[];
  readonly role: string;
  readonly sentence: number;
}

/** Where a pronoun stands: its role, and the things that it cannot be because its clause has them already. */
export interface Position {
  readonly role: string;
  readonly taken: readonly Thing[];
  /** The noun before a name. */
  readonly kind?: string | undefined;
}

/** In sentences. */
const PRONOUN_REACH = 3;
const DESCRIPTION_REACH = 40;
const REMEMBERED_MENTIONS = 60;
const REMEMBERED_A_WORD = 12;
/** Of two mentions that suit alike, the later wins. */
const SCORE_OF_ORDER = 0.001;

const pair = pattern('pair');
const couple = pattern('couple');

/** What the text has talked about so far, and how later phrases come back to it. */
export class Discourse {
  #sentence = 0;
  #mentions: Mention[] = [];
  readonly #byWord = new Map<string, Thing[]>();
  /** What the section is about, by its heading. */
  topic: Thing | undefined;
  /** What the whole text is about, when that is an organisation or a place. */
  group: Thing | undefined;
  /** The noun that this sentence last counted. It may be a unit of time, which no pronoun comes back to. */
  counted: string | undefined;

  nextSentence(): void {
    this.#sentence++;
    this.counted = undefined;
    if (this.#mentions.length > 2 * REMEMBERED_MENTIONS) this.#mentions = this.#mentions.slice(-REMEMBERED_MENTIONS);
  }

  /** What follows a table is about none of its rows. */
  endTable(): void {
    this.#mentions = [];
  }

  /** Pronouns do not reach back past a heading. */
  nextSection(): void {
    this.#mentions = [];
    this.topic = undefined;
  }

  index(thing: Thing, word: string): void {
    const things = this.#byWord.get(word);
    if (!things) this.#byWord.set(word, [thing]);
    else if (things.push(thing) > REMEMBERED_A_WORD) things.shift();
  }

  mention(things: readonly Thing[], role: string): void {
    this.#mentions.push({ things, role, sentence: this.#sentence });
    for (const thing of things) thing.real.lastSeen = this.#sentence;
  }

  /** The mentions of this sentence and of `reach` sentences before it, in order. */
  #within(reach: number): Mention[] {
    let first = this.#mentions.length;
    while (first > 0 && this.#mentions[first - 1].sentence >= this.#sentence - reach) first--;
    return this.#mentions.slice(first);
  }

  /** Adds the things filed under a word to `found`, each once. */
  #collect(word: string, found: Thing[]): Thing[] {
    for (const { real } of this.#byWord.get(word) ?? []) if (!found.includes(real)) found.push(real);
    return found;
  }

  /** The things that the last few sentences had as subject or by name. */
  recent(): Thing[] {
    const notable = ({ role, things }: Mention): boolean => role === 'subject' || things[0].real.names.length > 0;
    return gather(this.#within(PRONOUN_REACH).filter(notable), ({ things }) => things);
  }

  /** The subjects of the current sentence. */
  subjects(): Thing[] {
    return gather(this.#within(0), ({ role, things }) => (role === 'subject' ? things : []));
  }

  byName(phrase: Phrase): Thing | undefined {
    const found: Thing[] = [];
    for (const { key } of phrase.names) this.#collect(key, found);
    const named = found.filter(({ names }) => names.length > 0);
    return named.length > 0 ? namesakeAmong(named, phrase) : undefined;
  }

  byDescription(phrase: Phrase, owners: readonly Thing[], taken: readonly Thing[]): readonly Thing[] | undefined {
    const kind = phrase.kinds[0].key;
    // "O voo da tarde" is not "o voo da manhã".
    const times = gather(phrase.slots, ({ role, preposition, fillers }) =>
      role === 'time' && preposition === OF ? fillers : [],
    );
    const fits = (thing: Thing): boolean =>
      thing.lastSeen >= this.#sentence - DESCRIPTION_REACH &&
      !taken.includes(thing) &&
      phrase.traits.every(({ key }) => thing.labels.has(key)) &&
      times.every(({ text }) => thing.phrase.text.includes(text)) &&
      owners.every((owner) => thing.owners.some(({ real }) => real === owner.real));
    const sameKind = this.#collect(kind, []).filter((thing) => fits(thing) && thing.labels.get(kind) === 'kind');
    if (phrase.determiner === 'bare') {
      const generic = sameKind.find((thing) => isSameGeneric(thing, phrase));
      return generic && [generic];
    }
    const alike = sameKind.filter(({ plural }) => plural === phrase.plural);
    if (alike.length > 0)
      return [alike.reduce((latest, thing) => (thing.lastSeen >= latest.lastSeen ? thing : latest))];
    // "Os irmãos" after each was named.
    const singles = sameKind.filter(({ plural, names }) => !plural && names.length > 0);
    if (singles.length > 1) return singles;
    if (owners.length > 0 || phrase.traits.length > 0 || phrase.slots.length > 0) return undefined;
    if (couple().test(kind)) return this.#lastPair();
    const narrower = this.#lastEarlier(phrase, (thing) => fits(thing) && fitsWiderNoun(thing, kind));
    if (narrower || !isEpithet(kind)) return narrower;
    return this.#lastEarlier(phrase, (thing) => fits(thing) && fitsEpithet(thing, kind, phrase.gender));
  }

  /** The last mention, in the sentences just before this one, that has the phrase's number and passes a test. */
  #lastEarlier(phrase: Phrase, test: (thing: Thing) => boolean): readonly Thing[] | undefined {
    return this.#within(PRONOUN_REACH).findLast(({ things, sentence }) => {
      const plural = things.length > 1 || things[0].real.plural;
      return sentence < this.#sentence && plural === phrase.plural && things.every(({ real }) => test(real));
    })?.things;
  }

  /** The noun that "a de Cássia" or "perdeu duas" leaves out. */
  omittedNoun(phrase: Phrase): string | undefined {
    if (phrase.quantity && this.counted) return this.counted;
    const parallel = ({ phrase: earlier }: Thing): boolean =>
      phrase.quantity ? earlier.quantity !== undefined : earlier.gender === phrase.gender && earlier.slots.length > 0;
    const nouns = this.#within(1)
      .map(({ things }) => things[0])
      .filter((thing) => thing.head && thing.phrase.sort === 'noun');
    const main = nouns.findLast((thing) => parallel(thing) && !nouns.some(({ owners }) => owners.includes(thing)));
    return (main ?? nouns.findLast((thing) => thing.gender === phrase.gender || thing.plural))?.head;
  }

  byPronoun(pronoun: Phrase, position: Position): readonly Thing[] | undefined {
    const found =
      (pair().test(pronoun.text) ? this.#lastPair(pronoun.gender) : undefined) ?? this.#mostSuitable(pronoun, position);
    if (found) return found;
    const { topic } = this;
    const topical = topic?.plural === pronoun.plural && position.role === 'subject';
    if (topical && !position.taken.includes(topic.real)) return [topic];
    return pronoun.plural && pronoun.text ? this.#lastPair(pronoun.gender) : undefined;
  }

  /** "Lá": the place that was last mentioned. */
  lastPlace(): readonly Thing[] | undefined {
    const isPlace = ({ real }: Thing): boolean => real.category === PLACE;
    return this.#within(1).findLast(({ things, role }) => role !== 'modifier' && things.every(isPlace))?.things;
  }

  #mostSuitable(pronoun: Phrase, position: Position): readonly Thing[] | undefined {
    let best: Mention | undefined;
    let bestScore = LEAST_SUITABLE;
    this.#mentions.forEach((mention, order) => {
      const distance = this.#sentence - mention.sentence;
      if (distance > PRONOUN_REACH) return;
      const score = suitability(pronoun, position, mention, distance) + order * SCORE_OF_ORDER;
      if (score <= bestScore) return;
      best = mention;
      bestScore = score;
    });
    return best?.things;
  }

  /** "Os dois": the last two that were named together, or else the last two people. */
  #lastPair(gender?: string): readonly Thing[] | undefined {
    const recent = this.#within(PRONOUN_REACH).reverse();
    const together = recent.find(
      ({ things }) =>
        things.length === 2 ||
        (things[0].phrase.quantity?.value === 2 && things[0].gender === (gender ?? things[0].gender)),
    );
    if (together) return together.things;
    const mentioned = new Set(gather(recent, ({ things }) => things).map(({ real }) => real));
    const people = [...mentioned].filter(({ personal, plural }) => personal && !plural);
    return people.length > 1 ? [people[1], people[0]] : undefined;
  }
}
