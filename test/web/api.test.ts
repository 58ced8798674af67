import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { type KnowledgeBase, LIMITS, open } from '../../src/index.ts';
import { application, type Exposure } from '../../src/web/app.ts';
import type { ListedSource, Said, Stages } from '../../src/web/shapes.ts';

const HOST = 'localhost:3000';
const TOKEN = '0123456789abcdef';

let base: KnowledgeBase;
let app: ReturnType<typeof application>;

function expose(exposure: Partial<Exposure>): void {
  app = application(base, { host: '127.0.0.1', token: undefined, ...exposure });
}

beforeEach(async () => {
  base = await open(':memory:');
  await base.learn('João amava Teresa. Teresa amava Raimundo.', { source: 'amores.md' });
  expose({});
});
afterEach(() => base.close());

async function send(method: string, path: string, body?: BodyInit, headers = {}): Promise<Response> {
  return app.request(`http://${HOST}${path}`, { method, body, headers: { host: HOST, ...headers } });
}

async function call<Result>(method: string, path: string, body?: BodyInit): Promise<Result> {
  return (await send(method, `/api/${path}`, body)).json();
}

const say = (text: string, more = {}): Promise<Said> => call('POST', 'messages', JSON.stringify({ text, ...more }));
const analyse = (text: string): Promise<Stages> => call('POST', 'analyses', JSON.stringify({ text }));
const names = async (): Promise<string[]> => (await call<ListedSource[]>('GET', 'sources')).map(({ name }) => name);
const phrasesOf = ({ relations }: Stages): string[][] =>
  relations.map(({ phrases }) => phrases.map(({ text, start, end }) => `${text} ${start}-${end}`));

describe('messages', () => {
  test('a question comes with every stage, when asked to', async () => {
    expect((await say('Quem amava Teresa?')).stages).toBeUndefined();
    const { reply, stages, changed } = await say('Quem amava Teresa?', { explain: true });
    expect(changed).toBe(false);
    expect(reply).toMatchObject({ answers: [{ text: 'João' }], evidence: [{ source: 'amores.md' }] });
    expect(stages?.sql).toEqual(reply.sql);
    expect(stages?.rows[0]).toMatchObject({ text: 'João', sentence: 'João amava Teresa.' });
    expect(stages?.relations[0].phrases.map(({ role }) => role)).toEqual(['subject', 'verb', 'object']);
    const { drawings } = stages?.sentences[0].readings[0] ?? {};
    expect(drawings?.school.compact).toContain('objeto direto');
    expect([drawings?.xbar.full.includes('∅'), drawings?.xbar.compact.includes('∅')]).toEqual([true, false]);
  });

  test.each(['Olá!', '???'])('%s does not get the stages of the message before', async (text) => {
    const { conversation } = await say('Quem amava Teresa?');
    const { stages } = await say(text, { conversation, explain: true });
    expect(stages).toMatchObject({ sentences: [{ text }], sql: { text: '' }, rows: [] });
  });

  test('says whether there is something to undo', async () => {
    expect((await say('Eva mora em Natal.')).changed).toBe(true);
    expect((await say('Eva mora em Natal.')).changed).toBe(false);
  });

  test('a follow-up belongs to its conversation', async () => {
    const { conversation } = await say('Quem amava Teresa?');
    expect((await say('E Raimundo?')).reply.answers).toEqual([]);
    const { reply, stages } = await say('E Raimundo?', { conversation, explain: true });
    expect(reply.answers).toEqual([{ text: 'Teresa' }]);
    expect(stages && phrasesOf(stages)).toEqual([['Raimundo 1-2']]);
  });

  test('past the limit, the conversation that has been silent longest is dropped', async () => {
    const [kept, dropped] = [(await say('oi')).conversation, (await say('oi')).conversation];
    await say('oi', { conversation: kept });
    for (let count = 1; count < LIMITS.conversations; count++) await say('oi');
    expect((await say('oi', { conversation: kept })).conversation).toBe(kept);
    expect((await say('oi', { conversation: dropped })).conversation).not.toBe(dropped);
  });

  test.each([
    ['{', 400, /"text"/],
    ['null', 400, /"text"/],
    ['{"text":7}', 400, /"text"/],
    ['{"text":" "}', 400, /"text"/],
    [JSON.stringify({ text: 'a'.repeat(LIMITS.questionCharacters + 1) }), 400, /1\.000 caracteres/],
    [' '.repeat(LIMITS.requestBytes + 1), 413, /16\.384 bytes/],
  ])('refuses bad body %#', async (body, status, cause) => {
    const response = await send('POST', '/api/messages', body);
    expect([response.status, await response.json()]).toEqual([status, { error: expect.stringMatching(cause) }]);
  });
});

