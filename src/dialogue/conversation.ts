import type { Occasion, SentenceFacts } from '../meaning/facts.ts';
import { describeFact, type Fact, factsOfSentence } from '../meaning/listing.ts';
import { readPassages } from '../meaning/reader.ts';
import { gapIn } from '../questions/question.ts';
import type { Statement, View } from '../store/view.ts';
import type { Change } from '../store/writer.ts';
import { LIMITS } from '../support/limits.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { type ParsedSentence, withTree } from '../syntax/parsed-sentence.ts';
import { shippedParser } from '../syntax/parser.ts';
import { splitSentences } from '../words/sentences.ts';
import { answer, readAsking } from './answering.ts';
import { contradicted } from './conflicts.ts';
import type { Turn } from './follow-ups.ts';
import type { Learned, LearnOptions } from './learning.ts';
import { intentOf, stripped } from './message.ts';
import { relationsOf } from './relations.ts';
import { type Acknowledgement, NO_STATEMENT, plainReply, type Reply } from './reply.ts';
import { counted, provenance, SMALL_TALK } from './wording.ts';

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

/** A longer message is a document: it is learned without being retold or checked for conflicts. */
const RETOLD_CHARACTERS = 600;
const RETOLD_FACTS = 8;

export class Conversation {
  readonly #setting: Setting;
  #turn: Turn | undefined;
  #pages: string[] = [];
  #last:
    | { analyses: readonly Analysis[]; relations: () => readonly Fact[]; sql: Statement; rows: readonly object[] }
    | undefined;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** Never teaches. */
  async ask(question: string): Promise<Reply> {
    if (question.length > LIMITS.questionCharacters)
      return plainReply(
        'unknown',
        `A pergunta passa do limite de ${counted(LIMITS.questionCharacters, 'caractere', 'caracteres')}.`,
      );
    const { reply, analysis, turn, rows } = await answer(
      question,
      this.#setting.view(),
      this.#setting.occasion(),
      this.#turn,
    );
    const relations = (): Fact[] => (analysis && turn ? relationsOf(turn.question, analysis.text) : []);
    [this.#turn, this.#pages] = [turn, reply.pages.slice(1)];
    if (analysis) this.#last = { analyses: [analysis], relations, sql: reply.sql, rows };
    return reply;
  }

  /** Asks, teaches or corrects, as the message calls for. Small talk and questions are never stored. */
  async say(message: string, options: LearnOptions = {}): Promise<Reply | Acknowledgement> {
    const intent = intentOf(message.slice(0, LIMITS.questionCharacters));
    if (message.length > LIMITS.questionCharacters)
      return message.trimEnd().endsWith('?') ? this.ask(message) : this.teach(message, options);
    if (intent.kind === 'talk')
      return plainReply('talk', (intent.topic === 'more' && this.#pages.shift()) || SMALL_TALK[intent.topic]);
    if (intent.kind === 'question' || (intent.kind === 'statement' && this.#asksWithoutMark(message)))
      return this.ask(message);
    const statesNothing =
      message.length <= RETOLD_CHARACTERS &&
      !message.includes('\n') &&
      !/\S: +\S/.test(message) &&
      this.#read(intent.text).length === 0;
    return statesNothing ? plainReply('talk', SMALL_TALK.nothing) : this.teach(message, options);
  }

  /** Learns a message whatever it looks like, and says what was understood. "Não, ..." corrects an earlier fact. */
  async teach(message: string, options: LearnOptions = {}): Promise<Acknowledgement> {
    const short = message.length <= RETOLD_CHARACTERS;
    const intent = short ? intentOf(message) : undefined;
    const correcting = intent?.kind === 'correction';
    const text = correcting ? intent.text : message;
    const analyses = shippedParser().parse(splitSentences(text.slice(0, RETOLD_CHARACTERS)));
    const conflicts = short
      ? await contradicted(analyses, this.#setting.view(), this.#setting.occasion(), correcting)
      : [];
    const retracted = correcting
      ? conflicts.map(({ sentence_id, first, last }) => ({ sentenceId: sentence_id, first, last }))
      : [];
    const facts: Fact[] = [];
    const learned = await this.#setting.teach(text, options, { retracted }, (sentences) => {
      if (facts.length <= RETOLD_FACTS) facts.push(...sentences.flatMap(factsOfSentence));
    });
    this.#last = {
      analyses,
      relations: () => (facts.length > 0 ? facts : this.#read(text)),
      sql: NO_STATEMENT,
      rows: [],
    };

    const summary =
      facts.length <= RETOLD_FACTS
        ? facts.map(describeFact).join('; ')
        : `${counted(learned.facts, 'fato', 'fatos')} em ${counted(learned.sentences, 'frase', 'frases')}`;
    const understood =
      learned.outcome === 'unchanged'
        ? 'Eu já sabia disso.'
        : summary
          ? `Aprendi: ${summary}.`
          : 'Guardei o texto, mas não encontrei fatos nele.';
    const earlier = [...new Set(conflicts.map((match) => `"${match.sentence}" (${provenance(match)})`))].join('; ');
    if (retracted.length > 0)
      return plainReply(
        'corrected',
        `${understood} Isso corrige ${earlier}. Use /desfazer para voltar atrás.`,
        conflicts,
      );
    const warning = earlier
      ? ` Isso contradiz ${earlier}. Guardei as duas versões: use /desfazer para retirar a nova, ou repita-a começando com "Não," para corrigir a antiga.`
      : '';
    return plainReply('learned', understood + warning, conflicts);
  }

  /** Undefined before the first message. */
  explain(): Explanation | undefined {
    const last = this.#last;
    return (
      last && { sentences: last.analyses.map(withTree), relations: last.relations(), sql: last.sql, rows: last.rows }
    );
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
    const opensAsFollowUp = asking.outline.spellings[0] === 'e' && this.#turn !== undefined;
    if (asking.question === undefined) return opensAsFollowUp || gapIn(asking.fragments) !== undefined;
    const { asked, clause } = asking.question;
    const subjectless = clause.slots.every(({ role, fillers }) => role !== 'subject' || fillers[0].text === '');
    return (
      asked !== undefined ||
      (subjectless &&
        /^(?:pode|posso|podemos|devo|preciso|precisa)$/.test(asking.outline.spellings[0]) &&
        !/[.!]$/.test(message.trim()))
    );
  }
}
