import type { BaseMessageOptions } from 'discord.js';
import type { Logger } from 'pino';
import { QuadrilhaError } from '../support/errors.ts';
import { LIMITS } from '../support/limits.ts';
import type { Whereabouts } from './bases.ts';
import type { Knowledge, Rights } from './knowledge.ts';
import { logFailure } from './log.ts';
import { Originals } from './originals.ts';
import type { Lesson, Person, Place, Shown } from './protocol.ts';
import { RateLimit } from './rate-limit.ts';
import { Replies, saying } from './replies.ts';
import type { Asked } from './tasks/answering.ts';

/** Who made a request, and where. */
export interface Caller extends Whereabouts, Rights {
  readonly person: Person;
}

/** What commands, buttons and messages have in common. */
export class Desk {
  readonly originals: Originals;
  readonly replies = new Replies();
  readonly requests = new RateLimit(LIMITS.requestsAMinute);
  readonly suggestions = new RateLimit(LIMITS.suggestionsAMinute);
  readonly #loading = new Set<string>();
  readonly #running = new Set<Promise<void>>();

  constructor(
    readonly knowledge: Knowledge,
    readonly log: Logger,
  ) {
    this.originals = new Originals(knowledge);
  }

  /** Lets work go on by itself. A failure is logged, and never stops the bot. */
  track(work: Promise<unknown>): void {
    const tracked: Promise<void> = work
      .catch((error: unknown) => logFailure(this.log, error))
      .then(() => void this.#running.delete(tracked));
    this.#running.add(tracked);
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  placeOf(caller: Caller): Promise<Place> {
    return this.knowledge.placeOf(caller, caller.person);
  }

  /** Makes something to say from what the caller's channel may read, with its messages checked. */
  checked<Result extends Shown>(caller: Caller, make: (place: Place) => Promise<Result>): Promise<Result> {
    return this.originals.checked(caller, async () => make(await this.placeOf(caller)));
  }

  async requireTeacher(caller: Caller): Promise<void> {
    if (await this.knowledge.mayTeach(caller, caller)) return;
    throw new QuadrilhaError('Isso é só para quem pode gerenciar mensagens, ou tem o cargo escolhido em /configurar.');
  }

  /** `key` is the id of the message or interaction that asked. */
  async answer(caller: Caller, asked: Asked, key: string): Promise<BaseMessageOptions> {
    const { threads, writes } = this.knowledge;
    this.log.debug({ question: asked.question }, 'asked');
    const shown = await this.checked(caller, async (place) => ({
      ...(await threads.answering.run('ask', place, asked)),
      place,
    }));
    if (shown.unanswered && caller.guildId) this.track(writes.noteUnanswered(shown.place, asked.question, key));
    return this.replies.firstPage(shown);
  }

  async teach(caller: Caller, lesson: Lesson, echo: boolean): Promise<BaseMessageOptions> {
    await this.requireTeacher(caller);
    const work = async (): Promise<Shown> =>
      this.knowledge.teach(await this.placeOf(caller), { lesson, teacherId: caller.person.id, echo });
    const { pages, origins } = await (lesson.files.length > 0 ? this.withFileTurn(caller, work) : work());
    // A notice of conflict quotes earlier messages, which may have gone.
    return saying((await this.originals.allStand(caller, origins)) ? pages[0] : 'Aprendi.');
  }

  /** A person loads or exports one file at a time, so that nobody fills the queue. */
  async withFileTurn<Result>({ person }: Caller, work: () => Promise<Result>): Promise<Result> {
    if (this.#loading.has(person.id))
      throw new QuadrilhaError('Ainda estou no seu arquivo anterior. Tente de novo quando eu terminar.');
    this.#loading.add(person.id);
    try {
      return await work();
    } finally {
      this.#loading.delete(person.id);
    }
  }
}
