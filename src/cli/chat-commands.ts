import { existsSync } from 'node:fs';
import type { Conversation, Explanation } from '../dialogue/conversation.ts';
import { counted, undoneText } from '../dialogue/wording.ts';
import type { KnowledgeBase } from '../library/knowledge-base.ts';
import { parse } from '../library/parsing.ts';
import { describeFact } from '../meaning/listing.ts';
import type { Source } from '../store/catalogue.ts';
import { sqlOf, stagesOf, treesOf } from './explanation.ts';
import { print } from './terminal.ts';

export interface Chat {
  readonly base: KnowledgeBase;
  readonly conversation: Conversation;
}

interface ChatCommand {
  readonly usage: string;
  readonly help: string;
  /** Returns what to print. */
  run(argument: string, chat: Chat): string | Promise<string>;
}

const LISTED = 40;

function explained({ conversation }: Chat, show: (explanation: Explanation) => string): string {
  const explanation = conversation.explain();
  return explanation ? show(explanation) : 'Diga ou pergunte algo primeiro.';
}

function describeSource({ id, name, key, opening, facts }: Source): string {
  return `#${id} ${key === null ? `“${opening}”` : name} (${counted(facts, 'fato', 'fatos')})`;
}

/** By its number, its exact name, or the words of a sentence that was taught on its own. */
async function sourcesMeant(argument: string, base: KnowledgeBase): Promise<Source[]> {
  if (/^#?\d+$/.test(argument)) return base.sources({ id: Number(argument.replace('#', '')) });
  const found = await base.sources({ search: argument });
  const named = found.filter(
    ({ name, key }) => key !== null && (name === argument || name.replace(/\.\w+$/, '') === argument),
  );
  return named.length > 0 ? named : found;
}

export const COMMANDS: Readonly<Record<string, ChatCommand>> = {
  arvore: {
    usage: '[completa | frase]',
    help: 'desenha a árvore da última mensagem, ou de uma frase',
    run: (argument, chat) =>
      argument && argument !== 'completa'
        ? treesOf(parse(argument), false)
        : explained(chat, ({ sentences }) => treesOf(sentences, argument !== '')),
  },
  sql: { usage: '', help: 'mostra a consulta da última pergunta', run: (_, chat) => explained(chat, sqlOf) },
  explicar: {
    usage: '',
    help: 'mostra cada etapa, dos tokens às linhas do banco',
    run: (_, chat) => explained(chat, stagesOf),
  },
  fatos: {
    usage: '[palavras]',
    help: 'lista os fatos, ou os das frases que têm essas palavras',
    async run(search, { base }) {
      const lines: string[] = [];
      for await (const fact of base.facts({ search })) {
        if (lines.length === LISTED)
          return `${lines.join('\n')}\nHá mais. Acrescente palavras, ou use: quadrilha facts`;
        lines.push(`${describeFact(fact)}  [${fact.source}]`);
      }
      return lines.join('\n') || 'Não encontrei fatos.';
    },
  },
  fontes: {
    usage: '[palavras]',
    help: 'lista os textos que aprendi',
    run: async (search, { base }) =>
      (await base.sources({ search }, LISTED)).map(describeSource).join('\n') || 'Não encontrei fontes.',
  },
  carregar: {
    usage: 'arquivo ou pasta',
    help: 'aprende um documento',
    async run(argument, { base }) {
      if (!argument) return 'Diga qual: /carregar noticia.txt';
      const { learnFiles } = await import('./learn.ts');
      // A file dragged onto a terminal comes quoted or with its spaces escaped.
      const path = existsSync(argument) ? argument : argument.replace(/^(["'])(.*)\1$/, '$2').replaceAll('\\ ', ' ');
      await learnFiles(base, [path], {}, ({ message }) => print(message));
      return '';
    },
  },
  esquecer: {
    usage: 'fonte, #número ou frase',
    help: 'esquece um texto e tudo o que veio dele',
    async run(argument, { base }) {
      if (!argument) return 'Diga qual: /esquecer noticia.txt. Veja a lista com /fontes.';
      const sources = await sourcesMeant(argument, base);
      if (sources.length === 0) return 'Não encontrei essa fonte. Veja a lista com /fontes.';
      const [first] = sources;
      const certain =
        sources.length === 1 && (first.sentences === 1 || /^#?\d+$/.test(argument) || first.name.startsWith(argument));
      if (!certain) return `Diga qual destas, pelo número:\n${sources.slice(0, LISTED).map(describeSource).join('\n')}`;
      await base.forget({ id: first.id });
      return `Esqueci ${describeSource(first)}. Use /desfazer para voltar atrás.`;
    },
  },
  desfazer: {
    usage: '',
    help: 'desfaz o último ensino, correção ou esquecimento',
    run: async (_, { base }) => undoneText(await base.undo()),
  },
  ajuda: {
    usage: '',
    help: 'mostra esta lista',
    run: () =>
      [
        'Escreva uma frase para me ensinar, ou uma pergunta. "Não, o líder é Saulo." corrige um fato, e "mais" continua uma lista.',
        ...Object.entries(COMMANDS).map(([name, { usage, help }]) => `  ${`/${name} ${usage}`.padEnd(36)}${help}`),
        `  ${'/sair'.padEnd(36)}encerra`,
      ].join('\n'),
  },
};
