import { BE, type Clause, fillersOf, type Phrase, slotOf, termOfKey } from '../meaning/clause.ts';
import { comparativeKey, comparedWith } from '../meaning/implications.ts';
import { keyOf, sectionOf, wordTable } from '../meaning/lexicon.ts';
import type { Describer } from '../questions/descriptions.ts';
import type { Asked } from '../questions/gaps.ts';
import type { Description, Measure, Query } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import { ReadingBuilder } from '../questions/reading.ts';
import { LISTS } from '../questions/word-classes.ts';
import { type Match, matchesOf, orderOf } from '../store/answers.ts';
import type { Statement, View } from '../store/view.ts';
import type { Finding } from './finding.ts';

const orderWord = wordTable('scales', 'order');

const DIMENSIONS = /^(?:length|area|weight|duration|volume)$/;

/** Whom a question compares: given ones, any of some options, or all that are known. */
interface Contest {
  readonly subject: Phrase | undefined;
  readonly standard: Phrase | undefined;
  readonly direction: 1 | -1;
}

interface Basis {
  readonly clause: Clause;
  readonly measure: Omit<Measure, 'direction'>;
  readonly sign: 1 | -1;
  /** The role of those that are compared, when it is not the subject. */
  readonly role?: string;
}

/** Answers comparisons, from those that the texts state or else from their numbers and dates. */
export class Comparing {
  constructor(
    readonly view: View,
    readonly describer: Describer,
    readonly question: Question,
  ) {}

  async find(words: readonly string[]): Promise<Finding | undefined> {
    const { clause, asked } = this.question;
    const temporal = clause.slots.find(
      ({ preposition, fillers }) => /^(?:antes|depois) de$/.test(preposition) && fillers[0].sort === 'name',
    );
    const order =
      clause.predicate.key === BE
        ? undefined
        : temporal || !clause.comparison || /^(?:tarde)$/.test(clause.comparison.scale)
          ? words
              .map((word, index) => (/^(?:o|a|do|da|no|na)$/.test(words[index - 1]) ? undefined : orderWord(word)))
              .find(Boolean)
          : undefined;
    if (!clause.comparison && !(order && (temporal || asked?.role === 'subject'))) return undefined;
    if (asked && !/^(?:subject|object)$/.test(asked.role)) return undefined;
    const direction = order ? (order === 'later' ? 1 : -1) : (clause.comparison?.direction ?? 1);
    const contest = {
      subject: asked ? undefined : fillersOf(clause.slots, 'subject')[0],
      standard: (temporal?.fillers ?? comparedWith(clause.slots))[0],
      direction,
    } as const;
    if (!asked && !(contest.subject && contest.standard)) return undefined;
    const scale = clause.comparison?.scale ?? '';
    const stated = order ? undefined : await this.#stated(scale, contest);
    if (stated) return stated;
    for (const basis of this.#bases(order ? undefined : scale, temporal)) {
      const measured = await this.#measured(basis, contest);
      if (measured) return measured;
    }
    return undefined;
  }

