import { ChannelType, PermissionFlagsBits } from 'discord.js';
import { describe, expect, test } from 'vitest';
import type { Person } from './fake/person.ts';
import { type Channel, HELPERS, STAFF } from './fake/world.ts';
import { ask, everything, harness, teach, uncovered } from './harness.ts';

const bot = await harness();
const { discord } = bot;

/** Every way to get "Ana ama Rui." out of the bot, and which of them name Ana. */
async function waysToAna(
  channel: Channel,
  read = everything,
  person: Person = discord.person('Eva', STAFF),
): Promise<string[]> {
  const answer = await person.command(channel, 'perguntar', { pergunta: 'Quem ama Rui?' });
  const ways = {
    answer: read(answer),
    mention: read(await person.tell(channel, 'Quem ama Rui?')),
    nearest: read(await person.command(channel, 'perguntar', { pergunta: 'Quando Rui ama?' })),
    facts: read(await person.command(channel, 'fatos')),
    sources: read(await person.command(channel, 'fontes')),
    forgetting: read(await person.command(channel, 'esquecer', { fonte: 'Rui' })),
    suggestions: JSON.stringify(await person.suggestions(channel, 'esquecer', { fonte: '' })),
    export: read(await person.command(channel, 'exportar')),
  };
  return Object.entries(ways).flatMap(([way, text]) => (/\bAna\b/i.test(text) ? way : []));
}

const ALL = ['answer', 'mention', 'nearest', 'facts', 'sources', 'forgetting', 'suggestions', 'export'];

describe('bases', () => {
  test('a server shares nothing with another, nor with direct messages', async () => {
    const { general, bia } = bot.club();
    await teach(bia, general, 'Ana ama Rui.');
    expect(await waysToAna(discord.addChannel(general))).toEqual(ALL);
    expect(await waysToAna(discord.addServer())).toEqual([]);
    expect(await waysToAna(bia.direct, everything, bia)).toEqual([]);
  });

  test("a person's direct messages are theirs alone", async () => {
    const { general, bia, caio } = bot.club();
    await teach(caio, caio.direct, 'Ana ama Rui.');
    expect(await waysToAna(caio.direct, everything, caio)).toEqual(ALL);
    expect(await ask(bia, bia.direct, 'Quem ama Rui?')).not.toContain('Ana');
    expect(await ask(caio, general, 'Quem ama Rui?')).not.toContain('Ana');
  });
});

describe('channels', () => {
  test.each<[string, (general: Channel) => Channel]>([
    ['a closed channel', (general) => discord.close(discord.addChannel(general))],
    ['a channel closed to one role', (general) => discord.close(discord.addChannel(general), HELPERS.id)],
    [
      'a channel without history',
      (general) => discord.close(discord.addChannel(general), general.guild_id, PermissionFlagsBits.ReadMessageHistory),
    ],
    ['an age-restricted channel', (general) => discord.changeChannel(discord.addChannel(general), { nsfw: true })],
    ['a private thread', (general) => discord.addChannel(general, ChannelType.PrivateThread)],
    [
      'a thread of a closed channel',
      (general) => discord.addChannel(discord.close(discord.addChannel(general)), ChannelType.PublicThread),
    ],
  ])('what is taught in %s is used only there', async (_, make) => {
    const { general, bia } = bot.club();
    const closed = make(general);
    await teach(bia, closed, 'Ana ama Rui.');
    expect(await waysToAna(general)).toEqual([]);
    expect(await ask(bia, closed, 'Quem ama Rui?')).toContain('Ana ama Rui.');
  });

  test('permissions count as they are at the time of the question', async () => {
    const { general, bia, caio } = bot.club();
    const other = discord.addChannel(general);
    await teach(bia, discord.addChannel(other, ChannelType.PublicThread), 'Ana ama Rui.');
    expect(await ask(caio, general, 'Quem ama Rui?')).toContain('Ana');
    discord.close(other);
    expect(await waysToAna(general)).toEqual([]);
    discord.changeChannel(other, { permission_overwrites: [] });
    expect(await ask(caio, general, 'Quem ama Rui?')).toContain('Ana');
  });

  test('neither a follow-up nor a button repeats what has since been closed', async () => {
    const { general, bia, caio } = bot.club();
    const other = discord.addChannel(general);
    await teach(bia, other, 'Ana ama Rui.');
    await teach(bia, general, 'Ana mora em Natal.');
    await ask(caio, general, 'Quem ama Rui?');
    const followUp = await caio.command(general, 'perguntar', { pergunta: 'Onde ela mora?' });
    expect(followUp.content).toContain('Natal');
    const answer = await caio.command(general, 'perguntar', { pergunta: 'Quem ama Rui?' });
    discord.close(other);
    expect(await ask(caio, general, 'Onde ela mora?')).not.toMatch(/^Ana mora/m);
    expect(everything(await caio.press(answer, 'SQL'))).toBe('Essa resposta ficou antiga. Peça de novo.');
  });

  test('a closed source cannot be forgotten by number from outside, nor shown as a conflict', async () => {
    const { general, bia } = bot.club();
    const closed = discord.close(discord.addChannel(general));
    await teach(bia, closed, 'Ana mora em Natal.');
    const [{ value }] = await bia.suggestions(closed, 'esquecer', { fonte: '' });
    expect((await bia.command(general, 'esquecer', { fonte: value })).content).toBe('Não encontrei fontes.');
    expect((await teach(bia, general, 'Ana não mora em Natal.')).content).not.toContain('contradiz');
  });

  test('a correction in a closed channel changes nothing outside it', async () => {
    const { general, bia, caio } = bot.club();
    await teach(bia, general, 'O líder é Rui.');
    await teach(bia, discord.close(discord.addChannel(general)), 'Não, o líder é Saulo.');
    const answer = await ask(caio, general, 'Quem é o líder?');
    expect(answer).toContain('Rui');
    expect(answer).not.toMatch(/Saulo|Não sei/);
  });

  test('unanswered questions obey the same scopes', async () => {
    const { general, bia, caio } = bot.club();
    const closed = discord.close(discord.addChannel(general));
    await ask(caio, closed, 'Quem demitiu Rui?');
    await ask(caio, general, 'Onde Eva mora?');
    await bot.settle();
    expect((await bia.command(general, 'pendentes')).content).toBe(
      '**Perguntas que não sei responder**\n- Onde Eva mora?',
    );
    expect((await bia.command(closed, 'pendentes')).content).toContain('Quem demitiu Rui?');
  });
});