describe('analyses', () => {
  test('split contractions and tie each relation to its words, storing nothing', async () => {
    const stages = await analyse('Ana mora em Recife. Eva e Lia moram no Brasil.');
    expect(stages.sentences[1].readings[0].words.slice(4, 6)).toMatchObject([
      { form: 'em', token: 'no', offset: 16 },
      { form: 'o', token: 'no', offset: 16 },
    ]);
    expect(stages.relations.map(({ sentence }) => sentence)).toEqual([0, 1, 1]);
    expect(phrasesOf(stages)).toEqual([
      ['Ana 0-1', 'mora 1-2', 'em Recife 2-4'],
      ['Eva 0-1', 'moram 3-4', 'no Brasil 4-7'],
      ['Lia 2-3', 'moram 3-4', 'no Brasil 4-7'],
    ]);
    expect(await names()).toEqual(['amores.md']);
  });

  test('find the right one of two like verbs', async () => {
    expect(phrasesOf(await analyse('João amava Teresa, que amava Raimundo.'))).toEqual([
      ['João 0-1', 'amava 1-2', 'Teresa 2-3'],
      ['Teresa 2-3', 'amava 5-6', 'Raimundo 6-7'],
    ]);
  });

  test('part a pronoun from the verb that it is written with', async () => {
    expect(phrasesOf(await analyse('Ana ajudou-me.'))).toEqual([['Ana 0-1', 'ajudou 1-2', 'me 2-3']]);
  });

  test('offer other readings only where there is doubt', async () => {
    const { sentences } = await analyse('O policial viu a moça com o telescópio. João amava Teresa.');
    const heads = sentences[0].readings.map(({ words }) => words[words[7].head].form);
    expect(heads.slice(0, 2).sort()).toEqual(['moça', 'viu']);
    expect(sentences[1].readings).toHaveLength(1);
  });

  test('leave out a tree that is too large to draw', async () => {
    const { sentences } = await analyse('a,'.repeat(500));
    expect(sentences[0].readings).toMatchObject([{ drawings: null }]);
  });
});

describe('sources', () => {
  test('are learned, replaced by name, read, forgotten and brought back', async () => {
    await call('POST', 'sources?name=nota.txt', 'Eva mora em Natal.');
    const learned = await call<{ id: number }>('POST', 'sources?name=nota.txt', 'Eva mora em Belém.');
    expect(learned).toMatchObject({ outcome: 'replaced', facts: 1, text: expect.stringMatching(/^nota\.txt: 1 fato/) });
    const path = `sources/${learned.id}`;
    expect(await call('GET', path)).toEqual({
      text: 'Eva mora em Belém.',
      facts: ['morar(Eva, em Belém)'],
      partial: false,
    });
    expect(await call('GET', 'sources?search=belem')).toMatchObject([{ name: 'nota.txt' }]);
    await call('DELETE', path);
    expect(await names()).toEqual(['amores.md']);
    for (const method of ['GET', 'DELETE']) expect((await send(method, `/api/${path}`)).status).toBe(404);
    await call('POST', 'undo');
    expect(await names()).toEqual(['nota.txt', 'amores.md']);
  });

  test('may be a PDF', async () => {
    const bytes = readFileSync(new URL('../documents/files/fixtures/regimento.pdf', import.meta.url));
    expect(await call('POST', 'sources?name=regimento.pdf', bytes)).toMatchObject({ outcome: 'added' });
  });

  test.each([
    ['contas.xls', 'a', 'contas.xls: não leio o formato .xls; salve o arquivo como CSV.'],
    ['vazio.txt', '', 'vazio.txt: o texto está vazio.'],
  ])('%s is refused with its cause', async (name, body, error) => {
    expect(await call('POST', `sources?name=${name}`, body)).toEqual({ error });
  });
});

describe('guards', () => {
  test.each([
    [{ host: 'example.test' }, 403],
    [{ host: 'localhost.example.test:3000' }, 403],
    [{ origin: 'https://example.test' }, 403],
    [{ origin: 'http://localhost:3001' }, 403],
    [{ origin: 'null' }, 403],
    [{ origin: `http://${HOST}` }, 200],
    [{ host: '[::1]:3000' }, 200],
  ])('%j gets %i', async (headers, status) => {
    expect((await send('POST', '/api/sources', 'Eva saiu.', headers)).status).toBe(status);
    expect(await names()).toHaveLength(status === 200 ? 2 : 1);
  });

  test('on another address the API needs the token, and still refuses other sites', async () => {
    expose({ host: '127.0.0.2', token: TOKEN });
    const statusOf = async (path: string, headers: object): Promise<number> =>
      (await send('GET', path, undefined, { host: 'sala.test', ...headers })).status;
    const authorization = `Bearer ${TOKEN}`;
    expect(await statusOf('/', {})).toBe(200);
    expect(await statusOf('/api/sources', {})).toBe(401);
    expect(await statusOf('/%61pi/sources', {})).toBe(401);
    expect(await statusOf('/api/sources', { authorization: `${authorization}0` })).toBe(401);
    expect(await statusOf('/api/sources', { authorization })).toBe(200);
    expect(await statusOf('/api/sources', { authorization, origin: 'https://example.test' })).toBe(403);
  });

  test('the page may load only its own files, and no others are served', async () => {
    const policy = (await send('GET', '/')).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'; script-src 'self'; style-src 'self';");
    expect((await send('GET', '/..%2fcli.js')).status).toBe(404);
  });
});
