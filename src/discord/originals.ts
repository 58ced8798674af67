import { type APIMessage, DiscordAPIError, type Message, RESTJSONErrorCodes, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Origin } from '../store/holdings.ts';
import { baseOf, type Whereabouts } from './bases.ts';
import { type Knowledge, rightsOf } from './knowledge.ts';
import { lessonOf } from './lessons.ts';
import type { Shown } from './protocol.ts';
import { wholeBase } from './threads.ts';

/** No first page draws on more sources. The others are checked when the page is turned. */
const CHECKED_AT_FIRST = 25;
const GONE: readonly unknown[] = [RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel];

/** Keeps what was learned in step with the messages that taught it. */
export class Originals {
  /** Sources whose message was lately found as taught. Events report changes, but not in a channel closed to the bot. */
  readonly #checks = new LRUCache<number, Promise<boolean>>({ max: 100_000, ttl: 600_000 });

  constructor(readonly knowledge: Knowledge) {}

  /** After a gap in the events, any message may have changed. */
  distrust(): void {
    this.#checks.clear();
  }

  /** Makes something to say, and makes it again for as long as one of its messages turns out to have changed. */
  async checked<Result extends Shown>(where: Whereabouts, make: () => Promise<Result>): Promise<Result> {
    for (;;) {
      const shown = await make();
      if (await this.allStand(where, shown.origins.slice(0, CHECKED_AT_FIRST))) return shown;
    }
  }

  async allStand(where: Whereabouts, origins: readonly Origin[]): Promise<boolean> {
    return (await Promise.all(origins.map((origin) => this.stands(where, origin)))).every(Boolean);
  }

  /** Whether the message is as it was taught. If not, the source has been erased or replaced when this resolves. */
  stands(where: Whereabouts, origin: Origin): Promise<boolean> {
    const check =
      this.#checks.get(origin.id) ??
      this.#check({ guildId: where.guildId, channelId: origin.scope }, origin).catch((error: unknown) => {
        this.#checks.delete(origin.id);
        throw error;
      });
    this.#checks.set(origin.id, check, { noUpdateTTL: true });
    return check;
  }

  async deleted(where: Whereabouts, messageId: string): Promise<void> {
    await this.knowledge.writes.purge(baseOf(this.knowledge.client, where), { key: messageId });
  }

  /** Discord also reports pins and link previews as updates. They leave the time of the last edit as it was. */
  async updated(where: Whereabouts, message: APIMessage): Promise<void> {
    if (!message.edited_timestamp || message.author?.bot) return;
    const { client, threads, writes } = this.knowledge;
    const place = { ...wholeBase(baseOf(client, where)), scope: where.channelId };
    await writes.settled(place.base, message.id);
    const taught = await threads.working.run('timeOfMessage', place, message.id);
    // A source that is not in sight may still be hidden, and /desfazer must not bring its old text back.
    if (!taught) await this.deleted(where, message.id);
    else if (isEditedSince(message, taught)) await this.#relearn(where, message.id);
  }

  async #check(where: Whereabouts, { id, key, time }: Origin): Promise<boolean> {
    if (key === null) return true;
    let message: APIMessage;
    try {
      message = (await this.knowledge.client.rest.get(Routes.channelMessage(where.channelId, key))) as APIMessage;
    } catch (error) {
      // Only Discord's word that it is gone erases: neither an outage nor a missing permission does.
      if (!(error instanceof DiscordAPIError)) this.#checks.delete(id);
      if (!(error instanceof DiscordAPIError && GONE.includes(error.code))) return true;
      await this.deleted(where, key);
      return false;
    }
    if (!isEditedSince(message, time)) return true;
    await this.#relearn(where, key);
    return false;
  }

  /** The old text goes in any case. The new one is learned if Discord shows it and its author may teach. */
  async #relearn(where: Whereabouts, messageId: string): Promise<void> {
    const { knowledge } = this;
    await this.deleted(where, messageId);
    const message = await this.#fetch(where, messageId).catch(() => undefined);
    if (!message) return;
    const member =
      (await message.guild?.members.fetch({ user: message.author, force: true }).catch(() => null)) ?? null;
    const lesson = lessonOf(message);
    if (!lesson || !(await knowledge.mayTeach(where, rightsOf(member, where.channelId)))) return;
    await knowledge.teach(await knowledge.placeOf(where, lesson.author), { lesson, teacherId: '', echo: false });
  }

  async #fetch({ channelId }: Whereabouts, messageId: string): Promise<Message | undefined> {
    const channel = await this.knowledge.client.channels.fetch(channelId);
    return channel?.isTextBased() ? channel.messages.fetch({ message: messageId, force: true }) : undefined;
  }
}

/** The bot's reply to /ensinar stands for the taught message, and the bot edits it. */
function isEditedSince({ edited_timestamp, author }: APIMessage, time: Date): boolean {
  return !author.bot && edited_timestamp !== null && new Date(edited_timestamp) > time;
}
