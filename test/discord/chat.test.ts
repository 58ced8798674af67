import { MessageFlags } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { LEARN_MESSAGE } from '../../src/discord/definitions.ts';
import { LIMITS } from '../../src/support/limits.ts';
import { Person } from './fake/person.ts';
import { BOT, snowflake } from './fake/world.ts';
import { ask, everything, harness, teach, teachMessage } from './harness.ts';

const bot = await harness();
const { discord } = bot;

describe('asking', () => {
  test('a reply gives the answer, the sentence and a link, with buttons for the tree and the SQL', async () => {
    const { general, bia, caio } = bot.club();
    const { id } = await teachMessage(bia, general, 'Ana ama Rui.');
    const reply = await caio.command(general, 'perguntar', { pergunta: 'Quem ama Rui?' });
    const link = `https://discord.com/channels/${general.guild_id}/${general.id}/${id}`;
    expect(reply.content).toBe(
      `-# Pergunta: Quem ama Rui?\nAna ama Rui.\n> Ana ama Rui.\n-# mensagem de Bia · ${link}`,
    );
    const tree = await caio.press(reply, 'Árvore');
    expect(tree.uploads.map(({ name, bytes }) => [name, bytes.toString('latin1', 1, 4)])).toEqual([
      ['arvore-1.png', 'PNG'],
    ]);
    expect(tree.flags).toBe(MessageFlags.Ephemeral);
    expect(everything(await caio.press(reply, 'SQL'))).toMatch(/consulta\.sql .*select.*parametros\.json .*"rui"/s);
  });

  test('it answers a mention and a direct message, and learns from neither', async () => {
    const { general, bia, caio } = bot.club();
    await teach(bia, general, 'Ana ama Rui.');
    expect((await caio.tell(general, 'Quem ama Rui?')).content).toMatch(/^Ana ama Rui\./);
    expect((await caio.tell(general, '')).content).toContain('/ajuda');
    expect((await caio.tell(general, '???')).content).toContain('Não entendi');
    expect((await caio.tell(caio.direct, 'Eva mora em Olinda.')).content).toContain('/ensinar');
    expect((await caio.tell(caio.direct, 'Onde Eva mora?')).content).toMatch(/^Não sei/);
    await bot.settle();
    expect(bot.stores('Olinda')).toBe(false);
  });

  test('it is silent to chatter, @everyone and bots', async () => {
    const { general, bia } = bot.club();
    const before = discord.rest.said.length;
    bia.post(general, 'Quem ama Rui?');
    bia.post(general, '@everyone Quem ama Rui?');
    const other = new Person(discord, { id: snowflake(), username: 'Outro', bot: true, roles: [] });
    other.post(general, `<@${BOT.id}> Quem ama Rui?`);
    other.post(other.direct, 'Quem ama Rui?');
    await bot.settle();
    expect(discord.rest.said.length).toBe(before);
  });

  test('follow-ups are by person and channel', async () => {
    const { general, bia, caio } = bot.club();
    await teach(bia, general, 'Ana mora em Natal. Eva mora em Recife. Eva ama Rui.');
    await ask(caio, general, 'Onde Ana mora?');
    await ask(bia, general, 'Quem Ana ama?');
    expect((await caio.tell(discord.addChannel(general), 'E Eva?')).content).not.toMatch(/^Eva mora/);
    expect((await caio.tell(general, 'E Eva?')).content).toMatch(/^Eva mora em Recife\./);
    expect((await bia.tell(general, 'E Eva?')).content).toMatch(/^Eva ama Rui\./);
  });

  test('400 answers come as a count and pages', async () => {
    const { general, bia, caio } = bot.club();
    const names = [...'BCDFGJLMNPRSTVZKHXQW'].flatMap((one, _, all) =>
      all.map((two) => `Ana ${one}a${two.toLowerCase()}eira`),
    );
    const arquivo = discord.file('moradores.txt', names.map((name) => `${name} mora em Natal.`).join('\n\n'));
    await bia.command(general, 'ensinar', { arquivo });
    const first = await caio.command(general, 'perguntar', { pergunta: 'Quem mora em Natal?' });
    expect(first.content).toContain('São 400 respostas (página 1 de 16)');
    const second = await caio.press(first, 'Próxima');
    expect([second.id, second.content]).toEqual([first.id, expect.stringContaining('página 2 de 16')]);
    expect((await caio.press(second, 'Anterior')).content).toBe(first.content);
    expect((await caio.press(await caio.command(general, 'fatos'), 'Próxima')).content).toContain(`morar(${names[15]}`);
  });

  test('text that grows when escaped still fits', async () => {
    const { general, bia, caio } = bot.club();
    await teach(bia, general, `Ana ama Rui${' @ ['.repeat(130)}.`);
    expect(await ask(caio, general, `Quem ama Rui${' *'.repeat(300)}?`)).toContain('Ana');
    expect((await caio.tell(general, 'Quem '.repeat(790))).content).toContain('passa do limite');
  });

  test('a person who asks too fast is told once, and the others go on', async () => {
    const { general, bia, caio } = bot.club();
    for (let count = 0; count < LIMITS.requestsAMinute; count++) await caio.command(general, 'ajuda');
    expect((await caio.tell(general, 'Quem ama Rui?')).content).toMatch(/^Calma!/);
    const before = discord.rest.said.length;
    caio.post(caio.direct, 'Quem ama Rui?');
    await bot.settle();
    expect(discord.rest.said.length).toBe(before);
    expect((await caio.command(general, 'ajuda')).content).toMatch(/^Calma!/);
    expect((await bia.command(general, 'ajuda')).content).toContain('/perguntar');
  });
});

