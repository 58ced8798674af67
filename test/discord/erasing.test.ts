import { once } from 'node:events';
import { ChannelType } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { open } from '../../src/index.ts';
import { BOT, HELPERS, messagePayload } from './fake/world.ts';
import { ask, everything, harness, teach, teachMessage } from './harness.ts';

const bot = await harness();
const { discord } = bot;

describe('while it runs', () => {
  test('deleting a message erases what it taught or asked, down to the bytes', async () => {
    const { general, bia, caio } = bot.club();
    const single = await teachMessage(bia, general, 'Ana mora em Aracaju.');
    const several = [
      await teach(bia, general, 'Eva mora em Belém.'),
      caio.post(general, `<@${BOT.id}> Quem visitou Cuiabá?`),
    ];
    const direct = await teachMessage(caio, caio.direct, 'Rui mora em Dourados.');
    const cities = ['Aracaju', 'Belém', 'Cuiabá', 'Dourados'];
    await bot.settle();
    expect(cities.filter((city) => bot.stores(city))).toEqual(cities);
    discord.deleteMessages(single);
    discord.deleteMessages(...several);
    discord.deleteMessages(direct);
    await bot.settle();
    expect(cities.filter((city) => bot.stores(city))).toEqual([]);
  });

  test('a message deleted while its file loads is erased too', async () => {
    const { general, bia } = bot.club();
    discord.rest.downloads = once(discord.rest, 'release');
    const message = bia.post(general, `<@${BOT.id}>`, discord.file('a.txt', 'Ana mora em Erechim.'));
    await once(discord.rest, 'download');
    discord.deleteMessages(message);
    await discord.gateway.flush();
    discord.rest.emit('release');
    await bot.settle();
    expect(bot.stores('Erechim')).toBe(false);
  });

  test('an edit updates the facts where Discord shows it, and withdraws them where not', async () => {
    const { general, bia } = bot.club();
    const direct = await teachMessage(bia, bia.direct, 'Ana mora em Franca.');
    const mention = await teachMessage(bia, general, 'Rui mora em Gramado.');
    const hidden = await teachMessage(bia, general, 'Eva mora em Hortolândia.');
    const pinned = await teachMessage(bia, general, 'Ana ama Rui.');
    discord.editMessage(direct, 'Ana mora em Natal.');
    discord.editMessage(mention, `<@${BOT.id}> Rui mora em Recife.`);
    discord.editMessage(hidden, 'Eva mora em Natal.');
    discord.gateway.dispatch('MESSAGE_UPDATE', { ...messagePayload(pinned), pinned: true }, general.guild_id);
    await bot.settle();
    expect((await bia.command(bia.direct, 'fatos')).content).toBe('**Fatos**\n- morar(Ana, em Natal)');
    expect((await bia.command(general, 'fatos')).content).toBe('**Fatos**\n- amar(Ana, Rui)\n- morar(Rui, em Recife)');
    expect(['Franca', 'Gramado', 'Hortolândia'].filter((city) => bot.stores(city))).toEqual([]);
  });

  test('an edit teaches nothing for someone who may not teach, and revives nothing forgotten', async () => {
    const { general, bia, caio } = bot.club();
    const borrowed = await teachMessage(caio, general, 'Ana ama Rui.', bia);
    const forgotten = await teachMessage(bia, general, 'Eva mora em Ilhéus.');
    await bia.press(await bia.command(general, 'esquecer', { fonte: 'Eva' }), 'Esquecer');
    discord.editMessage(borrowed, `<@${BOT.id}> Ana ama Caio.`);
    discord.editMessage(forgotten, `<@${BOT.id}> Eva mora em Natal.`);
    await bot.settle();
    expect((await bia.command(general, 'desfazer')).content).toBe('O que havia para desfazer já foi apagado.');
    expect((await bia.command(general, 'fatos')).content).toBe('Não encontrei fatos.');
  });

  test('anyone erases what they wrote, taught or asked, and nothing of the others', async () => {
    const [{ general, bia, caio }, elsewhere] = [bot.club(), discord.addServer()];
    await teach(bia, general, 'Ana ama Rui.');
    await teachMessage(caio, discord.close(discord.addChannel(general)), 'Eu moro em Jundiaí.', bia);
    await ask(caio, general, 'Quem visitou Londrina?');
    await ask(caio, elsewhere, 'Quem visitou Maceió?');
    const erase = async (person: typeof bia, label: string): Promise<string> =>
      (await person.press(await person.command(general, 'apagar-meus-dados'), label)).content;
    expect(await erase(caio, 'Apagar neste')).toBe('Apaguei 1 texto e 1 pergunta.');
    expect(['Jundiaí', 'Londrina', 'Maceió'].filter((city) => bot.stores(city))).toEqual(['Maceió']);
    expect(await erase(caio, 'Apagar em todo')).toBe('Apaguei 0 textos e 1 pergunta.');
    expect(bot.stores(caio.user.id)).toBe(false);

    await teachMessage(caio, general, 'Eva ama Rui.', bia);
    expect(await erase(bia, 'Apagar neste')).toBe('Apaguei 2 textos e 0 perguntas.');
    expect(bot.stores(bia.user.id)).toBe(false);
  });

  test('deleting a channel erases it, removal erases the server, and an outage erases nothing', async () => {
    const { general, bia } = bot.club();
    const other = discord.addChannel(general);
    await bia.command(general, 'configurar', { cargo: HELPERS });
    await teach(bia, general, 'Ana mora em Niterói.');
    await teach(bia, other, 'Eva mora em Osasco.');
    await ask(bia, general, 'Quem ama Rui?');
    discord.deleteChannel(other);
    discord.setInService(general, false);
    await bot.settle();
    expect(bot.stores('Osasco')).toBe(false);
    discord.setInService(general, true);
    expect(await ask(bia, general, 'Onde Ana mora?')).toContain('Niterói');
    discord.removeBot(general);
    await bot.settle();
    expect([bot.stores('Niterói'), bot.stores(general.guild_id ?? '')]).toEqual([false, false]);
  });
});

