import { type Arcs, isNominal, type Rule } from './arcs.ts';
import { keyOf } from './lexicon.ts';
import { OF, WORD } from './named-words.ts';
import { WORDS } from './word-classes.ts';

function prepositionOf(arcs: Arcs, index: number): string | undefined {
  return arcs.words[arcs.dependentsBy(index, 'case')[0]]?.lemma;
}

/** The complements of a verb that have the same preposition as `model`. */
function complementsLike(arcs: Arcs, verb: number, model: number): number[] {
  const preposition = prepositionOf(arcs, model);
  return arcs.dependentsBy(verb, 'obl').filter((other) => prepositionOf(arcs, other) === preposition);
}

/** "Enviou colchões ao abrigo e telhas à escola": the conjunct is a second object... */
export const secondObject: Rule = (arcs, index) => {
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
export const secondComplement: Rule = (arcs, index) => {
  const { words } = arcs;
  const { head } = words[index];
  if (words[head].tag !== 'VERB') return undefined;
  const conjunct = arcs.dependentsBy(head, 'conj').findLast((other) => other < index && words[other].tag !== 'VERB');
  if (conjunct === undefined) return undefined;
  const repeats = complementsLike(arcs, head, index).some((other) => other < conjunct);
  return repeats ? { head: conjunct, relation: 'orphan' } : undefined;
};

/** A verb is coordinated with a verb, and not with the phrase that happens to end before it. */
export const coordinatedVerb: Rule = ({ words }, index) => {
  const { relation, tag, head, features } = words[index];
  const phrase = words[head];
  if (tag !== 'VERB' || !isNominal(phrase) || !/^(?:obj|obl)/.test(phrase.relation)) return undefined;
  return words[phrase.head].features.VerbForm === features.VerbForm ? { head: phrase.head, relation } : undefined;
};

/** In "parou de fumar e emagreceu", a finite verb is coordinated with a finite one. */
export const finiteConjunct: Rule = ({ words }, index) => {
  const { relation, head, features } = words[index];
  const infinitive = words[head];
  if (features.Mood !== 'Ind' || infinitive.features.VerbForm !== 'Inf' || infinitive.relation !== 'xcomp')
    return undefined;
  return { head: infinitive.head, relation };
};

function opensException(words: Arcs['words'], index: number): boolean {
  return (
    words[index].form === WORD.less &&
    words[index - 1]?.form === ',' &&
    isNominal(words[words[index].head] ?? words[index])
  );
}

/** After a comma, the "menos" of "menos roupa" is a preposition... */
export const linkOfException: Rule = ({ words }, index) =>
  opensException(words, index) ? { head: words[index].head, relation: 'case', tag: 'ADP' } : undefined;

/** ...and its phrase is no clause that has lost its verb. */
export const exception: Rule = ({ words }, index, first) => {
  const { head } = words[index];
  const excepts = opensException(words, first) && words[first].head === index;
  return excepts ? { head, relation: words[head].tag === 'VERB' ? 'obl' : 'nmod' } : undefined;
};

/** In "caiu de 60 para 48", both amounts are the verb's. */
export const endOfChange: Rule = (arcs, index) => {
  const { words } = arcs;
  const from = words[index].head;
  const amounts = [from, index].every((each) => /^(?:NUM|SYM)$/.test(words[each].tag));
  const changes = amounts && prepositionOf(arcs, from) === OF && prepositionOf(arcs, index) === WORD.for;
  return changes && words[from].head >= 0 ? { head: words[from].head, relation: words[from].relation } : undefined;
};

/** In "A soja, quem embarcou foi Rui", the clause with "quem" is the subject, and the noun its topic. */
export const topicOfCleft: Rule = (arcs, index, first) => {
  const topic = arcs.words[arcs.words[index].head];
  const cleft = arcs.words[first].lemma === WORD.who && topic.relation === 'nsubj' && arcs.has(topic.head, 'cop');
  return cleft ? { head: topic.head, relation: 'csubj' } : undefined;
};

/** A copula belongs to the predicate, and not to its subject. */
export const strayCopula: Rule = (arcs, index) => {
  const { head, relation, tag } = arcs.words[arcs.words[index].head];
  const predicate = arcs.words[head];
  const lacking = relation === 'nsubj' && predicate.tag !== 'VERB' && !arcs.has(head, 'cop');
  return lacking && tag !== 'VERB' ? { head, relation: 'cop' } : undefined;
};

/** A relative clause has a verb. In "menos votos que Sandro", the name is the standard of a comparison. */
export const verblessClause: Rule = (arcs, index, first) => {
  const { tag, head } = arcs.words[index];
  const compares = arcs.dependentsOf(head).some((each) => WORDS.degree(keyOf(arcs.words[each].form)));
  const verbless = tag !== 'VERB' && !arcs.has(index, 'cop') && arcs.words[first].lemma === WORD.that;
  return compares && verbless ? { head, relation: 'nmod' } : undefined;
};

/** "O açude de que a vila depende": a conjunction takes no preposition of its own in a relative clause. */
export const governedRelative: Rule = (arcs, index) => {
  const { head, lemma } = arcs.words[index];
  const governed = lemma === WORD.that && arcs.words[head].relation === 'acl:relcl' && arcs.has(index, 'case');
  return governed ? { head, relation: 'obl', tag: 'PRON' } : undefined;
};

/** In "pesa mais que a mala", the standard is the verb's. */
export const standardOfVerb: Rule = ({ words }, index, first) => {
  const { form, head, relation } = words[words[index].head];
  const compares = relation === 'advmod' && WORDS.degree(keyOf(form)) && words[head].tag === 'VERB';
  const opening = words.slice(first, index).some(({ lemma }) => lemma === WORD.that);
  return compares && opening ? { head, relation: 'obl' } : undefined;
};

/** In "O andor, carregavam-no quatro pescadores" the pronoun repeats the topic, and what follows is the subject. */
export function mendTopics(arcs: Arcs): void {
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

/** In "Atingido por granizo, o parreiral secou", the participle is no part of the subject's name. */
export const openingParticiple: Rule = ({ words }, index) => {
  const noun = words[index].head;
  const { relation, head } = words[noun];
  const setOff = words.slice(index, noun).some(({ form }) => form === ',');
  return setOff && relation.startsWith('nsubj') ? { head, relation: 'advcl' } : undefined;
};

/** In "não queima mais carvão", it is the verb that is no more. */
export const noLonger: Rule = (arcs, index) => {
  const { words } = arcs;
  const object = words[words[index].head];
  if (words[index].lemma !== WORD.more || object.relation !== 'obj' || object.head !== index - 1) return undefined;
  const denied = arcs.dependentsOf(object.head).some((each) => WORDS.negation(keyOf(words[each].form)));
  return denied && object.tag === 'NOUN' && !words.some(({ lemma }, at) => at > index && lemma === WORD.that)
    ? { head: object.head, relation: 'advmod' }
    : undefined;
};
