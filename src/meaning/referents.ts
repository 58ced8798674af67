import { BLANK_PHRASE, type Phrase } from './clause.ts';
import { anchored, isRelativeDay, keysOfMoment } from './dates.ts';
import type { Discourse, Position } from './discourse.ts';
import { authorKey, type MentionFact, type Occasion } from './facts.ts';
import { isA, isClassified, isPartOfName, PERSON, PLACE } from './kinds.ts';
import { keyOf } from './lexicon.ts';
import { Thing } from './thing.ts';

/** The words under which a phrase is filed besides its nouns. A date is filed by its parts, however it was written. */
export function traitKeys({ traits, moment, kinds }: Phrase, today: number): string[] {
  const keys = traits.map(({ key }) => key);
  if (!moment) return keys;
  const written = [...keys, ...kinds.slice(0, 1).map(({ key }) => key)].filter(
    (key) => !isRelativeDay(key) && !/^\d{3,}$/.test(key) && key !== 'dia',
  );
  const numeric =
    moment.month && ![...kinds, ...traits].some(({ key }) => key === keysOfMoment({ month: moment.month })[0]);
  return [
    ...new Set([
      ...(numeric ? written.filter((key) => !/^\d+$/.test(key)) : written),
      ...keysOfMoment(anchored(moment, today)),
    ]),
  ];
}

/** Finds or makes the things that phrases refer to, and files the words by which they are known. */
export class Referents {
  /** Filed since they were last taken. */
  mentions: MentionFact<Thing>[] = [];
  #author: Thing | undefined;

  constructor(
    readonly discourse: Discourse,
    readonly occasion: Occasion,
  ) {}

  label(given: Thing, word: string, sort: MentionFact['sort']): void {
    const thing = given.real;
    const earlier = thing.labels.get(word);
    if (earlier && (earlier === sort || earlier !== 'trait')) {
      if (sort === 'kind') thing.classify(word);
      return;
    }
    thing.labels.set(word, sort);
    this.mentions.push({ thing, word, sort });
    if (sort !== 'trait') this.discourse.index(thing, word);
    if (sort === 'kind') thing.classify(word);
  }

  /** Files a description's words under a thing, which need not be the one that the description introduced. */
  describe(thing: Thing, phrase: Phrase): void {
    const nominal = phrase.sort !== 'quality' && phrase.sort !== 'time';
    for (const { key } of phrase.kinds) this.label(thing, key, nominal ? 'kind' : 'trait');
    for (const key of traitKeys(phrase, this.occasion.today)) this.label(thing, key, 'trait');
    const { real } = thing;
    if (
      phrase.sort === 'noun' &&
      phrase.gender &&
      !real.sureOfGender &&
      !phrase.plural &&
      isA(phrase.kinds[0]?.key ?? '', PERSON)
    ) {
      if (phrase.determiner !== 'bare' || /[oar]$/.test(phrase.kinds[0].key))
        [real.gender, real.sureOfGender] = [phrase.gender, true];
    }
  }

  name(given: Thing, phrase: Phrase): void {
    const thing = given.real;
    const keys = phrase.names.map(({ key }) => key);
    const describing = new Set(phrase.traits.map(({ key }) => key));
    this.describe(thing, phrase);
    if (keys.length > 1) this.label(thing, keys.join(''), 'whole');
    for (const key of keys)
      if (!describing.has(key))
        this.label(thing, key, keys.length === 1 && thing.names.length === 0 ? 'whole' : 'name');
    if (
      keys.length > thing.names.length &&
      (thing.names.length === 0 || keys[0] === thing.names[0] || thing.names.length === 1)
    ) {
      [thing.names, thing.text, thing.extent] = [keys, phrase.text, phrase.text];
    }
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
    for (const { key } of phrase.kinds) this.mentions.push({ thing, word: key, sort: 'kind' });
    for (const word of traitKeys(phrase, this.occasion.today)) this.mentions.push({ thing, word, sort: 'trait' });
    return thing;
  }

  /** `owners` are the things of the phrase's complements with "de". */
  find(phrase: Phrase, position: Position, owners: readonly Thing[]): readonly Thing[] {
    const { discourse } = this;
    if (phrase.sort === 'speaker') return [this.#authorThing()];
    // A text's "nós" is the group that the text is about.
    if (phrase.sort === 'anyone' && phrase.plural && phrase.text === '' && discourse.group) return [discourse.group];
    if (phrase.sort === 'pronoun')
      return discourse.byPronoun(phrase, position) ?? (phrase.text ? [new Thing(phrase)] : []);
    if (phrase.sort === 'name') {
      const earlier = discourse.byName(phrase);
      // "A família Maranhão" is not Bruno Maranhão.
      const other =
        position.kind &&
        earlier?.category === PERSON &&
        earlier.names.length > phrase.names.length &&
        !isA(position.kind, PERSON) &&
        (isClassified(position.kind) || isPartOfName(position.kind));
      const thing = earlier && !other ? earlier : new Thing(phrase);
      this.name(thing, phrase);
      if (position.role === 'em' && (thing.category === '' || (thing !== earlier && phrase.determiner === 'bare')))
        thing.category = PLACE;
      return [thing];
    }
    const noun = phrase.sort === 'noun' && phrase.kinds.length > 0;
    const restricted = phrase.clauses.length > 0 && phrase.determiner !== 'demonstrative';
    const refers =
      noun &&
      !restricted &&
      phrase.determiner !== 'indefinite' &&
      (!phrase.quantity || phrase.determiner === 'definite');
    const earlier = refers ? discourse.byDescription(phrase, owners, position.taken) : undefined;
    if (earlier) {
      for (const each of earlier) this.describe(each, phrase);
      return earlier;
    }
    const thing = new Thing(phrase);
    thing.owners.push(...owners);
    if (phrase.sort !== 'clause') this.describe(thing, phrase);
    return [thing];
  }

  #authorThing(): Thing {
    if (this.#author) return this.#author;
    const { authorId, authorName } = this.occasion;
    const names = authorName
      .split(/\s+/)
      .filter(Boolean)
      .map(keyOf)
      .map((key) => ({ key, spelling: key, exact: true }));
    const phrase: Phrase = { ...BLANK_PHRASE, sort: 'name', names, text: authorName || 'você' };
    const thing = new Thing(phrase);
    this.name(thing, phrase);
    this.label(thing, authorKey(authorId), 'name');
    thing.identity = authorKey(authorId);
    thing.category = PERSON;
    this.#author = thing;
    return thing;
  }
}
