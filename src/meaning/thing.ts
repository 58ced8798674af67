import { createHash } from 'node:crypto';
import type { Phrase } from './clause.ts';
import type { MentionFact } from './facts.ts';
import { isA, isClassified, PERSON, PLACE } from './kinds.ts';

export const EVENT = 'evento';

/** Someone or something that a text talks about, with all that has been said to identify it. */
export class Thing {
  readonly labels = new Map<string, MentionFact['sort']>();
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
  #same: Thing | undefined;

  constructor(readonly phrase: Phrase) {
    this.text = phrase.text;
    this.extent = phrase.extent;
    this.plural = phrase.plural && (phrase.sort !== 'name' || phrase.determiner !== 'bare');
    this.head = phrase.kinds[0]?.key;
    this.sureOfGender = phrase.sort !== 'name' || phrase.determiner !== 'bare';
    const ending = phrase.names[0]?.key.at(-1);
    const guessed = ending === 'a' ? 'Fem' : ending === 'o' ? 'Masc' : phrase.gender;
    this.gender = this.sureOfGender ? phrase.gender : guessed;
  }

  /** Itself, or the thing that it turned out to be. */
  get real(): Thing {
    return this.#same ? this.#same.real : this;
  }

  becomes(other: Thing): void {
    if (other.real !== this) this.#same = other.real;
  }

  isKnownAs(word: string): boolean {
    return this.labels.has(word) && this.labels.get(word) !== 'trait';
  }

  isOfKind(kind: string): boolean {
    for (const [word, sort] of this.labels) if (sort !== 'trait' && isA(word, kind)) return true;
    return false;
  }

  /** A name counts as a person's until the text shows otherwise. */
  get personal(): boolean {
    return this.category === PERSON || (this.category === '' && this.names.length > 0);
  }

  classify(kind: string): void {
    if (!isClassified(kind) || (this.category !== '' && this.category !== 'coisa')) return;
    this.category = [PERSON, EVENT, PLACE].find((category) => isA(kind, category)) ?? 'coisa';
  }
}

const numbers = new Map<string, number>();
const REMEMBERED_NAMES = 20_000;

/** The same for one name in every source, so that names join across sources. */
export function numberOfName(name: string): number {
  let number = numbers.get(name);
  if (number === undefined) {
    number = -1 - createHash('sha1').update(name).digest().readUIntBE(0, 6);
    if (numbers.size >= REMEMBERED_NAMES) numbers.clear();
    numbers.set(name, number);
  }
  return number;
}