describe('teaching', () => {
  test('it learns an attached file, and says why it refuses one', async () => {
    const { general, bia } = bot.club();
    const reply = await bia.tell(general, 'Leia isto.', discord.file('casais.md', 'Ana ama Rui.'));
    expect(reply.content).toBe('Li casais.md: 1 fato, de 1 entre 1 frase.');
    expect((await bia.tell(general, 'Quem ama Rui?', discord.file('a.png', '', 'image/png'))).content).toContain(
      '-# casais.md',
    );
    const refusal = async (arquivo: ReturnType<typeof discord.file>): Promise<string> =>
      (await bia.command(general, 'ensinar', { arquivo })).content;
    expect(await refusal(discord.file('a.xlsx', ''))).toContain('salve o arquivo como CSV');
    expect(await refusal({ ...discord.file('a.txt', ''), size: LIMITS.fileBytes + 1 })).toContain('passa do limite');
    const expired = discord.file('a.txt', '');
    expect(await refusal({ ...expired, url: `${expired.url}0` })).toContain('não consegui baixar');
    expect((await bia.command(general, 'ensinar')).content).toBe('Escreva um texto ou anexe um arquivo.');
  });

  test('it does not learn its own answer', async () => {
    const { general, bia } = bot.club();
    const reply = await teach(bia, general, 'Ana ama Rui.');
    expect((await bia.menu(reply, LEARN_MESSAGE)).content).toBe('Não aprendo mensagens de bots, nem as minhas.');
  });

  test('"eu" is who wrote the message, and whoever taught it can undo that', async () => {
    const { general, bia, caio } = bot.club();
    await teachMessage(caio, general, 'Eu moro em Natal.', bia);
    expect(await ask(bia, general, 'Onde eu moro?')).toContain('Não sei');
    expect(await ask(bia, general, 'Onde Caio mora?')).not.toContain('Não sei');
    await bia.command(general, 'desfazer');
    expect(await ask(bia, general, 'Onde Caio mora?')).not.toContain('Natal');
  });

  test('"amanhã" counts from the day of the message, in the time zone of the bot', async () => {
    const { general, bia } = bot.club();
    const message = { ...bia.post(general, 'A prova é amanhã.'), id: snowflake(Date.parse('2024-05-04T01:00:00Z')) };
    discord.world.messages.set(message.id, message);
    await bia.menu(message, LEARN_MESSAGE);
    expect(await ask(bia, general, 'Quando é a prova?')).toContain('4 de maio');
  });

  test('a correction shows the earlier fact, and can be undone', async () => {
    const { general, bia } = bot.club();
    await teach(bia, general, 'O líder é Rui.');
    expect((await teach(bia, general, 'Não, o líder é Saulo.')).content).toContain('corrige "O líder é Rui."');
    expect(await ask(bia, general, 'Quem é o líder?')).not.toContain('Rui');
    await bia.command(general, 'desfazer');
    expect(await ask(bia, general, 'Quem é o líder?')).toContain('Rui');
  });

  test('/esquecer suggests, shows what will go, waits for the button, and can be undone', async () => {
    const { general, bia } = bot.club();
    await teach(bia, general, 'Ana ama Rui.');
    await teach(bia, general, 'Eva ama Rui.');
    expect((await bia.command(general, 'esquecer', { fonte: 'Rui' })).content).toContain('Diga qual');
    const choices = await bia.suggestions(general, 'esquecer', { fonte: 'Ana' });
    expect(choices.map(({ name }) => name)).toEqual([`${choices[0].value} (1 fato) mensagem de Bia: Ana ama Rui.`]);
    const preview = await bia.command(general, 'esquecer', { fonte: choices[0].value });
    expect(preview.content).toContain('- amar(Ana, Rui)');
    expect(await ask(bia, general, 'Quem ama Rui?')).toContain('Ana');
    await bia.press(preview, 'Esquecer');
    expect(await ask(bia, general, 'Quem ama Rui?')).not.toContain('Ana');
    await bia.command(general, 'desfazer');
    expect(await ask(bia, general, 'Quem ama Rui?')).toContain('Ana');
  });

  test('/exportar sends the facts, and /arvore a drawing', async () => {
    const { general, bia, caio } = bot.club();
    await teach(bia, general, 'Ana ama Rui. Eva mora em Natal.');
    const [file] = (await caio.command(general, 'exportar', { formato: 'jsonl', palavras: 'Rui' })).uploads;
    expect([file.name, JSON.parse(String(file.bytes))]).toMatchObject([
      'fatos.jsonl',
      { subject: 'Ana', verb: 'amar', object: 'Rui' },
    ]);
    expect((await caio.command(general, 'arvore', { frase: 'Ana ama Rui.', escolar: true })).uploads[0].name).toBe(
      'arvore-1.png',
    );
  });

  test('staff see the questions that still have no answer', async () => {
    const { general, bia, caio } = bot.club();
    for (const question of ['Onde Eva mora?', 'Quem ama Rui?', 'Onde Eva mora?']) await ask(caio, general, question);
    await teach(bia, general, 'Ana ama Rui.');
    await bot.settle();
    expect((await bia.command(general, 'pendentes')).content).toMatch(/\*\*\n- Onde Eva mora\? \(2 vezes\)$/);
  });
});

