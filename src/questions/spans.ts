import { BE, isCore } from '../meaning/clause.ts';
import { isA, PERSON, PLACE } from '../meaning/kinds.ts';
import { marked } from '../meaning/markers.ts';
import { childOf, isClausal, type Node, type Outline, typeOf } from '../meaning/outline.ts';
import { momentOf } from '../meaning/quantities.ts';
import { verbGroupOf } from '../meaning/verb-group.ts';
import { stemOf } from '../support/stem.ts';
import { synonymsOf } from './paraphrase-rules.ts';
import { framesOf } from './paraphrases.ts';
import type { Wanted } from './query.ts';
import type { Question } from './question.ts';
import { firmSlots, phrasesOf } from './slots.ts';

/** A phrase of a sentence that might answer a question, described by features that a trained ranker weighs. */
export interface Span {
  readonly first: number;
  readonly last: number;
  readonly text: string;
  /** What it is: name, person, place, time, number, noun, clause, infinitive or quality. */
  readonly sort: string;
  readonly role: string;
  readonly features: readonly string[];
}

/** The words of a phrase, and why it ends where it does. */
interface Extent {
  readonly first: number;
  readonly last: number;
  readonly cut: string;
}

/** Relations of words that head no phrase of their own. */
const FUNCTIONAL = new Set(['flat', 'fixed', 'case', 'mark', 'aux', 'cop', 'det']);
const PAUSE = /^[,;:(]$/;
const BOUNDARY = /^[,;:.()]$/;
/** Spans with a smaller share of belief are not weighed against the others. */
const LEAST_SHARE = 0.005;

const bucket = (value: number, limits: readonly number[]): number => limits.filter((limit) => value > limit).length;

function sortOf(outline: Outline, node: Node, first: number): string {
  const { tag } = node.word;
  const key = outline.key(node);
  if (isClausal(node)) return verbGroupOf(outline, node).finite ? 'clause' : 'infinitive';
  if (momentOf(outline, node, first, node.index)) return 'time';
  if (tag === 'NUM' || tag === 'SYM' || outline.nodes.slice(first, node.index).some(({ word }) => word.tag === 'NUM'))
    return 'number';
  if (isA(key, PERSON)) return 'person';
  if (tag === 'PROPN') return 'name';
  if (isA(key, PLACE)) return 'place';
  return tag === 'NOUN' ? 'noun' : 'quality';
}

/** The key of the question's verb or, after a copula, of the noun that it asks about. */
export function focusOf({ clause }: Question): string | undefined {
  const nouns = phrasesOf(firmSlots(clause.slots)).filter(({ asks, kinds }) => !asks && kinds.length > 0);
  return clause.predicate.key === BE ? nouns[0]?.kinds[0].key : clause.predicate.key;
}

/** The stems of the question's focus and of its paraphrases. */
function focalStems(question: Question): Set<string> {
  const focus = focusOf(question) ?? '';
  const frames = framesOf([{ predicate: focus, roles: ['subject', 'object'], cost: 0 }]);
  return new Set([focus, ...synonymsOf(focus), ...frames.map(({ predicate }) => predicate)].map(stemOf));
}

function positionAsked({ clause, asked }: Question): string {
  if (!asked || !isCore(asked.role)) return 'oblique';
  return clause.predicate.key === BE ? 'copula' : asked.role;
}

function countOf(flags: readonly boolean[], first = 0, last = flags.length): number {
  return flags.slice(first, last + 1).filter(Boolean).length;
}

/** A sentence, with a mark on each word that the question has too. */
class MarkedSentence {
  readonly content: readonly boolean[];
  readonly #focal: readonly boolean[];
  readonly #known: readonly boolean[];

  constructor(
    readonly outline: Outline,
    readonly question: Question,
    words: readonly Wanted[],
  ) {
    const stems = new Set(words.flatMap(({ keys }) => keys.map(stemOf)));
    const focal = focalStems(question);
    const isAsked = (index: number): boolean =>
      [outline.keys[index], outline.spellings[index]].some((key) => stems.has(stemOf(key)));
    this.content = outline.keys.map((_, index) => outline.isContent(index));
    this.#focal = this.content.map((content, index) => content && focal.has(stemOf(outline.keys[index])));
    this.#known = this.content.map((content, index) => content && (this.#focal[index] || isAsked(index)));
  }

  /** The phrase of a word: whole, without its subject or copula, and cut short at each place where it might end. */
  extents(head: Node): Extent[] {
    const { firsts, lasts, forms } = this.outline;
    const { node, first: opening } = marked(this.outline, head);
    const isInside = (index: number): boolean => index > node.index && index <= lasts[node.index];
    const pause = forms.findIndex((form, index) => isInside(index) && index < lasts[node.index] && PAUSE.test(form));
    const echo = this.#known.findIndex((known, index) => known && isInside(index));
    const later = node.dependents.filter(({ index, word }) => index > node.index && word.tag !== 'PUNCT');
    const ends = [
      { cut: 'whole', last: lasts[node.index] },
      { cut: 'pause', last: pause - 1 },
      { cut: 'echo', last: this.#nextContent(echo, -1) },
      ...later.map((each) => ({ cut: `before ${typeOf(each)}`, last: this.#nextContent(firsts[each.index], -1) })),
    ];
    return [opening, ...this.#predicateStart(node)]
      .flatMap((first) => ends.map((end) => ({ first, ...end })))
      .filter(({ first, last }) => first <= node.index && last >= node.index);
  }

  /** The features' names are those of the weights in grammar/meaning/spans.txt. */
  span(head: Node, extent: Extent): Span {
    const { outline, question } = this;
    const { asked } = question;
    const { first, last } = extent;
    const { node, role, preposition, first: opening } = marked(outline, head);
    const [subject, copula] = [childOf(node, 'nsubj'), childOf(node, 'cop')];
    const whole = first === opening;
    const sort = whole || !copula ? sortOf(outline, node, first) : 'predicate';
    const relation = whole ? head.word.relation : 'predicate';
    const position = positionAsked(question);
    const isKindAsked = asked?.noun && stemOf(outline.key(node)) === stemOf(asked.noun);
    const features = [
      `${asked?.want}${asked?.noun ? '+noun' : ''} sort ${sort}`,
      `${position} relation ${relation}`,
      `${position} relation ${relation} under ${this.#state(head.parent)}`,
      `${asked?.want} role ${role}`,
      `head ${this.#state(node)}${isKindAsked ? ' asked' : ''}`,
      `under ${this.#state(head.parent)} ${this.#state(head.parent?.parent)}`,
      ...this.#extentFeatures(head, extent),
    ];
    if (asked?.preposition) features.push(`preposition ${preposition === asked.preposition || role === asked.role}`);
    if (subject && !whole) features.push(`subject ${this.#state(subject)}`);
    if (copula || typeOf(head) === 'nsubj')
      features.push(`copular ${childOf(head.parent ?? head, 'cop') !== undefined} ${position}`);
    return { first, last, text: outline.spell(first, last), sort, role, features };
  }

  /** How a stretch of words lies among those that the question has. */
  #extentFeatures({ parent }: Node, { first, last, cut }: Extent): string[] {
    const { nodes, forms, firsts, lasts } = this.outline;
    const known = this.#known;
    const position = positionAsked(this.question);
    const [size, echoed] = [countOf(this.content, first, last), countOf(known, first, last)];
    const [allContent, allKnown] = [countOf(this.content), countOf(known)];
    const around = (parent ? countOf(known, firsts[parent.index], lasts[parent.index]) : allKnown) - echoed;
    return [
      `${this.question.asked?.want} size ${bucket(size, [1, 2, 4, 7, 12])}`,
      `${position} after ${this.#state(nodes[this.#nextContent(first, -1)])}`,
      `${position} before ${this.#state(nodes[this.#nextContent(last, 1)])}`,
      `${position} side ${bucket(countOf(known, 0, first - 1) / (allKnown - echoed || 1), [0, 0.5, 0.99])}`,
      `cut ${cut}`,
      `echoed ${bucket(echoed / size, [0, 0.2, 0.4, 0.6, 0.99])}`,
      `around ${bucket(around / (allKnown || 1), [0, 0.3, 0.6, 0.99])}`,
      `covers ${bucket((size - echoed) / (allContent - allKnown || 1), [0.15, 0.3, 0.5, 0.75, 0.99])}`,
      `marks ${PAUSE.exec(forms[first - 1] ?? '')?.[0]} ${BOUNDARY.test(forms[last + 1] ?? '.')}`,
    ];
  }

  /** Where a clause goes on after its copula or subject, if one comes before its head. */
  #predicateStart(node: Node): number[] {
    const [subject, copula] = [childOf(node, 'nsubj'), childOf(node, 'cop')];
    if (copula && copula.index < node.index) return [copula.index + 1];
    return subject && subject.index < node.index ? [this.outline.lasts[subject.index] + 1] : [];
  }

  #state(node: Node | undefined): string {
    if (!node) return 'none';
    if (this.#focal[node.index]) return 'focus';
    return this.#known[node.index] ? 'known' : 'new';
  }

  /** The nearest content word on one side of a word, or an index outside the sentence. */
  #nextContent(from: number, step: 1 | -1): number {
    let at = from + step;
    while (this.content[at] === false) at += step;
    return at;
  }
}

/** Every phrase of a sentence, whole and cut short, with its features against a question. */
export function spansOf(outline: Outline, question: Question, words: readonly Wanted[]): Span[] {
  const sentence = new MarkedSentence(outline, question, words);
  const spans = new Map<string, Span>();
  for (const head of outline.nodes.filter((node) => sentence.content[node.index] && !FUNCTIONAL.has(typeOf(node)))) {
    for (const extent of sentence.extents(head)) {
      const key = `${extent.first} ${extent.last}`;
      if (!spans.has(key)) spans.set(key, sentence.span(head, extent));
    }
  }
  return [...spans.values()];
}

/** Each span's share of the ranker's belief. */
export function beliefs(spans: readonly Pick<Span, 'features'>[], weights: ReadonlyMap<string, number>): number[] {
  const strengths = spans.map(({ features }) =>
    Math.exp(features.reduce((sum, feature) => sum + (weights.get(feature) ?? 0), 0)),
  );
  const total = strengths.reduce((sum, strength) => sum + strength, 0);
  return strengths.map((strength) => strength / total);
}

/** The fitting span that overlaps most with all that the ranker believes in, and that expected overlap (an F1). */
export function likeliestSpan(
  spans: readonly Span[],
  weights: ReadonlyMap<string, number>,
  fits: (span: Span) => boolean = () => true,
): { span: Span; confidence: number } | undefined {
  const shares = beliefs(spans, weights);
  const likely = [...spans.keys()].filter((index) => shares[index] > LEAST_SHARE);
  const overlap = (a: Span, b: Span): number =>
    (2 * Math.max(0, Math.min(a.last, b.last) - Math.max(a.first, b.first) + 1)) /
    (a.last - a.first + b.last - b.first + 2);
  const rated = likely.map((index) => ({
    span: spans[index],
    confidence: likely.reduce((sum, other) => sum + shares[other] * overlap(spans[index], spans[other]), 0),
  }));
  return rated.filter(({ span }) => fits(span)).sort((a, b) => b.confidence - a.confidence)[0];
}
