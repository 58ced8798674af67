import type { Phrase } from './clause.ts';
import { isA, isClassified, isEpithet, PERSON } from './kinds.ts';
import type { Thing } from './thing.ts';

interface Mention {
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

/** What the text has talked about so far, and how later phrases come back to it. */
export class Discourse {
  #sentence = 0;
  #mentions: Mention[] = [];
  readonly #byWord = new Map<string, Thing[]>();
  readonly #lastSeen = new Map<Thing, number>();
  /** What the section is about, by its heading. */
  topic: Thing | undefined;
  /** What the whole text is about, when that is an organisation or a place. */
  group: Thing | undefined;

  nextSentence(): void {
    this.#sentence++;
    if (this.#mentions.length > 2 * REMEMBERED_MENTIONS) this.#mentions = this.#mentions.slice(-REMEMBERED_MENTIONS);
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
    for (const thing of things) this.#lastSeen.set(thing.real, this.#sentence);
  }

  /** The things that the last few sentences had as subject or by name. */
  recent(): Thing[] {
    return this.#mentions
      .filter(
        ({ sentence, role, things }) =>
          sentence >= this.#sentence - PRONOUN_REACH && (role === 'subject' || things[0].real.names.length > 0),
      )
      .flatMap(({ things }) => things.map(({ real }) => real));
  }

  /** The subjects of the current sentence. */
  subjects(): Thing[] {
    return this.#mentions.flatMap(({ sentence, role, things }) =>
      sentence === this.#sentence && role === 'subject' ? things : [],
    );
  }

