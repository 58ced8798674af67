import { basename } from 'node:path';
import { Conversation } from '../dialogue/conversation.ts';
import type { Learned, LearnOptions } from '../dialogue/learning.ts';
import { dayAt } from '../meaning/dates.ts';
import type { Occasion, SentenceFacts } from '../meaning/facts.ts';
import { type Fact, factsOfEvent } from '../meaning/listing.ts';
import {
  barrenSentences,
  type EventRow,
  listEvents,
  listSources,
  type Source,
  type SourceFilter,
  sourceText,
  storedSourceIds,
} from '../store/catalogue.ts';
import { eraseSources } from '../store/deleting.ts';
import { countFacts } from '../store/derived.ts';
import type { Engine } from '../store/engine.ts';
import {
  eraseRecords,
  listBases,
  listOrigins,
  listScopes,
  type Origin,
  type Traces,
  tracedSourceIds,
} from '../store/holdings.ts';
import { Settings } from '../store/settings.ts';
import { Unanswered } from '../store/unanswered.ts';
import { View } from '../store/view.ts';
import { type Change, type Undone, Writer } from '../store/writer.ts';
import { QuadrilhaError } from '../support/errors.ts';
import { LIMITS } from '../support/limits.ts';
import { ANALYSER } from './analyser.ts';
import { searchKeys } from './search.ts';

/** Who is using a database, and which part of it. */
export interface Access {
  /** Bases in one database share nothing. The default is ''. */
  readonly base?: string;
  /** The scope in which it teaches. What is taught in the default, '', every reader of the base sees. */
  readonly scope?: string;
  /** The other scopes that it may read now. Without it: its own, or every scope if it has none. */
  readonly sees?: () => readonly string[];
  readonly author?: { readonly id: string; readonly name: string };
  /** Who teaches and may undo, when that is not the author of the words. */
  readonly teacherId?: string;
  /** An IANA name, for "hoje" and "amanhã". The default is the machine's. */
  readonly timeZone?: string;
  readonly now?: () => Date;
}

export interface StoredFact extends Fact {
  readonly source: string;
  readonly sourceId: number;
  readonly spoiler: boolean;
}

const UNNAMED = 'conversa';
const LISTED_SOURCES = 1_000;

export class KnowledgeBase {
  readonly #engine: Engine;
  readonly #access: Access;

  constructor(engine: Engine, access: Access) {
    this.#engine = engine;
    this.#access = access;
  }