describe('faults', () => {
  test('another server is answered while a file loads', async () => {
    const [one, two] = [bot.club(), bot.club()];
    await teach(two.bia, two.general, 'Ana ama Rui.');
    const text = 'O capitão Zebedeu levou as cartas ao porto antes da chuva.\n\n'.repeat(1_200);
    let loaded = false;
    const loading = one.bia.command(one.general, 'ensinar', { arquivo: discord.file('diario.txt', text) }).then(() => {
      loaded = true;
    });
    await expect.poll(() => bot.stores('Zebedeu'), { interval: 5, timeout: 30_000 }).toBe(true);
    expect(await ask(two.caio, two.general, 'Quem ama Rui?')).toContain('Ana ama Rui.');
    expect((await one.bia.command(one.general, 'exportar')).content).toContain('arquivo anterior');
    expect(loaded).toBe(false);
    await loading;
  });

  test('it survives a 429, a missing permission, an expired interaction and a reconnection', async () => {
    const { general, bia, caio } = bot.club();
    await teach(bia, general, 'Ana ama Rui.');
    discord.failOnce(/^PATCH/, 429);
    expect(await ask(caio, general, 'Quem ama Rui?')).toContain('Ana');
    discord.failOnce(/^POST \/channels/, 400, 160002);
    expect((await caio.tell(general, 'Quem ama Rui?')).message_reference).toBeUndefined();

    discord.failOnce(/^POST \/channels/, 403, 50013);
    caio.post(general, `<@${BOT.id}> Quem ama Rui?`);
    discord.failOnce(/callback$/, 404, 10062);
    void teach(bia, general, 'Eva ama Rui.');
    await bot.settle();
    expect(bot.logs.flatMap((line) => JSON.parse(line).code ?? []).sort()).toEqual([10062, 50013]);

    discord.gateway.close(4000);
    await expect.poll(() => discord.gateway.resumptions, { timeout: 30_000 }).toBe(1);
    expect(await ask(caio, general, 'Quem ama Rui?')).not.toContain('Eva');
    expect(bot.logs.join()).not.toMatch(/Rui|token/);
  });
});
