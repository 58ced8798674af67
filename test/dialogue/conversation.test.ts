import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import type { Conversation, KnowledgeBase } from '../../src/index.ts';
import { LIMITS } from '../../src/index.ts';
import { openTestBase } from '../support/database.ts';

let base: KnowledgeBase;
let chat: Conversation;
beforeEach(async () => {
  base = await openTestBase();
  chat = base.conversation();
});
afterEach(() => base.close());

const answers = async (question, conversation = chat) =>
  (await conversation.ask(question)).answers.map(({ text }) => text);

describe('replies', () => {
  test('retell the clause, with its sentence, its source and its query', async () => {
    await base.learn('Teresa amava Raimundo, que amava Maria. Lili entrou na história.', { source: 'poema.md' });
    const reply = await chat.ask('Quem Raimundo amava?');
    expect(reply).toMatchObject({
      kind: 'answer',
      text: 'Raimundo amava Maria.',
      evidence: [{ sentence: 'Teresa amava Raimundo, que amava Maria.', source: 'poema.md' }],
    });
    expect(reply.sql.parameters).toContain('raimundo');
    expect(reply.sql.text).not.toContain('raimundo');
    expect((await chat.ask('Onde Lili entrou?')).text).toBe('Lili entrou na história.');
    expect(chat.explain()).toMatchObject({
      relations: [{ subject: 'Lili', verb: 'entrar' }],
      rows: [{ text: 'a história' }],
    });
  });

  test('small talk leaves nothing to explain', async () => {
    await chat.say('Raimundo amava Maria.');
    expect(chat.explain().relations).toHaveLength(1);
    await chat.say('obrigado');
    expect(chat.explain()).toBeUndefined();
  });

  test('a correction may say when something happened', async () => {
    await chat.say('O casamento de Ataíde com Florência aconteceu em 1951.');
    await chat.say('Não, o casamento de Ataíde com Florência aconteceu em 1952.');
    expect(await answers('Quando aconteceu o casamento de Ataíde com Florência?')).toEqual(['em 1952']);
  });

  test('an unknown gives the nearest sentences, and a near name', async () => {
    await base.learn('Raimundo amava Maria. O gato dormiu.');
    expect(await chat.ask('Quem Raimundu amava?')).toMatchObject({
      kind: 'unknown',
      text: 'Não sei. Você quis dizer Raimundo?',
      evidence: [{ sentence: 'Raimundo amava Maria.' }],
    });
  });

  test('a denied premise is pointed out', async () => {
    await base.learn('Ana não vendeu o carro.');
    const reply = await chat.ask('Quando Ana vendeu o carro?');
    expect([reply.kind, reply.evidence[0].sentence]).toEqual(['unknown', 'Ana não vendeu o carro.']);
    expect(reply.text).toContain('não aconteceu');
  });

  test('a long list gives a count and pages', async () => {
    const syllables = 'ba ce di fo gu la me ni po ru sa te vi zo bu ca de fi go lu'.split(' ');
    const names = syllables.flatMap((first) => syllables.map((second) => `Ana Mo${first}${second}s`));
    await base.learn(names.map((name) => `${name} mora em Natal.`).join('\n\n'));
    const reply = await chat.ask('Quem mora em Natal?');
    expect(reply.answers.map(({ text }) => text)).toEqual(names);
    expect(reply.text).toMatch(/^São 400 respostas \(página 1 de 16\)/);
    expect((await chat.say('mais')).text).toBe(reply.pages[1]);
  });

  test('an overlong question is refused', async () => {
    expect((await chat.ask('a '.repeat(LIMITS.questionCharacters))).text).toContain('limite');
  });

  test('no jumble of words makes a conversation fail', async () => {
    await base.learn('Ana deu o livro a Rui. Rui é mais alto que Ana.\n\nPreço: R$ 5');
    const words =
      'Ana Rui quem o que qual quantos onde quando por não é deu livro mais alto ou e ela seu , ? pode de a % \' " dois ontem'.split(
        ' ',
      );
    const property = fc.asyncProperty(fc.array(fc.constantFrom(...words), { maxLength: 10 }), async (drawn) => {
      expect((await chat.ask(drawn.join(' '))).text).not.toMatch(/undefined|NaN|^$/);
    });
    await fc.assert(property, { seed: 5, numRuns: 400 });
  });
});

