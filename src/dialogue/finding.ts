import {
  ASSERTED,
  BE,
  type Clause,
  fillersOf,
  PERMITTED,
  REQUIRED,
  slotOf,
  type Term,
  termOfKey,
} from '../meaning/clause.ts';
import { withFillers } from '../meaning/clauses.ts';
import { keyOf, pairsOf } from '../meaning/lexicon.ts';
import { unitOf } from '../meaning/numbers.ts';
import { WORDS } from '../meaning/word-classes.ts';
import type { Describer } from '../questions/descriptions.ts';
import { COST } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import type { Reading } from '../questions/reading.ts';
import { readingsOf } from '../questions/readings.ts';
import { type Match, matchesOf, totalOf } from '../store/answers.ts';
import type { Statement, View } from '../store/view.ts';
import { type Answer, contentKeys, distinct, knows, selectAnswers } from './selection.ts';

/** What the store had for a question. */
export interface Finding {
  readonly kind: 'answer' | 'yes' | 'no' | 'none';
  readonly answers: readonly Answer[];
  /** The evidence, best first. */
  readonly matches: readonly Match[];
  readonly statement: Statement;
  readonly cost?: number;
}

/** Runs a question's readings, and keeps the one that matches most cheaply. */
export class Finder {
  /** The last query that was run. */
  statement: Statement | undefined;

  constructor(
    readonly view: View,
    readonly describer: Describer,
    /** The keys of the question's words. */
    readonly words: readonly string[],
  ) {}

  async find(question: Question): Promise<Finding | undefined> {
    const found = await this.#best(question);
    if (question.asked) return found;
    // "É proibido fumar?" and "Ana parou de fumar?" ask whether the clause is denied.
    const inverse = question.clause.negated && !this.words.some((word) => WORDS.negation(word) || WORDS.negative(word));
    const verdict = found ?? (await this.#indirect(question));
    return verdict && inverse ? { ...verdict, kind: verdict.kind === 'yes' ? 'no' : 'yes' } : verdict;
  }

  /** What an opposite, or a rule on the thing itself ("Cães são proibidos"), says of a question of yes or no. */
  async #indirect(question: Question): Promise<Finding | undefined> {
    const { clause: asked } = question;
    const things = [
      ...fillersOf(asked.slots, 'object'),
      ...fillersOf(asked.slots, 'com'),
      ...fillersOf(asked.slots, 'subject'),
    ].filter(({ sort }) => sort === 'noun' || sort === 'name');
    if (asked.standing === PERMITTED && things.length > 0) {
      const slots = [
        slotOf('object', things.slice(0, 1)),
        ...asked.slots.filter(({ role }) => role === 'em' || role === 'place' || role === 'time'),
      ];
      for (const [key, forbids] of [
        ['proibir', true],
        ['permitir', false],
        ['aceitar', false],
      ] as const) {
        const rule = await this.#best({
          ...question,
          clause: { ...asked, predicate: termOfKey(key), standing: ASSERTED, slots },
        });
        if (rule) return { ...rule, kind: (rule.kind === 'yes') === forbids ? 'no' : 'yes' };
      }
    }
    for (const clause of oppositesOf(question.clause)) {
      const opposite = await this.#best({ ...question, clause });
      if (opposite?.kind === 'yes' && (opposite.cost ?? 0) <= COST.paraphrase) return { ...opposite, kind: 'no' };
    }
    return undefined;
  }

  async #best(question: Question): Promise<Finding | undefined> {
    let best: Finding | undefined;
    for (const reading of readingsOf(question, this.describer)) {
      if (reading.cost >= (best?.cost ?? Infinity)) break;
      const { rows, statement } = await this.view.run(matchesOf(this.view, reading.query));
      this.statement ??= statement;
      const found =
        rows.length === 0
          ? undefined
          : question.asked
            ? await this.#answers(rows, statement, reading, question)
            : verdict(rows, statement, reading, question);
      const cost = (found?.cost ?? Infinity) + reading.cost;
      if (found && cost < (best?.cost ?? Infinity)) best = { ...found, cost };
    }
    return best;
  }

  async #answers(
    rows: readonly Match[],
    statement: Statement,
    reading: Reading,
    question: Question,
  ): Promise<Finding | undefined> {
    // A name may be counted as a cidade on trust; another noun may not be counted as a gato.
    const trusted =
      reading.asked?.want === 'count'
        ? rows.filter(
            ({ sort, cost }) =>
              sort !== 'noun' ||
              cost < COST.nearby ||
              this.words.some((word) => word.length > 3 && contentKeys(rows[0].text).some((key) => knows([word], key))),
          )
        : rows;
    const { answers, cost } = selectAnswers(trusted, reading, question, this.words, this.describer.occasion.today);
    if (answers.length === 0) return undefined;
    const matches = answers.map(({ match }) => match);
    if (matches[0].sort === 'none') return { kind: 'none', answers: [], matches, statement, cost };
    // Of several descriptions of one thing, the fullest says best what it is.
    const defining = reading.shows === 'extent' && new Set(matches.map(({ source_id }) => source_id)).size === 1;
    const different = defining
      ? answers
          .toSorted(
            (a, b) =>
              Number(a.match.sort === 'quality') - Number(b.match.sort === 'quality') ||
              Number(b.match.telling !== '') - Number(a.match.telling !== '') ||
              a.match.sentence_id - b.match.sentence_id,
          )
          .filter(
            ({ match }, _, [first]) =>
              match.sentence_id === first.match.sentence_id && match.number === first.match.number,
          )
      : answers;
    const found: Finding = { kind: 'answer', answers: distinct(different), matches, statement, cost };
    const { want, noun } = reading.asked ?? {};
    if (want !== 'count' && want !== 'amount') return found;

    // Amounts of one state ("tem 3", "tem 5") contradict each other; amounts of several deeds add up.
    const stated = matches.filter(({ value }) => value !== null);
    const deeds =
      new Set(matches.map(({ telling, value }) => `${telling} ${value}`)).size > 1 &&
      matches.every(({ tense, unit, kind }) => tense === 'past' && unit === matches[0].unit && kind === 'verb');
    const together =
      new Set(matches.map((match) => `${match.sentence_id} ${match.number}`)).size === 1 && matches.length > 1;
    const adds =
      want === 'count'
        ? stated.length === 0 || together || deeds
        : (together || deeds) && this.words.some((word) => /^(?:total|todo|soma|somando|juntos|juntas)$/.test(word));
    if (!adds || stated.some(({ amount }) => /^\p{L}+ /u.test(amount ?? ''))) return found;
    if (
      matches.some(
        ({ value, sort, text }) =>
          value === null &&
          (sort === 'anyone' ||
            (sort === 'noun' && /s$/.test(text.split(' ')[/^(?:[oa]s?|u[mn]\w*) /.test(text) ? 1 : 0]))),
      )
    )
      return undefined;
    const total = await this.view.run(totalOf(this.view, reading.query, cost - matches[0].rewording));
    const value = total.rows[0].total / (unitOf(noun ?? '')?.factor ?? 1);
    const text =
      matches[0].unit === 'real'
        ? `R$ ${value.toLocaleString('pt-BR', { minimumFractionDigits: Number.isInteger(value) ? 0 : 2 })}`
        : value.toLocaleString('pt-BR');
    return { ...found, answers: [{ text, match: { ...matches[0], telling: '' } }], statement: total.statement };
  }
}

