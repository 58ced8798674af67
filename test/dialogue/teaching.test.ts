import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/support/files.ts';
import { openTestBase } from '../support/database.ts';

async function chat() {
  const base = await openTestBase();
  onTestFinished(() => base.close());
  const conversation = base.conversation();
  const say = async (...messages) => {
    for (const message of messages.slice(0, -1)) await conversation.say(message);
    return conversation.say(messages.at(-1));
  };
  const answers = async (...messages) => (await say(...messages)).answers.map(({ text }) => text);
  return { base, say, answers };
}

test('a pronoun reaches the message before, and its citation shows how it was read', async () => {
  const { say, answers } = await chat();
  const reply = await say('Marta é médica.', 'Ela mora em Recife.', 'Quem mora em Recife?');
  expect(reply.answers).toEqual([{ text: 'Marta' }]);
  expect(reply.evidence[0].sentence).toBe('Ela [Marta] mora em Recife.');
  expect(await answers('O marido dela é Ivo.', 'Quem é o marido de Marta?')).toEqual(['Ivo']);
  expect(await answers('Olga e Eva são primas.', 'Elas moram em Bauru.', 'Onde Eva mora?')).toEqual(['em Bauru']);
});

test('a pronoun that fits nobody in the message before is left alone', async () => {
  const { say } = await chat();
  expect((await say('Marta é médica.', 'Ele mora em Recife.', 'Onde Marta mora?')).kind).toBe('unknown');
});

test('a correction may leave its subject to the message before', async () => {
  const { answers } = await chat();
  expect(await answers('A reunião é às 10h.', 'Não, é às 11h.', 'Que horas é a reunião?')).toEqual(['às 11h']);
  expect(await answers('Rui mora em Natal.', 'Não, ele mora em Belém.', 'Onde Rui mora?')).toEqual(['em Belém']);
});

test('a change told in other words comes before the old value', async () => {
  const { answers } = await chat();
  const moved = ['Pedro mora em Salvador.', 'Pedro se mudou para Recife.', 'Onde Pedro mora?'];
  expect(await answers(...moved)).toEqual(['em Recife', 'em Salvador']);
  const raised = ['O corte custa 90 reais.', 'O corte subiu para 100 reais.', 'Quanto custa o corte?'];
  expect(await answers(...raised)).toEqual(['100 reais', '90 reais']);
});

test('what a later message denies or changes is no longer plainly answered', async () => {
  const { say, answers } = await chat();
  const left = ['Bruno é moderador.', 'Téo é moderador.', 'Bruno não é mais moderador.', 'Quem são os moderadores?'];
  expect(await answers(...left)).toEqual(['Téo']);
  expect(await answers('Quantos moderadores existem?')).toEqual(['1']);
  await say('O boné custa 30 reais.', 'A meia custa 28 reais.', 'O boné baixou para 25 reais.');
  expect(await answers('O boné custa 30 reais?')).toEqual(['25 reais', '30 reais']);
  expect(await answers('O que é mais caro, o boné ou a meia?')).toEqual(['a meia']);
});

test('a correction leaves alone another day and another thing', async () => {
  const { say, answers } = await chat();
  expect((await say('A loja fecha às 18h.', 'No sábado a loja fecha às 13h.')).evidence).toEqual([]);
  const corrected = await say('Não, no sábado a loja fecha às 14h.');
  expect(corrected.evidence.map(({ sentence }) => sentence)).toEqual(['No sábado a loja fecha às 13h.']);
  await say('O VIP custa 15 reais.', 'O VIP Ouro custa 30 reais.', 'Não, o VIP custa 20 reais.');
  expect(await answers('Quanto custa o VIP Ouro?')).toEqual(['30 reais']);
});

test("the asker's relatives are nobody else's", async () => {
  const { say, answers } = await chat();
  expect((await say('Rui nasceu em Natal. Seu pai, Ivo, é engenheiro.', 'Quem é meu pai?')).kind).toBe('unknown');
  expect((await say('Minha avó tem 80 anos.', 'Quantos anos tem meu avô?')).kind).toBe('unknown');
  expect(await answers('Meu nome é Carla.', 'Qual é o meu nome?')).toEqual(['Carla']);
});

test.each(['obrigado pela ajuda', 'tá bom', 'Apaga isso', 'você é burro'])('"%s" is not stored', async (message) => {
  const { base, say } = await chat();
  expect((await say(message)).kind).toBe('talk');
  expect(await base.isEmpty()).toBe(true);
});

test('the sample texts answer what a newcomer asks of them', async () => {
  const { base, answers } = await chat();
  for (const name of readdirSync(packageFile('knowledge')))
    await base.learn(readFileSync(packageFile('knowledge', name), 'utf8'), { source: name });
  const chain = ['João', 'Teresa', 'Raimundo', 'Maria', 'Joaquim', 'Lili'];
  for (const [index, loved] of chain.slice(1).entries()) {
    expect(await answers(`Quem ${chain[index]} amava?`)).toEqual([loved]);
    expect(await answers(`Quem amava ${loved}?`)).toEqual([chain[index]]);
  }
  expect(await answers('Quando Santos Dumont morreu?')).toEqual(['em 1932']);
  expect(await answers('Quem é o mediador de Vidas Secas?')).toEqual(['Bento']);
});
