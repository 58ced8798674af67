import { createHash } from 'node:crypto';
import type { Phrase } from './clause.ts';
import type { MentionFact } from './facts.ts';
import { isA, isClassified, PERSON, PLACE } from './kinds.ts';
import { pattern } from './lexicon.ts';
import { remembered } from './lists.ts';
import { WORD } from './named-words.ts';

export const EVENT = 'evento';

const masculineEnding = pattern('masculine ending');
const feminineEnding = pattern('feminine name ending');

export function genderByEnding(name: string): string | undefined {
  if (feminineEnding().test(name)) return 'Fem';
  return masculineEnding().test(name) ? 'Masc' : undefined;
}

/** "Zilda", of "Vó Zilda". */
function givenName({ names }: Phrase): string {
  return names.find(({ key }) => key.length > 2)?.key ?? '';
}

/** Someone or something that a text talks about, with all that has been said to identify it. */
export class Thing {
  readonly labels = new Map<string, MentionFact['sort']>();
  /** The labels that are no mere traits, in the same order. */
  nouns: string[] = [];
  readonly owners: Thing[] = [];
  names: readonly string[] = [];
  /** How an answer calls it. */
  text: string;
  extent: string;
  gender: string | undefined;
  /** False while the gender is only guessed from a name. */
  sureOfGender: boolean;
  readonly plural: boolean;
  category = '';
  /** The noun with which it was introduced. */
  readonly head: string | undefined;
  /** Set for the author, whose number follows the account and not the name. */
  identity: string | undefined;
  /** The sentence that last mentioned it. */
  lastSeen = 0;
  /** Given once the text has been read. */
  number: number | undefined;
  #same: Thing | undefined;

  constructor(readonly phrase: Phrase) {
    this.text = phrase.text;
    this.extent = phrase.extent;
    const bareName = phrase.sort === 'name' && phrase.determiner === 'bare';
    this.plural = phrase.plural && !bareName;
    this.head = phrase.kinds[0]?.key;
    this.sureOfGender = !bareName;
    this.gender = (bareName ? genderByEnding(givenName(phrase)) : undefined) ?? phrase.gender;
  }

  /** Itself, or the thing that it turned out to be. */
  get real(): Thing {
    return this.#same ? this.#same.real : this;
  }

  becomes(other: Thing): void {
    if (other.real !== this) this.#same = other.real;
  }

  label(word: string, sort: MentionFact['sort']): void {
    const promoted = this.labels.has(word);
    this.labels.set(word, sort);
    if (promoted) this.nouns = [...this.labels.keys()].filter((label) => this.isKnownAs(label));
    else if (sort !== 'trait') this.nouns.push(word);
  }

  isKnownAs(word: string): boolean {
    return (this.labels.get(word) ?? 'trait') !== 'trait';
  }

  isOfKind(kind: string): boolean {
    return this.nouns.some((word) => isA(word, kind));
  }

  /** A name counts as a person's until the text shows otherwise. */
  get personal(): boolean {
    return this.category === PERSON || (this.category === '' && this.names.length > 0);
  }

  classify(kind: string): void {
    const settled = this.category !== '' && this.category !== WORD.thing;
    if (settled || !isClassified(kind)) return;
    this.category = [PERSON, EVENT, PLACE].find((category) => isA(kind, category)) ?? WORD.thing;
  }
}

/** The same for one name in every source, so that names join across sources. */
export const numberOfName = remembered((name) => -1 - createHash('sha1').update(name).digest().readUIntBE(0, 6));
