import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import type { AxeResults } from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serve } from './serving.ts';

let browser: Browser;

beforeAll(async () => {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM || onPath.find(existsSync);
  if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to its path.');
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});
afterAll(() => browser?.close());

/** A page on a server of its own. The test fails on a script error, a breach of the policy or a request elsewhere. */
async function visit(options: BrowserContextOptions = {}, token = ''): Promise<Page> {
  const { url, child } = await serve([], token);
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    child.kill();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const texts = (page: Page, selector: string) => expect.poll(() => page.locator(selector).allTextContents());

async function send(page: Page, text: string, button = 'Enviar'): Promise<void> {
  const replies = page.locator('#log > .notice:not(.waiting)');
  const before = await replies.count();
  await page.getByLabel('Sua pergunta ou frase').fill(text);
  await page.getByRole('button', { name: button }).click();
  await expect.poll(() => replies.count()).toBe(before + 1);
}

async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate<AxeResults>('axe.run()');
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test.each(['light', 'dark'] as const)('an example shows every stage, accessibly, in %s', async (colorScheme) => {
  const page = await visit({ colorScheme });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Quem Raimundo amava?' }).click();
  await texts(page, '.reply').toEqual(['Raimundo amava Maria.']);
  await texts(page, 'cite').toContain('quadrilha.md');
  await texts(page, '.word b').toEqual(['Quem', 'Raimundo', 'amava', '?']);
  await texts(page, '#sql mark').toContain("'raimundo'");
  await texts(page, '#rows td:first-child').toContain('Maria');
  await texts(page, '#tree li').toContain('amava');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Fontes' }).click();
  await page.locator('#source-list').getByText('quadrilha.md').last().click();
  await texts(page, '#source-list code').toContain('amar(João, Teresa)');
  await expectAccessible(page);
});

test('every example question has an answer', async () => {
  const page = await visit();
  for (const question of await page.locator('#welcome button', { hasText: '?' }).allTextContents()) {
    await send(page, question);
    expect(await page.locator('#log > .notice').last().textContent(), question).not.toMatch(/não sei/i);
  }
});

test('pointing at a relation lights up its phrases', async () => {
  const page = await visit();
  await send(page, 'João amava Teresa, que amava Raimundo.', 'Só analisar');
  await texts(page, 'tspan[data-tone]').toEqual(['João', 'amava', 'Teresa']);
  await page.locator('.relation').last().hover();
  await texts(page, 'tspan[data-tone]').toEqual(['Teresa', 'amava', 'Raimundo']);
  await texts(page, '.word[data-tone="subject"] b').toEqual(['Teresa']);
});

test('the keyboard alone reaches the words, the views of the tree and its other readings', async () => {
  const page = await visit();
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByLabel('Sua pergunta ou frase').pressSequentially('O policial viu a moça com o telescópio.');
  await press('Tab', 'Enter');
  await texts(page, '#tree text').toContain('DP-SBJ');
  await press('Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'ArrowRight');
  await texts(page, '#word-detail').toEqual([expect.stringMatching(/^“viu”: verbo.*Lema: ver\./)]);
  await press('Tab', 'ArrowRight');
  await texts(page, '#tree text').toContain('sujeito');
  await press('Tab', 'ArrowRight');
  await texts(page, '#tree text').toContain('∅');
  await press('Tab', 'Tab', 'Tab', 'ArrowRight');
  await texts(page, '#reading-note').toEqual([expect.stringContaining('“telescópio” liga-se a')]);
});

test('a dropped document shows its outcome or its cause, and can be forgotten and brought back', async () => {
  const page = await visit();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['a'], 'contas.xls'));
    transfer.items.add(new File([new Uint8Array(65 * 1024 * 1024)], 'enorme.txt'));
    transfer.items.add(new File(['Eva mora em Natal.'], 'nota.txt'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await texts(page, '#log .notice').toEqual(
    [/salve o arquivo como CSV/, /limite de 64 MB/, /^nota\.txt: 1 fato/].map((text) => expect.stringMatching(text)),
  );
  await send(page, 'Onde Eva mora?');
  await texts(page, 'cite').toEqual(['nota.txt']);
  await page.getByRole('button', { name: 'Fontes' }).click();
  await page.getByRole('button', { name: 'Esquecer nota.txt' }).click();
  await texts(page, '#source-list b').not.toContain('nota.txt');
  await page.getByRole('button', { name: 'Desfazer' }).click();
  await texts(page, '#source-list b').toContain('nota.txt');
});

test("users' text stays text", async () => {
  const page = await visit();
  const markup = '<i id="injected">Eva</i> viu </text><image id="injected"/> em Natal.';
  await send(page, markup);
  await texts(page, '.mine').toEqual([`Você: ${markup}`]);
  await page.getByRole('button', { name: 'Fontes' }).click();
  await page.getByLabel('Cole um texto').fill(markup);
  await page.getByLabel('Nome do texto').fill(markup);
  await page.getByRole('button', { name: 'Aprender' }).click();
  await page.locator('summary').getByText(markup, { exact: true }).click();
  await texts(page, 'pre').toEqual([markup]);
  expect(await page.locator('#injected, parsererror').count()).toBe(0);
});

test('on a phone a sentence of 40 words stays legible, and the page does not scroll sideways', async () => {
  const page = await visit({ viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true });
  await send(page, `Ana leu ${'o livro novo de um amigo, '.repeat(6)}e saiu.`);
  await page.getByRole('button', { name: 'Ver a análise' }).tap();
  expect((await page.locator('tspan').first().boundingBox())?.height).toBeGreaterThan(12);
  const overflow = (node: Element): number => node.scrollWidth - node.clientWidth;
  for (const box of ['html', '#stages']) expect(await page.locator(box).evaluate(overflow)).toBe(0);
  await expectAccessible(page);
});

test('asks for the token until it is right', async () => {
  const token = '0123456789abcdef';
  const page = await visit({}, token);
  await page.getByRole('button', { name: 'Quem Raimundo amava?' }).click();
  for (const [title, attempt] of [
    ['Chave de acesso', 'errada'],
    ['Chave errada', token],
  ]) {
    await page.getByRole('dialog', { name: title }).getByLabel('WEB_TOKEN').fill(attempt);
    await page.keyboard.press('Enter');
  }
  await texts(page, '.reply').toEqual(['Raimundo amava Maria.']);
});
