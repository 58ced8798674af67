/** Sorts what hangs from a phrase's head into its traits, complements, other names and notes. */

import {
  BLANK_PHRASE,
  type Clause,
  type Phrase,
  phraseWith,
  type Slot,
  type Sort,
  slotOf,
  type Term,
  termOfKey,
} from './clause.ts';
import { marked } from './markers.ts';
import { OF } from './named-words.ts';
import { childrenOf, isClausal, type Node, type Outline, typeOf, typeTest } from './outline.ts';
import { isComplement, isSetOff } from './phrase-parts.ts';
import { isAcronym } from './shapes.ts';
import { readSlot } from './slots.ts';
import { WORDS } from './word-classes.ts';
import { withoutPlural } from './word-keys.ts';

/** A phrase while it is being read. */
export interface OpenPhrase extends Phrase {
  readonly kinds: Term[];
  readonly traits: Term[];
  readonly slots: Slot[];
  readonly aliases: Phrase[];
  readonly notes: Phrase[];
  readonly clauses: Clause[];
}

const isAdjoinedClause = typeTest('acl', 'advcl');
const isNominal = typeTest('nmod', 'obl', 'obj', 'iobj', 'appos', 'parataxis');
const isPlainModifier = typeTest('flat', 'compound', 'advmod', 'nummod');

export function isRelative(part: Node): boolean {
  return isAdjoinedClause(part) || (isClausal(part) && typeOf(part) !== 'amod' && typeOf(part) !== 'det');
}

export function addPossessor(outline: Outline, determiner: Node, { slots }: OpenPhrase): void {
  const spelling = withoutPlural(outline.spelling(determiner));
  const owner = (sort: Sort): Slot => slotOf(OF, [phraseWith(BLANK_PHRASE, { sort })]);
  if (WORDS.speaker(spelling)) slots.push(owner('speaker'));
  else if (WORDS.thirdPersonPossessive(spelling)) slots.push(owner('pronoun'));
}

/** Whether a word is made of the letters of the long name before it, in order: "Cemap". */
function isCoined(outline: Outline, part: Node): boolean {
  const name = outline.spellings.slice(part.parent?.index, part.index - 1);
  const word = outline.spelling(part);
  let matched = 0;
  for (const letter of name.join('')) if (letter === word[matched]) matched++;
  return name.length > 2 && matched === word.length;
}

function isOtherName(outline: Outline, part: Node, name: Phrase): boolean {
  const head = part.parent?.word.form ?? '';
  const { form } = part.word;
  const initialled =
    head[0] === form[0] && (isAcronym(head) || isAcronym(form) || name.names.length > 2 || isCoined(outline, part));
  return initialled || name.determiner === 'definite';
}

/** Whether an apposition is another description of its head, rather than a note such as an age or a home town. */
function identifies(outline: Outline, part: Node, sort: Sort, filler: Phrase): boolean {
  if (filler.sort === 'name') return sort !== 'name' || !isSetOff(outline, part) || isOtherName(outline, part, filler);
  return filler.sort === 'noun' && !filler.quantity && filler.kinds.length > 0 && outline.formBefore(part) !== '(';
}

function addPhrase(outline: Outline, part: Node, { sort, slots, aliases, notes }: OpenPhrase): void {
  const slot = readSlot(outline, marked(outline, part));
  if (slot.role) slots.push(slot);
  else for (const filler of slot.fillers) (identifies(outline, part, sort, filler) ? aliases : notes).push(filler);
}

function addAdjective(outline: Outline, adjective: Node, { traits, slots, kinds }: OpenPhrase): void {
  const key = outline.key(adjective);
  if (WORDS.privative(key) && adjective.parent?.index === adjective.index + 1 && kinds.length > 0)
    kinds[0] = termOfKey(key + kinds[0].key);
  else if (!WORDS.emptyAdjective(key)) traits.push(outline.term(adjective.index));
  for (const below of adjective.dependents) {
    if (WORDS.degree(outline.key(below))) traits.push(outline.term(below.index));
    if (isComplement(below)) slots.push(readSlot(outline, marked(outline, below)));
  }
}

function isApposed(outline: Outline, head: Node, part: Node, sort: Sort): boolean {
  return part.index > head.index && (isSetOff(outline, part) || (sort === 'noun' && part.word.tag === 'PROPN'));
}

/** For any part but a determiner or a clause. */
export function addModifier(outline: Outline, head: Node, part: Node, phrase: OpenPhrase): void {
  if (isNominal(part) || isApposed(outline, head, part, phrase.sort)) addPhrase(outline, part, phrase);
  else if (typeOf(part) === 'amod') {
    addAdjective(outline, part, phrase);
    for (const conjunct of childrenOf(part, 'conj')) addAdjective(outline, conjunct, phrase);
  } else if (isPlainModifier(part) && !phrase.quantity) {
    if (WORDS.degree(outline.key(part))) phrase.traits.push(outline.term(part.index));
    else phrase.traits.push(...outline.terms(outline.firsts[part.index], outline.lasts[part.index]));
  }
}
