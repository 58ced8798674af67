import { unitOf } from '../meaning/numbers.ts';
import { WORDS } from '../meaning/word-classes.ts';
import type { Describer } from '../questions/descriptions.ts';
import { COST, type Stray } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import type { Reading } from '../questions/reading.ts';
import { readingsOf } from '../questions/readings.ts';
import { without, withStrays } from '../questions/strays.ts';
import { type Match, matchesOf, totalOf } from '../store/answers.ts';
import type { Plan, Planner } from '../store/candidates.ts';
import type { Statement, View } from '../store/view.ts';
import { type Answer, defining, distinct, selectAnswers } from './selection.ts';
import { addsUp, isUncounted } from './totals.ts';
import { oppositesOf, rulingsOn, verdictOf } from './verdicts.ts';
import { totalText } from './wording.ts';

/** What a query gave, and the query. */
export interface Rows<Row> {
  readonly rows: readonly Row[];
  readonly statement: Statement;
}

/** What the store had for a question. */
export interface Finding {
  readonly kind: 'answer' | 'yes' | 'no' | 'none';
  readonly answers: readonly Answer[];
  /** The evidence, best first. */
  readonly matches: readonly Match[];
  readonly statement: Statement;
  readonly cost?: number;
}

function reversed(found: Finding): Finding {
  return { ...found, kind: found.kind === 'yes' ? 'no' : 'yes' };
}

/** Runs a question's readings, and keeps the one that matches most cheaply. */
export class Finder {
  /** The first reading's query, to show when nothing is found. */
  statement: Statement | undefined;
  readonly view: View;

  constructor(
    readonly planner: Planner,
    readonly describer: Describer,
    /** The keys of the question's words. */
    readonly words: readonly string[],
    /** Those of them that an answer must account for. */
    readonly owed: readonly Stray[],
  ) {
    this.view = planner.view;
  }

  /** For a question that the person did not word, whose answers may well repeat their words. */
  get afresh(): Finder {
    return new Finder(this.planner, this.describer, [], []);
  }

  async find(question: Question, owed: readonly Stray[] = this.owed): Promise<Finding | undefined> {
    const found = await this.#best(question, owed);
    if (question.asked) return found;
    // "É proibido fumar?" and "Ana parou de fumar?" ask whether the clause is denied.
    const inverse = question.clause.negated && !this.words.some((word) => WORDS.negation(word) || WORDS.negative(word));
    const verdict = found ?? (await this.#indirect(question, without(owed, [question.clause.predicate.key])));
    return verdict && inverse ? reversed(verdict) : verdict;
  }

  /** What an opposite, or a rule on the thing itself ("Cães são proibidos"), says of a question of yes or no. */
  async #indirect(question: Question, owed: readonly Stray[]): Promise<Finding | undefined> {
    for (const { clause, forbids } of rulingsOn(question.clause)) {
      const rule = await this.#best({ ...question, clause }, owed);
      if (rule) return forbids ? reversed(rule) : rule;
    }
    for (const clause of oppositesOf(question.clause)) {
      const opposite = await this.#best({ ...question, clause }, owed);
      if (opposite?.kind === 'yes' && (opposite.cost ?? 0) <= COST.paraphrase) return reversed(opposite);
    }
    return undefined;
  }

  async #best(question: Question, owed: readonly Stray[]): Promise<Finding | undefined> {
    let best: Finding | undefined;
    for (const reading of readingsOf(question, this.describer)) {
      if (reading.cost >= (best?.cost ?? Infinity)) break;
      const found = await this.#run(
        { ...reading, query: { ...withStrays(reading.query, owed), handicap: reading.cost } },
        question,
      );
      const cost = (found?.cost ?? Infinity) + reading.cost;
      if (found && cost < (best?.cost ?? Infinity)) best = { ...found, cost };
    }
    return best;
  }

  async #run(reading: Reading, question: Question): Promise<Finding | undefined> {
    const plan = await this.planner.plan(reading.query);
    if (plan.hopeless) {
      this.statement ??= this.view.statementOf(matchesOf(this.view, plan));
      return undefined;
    }
    const { rows, statement } = await this.view.run(matchesOf(this.view, plan));
    this.statement ??= statement;
    if (rows.length === 0) return undefined;
    if (question.asked) return this.#answers({ rows, statement }, reading, plan, question);
    const verdict = verdictOf(rows, reading.query.pattern, question.clause);
    return verdict && { ...verdict, answers: [], statement };
  }

  async #answers(
    { rows, statement }: Rows<Match>,
    reading: Reading,
    plan: Plan,
    question: Question,
  ): Promise<Finding | undefined> {
    const selected = selectAnswers(rows, reading, question, this.words, this.describer.occasion.today);
    if (selected.length === 0) return undefined;
    const matches = selected.map(({ match }) => match);
    const [{ cost, sort }] = matches;
    if (sort === 'none') return { kind: 'none', answers: [], matches, statement, cost };
    if (reading.asked && addsUp(matches, reading.asked, this.words)) return this.#total(matches, reading, plan);
    const answers = distinct(reading.shows === 'extent' ? defining(selected) : selected);
    return { kind: 'answer', answers, matches, statement, cost };
  }

  /** The store adds up, since it gives only so many matches. */
  async #total(matches: readonly Match[], { asked }: Reading, plan: Plan): Promise<Finding | undefined> {
    if (matches.some(isUncounted)) return undefined;
    const [best] = matches;
    const { rows, statement } = await this.view.run(totalOf(this.view, plan, best.cost - best.rewording));
    const text = totalText(rows[0].total / (unitOf(asked?.noun ?? '')?.factor ?? 1), best.unit);
    return {
      kind: 'answer',
      answers: [{ text, match: { ...best, telling: '' } }],
      matches,
      statement,
      cost: best.cost,
    };
  }
}
