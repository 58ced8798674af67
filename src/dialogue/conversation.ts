import { ASSERTED } from '../meaning/clause.ts';
import { readSentence } from '../meaning/clauses.ts';
import type { Occasion, SentenceFacts } from '../meaning/facts.ts';
import { sentencesMeant } from '../meaning/glosses.ts';
import { keyOf } from '../meaning/lexicon.ts';
import { type Fact, factsOfSentence } from '../meaning/listing.ts';
import { Outline } from '../meaning/outline.ts';
import { readPassages } from '../meaning/reader.ts';
import { gapIn } from '../questions/question.ts';
import type { Statement, View } from '../store/view.ts';
import type { Change } from '../store/writer.ts';
import { LIMITS } from '../support/limits.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { type ParsedSentence, withTree } from '../syntax/parsed-sentence.ts';
import { shippedParser } from '../syntax/parser.ts';
import { splitSentences } from '../words/sentences.ts';
import { answer } from './answering.ts';
import { readAsking } from './asking.ts';
import { contradicted } from './conflicts.ts';
import { continues, type Turn, turnAfter } from './follow-ups.ts';
import { glossed } from './glossing.ts';
import type { Learned, LearnOptions } from './learning.ts';
import { intentOf, stripped } from './message.ts';
import { relationsOf } from './relations.ts';
import { type Acknowledgement, NO_STATEMENT, plainReply, type Reply } from './reply.ts';
import { wordsOf } from './typing.ts';
import { CHAT } from './word-classes.ts';
import {
  contradictedText,
  correctedText,
  LISTED_FACTS,
  NOTHING_CORRECTED,
  SMALL_TALK,
  tooLongText,
  understoodText,
} from './wording.ts';

/** What a conversation needs of its knowledge base. Each is asked anew at every turn. */
export interface Setting {
  view(): View;
  occasion(): Occasion;
  teach(
    text: string,
    options: LearnOptions,
    change: Change,
    onPart: (sentences: readonly SentenceFacts[]) => void,
  ): Promise<Learned>;
}

/** Every stage of the last message. */
export interface Explanation {
  readonly sentences: readonly ParsedSentence[];
  /** What was read off the trees. In a question, the gap is `?`. */
  readonly relations: readonly Fact[];
  readonly sql: Statement;
  readonly rows: readonly object[];
}

/** What is kept of a message to explain it. Trees and relations are worked out only on demand. */
interface Trace extends Pick<Explanation, 'sql' | 'rows'> {
  readonly analyses: readonly Analysis[];
  readonly relations: () => readonly Fact[];
}

/** A longer message is a document: it is learned without being retold or checked for conflicts. */
const RETOLD_CHARACTERS = 600;

/** Lines and fields ("Local: sala 3") give their facts only when they are read as a document. */
function isShortProse(message: string): boolean {
  return message.length <= RETOLD_CHARACTERS && !/\n|\S: +\S/.test(message);
}

