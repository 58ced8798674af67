import { BE, type Clause, fillersOf, isCore, type Phrase, type Slot, slotOf, termOfKey } from '../meaning/clause.ts';
import { comparativeKey, comparedWith } from '../meaning/implications.ts';
import { keyOf } from '../meaning/lexicon.ts';
import { ordinalWord } from '../meaning/numbers.ts';
import type { Describer } from '../questions/descriptions.ts';
import type { Asked } from '../questions/gaps.ts';
import { BLANK_DESCRIPTION, type Stray } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import { ReadingBuilder } from '../questions/reading.ts';
import { headOf, phrasesOf } from '../questions/slots.ts';
import { keysOfPhrases, without, withStrays } from '../questions/strays.ts';
import { KEYS } from '../questions/word-classes.ts';
import { type Match, matchesOf } from '../store/answers.ts';
import type { Planner } from '../store/candidates.ts';
import { orderOf } from '../store/chains.ts';
import type { Finding, Rows } from './finding.ts';
import { type Basis, basesOnScale, basisInTime, type Threshold, thresholdIn } from './measures.ts';
import { NO_STATEMENT } from './reply.ts';
import { distinct, eventOf } from './selection.ts';
import { SCALES } from './word-classes.ts';

/** Whom a question compares: given ones, any of some options, or all that are known. */
interface Contest {
  readonly subject: Phrase | undefined;
  readonly standard: Phrase | undefined;
  readonly direction: 1 | -1;
}

/** How many of a ranking's rows are kept as evidence for its winner. */
const CITED_RANKS = 5;

function answered({ rows, statement }: Rows<Match>, matches = rows): Finding {
  return { kind: 'answer', answers: distinct(rows.map((match) => ({ text: match.text, match }))), matches, statement };
}

/** "Mais de 100" in the text does not settle whether it is more than 150. */
function isExact({ telling, sentence }: Match): boolean {
  return !(telling || sentence).split(' ').some((word) => SCALES.bound(word));
}

function countThings(rows: readonly Match[]): number {
  return new Set(rows.map(({ thing }) => thing)).size;
}

/** A price or an age that a later source gives anew is ranked only by that. */
function latestOf(rows: readonly Match[]): Match[] {
  const latest = new Map(rows.toSorted((a, b) => a.source_id - b.source_id).map((row) => [row.text, row.source_id]));
  return rows.filter(({ text, source_id }) => latest.get(text) === source_id);
}

/** The slot of "antes de Rui". */
function standardInTime({ slots }: Clause): Slot | undefined {
  return slots.find(({ preposition, fillers }) => SCALES.orderPreposition(preposition) && fillers[0].sort === 'name');
}

/** 1 when a question asks who did something later, and -1 when earlier. */
function directionInTime(clause: Clause, words: readonly string[]): 1 | -1 | undefined {
  const { predicate, comparison } = clause;
  const onOtherScale = comparison && !SCALES.ofTime(comparison.scale) && !standardInTime(clause);
  if (predicate.key === BE || onOtherScale) return undefined;
  const adverb = words.find((word, index) => SCALES.order(word) && !SCALES.orderDeterminer(words[index - 1] ?? ''));
  if (!adverb) return undefined;
  return SCALES.order(adverb) === 'later' ? 1 : -1;
}

/** 2 for "o segundo mais longo". */
function placeAsked({ slots }: Clause): number {
  const words = phrasesOf(slots).flatMap(({ traits, kinds }) => [...traits, ...kinds]);
  return Number(words.find(({ key, spelling }) => ordinalWord(spelling) === key)?.key ?? 1);
}

/** "Qual é o prato mais caro?" ranks pratos. */
function rankedKind({ clause, asked }: Question): Phrase | undefined {
  if (asked?.noun) return asked.phrase;
  if (clause.predicate.key !== BE) return undefined;
  return phrasesOf(clause.slots.filter(({ role }) => isCore(role)))
    .filter(({ sort, asks, kinds }) => sort === 'noun' && !asks && kinds.length > 0)
    .find((phrase) => headOf(phrase) !== clause.comparison?.scale);
}

