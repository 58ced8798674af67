/** Which noun or name a phrase belongs to, by punctuation, agreement and the kinds of nouns. */

import type { AttachedWord } from '../syntax/analysis.ts';
import { type Arcs, isNominal, type Rule } from './arcs.ts';
import { isA, PERSON } from './kinds.ts';
import { keyOf, pattern } from './lexicon.ts';
import { AS, WORD } from './named-words.ts';
import { readNumber } from './numbers.ts';
import { isAcronym, isCapitalised } from './shapes.ts';
import { WORDS } from './word-classes.ts';

type Words = readonly AttachedWord[];

const partnersLink = pattern('link of partners');
const isPerson = (word: AttachedWord): boolean => word.tag === 'NOUN' && isA(keyOf(word.lemma), PERSON);
const followsComma = (words: Words, index: number): boolean => index > 0 && words[index - 1].form === ',';

/** The noun or name that ends at a word, through its adjectives and the rest of its name. */
function nounEndingAt(words: Words, last: number): number | undefined {
  let at = last;
  while (at >= 0 && /^(?:amod|flat)/.test(words[at].relation) && words[at].head < at) at = words[at].head;
  return at >= 0 && isNominal(words[at]) ? at : undefined;
}

function nounBeforeComma(words: Words, first: number): number | undefined {
  return followsComma(words, first) ? nounEndingAt(words, first - 2) : undefined;
}

function describesPerson(words: Words, { relation, tag }: AttachedWord, noun: AttachedWord): boolean {
  if (relation !== 'appos') return noun.tag === 'PROPN' && isPerson(words[noun.head] ?? noun);
  return tag === 'PROPN' ? isPerson(noun) : noun.tag === 'PROPN';
}

/** After a comma, what describes a person or a name is theirs, and not the larger phrase's: "a morte do marido, Rui". */
export const nearerNoun: Rule = (arcs, index, first) => {
  const { words } = arcs;
  const { relation, head, features } = words[index];
  const near = nounBeforeComma(words, first);
  if (near === undefined) return undefined;
  const lastConjunct = words[near].relation === 'conj' && words[near].head === head && features.Number === 'Sing';
  if (lastConjunct) return { head: near, relation };
  const predicate = relation === 'appos' && arcs.has(head, 'cop');
  if (near === head || words[head].tag !== 'NOUN' || (isPerson(words[head]) && !predicate)) return undefined;
  return describesPerson(words, words[index], words[near]) ? { head: near, relation } : undefined;
};

/** A thing has one name, so in "o dono da loja Aurora (Rui Lopes)" the second is its owner's. An acronym is no other. */
export const secondName: Rule = (arcs, index) => {
  const { words } = arcs;
  const { tag, head } = words[index];
  const holder = words[head].head;
  if (tag !== 'PROPN' || words[head].relation !== 'nmod' || isPerson(words[head])) return undefined;
  const names = arcs.dependentsBy(head, 'appos').filter((name) => words[name].tag === 'PROPN');
  if (names[0] === index || names.some((name) => isAcronym(words[name].form))) return undefined;
  const unnamed = isPerson(words[holder]) && !arcs.has(holder, 'appos') && !arcs.has(holder, 'cop');
  return unnamed && arcs.has(index, 'flat:name') ? { head: holder, relation: 'appos' } : undefined;
};

/** A clause that opens with a relative pronoun, just after a noun, is that noun's. */
export const relativeClause: Rule = ({ words }, _, first) => {
  if (words[first].lemma !== WORD.that || !/^(?:nsubj|obj)/.test(words[first].relation)) return undefined;
  const noun = nounEndingAt(words, first - (followsComma(words, first) ? 2 : 1));
  return noun === undefined ? undefined : { head: noun, relation: 'acl:relcl' };
};

/** A participle just after a noun with which it agrees is that noun's: "um terreno cedido pela paróquia". */
export const reducedRelative: Rule = (arcs, index, first) => {
  const { relation, features } = arcs.words[index];
  if (features.VerbForm !== 'Part' || first !== index) return undefined;
  const head = nounEndingAt(arcs.words, index - 1);
  if (head === undefined || !arcs.has(index, 'obl:agent')) return undefined;
  const noun = arcs.words[head];
  const agrees = noun.features.Gender === features.Gender && noun.features.Number === features.Number;
  return agrees && (relation === 'advcl' || noun.tag === 'PROPN') ? { head, relation: 'acl' } : undefined;
};

/** A name with no preposition, between a noun with its comma and a pause, names that noun: "seu advogado, Orlando". */
export const apposition: Rule = (arcs, index, first) => {
  const { words } = arcs;
  const { tag, head } = words[index];
  if (tag !== 'PROPN' || first !== index || head > index || words[head].tag !== 'VERB') return undefined;
  const noun = nounBeforeComma(words, first);
  if (noun === undefined || words[noun].tag !== 'NOUN' || arcs.has(index, 'orphan')) return undefined;
  return { head: noun, relation: 'appos' };
};

/** A name with no preposition, right after a noun for a person, names that person: "com a vizinha Áurea". */
export const closeApposition: Rule = ({ words }, index, first) => {
  if (words[index].tag !== 'PROPN' || first !== index) return undefined;
  const noun = nounEndingAt(words, index - 1);
  return noun !== undefined && isPerson(words[noun]) ? { head: noun, relation: 'appos' } : undefined;
};

