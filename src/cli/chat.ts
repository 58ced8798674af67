import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { QuadrilhaError } from '../support/errors.ts';
import { fold } from '../support/fold.ts';
import { type Chat, COMMANDS } from './chat-commands.ts';
import { type DatabaseOptions, loadSamples, withDatabase } from './database.ts';
import { printReply } from './replies.ts';
import { print, streamText } from './terminal.ts';

const WELCOME = 'Quadrilha. Pergunte "Quem Raimundo amava?", ensine-me uma frase, ou digite /ajuda.';
const REMEMBERED_LINES = 500;

async function respond(line: string, chat: Chat): Promise<void> {
  const [, name, argument] = /^\/(\S*)\s*(.*)$/s.exec(line) ?? [];
  if (name === undefined) return printReply(await chat.conversation.say(line));
  const text = Object.hasOwn(COMMANDS, fold(name))
    ? await COMMANDS[fold(name)].run(argument, chat)
    : `Não conheço o comando /${name}. Digite /ajuda.`;
  if (text) await print(text);
}

function completer(line: string): [string[], string] {
  return [
    Object.keys(COMMANDS)
      .map((name) => `/${name} `)
      .filter((command) => line !== '' && command.startsWith(line)),
    line,
  ];
}

export function chat(options: DatabaseOptions): Promise<void> {
  return withDatabase(options, async (base) => {
    await loadSamples(base);
    const chat = { base, conversation: base.conversation() };
    const interactive = process.stdin.isTTY;
    if (interactive) await print(WELCOME);
    const lines = createInterface(
      interactive
        ? { input: process.stdin, output: process.stdout, historySize: REMEMBERED_LINES, completer }
        : { input: Readable.from(streamText(undefined, {})) },
    );
    let open = interactive;
    lines.once('close', () => {
      open = false;
    });
    if (open) lines.prompt();
    for await (const line of lines) {
      if (/^\/(?:sair|exit|quit)$/.test(line.trim())) break;
      try {
        if (line.trim()) await respond(line.trim(), chat);
      } catch (error) {
        if (!(error instanceof QuadrilhaError)) throw error;
        await print(error.message);
      }
      if (open) lines.prompt();
    }
    lines.close();
  });
}
