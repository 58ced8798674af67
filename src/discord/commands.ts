import {
  type BaseMessageOptions,
  ButtonStyle,
  type ChatInputCommandInteraction,
  type Message,
  messageLink,
  PermissionFlagsBits,
} from 'discord.js';
import type { FactFormat } from '../library/fact-formats.ts';
import { QuadrilhaError } from '../support/errors.ts';
import { type CommandName, HELP } from './definitions.ts';
import type { Caller, Desk } from './desk.ts';
import { fileOf, lessonOf, readable } from './lessons.ts';
import { inert } from './markup.ts';
import { button, saying, sending } from './replies.ts';

interface Command {
  /** Whether the whole channel sees the reply. Discord wants to know before the work begins. */
  readonly public?: true;
  readonly forTeachers?: true;
  run(interaction: ChatInputCommandInteraction, caller: Caller, desk: Desk): Promise<BaseMessageOptions>;
}

/** Two such files fit in one request, whatever the server's own limit. */
const EXPORT_FILE_BYTES = 10 * 1024 * 1024;

function textOption({ options, channel }: ChatInputCommandInteraction, name: string): string {
  return readable(options.getString(name) ?? '', channel);
}

function listing(task: 'facts' | 'sources'): Command['run'] {
  return async (interaction, caller, desk) => {
    const { working } = desk.knowledge.threads;
    const search = textOption(interaction, 'palavras');
    return desk.replies.firstPage(await desk.checked(caller, (place) => working.run(task, place, search)));
  };
}

export const COMMANDS: Readonly<Record<CommandName, Command>> = {
  perguntar: {
    public: true,
    run: (interaction, caller, desk) =>
      desk.answer(caller, { question: textOption(interaction, 'pergunta'), byCommand: true }, interaction.id),
  },
  ensinar: {
    public: true,
    async run(interaction, caller, desk) {
      const [text, attachment] = [textOption(interaction, 'texto'), interaction.options.getAttachment('arquivo')];
      if (!text && !attachment) throw new QuadrilhaError('Escreva um texto ou anexe um arquivo.');
      // A command leaves no message of its own, so the reply stands for it: citations link to it, and deleting it erases.
      const { id: messageId } = await interaction.fetchReply();
      const { channelId, guildId, createdAt: time } = interaction;
      const link = guildId ? messageLink(channelId, messageId, guildId) : messageLink(channelId, messageId);
      const files = attachment ? [fileOf(attachment)] : [];
      return desk.teach(caller, { messageId, link, time, author: caller.person, text, files }, true);
    },
  },
  arvore: {
    public: true,
    async run(interaction, caller, desk) {
      const request = {
        text: textOption(interaction, 'frase'),
        full: interaction.options.getBoolean('completa') ?? false,
        schoolTerms: interaction.options.getBoolean('escolar') ?? false,
      };
      return sending(await desk.knowledge.threads.working.run('drawText', await desk.placeOf(caller), request));
    },
  },
  fatos: { run: listing('facts') },
  fontes: { run: listing('sources') },
  esquecer: {
    forTeachers: true,
    async run({ options }, caller, desk) {
      const { working } = desk.knowledge.threads;
      const choice = options.getString('fonte', true);
      const shown = await desk.checked(caller, (place) => working.run('preview', place, choice));
      if (shown.sourceId === undefined) return desk.replies.firstPage(shown);
      return saying(shown.pages[0], [button('Esquecer', ['forget', shown.sourceId], { style: ButtonStyle.Danger })]);
    },
  },
  desfazer: {
    forTeachers: true,
    run: async (_, caller, desk) =>
      saying(await desk.knowledge.threads.working.run('undo', await desk.placeOf(caller))),
  },
  exportar: {
    run: (interaction, caller, desk) =>
      desk.withFileTurn(caller, async () => {
        const { working, loading } = desk.knowledge.threads;
        await desk.originals.allStand(caller, await working.run('origins', await desk.placeOf(caller), undefined));
        const files = await loading.run('exportFacts', await desk.placeOf(caller), {
          format: (interaction.options.getString('formato') ?? 'csv') as FactFormat,
          search: textOption(interaction, 'palavras'),
          fileBytes: Math.min(interaction.attachmentSizeLimit || Infinity, EXPORT_FILE_BYTES),
        });
        return files.length > 0 ? sending(files) : saying('Não encontrei fatos.');
      }),
  },
  pendentes: {
    forTeachers: true,
    run: async (_, caller, desk) =>
      desk.replies.firstPage(await desk.knowledge.threads.working.run('openQuestions', await desk.placeOf(caller))),
  },
  configurar: {
    async run({ options }, caller, desk) {
      if (!caller.permissions?.has(PermissionFlagsBits.ManageGuild))
        throw new QuadrilhaError('Isso é só para quem pode gerenciar o servidor.');
      const role = options.getRole('cargo');
      await desk.knowledge.threads.working.run('setTeacherRole', await desk.placeOf(caller), role?.id);
      const others = role ? `, e quem tem o cargo ${inert(role.name, 250)}` : '';
      return saying(`Agora ensina e esquece quem pode gerenciar mensagens${others}.`);
    },
  },
  'apagar-meus-dados': {
    run: async (_, { guildId }) =>
      saying('Apagar para sempre tudo o que você ensinou ou perguntou? Isso não pode ser desfeito.', [
        button(guildId ? 'Apagar neste servidor' : 'Apagar nesta conversa', ['erase', 'here'], {
          style: ButtonStyle.Danger,
        }),
        button('Apagar em todo lugar', ['erase', 'everywhere'], { style: ButtonStyle.Danger }),
      ]),
  },
  ajuda: { run: async () => saying(HELP) },
};

/** The entry in a message's menu. */
export function learnMessage(message: Message, caller: Caller, desk: Desk): Promise<BaseMessageOptions> {
  if (message.author.bot || message.system) throw new QuadrilhaError('Não aprendo mensagens de bots, nem as minhas.');
  const lesson = lessonOf(message);
  if (!lesson) throw new QuadrilhaError('Essa mensagem não tem texto nem documento.');
  return desk.teach(caller, lesson, false);
}
