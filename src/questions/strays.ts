/**
 * A query may leave out words of its question, through a wrong parse or a construction that no rule knows. It would
 * then answer another question, so the text must at least have those words where the answer is.
 */

import type { Clause, Phrase } from '../meaning/clause.ts';
import { WORD } from '../meaning/named-words.ts';
import { ordinalWord } from '../meaning/numbers.ts';
import { childOf, type Node, type Outline } from '../meaning/outline.ts';
import { startsWithDigit } from '../meaning/shapes.ts';
import { VERBS, WORDS } from '../meaning/word-classes.ts';
import type { Describer } from './descriptions.ts';
import { questionOfNoun } from './gaps.ts';
import type { Description, Pattern, Query, Stray } from './query.ts';
import { phrasesOf } from './slots.ts';
import { KEYS, LISTS } from './word-classes.ts';

const NAME_OR_NUMBER = /^\p{Lu}\p{Ll}|^\d/u;

/** "O segundo filme" may have been tagged as anything. */
function ordinalAt({ nodes, spellings }: Outline, index: number): string | undefined {
  return nodes[index - 1]?.word.tag === 'DET' || nodes[index].word.tag === 'ADJ'
    ? ordinalWord(spellings[index])
    : undefined;
}

function ranks(outline: Outline, { index, parent }: Node): boolean {
  const { key, spelling } = outline.term(index);
  if (!WORDS.degree(key)) return KEYS.ranking(key) || KEYS.ranking(spelling);
  return (
    parent !== undefined &&
    /^(?:NOUN|ADJ|ADV)$/.test(parent.word.tag) &&
    !childOf(parent, 'nummod') &&
    !WORDS.negation(outline.key(parent))
  );
}

/** Whether a word only gives a question its shape, as "nome", "ano" and "poder" do. */
function frames(key: string): boolean {
  const verb =
    KEYS.light(key) ||
    KEYS.existing(key) ||
    VERBS.linking(key) ||
    VERBS.naming(key) ||
    VERBS.aspectual(key) ||
    VERBS.modal(key);
  return Boolean(verb || WORDS.emptyNoun(key) || WORDS.transparent(key) || questionOfNoun(key) || KEYS.quantity(key));
}

function kindOf(outline: Outline, node: Node): Stray['kind'] | undefined {
  const { word, index, dependents } = node;
  const { key, spelling } = outline.term(index);
  if (word.relation === 'vocative' || WORDS.questionKind(spelling) || !outline.isContent(index)) return undefined;
  if (ranks(outline, node)) return 'rank';
  if (WORDS.title(key)) return undefined;
  if (index > 0 && (word.tag === 'PROPN' || NAME_OR_NUMBER.test(word.form))) return 'name';
  const scale = word.tag === 'ADJ' && dependents.some((each) => WORDS.degree(outline.key(each)));
  return scale || frames(key) || /^(?:ADV|NUM)$/.test(word.tag) ? undefined : 'common';
}

export function absent(key: string): Stray {
  return { kind: 'absent', word: { keys: [key], near: [], optional: false } };
}

/** "Quase" for a question about "todos"; "destino Natal" for one about a trip from Natal to Recife. */
function ruledOut(outline: Outline): string[] {
  const { keys, nodes } = outline;
  const ends = nodes.flatMap((node) => {
    const marker = node.word.tag === 'PROPN' ? childOf(node, 'case') : undefined;
    return (LISTS.routeEnds().get(marker?.word.lemma ?? '') ?? []).map((column) => [column, outline.key(node)]);
  });
  const route = new Set(ends.map(([column]) => column)).size > 1 ? ends.map((end) => end.join(' ')) : [];
  // "Mais de 500" does not bear out "500", nor "menos de 500".
  const polar = !outline.spellings.some(WORDS.questionKind);
  const bounds = [WORD.more, WORD.less].filter((bound) => polar && !keys.includes(bound));
  const bounded = keys.filter(startsWithDigit).flatMap((number) => bounds.map((bound) => `${bound} ${number}`));
  return [
    ...bounded,
    ...keys.flatMap((key) => LISTS.exclusions().get(key) ?? []).filter((key) => !keys.includes(key)),
    ...route,
  ];
}

/** The words of a question that an answer must account for. */
export function wordsToAccountFor(outline: Outline, describer: Describer): Stray[] {
  const owed = outline.nodes.flatMap((node): Stray | [] => {
    const term = outline.term(node.index);
    const ordinal = ordinalAt(outline, node.index);
    if (ordinal) return { kind: 'rank', word: { keys: [ordinal, term.key], near: [], optional: false } };
    const kind = kindOf(outline, node);
    return kind ? { kind, word: describer.word({ ...term, exact: kind !== 'common' }) } : [];
  });
  return [...owed, ...ruledOut(outline).map(absent)];
}

function patternKeys({ frames, slots, words, standings }: Pattern): string[] {
  return [
    ...frames.flatMap(({ predicate, cost }) => (cost <= 1 ? predicate.split('_') : [])),
    ...Object.keys(standings),
    ...words.flatMap(({ keys }) => keys),
    ...slots.flatMap(({ description }) => (description ? descriptionKeys(description) : [])),
  ];
}

function descriptionKeys({ head, names, traits, links }: Description): string[] {
  const own = [...(head ? [head] : []), ...names, ...traits].flatMap(({ keys }) => keys);
  return [...own, ...links.flatMap(({ pattern }) => patternKeys(pattern))];
}

/** The noun of "que filme" is not tested where an answer may be taken on trust. */
function keysTested({ pattern, gap, measure }: Query): string[] {
  const among = gap?.among.map((each) => (gap.unsaid ? { ...each, head: undefined } : each)) ?? [];
  const counted = measure?.counted ? [measure.counted] : [];
  return [...patternKeys(pattern), ...[...among, ...counted].flatMap(descriptionKeys)];
}

export function without(words: readonly Stray[], keys: readonly string[]): Stray[] {
  const known = new Set(keys);
  return words.filter(({ word }) => !word.keys.some((key) => known.has(key)));
}

export function withStrays(query: Query, words: readonly Stray[]): Query {
  // A name may be the first or the best of something else, in another sentence.
  const ofAnswer = new Set(query.gap?.among.flatMap(({ traits }) => traits).flatMap(({ keys }) => keys));
  const ranking = words.filter(({ kind, word }) => kind === 'rank' && word.keys.some((key) => ofAnswer.has(key)));
  return { ...query, strays: [...(query.strays ?? []), ...without(words, keysTested(query)), ...ranking] };
}

export function keysOfPhrases(phrases: readonly Phrase[], describer: Describer): string[] {
  return phrases.flatMap((phrase) => describer.words(phrase)).flatMap(({ keys }) => keys);
}

export function keysOfClause({ predicate, slots }: Clause, describer: Describer): string[] {
  return [predicate.key, ...keysOfPhrases(phrasesOf(slots), describer)];
}