/** "Não" only when the text denies at least as much as was asked: "não comeu o pudim" does not deny "comeu". */
function verdict(
  rows: readonly Match[],
  statement: Statement,
  { query }: Reading,
  { clause }: Question,
): Finding | undefined {
  const asked = query.pattern.slots.filter(({ role }) => role !== 'subject').length;
  const permission = clause.standing === PERMITTED;
  const telling = rows.filter((row) => {
    if (row.cost > COST.prose) return false;
    if (permission && row.standing === ASSERTED)
      return row.negated === 1 ? row.tense === 'present' && row.details <= asked : row.tense === 'present';
    return row.negated === 0 || row.details <= asked;
  });
  const best = telling
    .filter(({ cost }) => cost === telling[0].cost)
    .sort((a, b) => b.time - a.time || b.sentence_id - a.sentence_id);
  if (best.length === 0) return undefined;
  const denied = best[0].negated === 1 || (clause.standing === REQUIRED && best[0].standing !== REQUIRED);
  return { kind: denied ? 'no' : 'yes', answers: [], matches: best, statement, cost: best[0].cost };
}

/** The clause with the opposite of its verb or adjective: "rejeitou" for "aprovou". */
function oppositesOf(clause: Clause): Clause[] {
  const of = (key: string | undefined): Term[] =>
    pairsOf('verbs', 'opposites').flatMap(([first, second]) =>
      keyOf(first) === key ? termOfKey(second) : second === key ? termOfKey(keyOf(first)) : [],
    );
  if (clause.predicate.key !== BE) return of(clause.predicate.key).map((predicate) => ({ ...clause, predicate }));
  const [quality] = fillersOf(clause.slots, 'object');
  return of(quality?.kinds[0]?.key).map((term) => withFillers(clause, 'object', [{ ...quality, kinds: [term] }]));
}