/** The gap that a ranking fills. "Qual dos dois" and given candidates need no noun to narrow it. */
function contender(question: Question, role: string, hasCandidates: boolean): Asked {
  const kind = rankedKind(question);
  const phrase = kind ?? question.asked?.phrase ?? fillersOf(question.clause.slots, 'subject')[0];
  const numbered = kind?.quantity ?? kind?.slots[0]?.fillers[0].quantity;
  const noun = hasCandidates || numbered ? undefined : kind?.kinds[0]?.key;
  return { want: 'thing', role, preposition: '', phrase: { ...phrase, traits: [], slots: [] }, noun };
}

/** Answers comparisons, from those that the texts state or else from their numbers and dates. */
export class Comparing {
  /** The words that the comparison itself does not account for. */
  readonly #owed: readonly Stray[];

  constructor(
    readonly planner: Planner,
    readonly describer: Describer,
    readonly question: Question,
    owed: readonly Stray[],
  ) {
    const { clause, options } = question;
    const rivals = [...options, ...comparedWith(clause.slots), ...(standardInTime(clause)?.fillers ?? [])];
    const subjects = question.asked ? [] : fillersOf(clause.slots, 'subject');
    const bounds = phrasesOf(clause.slots).filter(({ quantity }) => quantity);
    const unranked = owed.filter(({ kind }) => kind !== 'rank');
    const numbers = bounds.flatMap(({ quantity }) => quantity?.text.split(' ').map(keyOf) ?? []);
    this.#owed = without(unranked, [...keysOfPhrases([...rivals, ...subjects, ...bounds], describer), ...numbers]);
  }

  /** `words` are the keys of the question's words, in order. */
  async find(words: readonly string[]): Promise<Finding | undefined> {
    const { clause, asked } = this.question;
    if (asked && !isCore(asked.role)) return undefined;
    const threshold = thresholdIn(clause, this.describer);
    if (threshold) return this.#beyond(threshold);
    const temporal = standardInTime(clause);
    const subject = asked ? undefined : fillersOf(clause.slots, 'subject')[0];
    const [standard] = temporal?.fillers ?? comparedWith(clause.slots);
    if (!asked && !(subject && standard)) return undefined;
    const order = directionInTime(clause, words);
    if (order && (clause.comparison || temporal || asked))
      return this.#measured(basisInTime(clause, temporal, asked?.role), { subject, standard, direction: order });
    if (!clause.comparison) return undefined;

    const { scale, direction } = clause.comparison;
    const contest = { subject, standard, direction };
    const event = { ...clause, slots: clause.slots.filter((slot) => slot !== temporal) };
    let found = await this.#stated(scale, contest);
    for (const basis of basesOnScale(event, scale, this.describer)) found ??= await this.#measured(basis, contest);
    return found;
  }

  async #stated(scale: string, { subject, standard, direction }: Contest): Promise<Finding | undefined> {
    const { describer } = this;
    const { view } = this.planner;
    const { options, asked } = this.question;
    const [wanted, other] = direction === 1 ? (['higher', 'lower'] as const) : (['lower', 'higher'] as const);
    const doubts = { strays: this.#owed, crowd: this.planner.crowd };
    const noun = asked && contender(this.question, 'subject', options.length > 0).noun;
    const kind = noun ? { ...BLANK_DESCRIPTION, head: describer.noun(termOfKey(noun), true) } : undefined;
    const rivals = subject && standard ? [subject, standard] : options;
    for (const [winner, loser] of rivals.length === 2 ? [rivals, rivals.toReversed()] : [[undefined, standard]]) {
      const sides = {
        [wanted]: winner && describer.describe(winner),
        [other]: loser && describer.describe(loser),
        kind,
      };
      const { rows, statement } = await view.run(orderOf(view, comparativeKey(scale), sides, wanted, doubts));
      if (rows.length === 0 || (!loser && countThings(rows) > 1)) continue;
      if (asked) return answered({ rows, statement });
      return { kind: winner === subject ? 'yes' : 'no', answers: [], matches: rows, statement };
    }
    return undefined;
  }

