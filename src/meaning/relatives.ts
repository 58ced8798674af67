/** Clauses that hang from a noun, or stand for one. */
import { BLANK_PHRASE, type Clause, clauseWith, type Phrase, phraseWith, slotOf } from './clause.ts';
import { readClauses } from './clauses.ts';
import { pattern } from './lexicon.ts';
import { marked } from './markers.ts';
import type { OpenPhrase } from './modifiers.ts';
import { WORD } from './named-words.ts';
import { childOf, hasCopula, isClausal, isDenied, type Node, type Outline, typeTest } from './outline.ts';
import { PLAIN, type Setting, settingWith, suspended } from './standing.ts';
import { WORDS } from './word-classes.ts';

/** The relative word is among this many at the start of its clause: ", com o qual". */
const OPENING_WORDS = 4;
const article = pattern('article');
const isAdjoined = typeTest('parataxis', 'conj');

/** A clause as what fills a role, from the word `first` on. */
export function clausePhrase(outline: Outline, node: Node, first: number, clauses: readonly Clause[]): Phrase {
  const last = outline.lasts[node.index];
  const text = outline.spell(first, last);
  return phraseWith(BLANK_PHRASE, {
    sort: 'clause',
    text,
    extent: text,
    start: outline.startOf(first),
    end: outline.endOf(last),
    traits: outline.terms(first, last),
    clauses,
  });
}

/** The relative word at the start of a clause, after any preposition and article. */
function relativeWordOf(outline: Outline, node: Node): Node | undefined {
  const first = outline.firsts[node.index];
  for (let at = first; at < node.index && at < first + OPENING_WORDS; at++) {
    const { tag, form } = outline.nodes[at].word;
    if (tag === 'ADP' || tag === 'PUNCT' || tag === 'CCONJ' || article().test(form)) continue;
    return WORDS.relative(outline.keys[at]) ? outline.nodes[at] : undefined;
  }
  return undefined;
}

/** "quem faltar", "o que Ana comprou": a clause that stands for a thing. */
export function isFreeRelative(outline: Outline, node: Node): boolean {
  const word = isClausal(node) ? relativeWordOf(outline, node) : undefined;
  if (word?.word.tag !== 'PRON') return false;
  // In "O que Ana espera que Rui traga?" the word has been taken out of the clause.
  if (node.parent && node.parent.index > word.index && node.parent.index < node.index) return false;
  return outline.key(word) === WORD.who || outline.spellings[word.index - 1] === WORD.the;
}

export function freeRelative(outline: Outline, node: Node): Phrase | undefined {
  if (!isFreeRelative(outline, node)) return undefined;
  const clauses: Clause[] = [];
  const whole = clausePhrase(outline, node, marked(outline, node).first, clauses);
  const phrase = phraseWith(whole, { sort: 'noun', traits: [] });
  clauses.push(...readRelative(outline, node, [phrase], PLAIN));
  return phrase;
}

export function readRelative(outline: Outline, node: Node, fillers: readonly Phrase[], setting: Setting): Clause[] {
  const word = relativeWordOf(outline, node);
  const subject = slotOf('subject', fillers);
  // When the parser took "que" for a conjunction, the antecedent fills whichever core role is empty.
  if (word?.word.relation === 'mark' && outline.key(word) === WORD.that) {
    const shared = childOf(node, 'nsubj') ? [slotOf('object', fillers)] : [];
    return readClauses(outline, node, settingWith(setting, { subject, shared }));
  }
  const antecedent = { word, fillers };
  return readClauses(outline, node, settingWith(setting, { antecedent, subject: word ? undefined : subject }));
}

/** "a decisão de vender", "a ideia de que saiu", but not "a casa de que gosto". */
function isGovernedByNoun(outline: Outline, node: Node, first: number): boolean {
  if (!relativeWordOf(outline, node)) return true;
  return outline.nodes[first].word.tag === 'SCONJ' && outline.keys[first] === WORD.that;
}

/** Adds what a clause that hangs from a noun says of it. */
export function addRelative(outline: Outline, node: Node, noun: OpenPhrase): void {
  const { role, preposition, first } = marked(outline, node);
  if (role !== '' && isGovernedByNoun(outline, node, first)) {
    // The noun suspends the clause, as a verb would.
    const setting = role === 'cause' || role === 'time' ? PLAIN : suspended(PLAIN, noun.kinds[0]?.key ?? role);
    const content = clausePhrase(outline, node, first, readClauses(outline, node, setting));
    noun.slots.push(slotOf(role, [content], preposition));
  } else if (isAdjoined(node)) noun.clauses.push(...readClauses(outline, node, PLAIN));
  else {
    const clauses = readRelative(outline, node, [noun], PLAIN);
    noun.clauses.push(
      ...(isDeniedCleft(node) ? clauses.map((each) => clauseWith(each, { negated: !each.negated })) : clauses),
    );
  }
}

/** "Não foi o goleiro que perdeu as chaves" denies its relative clause. */
function isDeniedCleft({ parent }: Node): boolean {
  return parent !== undefined && hasCopula(parent) && isDenied(parent) && !childOf(parent, 'nsubj');
}
