/** The commands as Discord lists them. */
import {
  type APIApplicationCommandOption,
  type APIApplicationCommandStringOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import { LIMITS } from '../support/limits.ts';

export const LEARN_MESSAGE = 'Aprender esta mensagem';

const { Attachment, Boolean: Switch, Role, String: Text } = ApplicationCommandOptionType;
const ANYWHERE = {
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};
const IN_SERVERS = { ...ANYWHERE, contexts: [InteractionContextType.Guild] };

function text(name: string, description: string, required: boolean): APIApplicationCommandStringOption {
  return { type: Text, name, description, required, max_length: LIMITS.questionCharacters };
}

const WORDS = text('palavras', 'Só o que tem estas palavras', false);

interface Definition {
  readonly description: string;
  readonly options?: readonly APIApplicationCommandOption[];
  readonly contexts?: readonly InteractionContextType[];
  readonly default_member_permissions?: string;
}

/** Teaching is not restricted here, since Discord would then hide it from the role that the server chose. */
const SLASH_COMMANDS = {
  perguntar: { description: 'Responde com o que aprendi', options: [text('pergunta', 'A sua pergunta', true)] },
  ensinar: {
    description: 'Aprende um texto ou um arquivo',
    options: [
      { type: Text, name: 'texto', description: 'Uma ou mais frases' },
      { type: Attachment, name: 'arquivo', description: 'TXT, Markdown, PDF, DOCX, HTML ou CSV' },
    ],
  },
  arvore: {
    description: 'Desenha a árvore sintática de uma frase',
    options: [
      text('frase', 'A frase', true),
      { type: Switch, name: 'completa', description: 'Com os núcleos vazios e todos os níveis de barra' },
      { type: Switch, name: 'escolar', description: 'Com os termos da escola: sujeito, objeto direto' },
    ],
  },
  fatos: { description: 'Lista os fatos que sei', options: [WORDS] },
  fontes: { description: 'Lista os textos que aprendi', options: [WORDS] },
  esquecer: {
    description: 'Esquece um texto, depois de mostrar o que vai sumir',
    options: [{ type: Text, name: 'fonte', description: 'Palavras do texto', required: true, autocomplete: true }],
  },
  desfazer: { description: 'Desfaz o que você ensinou, corrigiu ou esqueceu por último neste canal' },
  exportar: {
    description: 'Envia os fatos em um arquivo',
    options: [
      {
        type: Text,
        name: 'formato',
        description: 'O padrão é CSV',
        choices: [
          { name: 'CSV', value: 'csv' },
          { name: 'JSON Lines', value: 'jsonl' },
          { name: 'Texto', value: 'text' },
        ],
      },
      WORDS,
    ],
  },
  pendentes: { ...IN_SERVERS, description: 'Lista, para quem ensina, as perguntas que não sei responder' },
  configurar: {
    ...IN_SERVERS,
    description: 'Escolhe um cargo que também pode ensinar e esquecer',
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    options: [{ type: Role, name: 'cargo', description: 'Sem cargo, só ensina quem pode gerenciar mensagens' }],
  },
  'apagar-meus-dados': { description: 'Apaga para sempre o que você ensinou ou perguntou' },
  ajuda: { description: 'Mostra o que sei fazer' },
} satisfies Record<string, Definition>;

export type CommandName = keyof typeof SLASH_COMMANDS;

export const DEFINITIONS: readonly object[] = [
  ...Object.entries(SLASH_COMMANDS).map(([name, definition]) => ({ ...ANYWHERE, name, ...definition })),
  { ...ANYWHERE, name: LEARN_MESSAGE, type: ApplicationCommandType.Message },
];

export const HELP = [
  'Respondo só com o que me ensinaram, e cito a frase. Pergunte por comando, com uma menção ou em mensagem direta.',
  ...Object.entries(SLASH_COMMANDS).map(([name, { description }]) => `- **/${name}** ${description}`),
  `Também aprendo um arquivo anexado a uma menção, e qualquer mensagem pelo menu Apps › ${LEARN_MESSAGE}.`,
  'Apagar a mensagem apaga o que aprendi com ela. O que aprendo em um canal fechado só vale nele.',
].join('\n');
