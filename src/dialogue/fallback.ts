import { isCore } from '../meaning/clause.ts';
import type { Outline } from '../meaning/outline.ts';
import type { Describer } from '../questions/descriptions.ts';
import type { Wanted } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import { phrasesOf } from '../questions/slots.ts';
import { focusOf } from '../questions/spans.ts';
import { frequenciesOf, holds, type NearSentence, nearestSentences } from '../store/nearest.ts';
import { lazy } from '../support/lazy.ts';
import { isKnownWord } from '../syntax/parser.ts';
import { tokenise } from '../words/tokens.ts';
import type { Finder, Finding, Rows } from './finding.ts';
import { looseAnswer } from './loose.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { frequentlyAsked, isAuxiliary, quoted } from './quoting.ts';
import { NO_STATEMENT, plainReply } from './reply.ts';
import { isCapitalised, isLowerCase, slipsFor } from './spelling.ts';
import { deniedText, unknownText } from './wording.ts';

const SHOWN = 3;
/** A sentence that shares less with the question is not worth showing. */
const LEAST_SCORE = 0.12;

/** The content words of a question, and the names that it took from earlier turns. */
export function wantedWords(outline: Outline, question: Question | undefined, describer: Describer): Wanted[] {
  const terms = outline.terms(0, outline.nodes.length - 1).filter(({ key }) => !isAuxiliary(key));
  const borrowed = phrasesOf(question?.clause.slots ?? []).flatMap(({ names }) => names);
  return [...new Map([...terms, ...borrowed].map((term) => [term.key, describer.word(term)])).values()];
}

/** What is left to try, and to say, when no reading of a question has an answer: all from the nearest sentences. */
export class Fallback {
  readonly #written = lazy(() => this.nearest.rows.map(({ sentence }) => tokenise(sentence).map(({ text }) => text)));

  private constructor(
    readonly finder: Finder,
    readonly outline: Outline,
    readonly question: Question | undefined,
    readonly words: readonly Wanted[],
    readonly nearest: Rows<NearSentence>,
  ) {}

  static async search(finder: Finder, outline: Outline, question: Question | undefined): Promise<Fallback> {
    const { view, describer } = finder;
    const words = wantedWords(outline, question, describer);
    const nearest =
      words.length > 0
        ? await nearestSentences(view, words, await frequenciesOf(view, words), question && focusOf(question))
        : { rows: [], statement: NO_STATEMENT };
    return new Fallback(finder, outline, question, words, nearest);
  }

  /** The question with a mistyped common word put right. A real word is never changed, and neither is a name. */
  respelled(words: readonly string[]): string[] | undefined {
    for (const [index, word] of words.entries()) {
      if (isKnownWord(word) || (index > 0 && isCapitalised(word))) continue;
      const meant = this.#slipsFor(word).find(isLowerCase);
      if (meant) return words.with(index, meant);
    }
    return undefined;
  }

  async lastResort(): Promise<Outcome> {
    const { question } = this;
    if (!question) return this.#ignorance();
    const listed = await frequentlyAsked(this.finder.view, question, this.words, this.nearest);
    if (listed) return outcomeOf(listed, question);
    const none = await this.#none(question);
    if (none) return outcomeOf(none, question);
    const denial = await this.#denial(question);
    if (denial)
      return { reply: plainReply('unknown', deniedText(denial.matches[0]), denial.matches, denial.statement) };
    // "Em que cidade?" has too few words of its own to quote by.
    const loose =
      this.outline.terms(0, Infinity).length > 1 &&
      looseAnswer(question, this.words, this.nearest.rows, this.finder.planner.crowd);
    if (!loose) return this.#ignorance();
    const answers = [{ text: loose.text, match: quoted(loose.sentence, loose.text) }];
    return outcomeOf({ kind: 'answer', answers, matches: [], statement: this.nearest.statement }, question);
  }

  /** "Quantos filhos Rui tem?", of one who "não tem filhos". */
  async #none(question: Question): Promise<Finding | undefined> {
    const { clause, asked } = question;
    if (asked?.want !== 'count' || asked.role !== 'object' || clause.negated || this.nearest.rows.length === 0)
      return undefined;
    const found = await this.finder.afresh.find({
      ...question,
      clause: { ...clause, negated: true },
      asked: { ...asked, want: 'thing' },
    });
    const total = found?.answers.find(({ match }) => match.value === null && !match.text.includes(' '));
    return found && total && { ...found, kind: 'none', answers: [] };
  }

  /** "Onde Ana comprou o carro?" takes for granted that she did. */
  async #denial(question: Question): Promise<Finding | undefined> {
    const { clause, asked } = question;
    if (!asked || isCore(asked.role) || clause.negated || this.nearest.rows.length === 0) return undefined;
    const slots = clause.slots.filter(({ fillers }) => !fillers[0].asks);
    if (slots.length === 0) return undefined;
    const found = await this.finder.find({ ...question, clause: { ...clause, slots }, asked: undefined });
    return found?.kind === 'no' ? found : undefined;
  }

  /** "Não sei", with the nearest sentences and any name that may have been meant. */
  #ignorance(): Outcome {
    const suggestion = this.outline.nodes
      .filter(({ word }) => word.tag === 'PROPN' || !isKnownWord(word.form))
      .flatMap(({ word }) => this.#slipsFor(word.form))
      .find((each) => !isLowerCase(each));
    const shown = this.nearest.rows
      .filter(({ score, kind }) => score >= LEAST_SCORE && kind !== 'heading')
      .filter(({ words }) => this.words.some((word) => holds(words, word)))
      .slice(0, SHOWN);
    const statement = this.finder.statement ?? this.nearest.statement;
    return { reply: plainReply('unknown', unknownText(suggestion), shown, statement) };
  }

  #slipsFor(word: string): string[] {
    return slipsFor(word, this.#written());
  }
}
