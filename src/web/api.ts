/** The JSON API, as docs/page.md describes it. */
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { counted, learnedText, undoneText } from '../dialogue/wording.ts';
import { readDocument } from '../documents/files/index.ts';
import { describeFact, type KnowledgeBase, LIMITS, QuadrilhaError } from '../index.ts';
import { Conversations, type Message } from './conversations.ts';
import type { SourceContents, Taught } from './shapes.ts';
import { analyse } from './stages.ts';

const SHOWN_CHARACTERS = 20_000;
const SHOWN_FACTS = 200;
const SOURCE = '/sources/:id{[0-9]{1,15}}';

function limitedTo(bytes: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: bytes,
    onError: () => {
      throw new HTTPException(413, { message: `O pedido passa do limite de ${counted(bytes, 'byte', 'bytes')}.` });
    },
  });
}

function withinLimit(text: string, subject: string, limit: number): string {
  if (text.length <= limit) return text;
  throw new QuadrilhaError(`${subject} passa do limite de ${counted(limit, 'caractere', 'caracteres')}.`);
}

async function messageOf({ req }: Context): Promise<Message> {
  const { text, conversation, explain }: Record<string, unknown> = (await req.json().catch(() => null)) ?? {};
  if (typeof text !== 'string' || text.trim() === '')
    throw new QuadrilhaError('Envie um objeto JSON com a mensagem em "text".');
  return {
    text: withinLimit(text.trim(), 'A mensagem', LIMITS.questionCharacters),
    conversation: typeof conversation === 'string' ? conversation : undefined,
    explain: explain === true,
  };
}

async function learn(base: KnowledgeBase, name: string | undefined, bytes: ArrayBuffer): Promise<Taught> {
  const title = name ?? 'texto colado';
  const text = await readDocument(title, new Uint8Array(bytes));
  if (text.trim() === '') throw new QuadrilhaError(`${title}: o texto está vazio.`);
  const learned = await base.learn(text, { source: name });
  return { ...learned, text: `${title}: ${learnedText(learned)}` };
}

function noSuchSource(): HTTPException {
  return new HTTPException(404, { message: 'Não encontrei essa fonte.' });
}

async function contentsOf(base: KnowledgeBase, id: number): Promise<SourceContents> {
  const whole = await base.text(id);
  if (whole === undefined) throw noSuchSource();
  const [text, facts] = [whole.slice(0, SHOWN_CHARACTERS), [] as string[]];
  for await (const fact of base.facts({ id })) {
    if (facts.length === SHOWN_FACTS) return { text, facts, partial: true };
    facts.push(describeFact(fact));
  }
  return { text, facts, partial: text.length < whole.length };
}

export function api(base: KnowledgeBase): Hono {
  const conversations = new Conversations(base);
  const small = limitedTo(LIMITS.requestBytes);
  const query = ({ req }: Context, name: string): string | undefined =>
    withinLimit(req.query(name)?.trim() ?? '', `O parâmetro "${name}"`, LIMITS.questionCharacters) || undefined;
  return new Hono()
    .post('/messages', small, async (context) => context.json(await conversations.say(await messageOf(context))))
    .post('/analyses', small, async (context) => context.json(await analyse((await messageOf(context)).text)))
    .get('/sources', async (context) => context.json(await base.sources({ search: query(context, 'search') })))
    .post('/sources', limitedTo(LIMITS.fileBytes), async (context) =>
      context.json(await learn(base, query(context, 'name'), await context.req.arrayBuffer())),
    )
    .get(SOURCE, async (context) => context.json(await contentsOf(base, Number(context.req.param('id')))))
    .delete(SOURCE, async (context) => {
      const [source] = await base.forget({ id: Number(context.req.param('id')) });
      if (!source) throw noSuchSource();
      return context.json(source);
    })
    .post('/undo', async (context) => context.json({ text: undoneText(await base.undo()) }));
}
