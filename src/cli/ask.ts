import { QuadrilhaError } from '../support/errors.ts';
import { type DatabaseOptions, withDatabase } from './database.ts';
import { printReply } from './replies.ts';
import { print, readStandardInput } from './terminal.ts';

export async function ask(
  words: readonly string[],
  options: DatabaseOptions & { readonly json?: boolean },
): Promise<void> {
  const question = words.length > 0 ? words.join(' ') : await readStandardInput({});
  if (question.trim() === '') throw new QuadrilhaError('A pergunta está vazia.');
  await withDatabase(options, async (base) => {
    const reply = await base.conversation().ask(question);
    await (options.json ? print(JSON.stringify(reply)) : printReply({ ...reply, text: reply.pages.join('\n') }));
  });
}
