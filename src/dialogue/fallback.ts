import { distance } from 'fastest-levenshtein';
import { keyOf, wordList } from '../meaning/lexicon.ts';
import type { Outline } from '../meaning/outline.ts';
import type { Describer } from '../questions/descriptions.ts';
import type { Wanted } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import type { Match } from '../store/answers.ts';
import { frequenciesOf, type NearSentence, nearestSentences, sentencesAfter } from '../store/nearest.ts';
import type { Statement, View } from '../store/view.ts';
import { stemOf } from '../support/stem.ts';
import { isKnownWord } from '../syntax/parser.ts';
import { tokenise } from '../words/tokens.ts';
import type { Finder, Finding } from './finding.ts';
import { looseAnswer } from './loose.ts';
import { NO_STATEMENT, plainReply, type Reply } from './reply.ts';
import { retold } from './wording.ts';

const isAuxiliary = wordList('verbs', 'auxiliaries');

const SHOWN = 3;
/** A sentence that shares less with the question is not worth showing. */
const LEAST_SCORE = 0.12;
const SHORTEST_RESPELLED = 4;

/** One letter added, lost or changed, or two swapped. */
function isSlip(typed: string, meant: string): boolean {
  const sounds = (word: string): string =>
    word
      .replace(/ch/g, 'x')
      .replace(/ss|z|c(?=[ei])/g, 's')
      .replace(/qu|c/g, 'k');
  if (sounds(typed) === sounds(meant)) return true;
  const apart = Math.abs(typed.length - meant.length) <= 1 ? distance(typed, meant) : Infinity;
  return apart === 1 || (apart === 2 && [...typed].sort().join() === [...meant].sort().join());
}

/** A sentence that is given as it stands, since no event of it was matched. */
function quoted(sentence: NearSentence, text: string): Match {
  const event = {
    number: 0,
    predicate: '',
    lemma: '',
    tense: 'none',
    negated: 0,
    standing: 'quoted',
    conditional: 0,
    opening: '',
    telling: '',
  };
  const argument = {
    slot: 0,
    role: '',
    weak: 0,
    preposition: '',
    thing: 0,
    sort: 'clause',
    category: '',
    gender: '',
    text,
    extent: null,
    first: 0,
    last: 0,
  };
  const values = {
    amount: null,
    value: null,
    unit: null,
    day: 0,
    precision: 0,
    cost: 0,
    rewording: 0,
    details: 0,
    measure: null,
  };
  return { ...sentence, ...event, ...argument, ...values };
}

/** The content words of a question, and the names that it took from earlier turns. */
export function wantedWords(outline: Outline, question: Question | undefined, describer: Describer): Wanted[] {
  const terms = outline.terms(0, outline.nodes.length - 1).filter(({ key }) => !isAuxiliary(key));
  const borrowed = question?.clause.slots.flatMap(({ fillers }) => fillers.flatMap(({ names }) => names)) ?? [];
  return [...new Map([...terms, ...borrowed].map((term) => [term.key, describer.word(term)])).values()];
}

/** What is left to try, and to say, when no reading of a question has an answer. */
export class Fallback {
  readonly #words: readonly Wanted[];
  #nearest: Promise<{ rows: NearSentence[]; statement: Statement }> | undefined;

  constructor(
    readonly view: View,
    readonly describer: Describer,
    readonly outline: Outline,
    readonly question: Question | undefined,
    readonly finder: Finder,
  ) {
    this.#words = wantedWords(outline, question, describer);
  }

  nearest(): Promise<{ rows: NearSentence[]; statement: Statement }> {
    const search = async (): Promise<{ rows: NearSentence[]; statement: Statement }> =>
      nearestSentences(this.view, this.#words, await frequenciesOf(this.view, this.#words));
    this.#nearest ??= this.#words.length > 0 ? search() : Promise.resolve({ rows: [], statement: NO_STATEMENT });
    return this.#nearest;
  }

  /** The words of the nearest sentences that a word of the question may be a slip for. */
  async #slips(word: string): Promise<string[]> {
    const typed = keyOf(word);
    if (typed.length < SHORTEST_RESPELLED || /\d/.test(typed)) return [];
    const written = (await this.nearest()).rows.flatMap(({ sentence }) =>
      tokenise(sentence).map(({ text }, index) =>
        index === 0 && isKnownWord(text) && !/^\p{Lu}/u.test(word) ? text.toLowerCase() : text,
      ),
    );
    return written.some((each) => keyOf(each) === typed) ? [] : written.filter((each) => isSlip(typed, keyOf(each)));
  }

