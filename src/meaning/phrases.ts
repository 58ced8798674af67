import {
  BLANK_PHRASE,
  type Clause,
  type Determiner,
  type Phrase,
  type Slot,
  type Sort,
  slotOf,
  type Term,
} from './clause.ts';
import { relativeClauses } from './embedding.ts';
import { isA, isClassified, PERSON } from './kinds.ts';
import { type Marked, marked } from './markers.ts';
import { isMultiplier } from './numbers.ts';
import { childOf, childrenOf, isClausal, type Node, type Outline, typeOf } from './outline.ts';
import { momentOf, quantityOf } from './quantities.ts';
import { WORDS } from './word-classes.ts';

/** The dependents of a copula's predicate that belong to the clause, and not to the phrase. */
const OF_CLAUSE = /^(?:nsubj|csubj|cop|aux|advcl|parataxis|discourse|vocative|dislocated|expl|orphan)$/;
/** A short answer keeps its complements down to this depth. */
const SHORT_DEPTH = 3;

/** The dependents that make up a phrase; for the first word of a name, those of the whole name. */
function partsOf(outline: Outline, node: Node, first: number): Node[] {
  const end = outline.nameEnds.get(node.index) ?? node.index + 1;
  const predicate = childOf(node, 'cop') !== undefined || childOf(node, 'nsubj') !== undefined;
  return outline.nodes
    .slice(node.index, end)
    .flatMap(({ dependents }) => dependents)
    .filter(({ index, word }) => index >= first && (index < node.index || index >= end) && word.tag !== 'PUNCT')
    .filter((part) => typeOf(part) !== 'orphan' && !(predicate && OF_CLAUSE.test(typeOf(part))))
    .sort((a, b) => a.index - b.index);
}

