import { type BaseMessageOptions, DiscordAPIError, type Message, RESTJSONErrorCodes } from 'discord.js';
import type { Caller, Desk } from './desk.ts';
import { rightsOf } from './knowledge.ts';
import { isAddressed, lessonOf, personOf, textOf } from './lessons.ts';
import { logFailure } from './log.ts';
import { TOO_FAST } from './rate-limit.ts';
import { apology, saying } from './replies.ts';

async function replyTo(message: Message, reply: BaseMessageOptions): Promise<void> {
  try {
    await message.reply(reply);
  } catch (error) {
    const mayOnlySend =
      error instanceof DiscordAPIError &&
      error.code === RESTJSONErrorCodes.CannotReplyWithoutPermissionToReadMessageHistory;
    if (!mayOnlySend || !message.channel.isSendable()) throw error;
    await message.channel.send(reply);
  }
}

function respond(message: Message, desk: Desk): Promise<BaseMessageOptions> {
  const { guildId, channelId, author, member } = message;
  const caller: Caller = { guildId, channelId, person: personOf(author, member), ...rightsOf(member, channelId) };
  const lesson = lessonOf(message);
  return lesson && lesson.files.length > 0
    ? desk.teach(caller, lesson, false)
    : desk.answer(caller, { question: textOf(message), byCommand: false }, message.id);
}

/** A mention or a direct message asks, unless it brings a document. Everything else is ignored. */
export async function onMessage(message: Message, desk: Desk): Promise<void> {
  const { author, guildId, channelId } = message;
  // Discord hides the text of a reply to a command's response, even one that pings the bot.
  const blank = message.content === '' && lessonOf(message) === undefined;
  if (author.bot || message.system || !isAddressed(message) || blank) return;
  const excess = desk.requests.excess(author.id);
  if (excess > 0) return excess === 1 ? replyTo(message, saying(TOO_FAST)) : undefined;
  const started = Date.now();
  const reply = await respond(message, desk).catch((error: unknown) => {
    logFailure(desk.log, error);
    return apology(error);
  });
  await replyTo(message, reply);
  desk.log.info({ request: 'message', guildId, channelId, milliseconds: Date.now() - started }, 'served');
}