  /** The same database for another base, scope or author. It shares the connection, so it needs no closing. */
  as(access: Access): KnowledgeBase {
    return new KnowledgeBase(this.#engine, { ...this.#access, ...access });
  }

  async learn(text: string, options: LearnOptions = {}): Promise<Learned> {
    return this.#learn(text, options, {});
  }

  conversation(access: Access = {}): Conversation {
    const base = this.as(access);
    return new Conversation({
      view: () => base.#view(),
      occasion: () => base.#occasion(base.#now()),
      teach: (text, options, change, onPart) => base.#learn(text, options, change, onPart),
    });
  }

  /** The sources that it may read, newest first. */
  sources(filter: SourceFilter = {}, limit: number = LISTED_SOURCES): Promise<Source[]> {
    return listSources(this.#view(), filter, searchKeys(filter.search), limit);
  }

  /** Whether the base holds nothing at all, not even what was forgotten. */
  async isEmpty(): Promise<boolean> {
    return (await storedSourceIds(this.#view(), {})).length === 0;
  }

  /** A source's text, as it was taught. */
  text(id: number): Promise<string | undefined> {
    return sourceText(this.#view(), id);
  }

  /** The statements of a source that gave no facts. They are still found as nearest sentences. */
  sentencesWithoutFacts(id: number): Promise<string[]> {
    return barrenSentences(this.#view(), id);
  }

  /** The facts of the sentences that hold all the words of `filter.search`, in the order taught. */
  async *facts(filter: SourceFilter = {}): AsyncGenerator<StoredFact> {
    for await (const rows of listEvents(this.#view(), searchKeys(filter.search), filter)) {
      const events = new Map<string, EventRow[]>();
      for (const row of rows)
        events.set(`${row.sentence_id} ${row.number}`, [
          ...(events.get(`${row.sentence_id} ${row.number}`) ?? []),
          row,
        ]);
      const seen = new Set<string>();
      for (const own of events.values()) {
        const [row] = own;
        const roles = own.map((each) => ({ ...each, weak: each.weak === 1, start: each.first, end: each.last }));
        for (const fact of factsOfEvent(
          { ...row, negated: row.negated === 1, conditional: row.conditional === 1, arguments: roles },
          row.sentence,
        )) {
          const key = JSON.stringify([
            row.sentence_id,
            fact.subject,
            fact.verb,
            fact.object,
            fact.complements,
            fact.negated,
          ]);
          if (!seen.has(key))
            yield { ...fact, source: row.source, sourceId: row.source_id, spoiler: row.spoiler === 1 };
          seen.add(key);
        }
      }
    }
  }

  /** Hides the sources that it may read and that fit the filter, and returns them. `undo` brings them back. */
  async forget(filter: SourceFilter): Promise<Source[]> {
    const sources = await this.sources(filter, Number.MAX_SAFE_INTEGER);
    if (sources.length > 0) await this.#writer().hide(sources.map(({ id }) => id));
    return sources;
  }

  /** Takes back this author's last teaching, correction or forgetting in this scope. */
  undo(): Promise<Undone | undefined> {
    return this.#writer().undo();
  }

  /** Deletes for good the base's sources that fit the filter, in every scope and hidden ones too. Returns how many. */
  async erase(filter: Omit<SourceFilter, 'search'>): Promise<number> {
    const ids = await storedSourceIds(this.#view(), filter);
    await eraseSources(this.#view(), ids);
    return ids.length;
  }

  /** Erases a message, a scope, a person or the whole base: its sources, its questions and the record of who changed what. */
  async purge(traces: Traces): Promise<{ sources: number; questions: number }> {
    const ids = await tracedSourceIds(this.#view(), traces);
    await eraseSources(this.#view(), ids);
    return { sources: ids.length, questions: await eraseRecords(this.#view(), traces) };
  }

  /** Where these sources, or all, came from. Those that it may not read are left out. */
  origins(ids?: readonly number[]): Promise<Origin[]> {
    return listOrigins(this.#view(), ids);
  }

  /** The scopes that hold anything, readable or not. */
  scopes(): Promise<string[]> {
    return listScopes(this.#view());
  }

  /** The database's bases that hold anything, or anything of this author's. */
  bases(authorId?: string): Promise<string[]> {
    return listBases(this.#view(), authorId);
  }

  get settings(): Settings {
    return new Settings(this.#view());
  }

  get unanswered(): Unanswered {
    return new Unanswered(this.#view(), this.#access.scope ?? '', this.#access.author?.id ?? '');
  }

  close(): Promise<void> {
    return this.#engine.db.destroy();
  }

  async #learn(
    text: string,
    options: LearnOptions,
    change: Change,
    onPart?: (sentences: readonly SentenceFacts[]) => void,
  ): Promise<Learned> {
    if (text.length > LIMITS.textCharacters)
      throw new QuadrilhaError(
        `O texto passa do limite de ${LIMITS.textCharacters.toLocaleString('pt-BR')} caracteres. Divida-o em partes.`,
      );
    const time = options.time ?? this.#now();
    const key = options.key ?? options.source;
    const source = {
      text: text.replaceAll('\0', ''),
      key,
      name: options.source ?? (key ? basename(key) : UNNAMED),
      link: options.link,
      time,
      occasion: this.#occasion(time),
    };
    const counts = { sentences: 0, understood: 0, facts: 0 };
    if (key === undefined && text.trim() === '') return { id: undefined, outcome: 'unchanged', ...counts };
    let characters = 0;
    const taught = await this.#writer().teach(source, change, (sentences) => {
      for (const sentence of sentences) {
        const facts = countFacts(sentence);
        characters += sentence.text.length + 1;
        counts.sentences += sentence.kind === 'heading' || sentence.kind === 'question' ? 0 : 1;
        counts.understood += facts > 0 && sentence.kind !== 'heading' ? 1 : 0;
        counts.facts += facts;
      }
      onPart?.(sentences);
      options.onProgress?.(Math.min(1, characters / text.length));
    });
    return { ...taught, ...counts };
  }

  #now(): Date {
    return this.#access.now?.() ?? new Date();
  }

  #occasion(time: Date): Occasion {
    const { author, timeZone } = this.#access;
    return { authorId: author?.id ?? '', authorName: author?.name ?? '', today: dayAt(time, timeZone) };
  }

  #view(): View {
    const { base = '', scope, sees } = this.#access;
    const own = scope === undefined ? [] : [scope];
    return new View(this.#engine, base, sees || scope !== undefined ? [...own, ...(sees?.() ?? [])] : undefined);
  }

  #writer(): Writer {
    const { scope = '', author, teacherId = author?.id ?? '' } = this.#access;
    return new Writer(this.#view(), scope, teacherId, ANALYSER);
  }
}