export class Conversation {
  readonly #setting: Setting;
  #turn: Turn | undefined;
  #pages: string[] = [];
  #last: Trace | undefined;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** Never teaches. */
  async ask(question: string): Promise<Reply> {
    const limit = LIMITS.questionCharacters;
    if (question.length > limit) return this.#unparsed('unknown', tooLongText(limit));
    const context = { view: this.#setting.view(), occasion: this.#setting.occasion(), before: this.#turn };
    const { reply, analysis, turn, rows } = await answer(question, context);
    const relations = (): Fact[] => (analysis && turn ? relationsOf(turn.question, analysis.text) : []);
    [this.#turn, this.#pages] = [turn, reply.pages.slice(1)];
    this.#last = analysis && { analyses: [analysis], relations, sql: reply.sql, rows };
    return reply;
  }

  /** Asks, teaches or corrects, as the message calls for. Small talk and questions are never stored. */
  async say(message: string, options: LearnOptions = {}): Promise<Reply | Acknowledgement> {
    if (message.length > LIMITS.questionCharacters)
      return message.trimEnd().endsWith('?') ? this.ask(message) : this.teach(message, options);
    const intent = intentOf(message);
    if (intent.kind === 'talk') {
      const page = intent.topic === 'more' ? this.#pages.shift() : undefined;
      return this.#unparsed('talk', page ?? SMALL_TALK[intent.topic]);
    }
    if (intent.kind === 'question' || (intent.kind === 'statement' && this.#asksWithoutMark(message)))
      return this.ask(message);
    if (!isShortProse(message) || message.includes('?')) return this.teach(message, options);
    const facts = this.#read(glossed(intent.text, this.#turn, intent.kind === 'correction'));
    if (facts.length === 0) return this.#unparsed('talk', SMALL_TALK.nothing);
    const aboutBot =
      CHAT.addressee(keyOf(wordsOf(intent.text)[0] ?? '')) && facts.every(({ status }) => status === ASSERTED);
    return aboutBot ? this.#unparsed('talk', SMALL_TALK.help) : this.teach(message, options);
  }

  /** Learns a message whatever it looks like, and says what was understood. "Não, ..." corrects an earlier fact. */
  async teach(message: string, options: LearnOptions = {}): Promise<Acknowledgement> {
    const short = message.length <= RETOLD_CHARACTERS;
    const intent = short ? intentOf(message) : undefined;
    const correcting = intent?.kind === 'correction';
    const written = correcting ? intent.text : message;
    const text = isShortProse(written) ? glossed(written, this.#turn, correcting) : written;
    const analyses = shippedParser().parse(sentencesMeant(text.slice(0, RETOLD_CHARACTERS)));
    const clauses = analyses.flatMap((analysis) => readSentence(new Outline(analysis, false)).clauses);
    const conflicts = short
      ? await contradicted(clauses, this.#setting.view(), this.#setting.occasion(), correcting)
      : [];
    const retracted = correcting
      ? conflicts.map(({ sentence_id, first, last }) => ({ sentenceId: sentence_id, first, last }))
      : [];
    const facts: Fact[] = [];
    const learned = await this.#setting.teach(text, options, { retracted }, (sentences) => {
      if (facts.length <= LISTED_FACTS) facts.push(...sentences.flatMap(factsOfSentence));
    });
    const clause = isShortProse(text) ? clauses[0] : undefined;
    this.#turn = clause && turnAfter({ clause, asked: undefined, outer: [], options: [] }, [], this.#turn);
    this.#last = {
      analyses,
      relations: () => (facts.length > 0 ? facts : this.#read(text)),
      sql: NO_STATEMENT,
      rows: [],
    };

    const understood = understoodText(learned, facts);
    if (conflicts.length === 0)
      return plainReply('learned', correcting ? `${understood} ${NOTHING_CORRECTED}` : understood);
    if (correcting) return plainReply('corrected', `${understood} ${correctedText(conflicts)}`, conflicts);
    return plainReply('learned', `${understood} ${contradictedText(conflicts)}`, conflicts);
  }

  /** Undefined before the first message, and after one that was neither asked nor taught, such as small talk. */
  explain(): Explanation | undefined {
    const last = this.#last;
    return (
      last && { sentences: last.analyses.map(withTree), relations: last.relations(), sql: last.sql, rows: last.rows }
    );
  }

  /** A reply to a message that leaves nothing to explain. */
  #unparsed<Kind>(kind: Kind, text: string): ReturnType<typeof plainReply<Kind>> {
    this.#last = undefined;
    return plainReply(kind, text);
  }

  #read(text: string): Fact[] {
    return readPassages(
      [{ kind: 'prose', text, headings: [], spoiler: false }],
      shippedParser(),
      this.#setting.occasion(),
    ).flatMap(factsOfSentence);
  }

  /** "quem ama maria" asks; "Quem ama perdoa." and "Quando chove, Ana lê." do not. */
  #asksWithoutMark(message: string): boolean {
    if (splitSentences(message).length > 1) return false;
    const asking = readAsking(stripped(message).words);
    const opensAsFollowUp = continues(asking.outline) && this.#turn !== undefined;
    if (asking.question === undefined) return opensAsFollowUp || gapIn(asking.fragments) !== undefined;
    const { asked, clause } = asking.question;
    if (asked) return true;
    const subjectless = clause.slots.every(({ role, fillers }) => role !== 'subject' || fillers[0].text === '');
    return subjectless && CHAT.modalQuestion(asking.outline.spellings[0]) && !/[.!]$/.test(message.trim());
  }
}