  async #stated(scale: string, { subject, standard, direction }: Contest): Promise<Finding | undefined> {
    const [wanted, other] = direction === 1 ? (['higher', 'lower'] as const) : (['lower', 'higher'] as const);
    const run = (first?: Phrase, second?: Phrase): Promise<{ rows: Match[]; statement: Statement }> =>
      this.view.run(
        orderOf(
          this.view,
          comparativeKey(scale),
          { [wanted]: first && this.describer.describe(first), [other]: second && this.describer.describe(second) },
          wanted,
        ),
      );
    const { options, asked } = this.question;
    const pair = subject && standard ? [subject, standard] : options.length === 2 ? options : undefined;
    for (const [first, second] of pair ? [pair, pair.toReversed()] : [[undefined, standard]]) {
      const { rows, statement } = await run(first, second);
      if (rows.length === 0 || (!second && new Set(rows.map(({ thing }) => thing)).size > 1)) continue;
      return asked
        ? answered(rows, statement)
        : { kind: first === subject ? 'yes' : 'no', answers: [], matches: rows, statement };
    }
    return undefined;
  }

  #bases(scale: string | undefined, temporal: Clause['slots'][number] | undefined): Basis[] {
    const { clause } = this.question;
    const plain = clause.slots.filter(
      (slot) =>
        slot !== temporal &&
        !slot.weak &&
        !/^(?:subject|than|manner|de|aside|predicative)$/.test(slot.role) &&
        !orderWord(slot.fillers[0].kinds[0]?.spelling ?? ''),
    );
    if (scale === undefined)
      return [
        {
          clause: { ...clause, slots: plain },
          measure: { filler: { dated: true, cost: 0 }, counted: undefined },
          sign: 1,
        },
      ];
    const counted = (key: string): Description => ({
      sort: 'noun',
      head: this.describer.keyed(key),
      names: [],
      traits: [],
      links: [],
      words: [],
    });
    const fromTable = sectionOf('scales', 'measures').flatMap((line): Basis[] => {
      const [name, predicate, written] = line.split(/:?\s+/);
      const unit = keyOf(written);
      if (keyOf(name) !== scale) return [];
      const filler =
        unit === 'date'
          ? { dated: true, cost: 0 }
          : { units: unit === 'money' ? LISTS.currencies() : DIMENSIONS.test(unit) ? [unit] : [''], cost: 0 };
      const measure = { filler, counted: filler.units?.[0] === '' ? counted(unit) : undefined };
      return [
        {
          clause: { ...clause, predicate: termOfKey(predicate), tense: 'none', reflexive: false, slots: [] },
          measure,
          sign: written.startsWith('-') ? -1 : 1,
        },
      ];
    });
    if (clause.predicate.key === BE) return fromTable;
    // "Qual item tem a maior chance?" ranks by the column or the noun "chance".
    const [attribute] =
      clause.predicate.key === 'ter' && scale.match(/^(?:grande|bom|alto)$/)
        ? (fillersOf(clause.slots, 'object')[0]?.kinds ?? [])
        : [];
    if (attribute)
      return [
        {
          clause: { ...clause, predicate: attribute, slots: [] },
          measure: { filler: { units: 'any', cost: 0 }, counted: undefined },
          sign: 1,
          role: 'de',
        },
      ];
    const others = plain.filter(
      ({ role, fillers }) =>
        fillers[0].kinds[0]?.key !== scale && !(role === 'object' && fillers[0].kinds.length === 0),
    );
    const noun =
      others.length < plain.length &&
      scale !== clause.predicate.key &&
      fromTable.length === 0 &&
      scale !== 'tempo' &&
      scale !== 'dinheiro'
        ? counted(scale)
        : undefined;
    return [
      {
        clause: { ...clause, slots: others },
        measure: {
          filler: { units: 'any', cost: 0, roles: ['object', 'por', 'de', 'time', 'em', 'aside'] },
          counted: noun,
        },
        sign: 1,
      },
      ...fromTable,
    ];
  }

  async #measured(
    { clause, measure, sign, role = 'subject' }: Basis,
    { subject, standard, direction }: Contest,
  ): Promise<Finding | undefined> {
    const { options, asked } = this.question;
    const rank = async (
      among: readonly Phrase[],
      beyond?: number,
    ): Promise<{ rows: Match[]; statement: Statement }> => {
      const blank = fillersOf(this.question.clause.slots, 'subject')[0];
      // "Qual é o prato mais caro?" ranks pratos.
      const [kind] = asked?.noun
        ? [asked.phrase]
        : this.question.clause.slots.flatMap(({ role, fillers }) =>
            this.question.clause.predicate.key === BE && /^(?:subject|object)$/.test(role)
              ? fillers.filter(
                  ({ sort, asks, kinds }) =>
                    sort === 'noun' && !asks && kinds[0] && kinds[0].key !== this.question.clause.comparison?.scale,
                )
              : [],
          );
      const phrase = { ...(kind ?? asked?.phrase ?? blank), traits: [], slots: [] };
      const who: Asked = {
        want: 'thing',
        role,
        preposition: '',
        phrase,
        noun:
          among.length > 0 || (kind?.quantity ?? kind?.slots[0]?.fillers[0].quantity) ? undefined : kind?.kinds[0]?.key,
      };
      const { query } = new ReadingBuilder(
        { clause: { ...clause, comparison: undefined }, asked: who, outer: [], options: among },
        this.describer,
      ).verbal({ ...clause, slots: clause.slots.map((slot) => slotOf(slot.role, slot.fillers, slot.preposition)) }, 0);
      const ranked: Query = { ...query, measure: { ...measure, direction: direction === sign ? 1 : -1, beyond } };
      return this.view.run(matchesOf(this.view, ranked));
    };
    const [threshold] = standard ? (await rank([standard])).rows : [];
    if (standard && !threshold) return undefined;
    if (subject && threshold) {
      const { rows, statement } = await rank([subject]);
      const exceeds = rows.length > 0 && ((rows[0].measure ?? 0) - (threshold.measure ?? 0)) * direction * sign > 0;
      return rows.length > 0
        ? { kind: exceeds ? 'yes' : 'no', answers: [], matches: [rows[0], threshold], statement }
        : undefined;
    }
    const { rows, statement } = await rank(options, threshold?.measure ?? undefined);
    if (threshold) return rows.length > 0 ? { ...answered(rows, statement), matches: [...rows, threshold] } : undefined;
    if (new Set(rows.map(({ thing }) => thing)).size < Math.max(2, options.length)) return undefined;
    return {
      ...answered(
        rows.filter((row) => row.measure === rows[0].measure),
        statement,
      ),
      matches: rows.slice(0, 5),
    };
  }
}

function answered(rows: readonly Match[], statement: Statement): Finding {
  return { kind: 'answer', answers: rows.map((match) => ({ text: match.text, match })), matches: rows, statement };
}
