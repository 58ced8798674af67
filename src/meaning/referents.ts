import { BLANK_PHRASE, type Phrase, phraseWith } from './clause.ts';
import { anchored, isRelativeDay, keysOfMoment, weekdaysWithin } from './dates.ts';
import type { Discourse, Position } from './discourse.ts';
import { authorKey, type MentionFact, type Occasion } from './facts.ts';
import { isA, isClassified, isPartOfName, kindByEnding, PERSON, PLACE } from './kinds.ts';
import { keyOf, pattern } from './lexicon.ts';
import { gather } from './lists.ts';
import { IN, SHOWN, WORD } from './named-words.ts';
import { ordinalWord } from './numbers.ts';
import { Thing } from './thing.ts';
import { WORDS } from './word-classes.ts';

const tellingEnding = pattern('telling ending');

/** The words under which a phrase is filed besides its nouns. A date is filed by its parts, however it was written. */
/** A question finds the members of a kind in the table, but cannot list the nouns that are so by their ending. */
function kindKeys({ kinds }: Phrase): string[] {
  return gather(kinds, ({ key }) => [key, ...kindByEnding(key)]);
}

export function traitKeys({ traits, moment, kinds, text }: Phrase, today: number): string[] {
  // "O terceiro mais antigo" is not "o mais antigo".
  const outranked = traits.some(({ key, spelling }) => key !== '1' && ordinalWord(spelling) === key);
  if (!moment) return traits.map(({ key }) => key).filter((key) => !(outranked && WORDS.degree(key)));
  const month = keysOfMoment({ month: moment.month })[0];
  const inDigits = month !== undefined && !kinds.concat(traits).some(({ key }) => key === month);
  const replacedNumber = inDigits ? /^\d+$/ : /^\d{3,}$/;
  const written = traits
    .concat(kinds.slice(0, 1))
    .map(({ key }) => key)
    .filter((key) => !isRelativeDay(key) && !replacedNumber.test(key) && key !== WORD.day);
  return [
    ...new Set(
      written.concat(
        keysOfMoment(anchored(moment, today)),
        weekdaysWithin(
          text,
          kinds
            .slice(0, 1)
            .concat(traits)
            .map(({ key }) => key),
        ),
      ),
    ),
  ];
}

function showsGenderOfPerson({ sort, gender, plural, kinds, determiner }: Phrase): boolean {
  if (sort !== 'noun' || !gender || plural || kinds.length === 0 || !isA(kinds[0].key, PERSON)) return false;
  return determiner !== 'bare' || tellingEnding().test(kinds[0].key);
}

function isFullerName(keys: readonly string[], known: readonly string[]): boolean {
  return keys.length > known.length && (known.length <= 1 || keys[0] === known[0]);
}

/** "A família Maranhão" is not Bruno Maranhão. */
function isOnlyNamedAfter(earlier: Thing, { names }: Phrase, kind: string | undefined): boolean {
  if (!kind || earlier.category !== PERSON || earlier.names.length <= names.length) return false;
  return !isA(kind, PERSON) && (isClassified(kind) || isPartOfName(kind));
}

function mayReferBack({ sort, kinds, clauses, determiner, quantity }: Phrase): boolean {
  if (sort !== 'noun' || kinds.length === 0 || determiner === 'indefinite') return false;
  const restricted = clauses.length > 0 && determiner !== 'demonstrative';
  return !restricted && (!quantity || determiner === 'definite');
}

/** Finds or makes the things that phrases refer to, and files the words by which they are known. */
export class Referents {
  /** Filed since they were last taken. */
  mentions: MentionFact<Thing>[] = [];
  /** Who is being quoted, if anyone is. */
  speaker: Thing | undefined;
  #author: Thing | undefined;

  constructor(
    readonly discourse: Discourse,
    readonly occasion: Occasion,
  ) {}

  label(given: Thing, word: string, sort: MentionFact['sort']): void {
    const thing = given.real;
    if (sort === 'kind') thing.classify(word);
    const earlier = thing.labels.get(word);
    if (earlier && (earlier === sort || earlier !== 'trait')) return;
    thing.label(word, sort);
    this.mentions.push({ thing, word, sort });
    if (sort !== 'trait') this.discourse.index(thing, word);
  }

