import { setTimeout } from 'node:timers/promises';
import {
  type ApplicationCommandOptionChoiceData,
  type AutocompleteInteraction,
  type BaseMessageOptions,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  GuildMember,
  type Interaction,
  type MessageContextMenuCommandInteraction,
  MessageFlags,
} from 'discord.js';
import { ACTIONS } from './buttons.ts';
import { COMMANDS, learnMessage } from './commands.ts';
import type { CommandName } from './definitions.ts';
import type { Caller, Desk } from './desk.ts';
import { personOf } from './lessons.ts';
import { logFailure } from './log.ts';
import { TOO_FAST } from './rate-limit.ts';
import { apology } from './replies.ts';

type Request = ChatInputCommandInteraction | MessageContextMenuCommandInteraction | ButtonInteraction;

const PRIVATE = { flags: MessageFlags.Ephemeral } as const;
/** Suggestions cannot be deferred, and Discord waits 3 seconds for them. */
const SUGGESTION_MILLISECONDS = 2_000;

function callerOf({ guildId, user, member, memberPermissions }: Interaction, channelId: string): Caller {
  const cached = member instanceof GuildMember;
  return {
    guildId,
    channelId,
    person: personOf(user, cached ? member : null),
    permissions: memberPermissions,
    roleIds: cached ? [...member.roles.cache.keys()] : (member?.roles ?? []),
  };
}

/** Offers only sources whose message was confirmed in time. */
async function suggest(interaction: AutocompleteInteraction, caller: Caller, desk: Desk): Promise<void> {
  const choices: ApplicationCommandOptionChoiceData[] = [];
  async function gather(): Promise<void> {
    if (desk.suggestions.excess(caller.person.id) > 0 || !(await desk.knowledge.mayTeach(caller, caller))) return;
    const place = await desk.placeOf(caller);
    const found = await desk.knowledge.threads.answering.run('suggestions', place, interaction.options.getFocused());
    const checks = found.map(({ origin }) => desk.originals.stands(caller, origin));
    desk.track(Promise.all(checks));
    for (const [index, { label, origin }] of found.entries())
      if (await checks[index]) choices.push({ name: label, value: `#${origin.id}` });
  }
  await Promise.race([gather(), setTimeout(SUGGESTION_MILLISECONDS, undefined, { ref: false })]);
  await interaction.respond([...choices]);
}

/** Acknowledges before any work, and returns the work. */
async function acknowledge(request: Request, caller: Caller, desk: Desk): Promise<() => Promise<BaseMessageOptions>> {
  if (request.isButton()) {
    const [name, ...parameters] = request.customId.split(' ');
    await (ACTIONS[name].replaces ? request.deferUpdate() : request.deferReply(PRIVATE));
    return () => ACTIONS[name].run(parameters, caller, desk);
  }
  if (request.isMessageContextMenuCommand()) {
    await request.deferReply();
    return () => learnMessage(request.targetMessage, caller, desk);
  }
  const command = COMMANDS[request.commandName as CommandName];
  await request.deferReply(command.public ? {} : PRIVATE);
  return async () => {
    if (command.forTeachers) await desk.requireTeacher(caller);
    return command.run(request, caller, desk);
  };
}

async function serve(request: Request, caller: Caller, desk: Desk): Promise<void> {
  if (desk.requests.excess(caller.person.id) > 0) return void (await request.reply({ content: TOO_FAST, ...PRIVATE }));
  const work = await acknowledge(request, caller, desk);
  try {
    await request.editReply(await work());
  } catch (error) {
    logFailure(desk.log, error);
    // After a button that updates its message, the message stays as it is.
    if (request.ephemeral === null) await request.followUp({ ...apology(error), ...PRIVATE });
    else await request.editReply(apology(error));
  }
}

export async function onInteraction(interaction: Interaction, desk: Desk): Promise<void> {
  const { guildId, channelId } = interaction;
  if (!channelId) return;
  const caller = callerOf(interaction, channelId);
  if (interaction.isAutocomplete()) return suggest(interaction, caller, desk);
  if (!interaction.isButton() && !interaction.isChatInputCommand() && !interaction.isMessageContextMenuCommand())
    return;
  const started = Date.now();
  await serve(interaction, caller, desk);
  const request = interaction.isButton() ? interaction.customId.split(' ')[0] : interaction.commandName;
  desk.log.info({ request, guildId, channelId, milliseconds: Date.now() - started }, 'served');
}
