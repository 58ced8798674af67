import type { Analysis, AttachedWord } from '../syntax/analysis.ts';
import { isA, PERSON } from './kinds.ts';
import { keyOf } from './lexicon.ts';
import { withTitlesJoined } from './titles.ts';
import { WORDS } from './word-classes.ts';

type Words = readonly AttachedWord[];
type Arc = Pick<AttachedWord, 'head' | 'relation'> & { readonly tag?: string };

/** A word, and the first word of its phrase. */
interface Place {
  readonly words: Words;
  readonly index: number;
  readonly first: number;
}

const isNominal = ({ tag }: AttachedWord): boolean => tag === 'NOUN' || tag === 'PROPN';
const isPerson = (word: AttachedWord): boolean => word.tag === 'NOUN' && isA(keyOf(word.lemma), PERSON);

/** The noun or name that ends at a word, through its adjectives and the rest of its name. */
function nounEndingAt(words: Words, last: number): number | undefined {
  let at = last;
  while (at >= 0 && /^(?:amod|flat)/.test(words[at].relation) && words[at].head < at) at = words[at].head;
  return at >= 0 && isNominal(words[at]) ? at : undefined;
}

/** After a comma, what describes a person or a name is theirs, and not the larger phrase's: "a morte do marido, Rui". */
function nearerNoun({ words, index, first }: Place): Arc | undefined {
  const { relation, head, tag } = words[index];
  if ((relation !== 'appos' && relation !== 'acl:relcl') || words[first - 1]?.form !== ',') return undefined;
  const near = nounEndingAt(words, first - 2);
  if (
    near !== undefined &&
    words[near].relation === 'conj' &&
    words[near].head === head &&
    words[index].features.Number === 'Sing'
  )
    return { head: near, relation };
  if (near === undefined || near === head || words[head].tag !== 'NOUN' || isPerson(words[head])) return undefined;
  const titled = words[near].tag === 'PROPN' && isPerson(words[words[near].head] ?? words[near]);
  const fits = relation === 'appos' ? (tag === 'PROPN' ? isPerson(words[near]) : words[near].tag === 'PROPN') : titled;
  return fits ? { head: near, relation } : undefined;
}

/** A clause that opens with a relative pronoun, just after a noun, is that noun's. */
function relativeClause({ words, index, first }: Place): Arc | undefined {
  const { relation } = words[index];
  const opener = words[first];
  if (
    !/^(?:ccomp|advcl|xcomp|parataxis)$/.test(relation) ||
    !/^(?:nsubj|obj)/.test(opener.relation) ||
    opener.lemma !== 'que'
  )
    return undefined;
  const noun = nounEndingAt(words, first - (words[first - 1]?.form === ',' ? 2 : 1));
  return noun === undefined ? undefined : { head: noun, relation: 'acl:relcl' };
}

/** A participle just after a noun with which it agrees is that noun's: "um terreno cedido pela paróquia". */
function reducedRelative({ words, index, first }: Place): Arc | undefined {
  const { relation, features } = words[index];
  if (features.VerbForm !== 'Part' || first !== index || !/^(?:acl|advcl)$/.test(relation)) return undefined;
  const noun = nounEndingAt(words, index - 1);
  if (noun === undefined || !words.some((word) => word.head === index && word.relation === 'obl:agent'))
    return undefined;
  const agrees = words[noun].features.Gender === features.Gender && words[noun].features.Number === features.Number;
  return agrees && (relation === 'advcl' || words[noun].tag === 'PROPN') ? { head: noun, relation: 'acl' } : undefined;
}

/** A name with no preposition, between a noun with its comma and a pause, names that noun: "seu advogado, Orlando". */
function apposition({ words, index, first }: Place): Arc | undefined {
  const { relation, tag, head } = words[index];
  if (
    tag !== 'PROPN' ||
    first !== index ||
    !/^(?:obj|obl|iobj|xcomp|parataxis|conj)$/.test(relation) ||
    head > index ||
    words[head].tag !== 'VERB' ||
    words.some((word) => word.head === index && word.relation === 'orphan')
  )
    return undefined;
  const noun = words[first - 1]?.form === ',' ? nounEndingAt(words, first - 2) : undefined;
  return noun !== undefined && words[noun].tag === 'NOUN' ? { head: noun, relation: 'appos' } : undefined;
}

/** "Cresco, Iowa" is one place: a list has a conjunction, or more than two members. */
function placeAndRegion({ words, index }: Place): Arc | undefined {
  const { relation, tag, head } = words[index];
  if (relation !== 'conj' || tag !== 'PROPN' || words[head].tag !== 'PROPN') return undefined;
  const listed = words.some(
    (word, other) =>
      (word.head === index && /^(?:cc|orphan)$/.test(word.relation)) ||
      (other !== index && word.relation === 'conj' && (word.head === head || word.head === index)),
  );
  return listed || WORDS.negation(keyOf(words[index - 1].form)) ? undefined : { head, relation: 'appos' };
}