  /** Files a description's words under a thing, which need not be the one that the description introduced. */
  describe(thing: Thing, phrase: Phrase): void {
    const nominal = phrase.sort !== 'quality' && (phrase.sort !== 'time' || phrase.quantity !== undefined);
    for (const key of kindKeys(phrase)) this.label(thing, key, nominal ? 'kind' : 'trait');
    for (const key of traitKeys(phrase, this.occasion.today)) this.label(thing, key, 'trait');
    const { real } = thing;
    if (real.sureOfGender || !showsGenderOfPerson(phrase)) return;
    real.gender = phrase.gender;
    real.sureOfGender = true;
  }

  name(given: Thing, phrase: Phrase): void {
    const thing = given.real;
    const keys = phrase.names.map(({ key }) => key);
    this.describe(thing, phrase);
    if (keys.length > 1) this.label(thing, keys.join(''), 'whole');
    const sort = keys.length === 1 && thing.names.length === 0 ? 'whole' : 'name';
    for (const key of keys) if (!phrase.traits.some((trait) => trait.key === key)) this.label(thing, key, sort);
    if (!isFullerName(keys, thing.names)) return;
    thing.names = keys;
    thing.text = phrase.text;
    thing.extent = phrase.text;
  }

  /** Makes one thing of two: "O assassino fugiu. O assassino é Rui." */
  merge(from: Thing, into: Thing): void {
    const old = from.real;
    if (old === into.real) return;
    old.becomes(into);
    into.real.owners.push(...old.owners);
    for (const [word, sort] of old.labels) this.label(into, word, sort);
  }

  /** A thing that only a description's own words identify, and that nothing later refers to. */
  description(phrase: Phrase): Thing {
    const thing = new Thing(phrase);
    for (const word of kindKeys(phrase)) this.mentions.push({ thing, word, sort: 'kind' });
    for (const word of traitKeys(phrase, this.occasion.today)) this.mentions.push({ thing, word, sort: 'trait' });
    return thing;
  }

  /** `owners` are the things of the phrase's complements with "de". */
  find(phrase: Phrase, position: Position, owners: readonly Thing[]): readonly Thing[] {
    const { discourse } = this;
    if (phrase.sort === 'speaker') return [this.speaker ?? this.#authorThing()];
    // A text's "nós" is the group that the text is about.
    if (phrase.sort === 'anyone' && phrase.plural && phrase.text === '' && discourse.group) return [discourse.group];
    if (phrase.sort === 'pronoun')
      return discourse.byPronoun(phrase, position) ?? (phrase.text ? [new Thing(phrase)] : []);
    const place = WORDS.there(keyOf(phrase.text)) ? discourse.lastPlace() : undefined;
    if (place) return place;
    if (phrase.sort === 'name') return [this.#findByName(phrase, position)];
    const earlier = mayReferBack(phrase) ? discourse.byDescription(phrase, owners, position.taken) : undefined;
    if (earlier) {
      for (const each of earlier) this.describe(each, phrase);
      return earlier;
    }
    const thing = new Thing(phrase);
    thing.owners.push(...owners);
    if (phrase.sort !== 'clause') this.describe(thing, phrase);
    return [thing];
  }

  #findByName(phrase: Phrase, { role, kind }: Position): Thing {
    const earlier = this.discourse.byName(phrase);
    const thing = earlier && !isOnlyNamedAfter(earlier, phrase, kind) ? earlier : new Thing(phrase);
    this.name(thing, phrase);
    const newBareName = thing !== earlier && phrase.determiner === 'bare';
    if ((role === IN || role === 'place') && (thing.category === '' || newBareName)) thing.category = PLACE;
    return thing;
  }

  #authorThing(): Thing {
    if (this.#author) return this.#author;
    const { authorId, authorName } = this.occasion;
    const names = authorName
      .split(/\s+/)
      .filter(Boolean)
      .map(keyOf)
      .map((key) => ({ key, spelling: key, exact: true }));
    const phrase = phraseWith(BLANK_PHRASE, { sort: 'name', names, text: authorName || SHOWN.you });
    const thing = new Thing(phrase);
    this.name(thing, phrase);
    this.label(thing, authorKey(authorId), 'name');
    thing.identity = authorKey(authorId);
    thing.category = PERSON;
    this.#author = thing;
    return thing;
  }
}
