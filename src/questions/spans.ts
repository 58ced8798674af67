import { BE } from '../meaning/clause.ts';
import { isA, PERSON, PLACE } from '../meaning/kinds.ts';
import { marked } from '../meaning/markers.ts';
import { childOf, isClausal, type Node, type Outline, typeOf } from '../meaning/outline.ts';
import { momentOf } from '../meaning/quantities.ts';
import { verbGroupOf } from '../meaning/verb-group.ts';
import { stemOf } from '../support/stem.ts';
import { framesOf, synonymsOf } from './paraphrases.ts';
import type { Wanted } from './query.ts';
import type { Question } from './question.ts';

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
  return isA(key, PLACE) ? 'place' : tag === 'NOUN' ? 'noun' : 'quality';
}

/** The key of the question's verb or, after a copula, of the noun that it asks about. */
export function focusOf({ clause }: Question): string | undefined {
  const nouns = clause.slots
    .flatMap(({ fillers, weak }) => (weak ? [] : fillers))
    .filter(({ asks, kinds }) => !asks && kinds.length > 0);
  return clause.predicate.key === BE ? nouns[0]?.kinds[0].key : clause.predicate.key;
}

/** Every phrase of a sentence, whole and cut short, with its features against a question. */
export function spansOf(outline: Outline, question: Question, words: readonly Wanted[]): Span[] {
  const { nodes, keys, lasts } = outline;
  const { asked, clause } = question;
  const stems = new Set(words.flatMap(({ keys }) => keys.map(stemOf)));
  const focus = focusOf(question) ?? '';
  const focal = new Set(
    [
      focus,
      ...synonymsOf(focus),
      ...framesOf([{ predicate: focus, roles: ['subject', 'object'], cost: 0 }]).map(({ predicate }) => predicate),
    ].map(stemOf),
  );
  const content = keys.map((_, index) => outline.isContent(index));
  const isFocus = keys.map((key, index) => content[index] && focal.has(stemOf(key)));
  const known = keys.map(
    (key, index) =>
      content[index] && (isFocus[index] || stems.has(stemOf(key)) || stems.has(stemOf(outline.spellings[index]))),
  );
  const count = (flags: readonly boolean[], first: number, last: number): number =>
    flags.slice(first, last + 1).filter(Boolean).length;
  const [allKnown, allContent] = [count(known, 0, nodes.length), count(content, 0, nodes.length)];
  const kind = `${asked?.want}${asked?.noun ? '+noun' : ''}`;
  const asking =
    clause.predicate.key === BE && /^(?:subject|object)$/.test(asked?.role ?? '')
      ? 'copula'
      : /^(?:subject|object)$/.test(asked?.role ?? '')
        ? asked?.role
        : 'oblique';
  const state = (node: Node | undefined): string =>
    !node ? 'none' : isFocus[node.index] ? 'focus' : known[node.index] ? 'known' : 'new';
  const nextContent = (from: number, step: number): number => {
    let at = from;
    while (at >= 0 && at < nodes.length && !content[at]) at += step;
    return at;
  };

  const spans = new Map<string, Span>();
  for (const head of nodes.filter(({ index }) => content[index])) {
    if (/^(?:flat|fixed|case|mark|aux|cop|det)$/.test(typeOf(head))) continue;
    const { node, role, preposition, first: opening } = marked(outline, head);
    const [subject, copula] = [childOf(node, 'nsubj'), childOf(node, 'cop')];
    const starts = [
      opening,
      ...(copula && copula.index < node.index
        ? [copula.index + 1]
        : subject && subject.index < node.index
          ? [lasts[subject.index] + 1]
          : []),
    ];
    const later = node.dependents.filter((each) => each.index > node.index && each.word.tag !== 'PUNCT');
    const pause = outline.forms.findIndex(
      (form, index) => index > node.index && index < lasts[node.index] && /^[,;:(]$/.test(form),
    );
    const echo = known.findIndex((flag, index) => flag && index > node.index && index <= lasts[node.index]);
    const ends: [string, number][] = [
      ['whole', lasts[node.index]],
      ['pause', pause - 1],
      ['echo', echo < 0 ? -1 : nextContent(echo - 1, -1)],
      ...later.map((each): [string, number] => [
        `before ${typeOf(each)}`,
        nextContent(outline.firsts[each.index] - 1, -1),
      ]),
    ];
    for (const first of starts) {
      for (const [cut, last] of ends.filter(([, end]) => end >= node.index && first <= node.index)) {
        if (spans.has(`${first} ${last}`)) continue;
        const [size, echoed] = [count(content, first, last), count(known, first, last)];
        const sort = first === opening || !copula ? sortOf(outline, node, first) : 'predicate';
        const relation = first === opening ? head.word.relation : 'predicate';
        const [before, after] = [nextContent(first - 1, -1), nextContent(last + 1, 1)];
        const around = head.parent
          ? count(known, outline.firsts[head.parent.index], lasts[head.parent.index]) - echoed
          : allKnown - echoed;
        const features = [
          `${kind} sort ${sort}`,
          `${asking} relation ${relation}`,
          `${asking} relation ${relation} under ${state(head.parent)}`,
          `${asked?.want} role ${role}`,
          `${asked?.want} size ${bucket(size, [1, 2, 4, 7, 12])}`,
          `${asking} after ${state(nodes[before])}`,
          `${asking} before ${state(nodes[after])}`,
          `${asking} side ${bucket(count(known, 0, first - 1) / (allKnown - echoed || 1), [0, 0.5, 0.99])}`,
          `cut ${cut}`,
          `head ${state(node)}${asked?.noun && stemOf(outline.key(node)) === stemOf(asked.noun) ? ' asked' : ''}`,
          `under ${state(head.parent)} ${state(head.parent?.parent)}`,
          `echoed ${bucket(echoed / size, [0, 0.2, 0.4, 0.6, 0.99])}`,
          `around ${bucket(around / (allKnown || 1), [0, 0.3, 0.6, 0.99])}`,
          `covers ${bucket((size - echoed) / (allContent - allKnown || 1), [0.15, 0.3, 0.5, 0.75, 0.99])}`,
          `marks ${/^[,;:(]$/.exec(outline.forms[first - 1] ?? '')?.[0]} ${/^[,;:.()]$/.test(outline.forms[last + 1] ?? '.')}`,
          ...(asked?.preposition ? [`preposition ${preposition === asked.preposition || role === asked.role}`] : []),
          ...(subject && first !== opening ? [`subject ${state(subject)}`] : []),
          ...(copula || typeOf(head) === 'nsubj'
            ? [`copular ${childOf(head.parent ?? head, 'cop') !== undefined} ${asking}`]
            : []),
        ];
        spans.set(`${first} ${last}`, { first, last, text: outline.spell(first, last), sort, role, features });
      }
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

/** The span that overlaps most with all that the ranker believes in, and that expected overlap (an F1). */
export function likeliestSpan(
  spans: readonly Span[],
  weights: ReadonlyMap<string, number>,
): { span: Span; confidence: number } | undefined {
  const shares = beliefs(spans, weights);
  const likely = [...spans.keys()].filter((index) => shares[index] > 0.005);
  const overlap = (a: Span, b: Span): number =>
    (2 * Math.max(0, Math.min(a.last, b.last) - Math.max(a.first, b.first) + 1)) /
    (a.last - a.first + b.last - b.first + 2);
  const rated = likely.map((index) => ({
    span: spans[index],
    confidence: likely.reduce((sum, other) => sum + shares[other] * overlap(spans[index], spans[other]), 0),
  }));
  return rated.sort((a, b) => b.confidence - a.confidence)[0];
}
