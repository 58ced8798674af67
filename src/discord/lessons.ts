import { type Attachment, type Channel, cleanContent, type GuildMember, type Message, type User } from 'discord.js';
import { SPOILER_FILE } from './markup.ts';
import type { Lesson, Person } from './protocol.ts';

/** The name that "eu" stands for is the one that the others see. */
export function personOf(user: User, member: Pick<GuildMember, 'displayName'> | null): Person {
  return { id: user.id, name: member?.displayName ?? user.displayName };
}

export function fileOf({ name, url, size, spoiler }: Attachment): Lesson['files'][number] {
  return { name: spoiler && !name.startsWith(SPOILER_FILE) ? SPOILER_FILE + name : name, url, size };
}

/** Mentions become the names that people read. */
export function readable(text: string, channel: Channel | null): string {
  return (channel?.isTextBased() ? cleanContent(text, channel) : text).trim();
}

/** Discord counts @everyone and roles as mentions too. */
export function isAddressed(message: Message): boolean {
  return !message.inGuild() || message.mentions.has(message.client.user, { ignoreEveryone: true, ignoreRoles: true });
}

export function textOf({ content, client, channel }: Message): string {
  return readable(content.replace(new RegExp(`<@!?${client.user.id}>[,:]?`, 'g'), ''), channel);
}

/** Undefined when there is nothing to read, or Discord hides it. What comes with a file for the bot is only a request. */
export function lessonOf(message: Message): Lesson | undefined {
  const files = message.attachments
    .filter(({ contentType }) => !/^(?:image|video|audio)\//.test(contentType ?? ''))
    .map(fileOf);
  const text = files.length > 0 && isAddressed(message) ? '' : textOf(message);
  if (files.length === 0 && text === '') return undefined;
  const author = personOf(message.author, message.member);
  return { messageId: message.id, link: message.url, time: message.editedAt ?? message.createdAt, author, text, files };
}