describe('while it is offline', () => {
  test('deleted and edited messages are never cited, and only Discord saying so erases', async () => {
    const [{ general, bia }, left, down] = [bot.club(), bot.club(), bot.club()];
    const [archived, secret] = [ChannelType.PublicThread, ChannelType.PrivateThread].map((type) =>
      discord.addChannel(general, type),
    );
    const removed = discord.addChannel(general);
    const deleted = [];
    for (const text of ['Ana mora em Palmas.', 'Eva leu Quincas.', 'Caio viu Resende.', 'Bia comprou Sabará.'])
      deleted.push(await teachMessage(bia, general, text));
    const edited = await teachMessage(bia, general, 'Ana mora em Taubaté.');
    const unreadable = await teachMessage(bia, general, 'Eva ama Rui.');
    await teach(bia, archived, 'Ana ama Rui.');
    await teach(bia, secret, 'Lia ama Rui.');
    await teach(bia, removed, 'Ana mora em Uberaba.');
    await teach(left.bia, left.general, 'Ana mora em Vitória.');
    await teach(down.bia, down.general, 'Ana mora em Xapuri.');

    await bot.stop();
    discord.deleteMessages(...deleted);
    discord.editMessage(edited, 'Ana mora em Natal.');
    discord.deleteChannel(removed);
    for (const thread of [archived, secret]) thread.thread_metadata = { archived: true };
    discord.removeBot(left.general);
    discord.setInService(down.general, false);
    discord.failOnce(new RegExp(`^GET .*/${unreadable.id}$`), 403, 50001);
    await bot.start();

    expect(await bia.suggestions(general, 'esquecer', { fonte: 'Quincas' })).toEqual([]);
    expect((await bia.command(general, 'fatos', { palavras: 'Resende' })).content).toBe('Não encontrei fatos.');
    expect(await ask(bia, general, 'Onde Ana mora?')).not.toMatch(/Palmas|Taubaté|Uberaba/);
    const exported = await bia.command(general, 'exportar', { formato: 'text' });
    expect(everything(exported).match(/\p{L}+\(.*\)/gu)).toEqual(['amar(Eva, Rui)', 'amar(Ana, Rui)']);
    const places = ['Palmas', 'Quincas', 'Resende', 'Sabará', 'Taubaté', 'Uberaba', 'Vitória', 'Xapuri'];
    expect(places.filter((place) => bot.stores(place))).toEqual(['Xapuri']);
  });

  test("a process erases neither other shards' servers nor other bases", async () => {
    const [even, odd] = [2n, 3n].map((number) => bot.club(String(number << 22n)));
    await teach(even.bia, even.general, 'Ana mora em Barueri.');
    await teach(odd.bia, odd.general, 'Ana mora em Canoas.');
    await teach(odd.bia, odd.bia.direct, 'Ana mora em Diadema.');
    await bot.stop();
    const library = await open(bot.database);
    await library.learn('Ana mora em Embu.');
    await library.as({ base: 'discord:1:server:0' }).learn('Ana mora em Formosa.');
    await library.close();
    discord.removeBot(even.general);
    await bot.start({ DISCORD_SHARDS: '0', DISCORD_SHARD_COUNT: '2' });
    expect(discord.gateway.identities.at(-1)?.shard).toEqual([0, 2]);
    const cities = ['Barueri', 'Canoas', 'Diadema', 'Embu', 'Formosa'];
    expect(cities.filter((city) => bot.stores(city))).toEqual(cities.slice(1));
    const erased = await odd.bia.press(await odd.bia.command(odd.bia.direct, 'apagar-meus-dados'), 'Apagar em todo');
    expect(erased.content).toMatch(/^Apaguei 1 texto.*não alcanço/);
    expect(bot.stores('Canoas')).toBe(true);
  });
});