  /** An earlier name of which this one is a short form, or the reverse. A form that fits two people fits neither. */
  byName({ names, kinds, traits }: Phrase): Thing | undefined {
    const keys = names.map(({ key }) => key);
    const candidates = new Set(keys.flatMap((key) => this.#byWord.get(key) ?? []).map(({ real }) => real));
    const named = [...candidates].filter((thing) => thing.names.length > 0);
    const same =
      named.find((thing) => thing.labels.has(keys.join('')) && thing.labels.get(keys.join('')) === 'whole') ??
      named.find((thing) => thing.names.join() === keys.join());
    if (same) return same;
    const longer = named.filter((thing) => keys.every((key) => thing.isKnownAs(key)));
    const plain = kinds.length === 0 && traits.length === 0;
    const shorter = named.filter(
      (thing) => plain && thing.personal && thing.names.length === 1 && thing.names[0] === keys[0],
    );
    const found = longer.length > 0 ? longer : shorter;
    const byFirstName = found.filter((thing) => thing.names[0] === keys[0]);
    return found.length === 1 ? found[0] : byFirstName.length === 1 ? byFirstName[0] : undefined;
  }

  byDescription(phrase: Phrase, owners: readonly Thing[], taken: readonly Thing[]): readonly Thing[] | undefined {
    const kind = phrase.kinds[0].key;
    const fits = (thing: Thing): boolean =>
      !taken.includes(thing) &&
      (this.#lastSeen.get(thing) ?? 0) >= this.#sentence - DESCRIPTION_REACH &&
      phrase.traits.every(({ key }) => thing.labels.has(key)) &&
      owners.every((owner) => thing.owners.some(({ real }) => real === owner.real));
    const sameKind = [...new Set((this.#byWord.get(kind) ?? []).map(({ real }) => real))].filter(
      (thing) => thing.labels.get(kind) === 'kind' && fits(thing),
    );
    const lately = (first: Thing, second: Thing): number =>
      (this.#lastSeen.get(second) ?? 0) - (this.#lastSeen.get(first) ?? 0);
    if (phrase.determiner === 'bare') {
      const generic = sameKind.find(
        (thing) =>
          thing.head === kind &&
          !thing.phrase.quantity &&
          thing.phrase.slots.length === 0 &&
          thing.phrase.traits.length === phrase.traits.length,
      );
      return generic && [generic];
    }
    const [same] = sameKind
      .filter((thing) => thing.plural === phrase.plural)
      .reverse()
      .sort(lately);
    if (same) return [same];
    const singles = sameKind.filter((thing) => !thing.plural && thing.names.length > 0);
    if (phrase.plural && singles.length > 1) return singles;
    if (owners.length > 0 || phrase.traits.length > 0 || phrase.slots.length > 0) return undefined;

    // "O veículo" after "um fusca"; "a cidade" after "Olinda".
    const wider = (thing: Thing): boolean => thing.isOfKind(kind) && !(thing.head && isA(kind, thing.head));
    const epithet = (thing: Thing): boolean =>
      isEpithet(kind) &&
      thing.names.length > 0 &&
      (isA(kind, PERSON)
        ? thing.personal && thing.gender === phrase.gender
        : thing.category === 'lugar'
          ? isA(kind, 'lugar') && thing.head === undefined
          : thing.category === '' && thing.phrase.determiner !== 'bare' && !isA(kind, 'lugar'));
    for (const test of isClassified(kind) || isEpithet(kind) || kind === 'animal' || kind === 'veiculo'
      ? [wider, epithet]
      : [wider]) {
      const found = this.#mentions.findLast(({ things, sentence }) => {
        const plural = things.length > 1 || things[0].real.plural;
        return (
          sentence >= this.#sentence - PRONOUN_REACH &&
          sentence < this.#sentence &&
          plural === phrase.plural &&
          things.every(({ real }) => fits(real) && test(real))
        );
      });
      if (found) return found.things;
    }
    return undefined;
  }

  /** The noun that "a de Cássia" or "perdeu duas" leaves out. */
  omittedNoun(phrase: Phrase): string | undefined {
    const parallel = ({ phrase: earlier }: Thing): boolean =>
      phrase.quantity ? earlier.quantity !== undefined : earlier.gender === phrase.gender && earlier.slots.length > 0;
    const things = this.#mentions
      .filter(({ sentence }) => sentence >= this.#sentence - 1)
      .map(({ things: [thing] }) => thing);
    const nouns = things.filter((thing) => thing.head && thing.phrase.sort === 'noun');
    const subjects = nouns.filter((thing) => parallel(thing) && !nouns.some(({ owners }) => owners.includes(thing)));
    return (subjects.at(-1) ?? nouns.findLast((thing) => thing.gender === phrase.gender || thing.plural))?.head;
  }

  byPronoun(pronoun: Phrase, position: Position): readonly Thing[] | undefined {
    const pair = /(?:dois|duas|amb[oa]s)$/i.test(pronoun.text) ? this.#lastPair() : undefined;
    if (pair) return pair;
    let [best, bestScore]: [readonly Thing[] | undefined, number] = [undefined, -6];
    this.#mentions.forEach((mention, order) => {
      const score = this.#suitability(pronoun, position, mention) + order / 1000;
      if (score > bestScore) [best, bestScore] = [mention.things, score];
    });
    const { topic } = this;
    const topical =
      topic && topic.plural === pronoun.plural && position.role === 'subject' && !position.taken.includes(topic.real);
    return best ?? (topical ? [topic] : pronoun.plural && pronoun.text ? this.#lastPair() : undefined);
  }

  /** "Os dois": the last two that were named together, or else the last two people. */
  #lastPair(): readonly Thing[] | undefined {
    const recent = this.#mentions.filter(({ sentence }) => sentence >= this.#sentence - PRONOUN_REACH).reverse();
    const together = recent.find(({ things }) => things.length === 2 || things[0].phrase.quantity?.value === 2);
    const people = [...new Set(recent.flatMap(({ things }) => things.map(({ real }) => real)))].filter(
      ({ personal, plural }) => personal && !plural,
    );
    return together?.things ?? (people.length > 1 ? people.slice(0, 2).reverse() : undefined);
  }

  #suitability(pronoun: Phrase, { role, taken }: Position, mention: Mention): number {
    const things = mention.things.map(({ real }) => real);
    const [thing] = things;
    const distance = this.#sentence - mention.sentence;
    const silent = pronoun.text === '';
    const possessive = silent && role === 'de';
    const plural = things.length > 1 || thing.plural;
    if (distance > PRONOUN_REACH || things.some((each) => taken.includes(each))) return -Infinity;
    if (!possessive && plural !== pronoun.plural) return -Infinity;
    const dative = /^lhes?$/i.test(pronoun.text);
    const clashes = !dative && pronoun.gender && things.every(({ gender }) => gender && gender !== pronoun.gender);
    if (clashes && thing.sureOfGender) return -Infinity;

    const rank = mention.role === 'subject' ? 2 : mention.role === 'object' ? 1 : mention.role === 'modifier' ? -1 : 0;
    let score = -2 * distance - (clashes ? (/[ao]$/.test(thing.names[0] ?? '') ? 6 : 3) : 0);
    // "Este" is the last one named; a missing subject carries on from the last subject; an object pronoun from an object.
    if (/^est[ea]s?$/i.test(pronoun.text)) return score;
    if (silent && !possessive)
      return mention.role === 'subject'
        ? score + 3 + (thing.personal ? 0.5 : 0)
        : pronoun.plural
          ? -Infinity
          : score + rank - 3;
    score += role === 'object' ? [0, 0.6, 1.5, 0.8][rank + 1] : rank * 0.8;
    if (role === 'place' || role === 'em') return score - (thing.personal ? 2 : 0);
    const bonus =
      role === 'object' ? 1 : role === 'subject' && mention.role !== 'subject' ? 1.5 : role === 'subject' ? 3 : 2.5;
    return score + (thing.personal ? bonus : 0);
  }
}
