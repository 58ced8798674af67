import { counted, learnedText } from '../../dialogue/wording.ts';
import { readDocument } from '../../documents/files/read.ts';
import type { KnowledgeBase } from '../../library/knowledge-base.ts';
import { QuadrilhaError } from '../../support/errors.ts';
import { hasSpoiler, inert, MESSAGE_CHARACTERS, withoutBars } from '../markup.ts';
import type { Lesson, Shown } from '../protocol.ts';
import { isSpoiler, originsOf } from './origins.ts';

const DOWNLOAD_MILLISECONDS = 120_000;
const ECHO_CHARACTERS = 700;

async function download({ name, url }: Lesson['files'][number]): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MILLISECONDS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new QuadrilhaError(`${name}: não consegui baixar o arquivo; envie-o de novo.`, { cause });
  }
}

export interface Taught {
  readonly lesson: Lesson;
  /** '' when nobody asked, as after an edit, so that nobody's /desfazer takes it back. */
  readonly teacherId: string;
  /** Whether the reply is the only place where the text can be read. */
  readonly echo: boolean;
}

/** One message is one source, with its text and all its files. */
export async function teach(reader: KnowledgeBase, { lesson, teacherId, echo }: Taught): Promise<Shown> {
  const { messageId: key, link, time, author, text, files } = lesson;
  const base = reader.as({ author, teacherId });
  const source = files.map(({ name }) => name).join(', ') || `mensagem de ${author.name}`;
  const options = { source, key, link, time };
  // An edit erases the earlier text, which learning again would only hide.
  const [known] = await base.sources({ key });
  if (known && known.time < time) await base.purge({ key });

  if (files.length > 0) {
    const texts = [text];
    for (const file of files) texts.push(await readDocument(file.name, await download(file)));
    const learned = await base.learn(texts.join('\n\n').trimStart(), options);
    const name = inert(source, ECHO_CHARACTERS, isSpoiler({ name: source, spoiler: false }));
    return { pages: [`Li ${name}: ${learnedText(learned)}`], origins: [] };
  }
  const reply = await base.conversation().teach(text, options);
  const origins = await originsOf(base, reply.evidence);
  const spoiler = hasSpoiler(text) || origins.some(isSpoiler);
  const quoted = echo ? `> ${inert(withoutBars(text), ECHO_CHARACTERS, hasSpoiler(text))}\n` : '';
  return { pages: [quoted + inert(reply.text, MESSAGE_CHARACTERS - quoted.length, spoiler)], origins };
}

/** Gives numbers alone: what comes back may be a spoiler, or belong to a channel that has since been closed. */
export async function undo(base: KnowledgeBase): Promise<string> {
  const undone = await base.undo();
  if (!undone) return 'Você não tem nada para desfazer neste canal.';
  const { removed, restored } = undone;
  if (removed.length + restored.length === 0) return 'O que havia para desfazer já foi apagado.';
  return [
    'Desfeito.',
    ...(removed.length > 0 ? ['Retirei o que você tinha ensinado.'] : []),
    ...(restored.length > 0 ? [`Voltei a saber ${counted(restored.length, 'texto', 'textos')}.`] : []),
  ].join(' ');
}