function isSetOff(outline: Outline, part: Node): boolean {
  return /^[,;:(—–-]+$/.test(outline.forms[outline.firsts[part.index] - 1] ?? '');
}

/** The last word of the phrase as a short answer gives it. */
function shortEnd(outline: Outline, node: Node, depth: number): number {
  let last = (outline.nameEnds.get(node.index) ?? node.index + 1) - 1;
  for (const part of partsOf(outline, node, node.index)) {
    const type = typeOf(part);
    const marker = outline.keys[outline.firsts[part.index]];
    const complement =
      /^(?:nmod|obl|obj)$/.test(type) &&
      depth < SHORT_DEPTH &&
      (marker === 'de' ||
        marker === 'entre' ||
        part.function === 'OBL' ||
        (node.word.tag === 'NUM' && marker === 'a') ||
        (/^\d/.test(node.word.form) && /^\d/.test(part.word.form)) ||
        (!WORDS.temporal(marker) &&
          !WORDS.prepositionRole(marker)?.match(/^(?:time|a)$/) &&
          !isA(outline.key(node), PERSON) &&
          part.word.tag === 'NOUN' &&
          outline.firsts[part.index] === part.index - 1) ||
        !childOf(part, 'case'));
    const infinitive = type === 'acl' && marker === 'de' && part.word.features.VerbForm === 'Inf';
    const bare = type === 'acl' && part.dependents.length === 0 && depth > 0;
    const inner = type === 'conj' && depth > 0 && !isClausal(part) && !childOf(part, 'case');
    const close = /^(?:amod|flat|nummod|compound|fixed|det|appos)$/.test(type) && !isClausal(part);
    if (isSetOff(outline, part) || !(complement || infinitive || bare || inner || close)) break;
    last = infinitive ? outline.lasts[part.index] : shortEnd(outline, part, depth + 1);
    if (last < outline.lasts[part.index]) break;
  }
  return last;
}

function determinerOf(outline: Outline, determiners: readonly Node[]): Determiner {
  const keys = determiners.map((determiner) => outline.key(determiner));
  if (keys.some(WORDS.demonstrative)) return 'demonstrative';
  if (keys.some(WORDS.universal)) return 'universal';
  if (keys.some((key) => key === 'outro' || key === 'um')) return 'indefinite';
  if (determiners.some(({ word }) => word.lemma === 'o' || word.features.PronType === 'Prs')) return 'definite';
  return keys.length > 0 ? 'indefinite' : 'bare';
}

function sortOf(outline: Outline, node: Node, parts: readonly Node[], determiners: readonly Node[]): Sort {
  const { tag, form } = node.word;
  const spelling = outline.spelling(node);
  if ([node, ...determiners].some((each) => WORDS.negative(outline.spelling(each)))) return 'none';
  const titled =
    form === form.toLowerCase() &&
    parts.some(({ word }) => word.relation === 'appos' && word.form !== word.form.toLowerCase());
  const indefinite = determiners.some(({ word }) => word.lemma === 'um');
  if ((tag === 'PROPN' && !titled && !indefinite) || outline.nameEnds.has(node.index)) return 'name';
  if (tag === 'PRON' || tag === 'DET') {
    const modified = parts.some((part) => /^(?:nmod|acl|amod)$/.test(typeOf(part)));
    if (WORDS.speaker(spelling)) return 'speaker';
    if (WORDS.anyone(spelling) && !modified) return 'anyone';
    return WORDS.personal(spelling) && !modified ? 'pronoun' : 'noun';
  }
  // "os dois" refers back; "os dois gatos" does not come here.
  if (tag === 'NUM' && outline.key(node) === '2' && determiners.length === parts.length && parts.length > 0)
    return 'pronoun';
  if (spelling === 'gente' && determiners.length === 1 && parts.length === 1) return 'anyone';
  return (tag === 'ADJ' && determiners.length === 0) || tag === 'ADV' || tag === 'VERB' ? 'quality' : 'noun';
}

/** The words of a name. After a title or a common noun and "de", they only describe: "Universidade de São Paulo". */
function nameTerms(outline: Outline, node: Node): Pick<Phrase, 'kinds' | 'names' | 'traits'> {
  const end = outline.nameEnds.get(node.index) ?? node.index + 1;
  const all: Term[] = [];
  let link = -1;
  for (let at = node.index; at < end; at++) {
    const spelling = outline.spellings[at];
    const small =
      /^(?:de|d[ao]s?|[aeo]|[ao]s|em)$/.test(spelling) && end > node.index + 1 && outline.forms[at].at(-1) !== '.';
    if (spelling === 'de' && link < 0) link = all.length;
    if (!small && /[\p{L}\p{N}]/u.test(spelling))
      all.push({ key: /^\d/.test(spelling) ? outline.keys[at] : spelling, spelling: outline.keys[at], exact: true });
  }
  if (all.length < 2) return { kinds: [], names: all, traits: [] };
  if (WORDS.title(all[0].key)) return { kinds: [], names: all.slice(1), traits: [] };
  const common = isClassified(all[0].key) || node.word.tag === 'NOUN';
  const kinds = common ? [{ ...all[0], exact: false }] : [];
  return { kinds, names: all, traits: common && link > 0 ? all.slice(link) : [] };
}

function possessor(outline: Outline, determiner: Node): Slot[] {
  const spelling = outline.spelling(determiner).replace(/s$/, '');
  const sort = WORDS.speaker(spelling) ? 'speaker' : /^s(?:eu|ua)$/.test(spelling) ? 'pronoun' : undefined;
  return sort ? [slotOf('de', [{ ...BLANK_PHRASE, sort }])] : [];
}

/** Reads the phrase that starts at `first` and is headed by `node`, without its conjuncts. */
export function readPhrase(outline: Outline, node: Node, first: number): Phrase {
  const parts = partsOf(outline, node, first);
  const own = parts.filter((part) => typeOf(part) !== 'conj');
  const determiners = own.filter((part) => typeOf(part) === 'det');
  const last = Math.max(node.index, shortEnd(outline, node, 0));
  const extentEnd = Math.max(last, ...own.map(({ index }) => outline.lasts[index]));
  const asking = [node, ...determiners].map((each) => WORDS.questionKind(outline.spelling(each))).find(Boolean);
  const moment = momentOf(outline, node, first, last);
  const sort = moment ? 'time' : sortOf(outline, node, own, determiners);
  const quantity = sort === 'name' ? undefined : quantityOf(outline, node, first);
  const headed = !/^(?:PRON|DET|NUM)$/.test(node.word.tag) && !isMultiplier(outline.spelling(node));
  const named = sort === 'name' ? nameTerms(outline, node) : undefined;

  const kinds = [
    ...(named?.kinds ?? (headed && !(asking && node.word.tag === 'ADV') ? [outline.term(node.index)] : [])),
  ];
  const traits = [...(named?.traits ?? [])];
  const [slots, aliases, notes, clauses]: [Slot[], Phrase[], Phrase[], Clause[]] = [[], [], [], []];
  if (moment) traits.push(...outline.terms(first, last).filter(({ key }) => key !== kinds[0]?.key));
  else if (node.word.tag === 'NUM' && !quantity) kinds.push(outline.term(node.index));
  else if (quantity) traits.push({ key: String(quantity.value), spelling: quantity.text, exact: true });

  const relatives: Node[] = [];
  for (const part of own) {
    const type = typeOf(part);
    if (type === 'det') slots.push(...possessor(outline, part));
    else if (type === 'acl' || type === 'advcl' || (isClausal(part) && type !== 'amod')) relatives.push(part);
    else if (moment && part.index <= last) continue;
    else if (
      /^(?:nmod|obl|obj|iobj|appos|parataxis)$/.test(type) ||
      (part.index > node.index && (isSetOff(outline, part) || (sort === 'noun' && part.word.tag === 'PROPN')))
    ) {
      const slot = readSlot(outline, marked(outline, part));
      if (slot.role) slots.push(slot);
      else for (const filler of slot.fillers) (identifies(outline, part, sort, filler) ? aliases : notes).push(filler);
    } else if (type === 'amod') {
      for (const each of [part, ...childrenOf(part, 'conj')]) {
        if (!WORDS.emptyAdjective(outline.key(each)) && !each.dependents.some((below) => below.function === 'NEG'))
          traits.push(outline.term(each.index));
        for (const below of each.dependents) {
          if (WORDS.degree(outline.key(below))) traits.push(outline.term(below.index));
          if (/^(?:obl|nmod|obj)$/.test(typeOf(below))) slots.push(readSlot(outline, marked(outline, below)));
        }
      }
    } else if (/^(?:flat|compound|advmod)$/.test(type) || (type === 'nummod' && !quantity)) {
      if (WORDS.degree(outline.key(part)) && !quantity) traits.push(outline.term(part.index));
      else if (!quantity) traits.push(...outline.terms(outline.firsts[part.index], outline.lasts[part.index]));
    }
  }
  // "A mais barata" has its adjective for a head, however the parser sees it.
  if (kinds.length === 0 && !quantity && traits.some(({ key }) => WORDS.degree(key)))
    kinds.push(
      ...traits.splice(
        traits.findIndex(({ key }) => !WORDS.degree(key)),
        1,
      ),
    );
  const inner = slots.find(({ role }) => role === 'de')?.fillers[0];
  if (
    inner &&
    sort === 'noun' &&
    (kinds.length === 0 ? node.word.lemma !== 'o' && node.word.lemma !== 'ele' : WORDS.transparent(kinds[0].key))
  )
    kinds.push(...inner.kinds);

  const { words, start } = outline.analysis;
  const text = outline.spell(first, last);
  const { Gender, Number: number } = {
    ...node.word.features,
    ...determiners.find(({ word }) => word.features.PronType === 'Art')?.word.features,
  };
  const phrase: Phrase = {
    sort,
    text:
      sort === 'name'
        ? outline.spell(
            determiners.length > 0 ? first : node.index,
            (outline.nameEnds.get(node.index) ?? node.index + 1) - 1,
          )
        : text,
    extent: extentEnd === last ? text : outline.spell(first, extentEnd),
    start: words[Math.min(first, node.index)].token.start - start,
    end: words[last].token.end - start,
    kinds,
    names: named?.names ?? [],
    traits,
    determiner: determinerOf(
      outline,
      /^(?:o|ele)$/.test(node.word.lemma) || WORDS.demonstrative(outline.key(node)) ? [node] : determiners,
    ),
    gender: Gender,
    plural: number === 'Plur' || (quantity !== undefined && quantity.value > 1),
    quantity,
    moment,
    asks: outline.asking ? asking : undefined,
    contrary: typeOf(node) === 'conj' && isContrary(outline, node),
    slots,
    aliases,
    notes,
    clauses,
  };
  for (const relative of relatives) relativeClauses(outline, relative, phrase, { slots, aliases, clauses });
  return phrase;
}

function isContrary(outline: Outline, conjunct: Node): boolean {
  const before = outline.keys.slice(outline.firsts[conjunct.index], conjunct.index);
  if (before.includes('tambem')) return false;
  const denied = conjunct.parent?.parent?.dependents.some((each) => each.function === 'NEG') ?? false;
  return denied ? before.some(WORDS.contrast) : before.includes('nao');
}

/** Whether an apposition is another description of its head, rather than a note such as an age or a home town. */
function identifies(outline: Outline, part: Node, sort: Sort, filler: Phrase): boolean {
  if (filler.sort === 'time' || filler.sort === 'quality' || (filler.quantity && isSetOff(outline, part))) return false;
  if (filler.sort !== 'name')
    return (
      filler.sort === 'noun' &&
      !filler.quantity &&
      filler.kinds.length > 0 &&
      outline.forms[outline.firsts[part.index] - 1] !== '('
    );
  if (sort !== 'name' || !isSetOff(outline, part)) return true;
  const acronym = (form: string): boolean => /^\p{Lu}{3}|^\p{Lu}{2}$/u.test(form);
  const head = part.parent?.word.form ?? '';
  const initialled =
    head[0] === part.word.form[0] && (acronym(head) || acronym(part.word.form) || filler.names.length > 2);
  return initialled || filler.determiner === 'definite';
}

/** A phrase with its conjuncts. Times take the role `time`, whatever their preposition. */
export function readSlot(outline: Outline, { node, first, role, preposition }: Marked, given: string = role): Slot {
  const fillers = [readPhrase(outline, node, first)];
  let disjunctive = false;
  const addConjuncts = (head: Node): void => {
    for (const part of partsOf(outline, head, head.index)) {
      if (
        typeOf(part) !== 'conj' ||
        isClausal(part) ||
        (childOf(part, 'orphan') && !childOf(part, 'case')) ||
        childOf(part, 'nsubj')
      )
        continue;
      const conjunct = marked(outline, part);
      disjunctive ||= childrenOf(part, 'cc').some((link) => WORDS.disjunction(outline.spelling(link)));
      fillers.push(readPhrase(outline, conjunct.node, conjunct.first));
      addConjuncts(part);
    }
  };
  addConjuncts(node);
  // "Entre 1518 e 1527" and "às seis e meia" are one time each.
  const second = fillers[1];
  if (fillers.length === 2 && fillers[0].sort === 'time' && (role === 'entre' || second.quantity?.value === 0.5)) {
    const text = outline.analysis.text.slice(fillers[0].end, second.end);
    fillers.splice(0, 2, {
      ...fillers[0],
      text: fillers[0].text + text,
      extent: fillers[0].text + text,
      end: second.end,
      traits: [...fillers[0].traits, ...second.traits],
    });
  }
  const timed = fillers[0].sort === 'time' && WORDS.temporal(given);
  const [{ sort, quantity, determiner, plural, kinds, slots, traits, asks }] = fillers;
  // "Leva até quatro livros" has an object, and "em silêncio" is no place.
  if (given === 'ate' && sort === 'noun' && quantity && node.parent?.word.tag === 'VERB')
    return slotOf('object', fillers);
  const abstract =
    sort === 'noun' &&
    determiner === 'bare' &&
    !plural &&
    !quantity &&
    !asks &&
    slots.length + traits.length === 0 &&
    !isClassified(kinds[0]?.key ?? '');
  return {
    role: timed ? 'time' : given === 'em' && abstract && kinds.length > 0 ? 'manner' : given,
    preposition,
    fillers,
    disjunctive,
  };
}