  async #measured(basis: Basis, { subject, standard, direction }: Contest): Promise<Finding | undefined> {
    if (!standard) return this.#foremost(basis, direction);
    const [threshold] = (await this.#ranked(basis, direction, [standard])).rows;
    if (!threshold) return undefined;
    if (!subject) {
      const beyond = await this.#ranked(basis, direction, this.question.options, threshold.measure ?? undefined);
      return beyond.rows.length > 0 ? answered(beyond, [...beyond.rows, threshold]) : undefined;
    }
    const { rows, statement } = await this.#ranked(basis, direction, [subject]);
    if (rows.length === 0) return undefined;
    const lead = ((rows[0].measure ?? 0) - (threshold.measure ?? 0)) * direction * basis.sign;
    return { kind: lead > 0 ? 'yes' : 'no', answers: [], matches: [rows[0], threshold], statement };
  }

  /** "Quais rios têm mais de 150 km?" A text that gives the very bound is left to the literal reading. */
  async #beyond({ basis, direction, value }: Threshold): Promise<Finding | undefined> {
    const { asked, clause, options } = this.question;
    if (!asked) {
      const { rows, statement } = await this.#ranked(basis, direction, fillersOf(clause.slots, 'subject'));
      const lead = rows.length === 1 && isExact(rows[0]) ? ((rows[0].measure ?? value) - value) * direction : 0;
      return lead === 0 ? undefined : { kind: lead > 0 ? 'yes' : 'no', answers: [], matches: rows, statement };
    }
    const found = asked.role === 'subject' ? await this.#ranked(basis, direction, options, value) : undefined;
    if (!found || found.rows.length === 0) return undefined;
    if (asked.want !== 'count') return answered(found);
    const total = { text: `${countThings(found.rows)}`, match: { ...found.rows[0], telling: '' } };
    return { ...answered(found), answers: [total] };
  }

  /** A superlative needs two things to compare, and a value for every option. */
  async #foremost(basis: Basis, direction: 1 | -1): Promise<Finding | undefined> {
    const { options } = this.question;
    const { rows, statement } = await this.#ranked(basis, direction, options);
    if (countThings(rows) < Math.max(2, options.length)) return undefined;
    const place = placeAsked(this.question.clause);
    const value = [...new Set(rows.map(({ measure }) => measure))][place - 1];
    const winners = rows.filter(({ measure }) => measure === value);
    return winners.length > 0 ? answered({ rows: winners, statement }, rows.slice(0, CITED_RANKS)) : undefined;
  }

  async #ranked(basis: Basis, direction: 1 | -1, options: readonly Phrase[], beyond?: number): Promise<Rows<Match>> {
    const { clause, measure, sign } = basis;
    const asked = contender(this.question, basis.role, options.length > 0);
    const question = { clause: { ...clause, comparison: undefined }, asked, outer: [], options };
    const slots = clause.slots.map(({ role, fillers, preposition }) => slotOf(role, fillers, preposition));
    const { query } = new ReadingBuilder(question, this.describer).verbal({ ...clause, slots }, 0);
    const { view } = this.planner;
    const plan = await this.planner.plan({
      ...withStrays(query, this.#owed),
      measure: { ...measure, direction: direction === sign ? 1 : -1, beyond },
    });
    if (plan.hopeless) return { rows: [], statement: NO_STATEMENT };
    const { rows: all, statement } = await view.run(matchesOf(view, plan));
    const rows = clause.tense === 'past' ? all : latestOf(all);
    // A cell belongs to each name in its row, and ranks only the one that fits best. A total is no contender.
    const best = new Map(rows.toReversed().map((row) => [eventOf(row), row]));
    return {
      rows: rows.filter(
        (row) => row.kind !== 'field' || (best.get(eventOf(row)) === row && !KEYS.total(keyOf(row.text))),
      ),
      statement,
    };
  }
}