  /** The question with a mistyped common word put right. A real word is never changed, and neither is a name. */
  async respelled(words: readonly string[]): Promise<string[] | undefined> {
    for (const [index, word] of words.entries()) {
      const meant =
        isKnownWord(word) || (index > 0 && /^\p{Lu}/u.test(word))
          ? undefined
          : (await this.#slips(word)).find((each) => each === each.toLowerCase());
      if (meant) return words.with(index, meant);
    }
    return undefined;
  }

  async lastResort(): Promise<Finding | Reply> {
    const { question } = this;
    const { rows, statement } = await this.nearest();
    const listed = await this.#frequentlyAsked(rows, statement);
    if (listed) return listed;
    const denial =
      question?.asked && !question.clause.negated && rows.length > 0 ? await this.#denial(question) : undefined;
    if (denial)
      return plainReply(
        'unknown',
        `Não sei. Pelo que aprendi, isso não aconteceu: ${retold(denial.matches[0]) ?? denial.matches[0].sentence}`,
        denial.matches,
        denial.statement,
      );
    const loose = question && looseAnswer(question, this.#words, rows);
    if (loose)
      return {
        kind: 'answer',
        answers: [{ text: loose.text, match: quoted(loose.sentence, loose.text) }],
        matches: [],
        statement,
      };

    const names = this.outline.nodes.filter(({ word }) => word.tag === 'PROPN' || !isKnownWord(word.form));
    const suggestions = (await Promise.all(names.map(({ word }) => this.#slips(word.form))))
      .flat()
      .filter((each) => each !== each.toLowerCase());
    const related = (words: string): boolean =>
      this.#words.some(({ keys, near }) => [...keys, ...near].some((key) => words.includes(` ${stemOf(key)}`)));
    const shown = rows
      .filter(({ score, kind, words }) => score >= LEAST_SCORE && kind !== 'heading' && related(words))
      .slice(0, SHOWN);
    return plainReply(
      'unknown',
      `Não sei.${suggestions.length > 0 ? ` Você quis dizer ${suggestions[0]}?` : ''}`,
      shown,
      this.finder.statement ?? statement,
    );
  }

  /** "Onde Ana comprou o carro?" takes for granted that she did. */
  async #denial(question: Question): Promise<Finding | undefined> {
    const slots = question.clause.slots.filter(({ fillers }) => !fillers[0].asks);
    if (/^(?:subject|object)$/.test(question.asked?.role ?? '') || slots.length === 0) return undefined;
    const found = await this.finder.find({ ...question, clause: { ...question.clause, slots }, asked: undefined });
    return found?.kind === 'no' ? found : undefined;
  }

  /** A document's own question, when it says what this one says, is answered by the sentence below it. */
  async #frequentlyAsked(rows: readonly NearSentence[], statement: Statement): Promise<Finding | undefined> {
    const { question } = this;
    const listed = rows.find(({ kind, score, words }) => {
      const own = words
        .trim()
        .split(' ')
        .filter((key) => !isAuxiliary(key));
      const shared = own.filter((key) =>
        this.#words.some(({ keys, near }) => [...keys, ...near].some((each) => each.slice(0, 5) === key.slice(0, 5))),
      );
      const exact = this.#words.every(
        ({ optional, keys }) => optional || keys.some((key) => words.includes(` ${key} `)),
      );
      return kind === 'question' && score >= 0.6 && shared.length >= 0.6 * own.length && exact;
    });
    if (!listed || !question) return undefined;
    const [below] = (await this.view.run(sentencesAfter(this.view, listed.sentence_id, 1))).rows;
    if (!below || below.kind === 'question' || below.kind === 'heading') return undefined;
    const match = quoted(below, below.sentence);
    const word = keyOf(tokenise(below.sentence)[0].text);
    const polar = /^(?:sim|claro|pode|podem)$/.test(word)
      ? 'yes'
      : /^(?:nao|infelizmente|nunca)$/.test(word)
        ? 'no'
        : undefined;
    const matches = [match, { ...match, ...listed }];
    if (!question.asked) return polar && { kind: polar, answers: [], matches, statement };
    return polar
      ? undefined
      : { kind: 'answer', answers: [{ text: below.sentence.replace(/[.!]$/, ''), match }], matches, statement };
  }
}