describe('what a message is for', () => {
  test.each([
    '???',
    'oi, tudo bem?',
    'obrigado!',
    'kkkk',
    'quem ama maria',
    'onde fica a sede',
    'queria saber se Ana saiu',
    'abacaxi',
  ])('%s is not stored', async (message) => {
    expect((await chat.say(message)).kind).toMatch(/talk|unknown/);
    expect(await base.sources()).toEqual([]);
  });

  test('a statement teaches, and the bot does not learn from its own answer', async () => {
    expect(await chat.say('Teresa amava Raimundo.')).toMatchObject({
      kind: 'learned',
      text: 'Aprendi: amar(Teresa, Raimundo).',
    });
    expect((await chat.say('Quem amava Raimundo?')).text).toBe('Teresa amava Raimundo.');
    expect((await chat.say('Teresa amava Raimundo.')).text).toBe('Eu já sabia disso.');
    await chat.ask('Rui ama Eva.');
    expect(await base.sources()).toHaveLength(1);
  });
});

describe('knowledge changes', () => {
  test('a conflict is reported, shown newest first, and can be undone', async () => {
    await chat.say('A reunião é na sexta.');
    expect((await chat.say('A reunião é na quinta.')).text).toContain('contradiz "A reunião é na sexta."');
    expect(await chat.ask('Quando é a reunião?')).toMatchObject({
      answers: [{ text: 'na quinta' }, { text: 'na sexta' }],
      text: expect.stringContaining('divergem'),
    });
    await base.undo();
    expect(await answers('Quando é a reunião?')).toEqual(['na sexta']);
  });

  test('a second value is no conflict', async () => {
    await chat.say('Ana ama Rui.');
    expect((await chat.say('Ana ama Eva.')).text).toBe('Aprendi: amar(Ana, Eva).');
    expect((await chat.ask('Quem Ana ama?')).text).toBe('Ana ama Rui. Ana ama Eva.');
  });

  test('a correction replaces one fact and leaves the rest of its sentence', async () => {
    await base.learn('O líder é Ivo, e a sede fica em Natal.', { source: 'clã.md' });
    expect((await chat.say('Não, o líder é Saulo.')).kind).toBe('corrected');
    expect([await answers('Quem é o líder?'), await answers('Onde fica a sede?')]).toEqual([['Saulo'], ['em Natal']]);
    await base.undo();
    expect(await answers('Quem é o líder?')).toEqual(['Ivo']);
  });

  test('one event in two notices counts once, and outlives either', async () => {
    await base.learn('Caio pagou R$ 50.', { source: 'a' });
    await base.learn('Caio pagou R$ 50.', { source: 'b' });
    expect(await answers('Quanto Caio pagou no total?')).toEqual(['R$ 50']);
    await base.forget({ key: 'a' });
    expect(await answers('Quanto Caio pagou?')).toEqual(['R$ 50']);
  });

  test('names join across sources', async () => {
    await chat.say('Tiago é irmão de Luana.');
    await chat.say('Tiago mora em Natal.');
    expect(await answers('Onde mora o irmão de Luana?')).toEqual(['em Natal']);
  });

  test('"eu" is the author', async () => {
    const [bia, rui] = ['Bia', 'Rui'].map((name) => base.conversation({ author: { id: name.toLowerCase(), name } }));
    await bia.say('Eu moro em Natal.');
    expect([
      await answers('Onde eu moro?', rui),
      await answers('Onde Bia mora?', rui),
      await answers('Onde eu moro?', bia),
    ]).toEqual([[], ['em Natal'], ['em Natal']]);
  });

  test('"amanhã" does not drift, and follows the time zone', async () => {
    const on = (time) => base.conversation({ timeZone: 'America/Sao_Paulo', now: () => new Date(time) });
    await on('2026-05-04T01:00:00Z').say('A prova é amanhã.');
    expect(await answers('Quando é a prova?', on('2026-05-10T12:00:00Z'))).toEqual(['4 de maio']);
    expect((await on('2026-05-10T12:00:00Z').ask('A prova é amanhã?')).kind).toBe('unknown');
  });
});

test('nothing of another scope or base shows, in answers, joins, suggestions or conflicts', async () => {
  await base.as({ scope: 'staff' }).learn('Tiago é irmão de Luana. A reunião é na sexta. Raimundo ama Maria.');
  await base.as({ base: 'outra' }).learn('Raimundo ama Teresa.');
  const outsider = base.conversation({ scope: 'geral' });
  await outsider.say('Tiago mora em Natal.');
  for (const question of [
    'Onde mora o irmão de Luana?',
    'Quem Raimundo ama?',
    'Quem Raimundu ama?',
    'Quando é a reunião?',
  ]) {
    const reply = await outsider.ask(question);
    expect([reply.text, reply.evidence.filter(({ sentence }) => sentence !== 'Tiago mora em Natal.')]).toEqual([
      'Não sei.',
      [],
    ]);
  }
  expect((await outsider.say('A reunião é na quinta.')).evidence).toEqual([]);
  expect(
    await answers('Onde mora o irmão de Luana?', base.conversation({ scope: 'staff', sees: () => ['geral'] })),
  ).toEqual(['em Natal']);
});
