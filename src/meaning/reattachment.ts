import type { Analysis, AttachedWord } from '../syntax/analysis.ts';
import { type Arc, Arcs, edgesOf } from './arcs.ts';
import { isA, PERSON } from './kinds.ts';
import { keyOf, pattern } from './lexicon.ts';
import { WORD } from './named-words.ts';
import { readNumber } from './numbers.ts';
import { isCapitalised } from './shapes.ts';
import { joinTitles } from './titles.ts';
import { WORDS } from './word-classes.ts';

type Words = readonly AttachedWord[];

/** Where a word should hang, if not where it does. `first` is the first word of its phrase. */
type Rule = (arcs: Arcs, index: number, first: number) => Arc | undefined;

const partnersLink = pattern('link of partners');
const isNominal = ({ tag }: AttachedWord): boolean => tag === 'NOUN' || tag === 'PROPN';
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
const nearerNoun: Rule = (arcs, index, first) => {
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

/** A clause that opens with a relative pronoun, just after a noun, is that noun's. */
const relativeClause: Rule = ({ words }, _, first) => {
  if (words[first].lemma !== WORD.that || !/^(?:nsubj|obj)/.test(words[first].relation)) return undefined;
  const noun = nounEndingAt(words, first - (followsComma(words, first) ? 2 : 1));
  return noun === undefined ? undefined : { head: noun, relation: 'acl:relcl' };
};

/** A participle just after a noun with which it agrees is that noun's: "um terreno cedido pela paróquia". */
const reducedRelative: Rule = (arcs, index, first) => {
  const { relation, features } = arcs.words[index];
  if (features.VerbForm !== 'Part' || first !== index) return undefined;
  const head = nounEndingAt(arcs.words, index - 1);
  if (head === undefined || !arcs.has(index, 'obl:agent')) return undefined;
  const noun = arcs.words[head];
  const agrees = noun.features.Gender === features.Gender && noun.features.Number === features.Number;
  return agrees && (relation === 'advcl' || noun.tag === 'PROPN') ? { head, relation: 'acl' } : undefined;
};

/** A name with no preposition, between a noun with its comma and a pause, names that noun: "seu advogado, Orlando". */
const apposition: Rule = (arcs, index, first) => {
  const { words } = arcs;
  const { tag, head } = words[index];
  if (tag !== 'PROPN' || first !== index || head > index || words[head].tag !== 'VERB') return undefined;
  const noun = nounBeforeComma(words, first);
  if (noun === undefined || words[noun].tag !== 'NOUN' || arcs.has(index, 'orphan')) return undefined;
  return { head: noun, relation: 'appos' };
};

/** "Cresco, Iowa" is one place: a list has a conjunction, or more than two members. */
const placeAndRegion: Rule = (arcs, index) => {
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
const nameWithConjunction: Rule = ({ words }, index) => {
  const partner = words[index].lemma === WORD.and || words[index].form === '&' ? index + 1 : index;
  const link = words[partner - 1].form;
  if (link.length > 1 || partner >= words.length || !partnersLink().test(link)) return undefined;
  const name = nounEndingAt(words, partner - 2);
  if (name === undefined || words[name].tag !== 'PROPN' || !isCapitalised(words[partner].form)) return undefined;
  const single = link === '&' || words[partner].relation === 'flat:name' || takesSingularVerb(words, name, partner);
  return single ? { head: name, relation: 'flat:name' } : undefined;
};

/** Where names have capitals, a word without one is no name: "um cargueiro grego". */
const falseName: Rule = ({ words }, index, first) => {
  const { tag, form, head } = words[index];
  if (tag !== 'PROPN' || first !== index || head !== index - 1 || !/^\p{Ll}+$/u.test(form)) return undefined;
  const cased = words.some((word, other) => other > 0 && isCapitalised(word.form));
  return cased ? { head, relation: 'amod', tag: 'ADJ' } : undefined;
};

function prepositionOf(arcs: Arcs, index: number): string | undefined {
  return arcs.words[arcs.dependentsBy(index, 'case')[0]]?.lemma;
}

/** The complements of a verb that have the same preposition as `model`. */
function complementsLike(arcs: Arcs, verb: number, model: number): number[] {
  const preposition = prepositionOf(arcs, model);
  return arcs.dependentsBy(verb, 'obl').filter((other) => prepositionOf(arcs, other) === preposition);
}

/** "Enviou colchões ao abrigo e telhas à escola": the conjunct is a second object... */
const secondObject: Rule = (arcs, index) => {
  const { relation, head, tag } = arcs.words[index];
  if (arcs.words[head].relation !== 'obl' || !/^(?:NOUN|SYM|NUM)$/.test(tag) || prepositionOf(arcs, index))
    return undefined;
  const verb = arcs.words[head].head;
  const parallel =
    arcs.dependentsBy(verb, 'obj').some((object) => object < head) &&
    complementsLike(arcs, verb, head).some((other) => other > index);
  return parallel ? { head: verb, relation } : undefined;
};

/** ...and the complement after it is its own. */
const secondComplement: Rule = (arcs, index) => {
  const { words } = arcs;
  const { head } = words[index];
  if (words[head].tag !== 'VERB') return undefined;
  const conjunct = arcs.dependentsBy(head, 'conj').findLast((other) => other < index && words[other].tag !== 'VERB');
  if (conjunct === undefined) return undefined;
  const repeats = complementsLike(arcs, head, index).some((other) => other < conjunct);
  return repeats ? { head: conjunct, relation: 'orphan' } : undefined;
};

/** A verb is coordinated with a verb, and not with the phrase that happens to end before it. */
const coordinatedVerb: Rule = ({ words }, index) => {
  const { relation, tag, head, features } = words[index];
  const phrase = words[head];
  if (tag !== 'VERB' || !isNominal(phrase) || !/^(?:obj|obl)/.test(phrase.relation)) return undefined;
  return words[phrase.head].features.VerbForm === features.VerbForm ? { head: phrase.head, relation } : undefined;
};

/** In "A soja, quem embarcou foi Rui", the clause with "quem" is the subject, and the noun its topic. */
const topicOfCleft: Rule = (arcs, index, first) => {
  const topic = arcs.words[arcs.words[index].head];
  const cleft = arcs.words[first].lemma === WORD.who && topic.relation === 'nsubj' && arcs.has(topic.head, 'cop');
  return cleft ? { head: topic.head, relation: 'csubj' } : undefined;
};

/** A copula belongs to the predicate, and not to its subject. */
const strayCopula: Rule = (arcs, index) => {
  const { head, relation, tag } = arcs.words[arcs.words[index].head];
  const predicate = arcs.words[head];
  const lacking = relation === 'nsubj' && predicate.tag !== 'VERB' && !arcs.has(head, 'cop');
  return lacking && tag !== 'VERB' ? { head, relation: 'cop' } : undefined;
};

/** A relative clause has a verb. In "menos votos que Sandro", the name is the standard of a comparison. */
const verblessClause: Rule = (arcs, index, first) => {
  const { tag, head } = arcs.words[index];
  const compares = arcs.dependentsOf(head).some((each) => WORDS.degree(keyOf(arcs.words[each].form)));
  const verbless = tag !== 'VERB' && !arcs.has(index, 'cop') && arcs.words[first].lemma === WORD.that;
  return compares && verbless ? { head, relation: 'nmod' } : undefined;
};

/** "O açude de que a vila depende": a conjunction takes no preposition of its own in a relative clause. */
const governedRelative: Rule = (arcs, index) => {
  const { head, lemma } = arcs.words[index];
  const governed = lemma === WORD.that && arcs.words[head].relation === 'acl:relcl' && arcs.has(index, 'case');
  return governed ? { head, relation: 'obl', tag: 'PRON' } : undefined;
};

/** In "pesa mais que a mala", the standard is the verb's. */
const standardOfVerb: Rule = ({ words }, index, first) => {
  const { form, head, relation } = words[words[index].head];
  const compares = relation === 'advmod' && WORDS.degree(keyOf(form)) && words[head].tag === 'VERB';
  const opening = words.slice(first, index).some(({ lemma }) => lemma === WORD.that);
  return compares && opening ? { head, relation: 'obl' } : undefined;
};

/** A question about "o dono da fazenda que tem dois poços" needs its relative clause to tell which fazenda. */
const identifyingRelative: Rule = (arcs, index, first) => {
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
const partOfNumber: Rule = ({ words }, index) => {
  const { head, tag } = words[index];
  if (tag !== 'NUM' || words[head].tag !== 'NUM' || head !== index - 2) return undefined;
  const forms = words.slice(head, index + 1).map(({ form }) => form);
  return readNumber(forms, forms.map(keyOf), 0)?.end === forms.length ? { head, relation: 'flat' } : undefined;
};

/** In "O andor, carregavam-no quatro pescadores" the pronoun repeats the topic, and what follows is the subject. */
function mendTopics(arcs: Arcs): void {
  const { words } = arcs;
  for (const [topic, { relation, head, features }] of words.entries()) {
    if (relation !== 'dislocated' || topic > head || arcs.has(topic, 'case')) continue;
    const objects = arcs.dependentsBy(head, 'obj');
    const clitic = objects.find((each) => words[each].tag === 'PRON' && words[each].features.Case === 'Acc');
    if (clitic === undefined || words[clitic].features.Number !== features.Number) continue;
    const late = objects.find((each) => each > clitic);
    if (late !== undefined && !arcs.has(head, 'nsubj')) arcs.move(late, { head, relation: 'nsubj' });
    arcs.move(topic, { head, relation: 'obj' });
  }
}

/** In the order in which they are tried, each with the relations that it may mend; with none, it may mend any. */
const RULES: readonly { readonly rule: Rule; readonly relations?: readonly string[] }[] = [
  { rule: strayCopula, relations: ['cop'] },
  { rule: verblessClause, relations: ['acl:relcl', 'acl', 'advcl'] },
  { rule: governedRelative, relations: ['mark'] },
  { rule: standardOfVerb, relations: ['obl', 'nmod'] },
  { rule: identifyingRelative, relations: ['acl:relcl'] },
  { rule: partOfNumber, relations: ['conj'] },
  { rule: coordinatedVerb, relations: ['conj'] },
  { rule: topicOfCleft, relations: ['acl:relcl'] },
  { rule: secondObject, relations: ['conj'] },
  { rule: secondComplement, relations: ['obl'] },
  { rule: falseName, relations: ['appos'] },
  { rule: nearerNoun, relations: ['appos', 'acl:relcl'] },
  { rule: relativeClause, relations: ['ccomp', 'advcl', 'xcomp', 'parataxis'] },
  { rule: reducedRelative, relations: ['acl', 'advcl'] },
  { rule: apposition, relations: ['obj', 'obl', 'iobj', 'xcomp', 'parataxis', 'conj'] },
  { rule: placeAndRegion, relations: ['conj'] },
  { rule: nameWithConjunction },
];
const MENDED = new Set(RULES.flatMap(({ relations }) => relations ?? []));
const GENERAL_RULES = RULES.filter(({ relations }) => !relations);

/**
 * The parser knows nothing of what words mean, and treebanks hold few sentences like those of a chat. These few
 * attachments are settled by punctuation, agreement and the kinds of nouns instead. Each moves a phrase to a word
 * outside it, so the result is still a tree.
 */
export function reattached({ text, start, end, words: given }: Analysis): Analysis {
  const arcs = new Arcs(given);
  const { words } = arcs;
  joinTitles(arcs);
  mendTopics(arcs);
  const firsts = edgesOf(words, 'first');
  for (let index = 1; index < words.length; index++) {
    for (const { rule, relations } of MENDED.has(words[index].relation) ? RULES : GENERAL_RULES) {
      if (relations && !relations.includes(words[index].relation)) continue;
      const arc = rule(arcs, index, firsts[index]);
      if (arc && !arcs.dominates(index, arc.head)) arcs.move(index, arc);
    }
  }
  return { text, start, end, words };
}