describe('spoilers', () => {
  test.each([
    ['in a sentence', { texto: '||Ana|| ama Rui.' }],
    ['over several paragraphs', { arquivo: discord.file('fim.md', '||Eva saiu.\n\nAna ama Rui.\n\nEva voltou.||') }],
    ['in a covered file', { arquivo: discord.file('SPOILER_fim.txt', 'Ana ama Rui.') }],
  ])('one %s stays covered', async (_, lesson) => {
    const { general, bia } = bot.club();
    expect(uncovered(await bia.command(general, 'ensinar', lesson))).not.toContain('Ana');
    expect(await waysToAna(general, uncovered)).toEqual([]);
    expect(await waysToAna(general)).toEqual(expect.arrayContaining(['answer', 'facts', 'export']));
  });

  test('a follow-up stays covered, with its tree and SQL, and a new subject does not', async () => {
    const { general, bia, caio } = bot.club();
    await teach(bia, general, '||Ana ama Rui.||');
    await teach(bia, general, 'Ana mora em Natal. Eva mora em Recife.');
    await ask(caio, general, 'Quem ama Rui?');
    const followUp = await caio.command(general, 'perguntar', { pergunta: 'Onde ela mora?' });
    expect(followUp.content).toContain('||Ana mora em Natal.||');
    expect(uncovered(followUp)).not.toContain('Ana');
    const sql = await caio.press(followUp, 'SQL');
    expect(everything(sql)).toContain('"ana"');
    expect(uncovered(sql)).toBe('');
    expect(uncovered(await caio.press(followUp, 'Árvore'))).toBe('');
    expect(await ask(caio, general, 'Onde Eva mora?')).toMatch(/^Eva mora em Recife\.$/m);
  });

  test('one in a question, a conflict or a drawing stays covered', async () => {
    const { general, bia, caio } = bot.club();
    await teach(bia, general, '||O líder é Saulo.||');
    const replies = [
      await teach(bia, general, 'Não, o líder é Rui.'),
      await bia.command(general, 'desfazer'),
      await caio.command(general, 'perguntar', { pergunta: 'Quem matou ||Saulo||?' }),
      await caio.command(general, 'arvore', { frase: '||Saulo morreu.||' }),
      await bot.settle().then(() => bia.command(general, 'pendentes')),
    ];
    expect(replies[0].content).toContain('Saulo');
    expect(replies[3].uploads.map(({ name }) => name)).toEqual(['SPOILER_arvore-1.png']);
    expect(replies.map(uncovered).join()).not.toContain('Saulo');
  });
});

describe('rights', () => {
  const REFUSED = /^Isso é só para quem/;

  test('only staff teach and forget, until a role is chosen', async () => {
    const { general, bia, caio } = bot.club();
    const helper = discord.person('Eva', HELPERS);
    await teach(bia, general, 'Ana ama Rui.');
    const attempts = [
      await teach(helper, general, 'Eva ama Rui.'),
      await helper.menu(helper.post(general, 'Eva ama Rui.'), 'Aprender esta mensagem'),
      await helper.tell(general, '', discord.file('a.txt', 'Eva ama Rui.')),
      await helper.press(await bia.command(general, 'esquecer', { fonte: 'Ana' }), 'Esquecer'),
      await helper.command(general, 'esquecer', { fonte: 'Ana' }),
      await helper.command(general, 'desfazer'),
      await helper.command(general, 'pendentes'),
      await helper.command(general, 'configurar', { cargo: HELPERS }),
    ];
    for (const { content } of attempts) expect(content).toMatch(REFUSED);
    expect(await helper.suggestions(general, 'esquecer', { fonte: '' })).toEqual([]);
    expect((await caio.command(general, 'fatos')).content).toBe('**Fatos**\n- amar(Ana, Rui)');

    await bia.command(general, 'configurar', { cargo: HELPERS });
    expect((await teach(helper, general, 'Eva ama Rui.')).content).toContain('Aprendi');
    expect((await teach(caio, general, 'Caio ama Rui.')).content).toMatch(REFUSED);
    expect((await teach(helper, discord.addServer(), 'Eva ama Rui.')).content).toMatch(REFUSED);
    await bia.command(general, 'configurar');
    expect((await teach(helper, general, 'Eva ama Caio.')).content).toMatch(REFUSED);
  });

  test('nothing that it says pings or turns into markup', async () => {
    const { general, bia, caio } = bot.club();
    const taught = await teach(bia, general, 'O aviso é para @everyone.');
    const answer = await ask(caio, general, 'Para quem é o aviso?');
    expect(answer).toContain('@\u200beveryone');
    expect(taught.content + answer).not.toContain('@everyone');
    expect(await ask(caio, general, '# [a](b) `c` <@&1> **d**?')).toContain(
      '\\# \\[a\\](b) \\`c\\` \\<@\u200b&1\\> \\*\\*d\\*\\*?',
    );
  });
});
