import { BLANK_PHRASE, type Phrase, phraseWith, type Sort, slotIn, slotOf } from './clause.ts';
import { isA, KIN } from './kinds.ts';
import { NONE } from './lists.ts';
import { addModifier, addPossessor, isRelative, type OpenPhrase } from './modifiers.ts';
import { OF, WORD } from './named-words.ts';
import { isMultiplier } from './numbers.ts';
import { isDenied, type Node, type Outline, typeTest } from './outline.ts';
import { determinerOf, nameTerms, questionKindOf, sortOf } from './phrase-heads.ts';
import { partsOf, shortEnd } from './phrase-parts.ts';
import { momentOf, quantityOf } from './quantities.ts';
import { addRelative } from './relatives.ts';
import { WORDS } from './word-classes.ts';

const isConjunct = typeTest('conj');
const isDeterminer = typeTest('det');

/** "para Dora, e não para Selma"; under a denied verb, "não para Dora, mas para Selma". */
function isContrary(outline: Outline, conjunct: Node): boolean {
  const before = outline.keys.slice(outline.firsts[conjunct.index], conjunct.index);
  if (before.includes(WORD.also)) return false;
  const verb = conjunct.parent?.parent;
  return verb && isDenied(verb) ? before.some(WORDS.contrast) : before.includes(WORD.not);
}

/** An article shows gender and number more surely than its noun. */
function featureOf(node: Node, determiners: readonly Node[], feature: 'Gender' | 'Number'): string | undefined {
  const article = determiners.find(({ word }) => word.features.PronType === 'Art');
  return article?.word.features[feature] ?? node.word.features[feature];
}

function headNamesKind(outline: Outline, node: Node): boolean {
  const { tag } = node.word;
  if (tag === 'PRON' || tag === 'DET' || tag === 'NUM') return false;
  return !isMultiplier(outline.spelling(node));
}

/** The words that the head itself gives: its noun, and its date or number. */
function addHead(outline: Outline, node: Node, first: number, last: number, phrase: OpenPhrase): void {
  const { kinds, traits, moment, quantity } = phrase;
  if (moment) traits.push(...outline.terms(first, last).filter(({ key }) => key !== kinds[0]?.key));
  else if (quantity) traits.push({ key: String(quantity.value), spelling: quantity.text, exact: true });
  else if (node.word.tag === 'NUM') kinds.push(outline.term(node.index));
}

/** Finds the noun of a phrase whose head says too little: "a mais barata", "uma espécie de sapo", "dois dos gatos". */
function completeKinds(node: Node, { sort, kinds, traits, slots, quantity }: OpenPhrase): void {
  if (kinds.length === 0 && !quantity && traits.some(({ key }) => WORDS.degree(key))) {
    const adjective = traits.findIndex(({ key }) => !WORDS.degree(key));
    kinds.push(...traits.splice(adjective, 1));
  }
  const whole = sort === 'noun' || sort === 'none' ? slotIn(slots, OF) : undefined;
  if (!whole) return;
  const transparent = kinds.length === 0 ? !WORDS.nounStandIn(node.word.lemma) : WORDS.transparent(kinds[0].key);
  if (transparent) kinds.push(...whole.fillers[0].kinds);
}

/** In "a taxa de R$ 30 para R$ 40", the first amount is the taxa's no longer. */
function dropFormerAmount({ slots }: OpenPhrase): void {
  const to = slots.findIndex(({ preposition, fillers }) => preposition === WORD.for && fillers[0].quantity?.unit);
  const from = to > 0 ? slots[to - 1] : undefined;
  if (from?.role === OF && from.fillers[0].quantity?.unit === slots[to].fillers[0].quantity?.unit)
    slots.splice(to - 1, 1);
}

/** "Mora com o padrasto, Sérgio" leaves out whose he is, as "seu" would not. */
function lacksKin({ word }: Node, { kinds, slots, aliases, asks }: OpenPhrase): boolean {
  const named = aliases.some(({ sort }) => sort === 'name');
  return (
    named && !asks && /^(?:obj|obl|conj)$/.test(word.relation) && !slotIn(slots, OF) && isA(kinds[0]?.key ?? '', KIN)
  );
}

/** With an article, a name keeps the adjective that follows it: "o Governo romeno". */
function lastOfName(outline: Outline, node: Node, parts: readonly Node[]): number {
  const last = outline.lastOfName(node);
  const qualified =
    parts.some(isDeterminer) && parts.some(({ index, word }) => index === last + 1 && word.relation === 'amod');
  return qualified ? last + 1 : last;
}

/** The phrase as its head and determiners give it. `last` ends its short form. */
function openPhrase(outline: Outline, node: Node, parts: readonly Node[], first: number, last: number): OpenPhrase {
  const determiners = parts.filter(isDeterminer);
  const asks = questionKindOf(outline, node, determiners);
  const moment = momentOf(outline, node, first, last);
  const sort: Sort = moment ? 'time' : sortOf(outline, node, parts, determiners);
  const name = sort === 'name' ? nameTerms(outline, node) : undefined;
  const quantity = name ? undefined : quantityOf(outline, node, first);
  const headed = !name && headNamesKind(outline, node) && !(asks && node.word.tag === 'ADV');

  const textFirst = name && determiners.length === 0 ? node.index : first;
  const textLast = name ? lastOfName(outline, node, parts) : last;
  const extentLast = parts.reduce((most, { index }) => Math.max(most, outline.lasts[index]), last);
  const text = outline.spell(textFirst, textLast);
  return {
    sort,
    text,
    extent: textFirst === first && textLast === extentLast ? text : outline.spell(first, extentLast),
    start: outline.startOf(Math.min(first, node.index)),
    end: outline.endOf(last),
    kinds: headed ? [outline.term(node.index)] : (name?.kinds.slice() ?? []),
    names: name?.names ?? NONE,
    traits: name?.traits.slice() ?? [],
    determiner: determinerOf(outline, node, determiners),
    gender: featureOf(node, determiners, 'Gender'),
    plural: featureOf(node, determiners, 'Number') === 'Plur' || (quantity !== undefined && quantity.value > 1),
    quantity,
    moment,
    asks: outline.asking ? asks : undefined,
    contrary: isConjunct(node) && isContrary(outline, node),
    slots: [],
    aliases: [],
    notes: [],
    clauses: [],
  };
}

/** Reads the phrase that starts at `first` and is headed by `node`, without its conjuncts. */
export function readPhrase(outline: Outline, node: Node, first: number): Phrase {
  const parts = partsOf(outline, node, first).filter((part) => !isConjunct(part));
  const last = Math.max(node.index, shortEnd(outline, node));
  const phrase = openPhrase(outline, node, parts, first, last);
  addHead(outline, node, first, last, phrase);
  for (const part of parts) {
    const inDate = phrase.moment !== undefined && part.index <= last;
    if (isDeterminer(part)) addPossessor(outline, part, phrase);
    else if (!isRelative(part) && !inDate) addModifier(outline, node, part, phrase);
  }
  completeKinds(node, phrase);
  dropFormerAmount(phrase);
  if (lacksKin(node, phrase)) phrase.slots.push(slotOf(OF, [phraseWith(BLANK_PHRASE, { sort: 'pronoun' })]));
  // Last, since the phrase itself appears in them.
  for (const part of parts) if (isRelative(part)) addRelative(outline, part, phrase);
  return phrase;
}