/** Before a singular verb, "Rocha e Filhos" is one name. */
function nameWithConjunction({ words, index }: Place): Arc | undefined {
  const at = words[index].lemma === 'e' || words[index].form === '&' ? index + 1 : index;
  const name = nounEndingAt(words, at - 2);
  if (
    name === undefined ||
    words[name].tag !== 'PROPN' ||
    !/^\p{Lu}/u.test(words[at]?.form ?? '') ||
    !/^[e&]$/.test(words[at - 1].form)
  )
    return undefined;
  let subject = name;
  while (/^(?:nmod|appos)$/.test(words[subject].relation)) subject = words[subject].head;
  const verb = words[subject].relation === 'nsubj' ? words[words[subject].head] : undefined;
  const singular =
    verb?.features.VerbForm === 'Fin' &&
    verb.features.Number === 'Sing' &&
    words[subject].head > at &&
    (subject === name || words[subject].tag === 'PROPN' || words[name].relation === 'appos');
  return singular || words[at].relation === 'flat:name' || words[at - 1].form === '&'
    ? { head: name, relation: 'flat:name' }
    : undefined;
}

/** Where names have capitals, a word without one is no name: "um cargueiro grego". */
function falseName({ words, index, first }: Place): Arc | undefined {
  const { tag, form, relation, head } = words[index];
  const cased = words.some((word, other) => other > 0 && /^\p{Lu}/u.test(word.form));
  return tag === 'PROPN' &&
    relation === 'appos' &&
    first === index &&
    head === index - 1 &&
    /^\p{Ll}+$/u.test(form) &&
    cased
    ? { head, relation: 'amod', tag: 'ADJ' }
    : undefined;
}

/** "Enviou colchões ao abrigo e telhas à escola": the conjunct is a second object, with the preposition after it. */
function secondObject({ words, index }: Place): Arc | undefined {
  const markerOf = (at: number): string | undefined =>
    words.find(({ head, relation }) => head === at && relation === 'case')?.lemma;
  const { relation, head } = words[index];
  if (relation === 'obl' && words[head].tag === 'VERB') {
    const conjunct = words.findLastIndex(
      (word, at) => at < index && word.head === head && word.relation === 'conj' && word.tag !== 'VERB',
    );
    const repeats =
      conjunct >= 0 &&
      words.some(
        (word, at) =>
          at < conjunct && word.head === head && word.relation === 'obl' && markerOf(at) === markerOf(index),
      );
    return repeats ? { head: conjunct, relation: 'orphan' } : undefined;
  }
  if (
    relation !== 'conj' ||
    words[head].relation !== 'obl' ||
    markerOf(index) ||
    !/^(?:NOUN|SYM|NUM)$/.test(words[index].tag)
  )
    return undefined;
  const verb = words[head].head;
  const has = (test: (word: AttachedWord, at: number) => boolean): boolean =>
    words.some((word, at) => word.head === verb && test(word, at));
  const parallel =
    has((word, at) => at < head && word.relation === 'obj') &&
    has((word, at) => at > index && word.relation === 'obl' && markerOf(at) === markerOf(head));
  return parallel ? { head: verb, relation } : undefined;
}

/** A verb is coordinated with a verb, and not with the phrase that happens to end before it. */
function coordinatedVerb({ words, index }: Place): Arc | undefined {
  const { relation, tag, head } = words[index];
  if (relation !== 'conj' || tag !== 'VERB' || !isNominal(words[head]) || !/^(?:obj|obl)/.test(words[head].relation))
    return undefined;
  return words[words[head].head].features.VerbForm === words[index].features.VerbForm
    ? { head: words[head].head, relation }
    : undefined;
}

/** In "A soja, quem embarcou foi Rui", the clause with "quem" is the subject, and the noun its topic. */
function topicOfCleft({ words, index, first }: Place): Arc | undefined {
  const { relation, head } = words[index];
  const cleft = words[first].lemma === 'quem' && relation === 'acl:relcl' && words[head].relation === 'nsubj';
  return cleft && words.some((word) => word.relation === 'cop' && word.head === words[head].head)
    ? { head: words[head].head, relation: 'csubj' }
    : undefined;
}

const RULES = [
  coordinatedVerb,
  topicOfCleft,
  secondObject,
  falseName,
  nearerNoun,
  relativeClause,
  reducedRelative,
  apposition,
  placeAndRegion,
  nameWithConjunction,
];

/**
 * The parser knows nothing of what words mean, and treebanks hold few sentences like those of a chat. These few
 * attachments are settled by punctuation, agreement and the kinds of nouns instead. Each moves a phrase to a word
 * outside it, so the result is still a tree.
 */
export function reattached(analysis: Analysis): Analysis {
  const given = withTitlesJoined(analysis.words);
  const firsts = [...given.keys()];
  given.forEach(({ tag, head }, index) => {
    for (let above = head; above >= 0 && tag !== 'PUNCT' && firsts[above] > index; above = given[above].head)
      firsts[above] = index;
  });
  let words = given;
  for (let index = 1; index < given.length; index++) {
    for (const rule of RULES) {
      const arc = rule({ words, index, first: firsts[index] });
      if (arc && !dominates(words, index, arc.head)) words = words.with(index, { ...words[index], ...arc });
    }
  }
  return words === analysis.words ? analysis : { ...analysis, words };
}

function dominates(words: Words, ancestor: number, word: number): boolean {
  let at = word;
  while (at >= 0 && at !== ancestor) at = words[at].head;
  return at === ancestor;
}