/** One disco has one name: "o disco Poeira e Luar". */
export const nameOfOneThing: Rule = (arcs, index) => {
  const { words } = arcs;
  const partner = words[index].lemma === WORD.and ? index + 1 : index;
  if (words[partner - 1].lemma !== WORD.and || words[partner]?.tag !== 'PROPN') return undefined;
  const name = partner - 2;
  if (name < 1 || words[name].relation !== 'appos' || words[name].head !== name - 1) return undefined;
  const { tag, features, lemma } = words[name - 1];
  const one = tag === 'NOUN' && features.Number === 'Sing' && !isA(keyOf(lemma), PERSON) && words[name].tag === 'PROPN';
  return one ? { head: name, relation: 'flat:name' } : undefined;
};

/** The "como" of "países como a Argentina" is a preposition. */
export const linkOfExample: Rule = ({ words }, index) => {
  const { lemma, head } = words[index];
  return lemma === AS && words[head].relation === 'nmod' ? { head, relation: 'case', tag: 'ADP' } : undefined;
};

/** "Cresco, Iowa" is one place: a list has a conjunction, or more than two members. */
export const placeAndRegion: Rule = (arcs, index) => {
  const { words } = arcs;
  const { tag, head } = words[index];
  if (tag !== 'PROPN' || words[head].tag !== 'PROPN') return undefined;
  const listed =
    arcs.dependentsOf(index).some((below) => /^(?:cc|orphan|conj)$/.test(words[below].relation)) ||
    arcs.dependentsOf(head).some((sister) => sister !== index && words[sister].relation === 'conj');
  return listed || WORDS.negation(keyOf(words[index - 1].form)) ? undefined : { head, relation: 'appos' };
};

/** Whether a name is, or names, the subject of a singular verb that comes after the word `last`. */
function takesSingularVerb(words: Words, name: number, last: number): boolean {
  let subject = name;
  while (/^(?:nmod|appos)$/.test(words[subject].relation)) subject = words[subject].head;
  const { relation, head, tag } = words[subject];
  if (relation !== 'nsubj' || head <= last) return false;
  if (words[head].features.VerbForm !== 'Fin' || words[head].features.Number !== 'Sing') return false;
  return subject === name || tag === 'PROPN' || words[name].relation === 'appos';
}

/** Before a singular verb, "Rocha e Filhos" is one name. */
export const nameWithConjunction: Rule = ({ words }, index) => {
  const partner = words[index].lemma === WORD.and || words[index].form === '&' ? index + 1 : index;
  const link = words[partner - 1].form;
  if (link.length > 1 || partner >= words.length || !partnersLink().test(link)) return undefined;
  const name = nounEndingAt(words, partner - 2);
  if (name === undefined || words[name].tag !== 'PROPN' || !isCapitalised(words[partner].form)) return undefined;
  const single = link === '&' || words[partner].relation === 'flat:name' || takesSingularVerb(words, name, partner);
  return single ? { head: name, relation: 'flat:name' } : undefined;
};

/** Where names have capitals, a word without one is no name: "um cargueiro grego". */
export const falseName: Rule = ({ words }, index, first) => {
  const { tag, form, head } = words[index];
  if (tag !== 'PROPN' || first !== index || head !== index - 1 || !/^\p{Ll}+$/u.test(form)) return undefined;
  const cased = words.some((word, other) => other > 0 && isCapitalised(word.form));
  return cased ? { head, relation: 'amod', tag: 'ADJ' } : undefined;
};

/** A question about "o dono da fazenda que tem dois poços" needs its relative clause to tell which fazenda. */
export const identifyingRelative: Rule = (arcs, index, first) => {
  const { words } = arcs;
  const near = words.at(-1)?.form === '?' ? nounEndingAt(words, first - 1) : undefined;
  if (near === undefined || words[near].head !== words[index].head || words[near].tag !== 'NOUN') return undefined;
  const unidentified = words[near].relation === 'nmod' && near === first - 1 && arcs.has(near, 'det');
  const agrees =
    (arcs.has(index, 'nsubj') && !arcs.dependentsBy(index, 'nsubj').includes(first)) ||
    words[index].features.Number === words[near].features.Number;
  return unidentified && agrees && isPerson(words[words[index].head])
    ? { head: near, relation: 'acl:relcl' }
    : undefined;
};

/** "Setenta e oito" is one number. */
export const partOfNumber: Rule = ({ words }, index) => {
  const { head, tag } = words[index];
  if (tag !== 'NUM' || words[head].tag !== 'NUM' || head !== index - 2) return undefined;
  const forms = words.slice(head, index + 1).map(({ form }) => form);
  return readNumber(forms, forms.map(keyOf), 0)?.end === forms.length ? { head, relation: 'flat' } : undefined;
};

/** "Filha de Otávio, mudou-se para Recife": a bare noun that a comma parts from the verb describes a silent subject. */
export function mendOpeningRole(arcs: Arcs): void {
  const { words } = arcs;
  const { relation, head, features } = words[0];
  if (!relation.startsWith('nsubj') || features.Number !== 'Sing' || !isPerson(words[0]) || arcs.has(0, 'appos'))
    return;
  const last = words.findLastIndex((word, index) => index < head && word.tag !== 'PUNCT' && arcs.dominates(0, index));
  const commas = words.slice(0, last).filter(({ form }) => form === ',').length;
  if (words[last + 1].form === ',' && commas === 0) arcs.move(0, { head, relation: 'obl' });
}
