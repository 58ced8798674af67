import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANALYSER, grammarChecksums } from '../../src/library/analyser.ts';
import { rebuild } from '../../src/library/maintenance.ts';
import { open } from '../../src/library/open.ts';
import { DatabaseFault } from '../../src/store/faults.ts';
import { refresh } from '../../src/store/rebuilding.ts';
import { SpanFinder } from '../../src/store/spans.ts';
import { testFile } from '../support/database.ts';
import { by, populate } from './fixtures/populate.ts';
import { answers, collected, count, interrupted, opened, query } from './helpers.ts';

test('a rebuild keeps ids, order, corrections and what was forgotten', async () => {
  const { base, engine, location } = await opened();
  await populate(base);
  const state = (): Promise<unknown> =>
    Promise.all([base.sources(), collected(base.facts()), count(engine, 'argument')]);
  const before = await state();
  for (const _ of ['one shelf', 'the other']) {
    expect(await rebuild(location)).toBe(6);
    expect(await state()).toEqual(before);
    expect(await answers(base, 'Onde Maria mora?')).toEqual(['em Salvador']);
    expect(await base.as({ base: 'outra' }).sources()).toEqual([]);
  }
});

test('opening derives again only what another analyser read', async () => {
  const { base, engine, location } = await opened();
  await populate(base);
  await query(engine, "update source set analyser = 'older' where key = 'pessoas'");
  await query(engine, 'delete from event');
  const progress: number[] = [];
  await (await open(location, {}, (done) => progress.push(done))).close();
  expect(progress).toEqual([1]);
  expect(await answers(base, 'Quem ama Paulo?')).toEqual(['Maria']);
});

test('a rebuild that is cut short changes no answer, and goes on from where it was', async () => {
  const { base, engine, location } = await opened();
  await populate(base);
  await query(engine, "update source set analyser = 'older'");
  const [facts, sentences] = [await collected(base.facts()), await count(engine, 'sentence')];
  let sources = 0;
  const failing = interrupted(async () => {
    if (++sources === 3) throw new DatabaseFault('cut short');
  });
  await expect(refresh(engine, { ...failing, fingerprint: ANALYSER.fingerprint }, false)).rejects.toThrow('cut short');
  expect(await collected(base.facts())).toEqual(facts);
  expect(await answers(base, 'Onde Maria mora?')).toEqual(['em Salvador']);
  expect(await rebuild(location)).toBe(4);
  expect(await count(engine, 'sentence')).toBe(sentences);
});

test('a text on which the analyser fails keeps its facts, and the others are still derived', async () => {
  const { base, engine } = await opened();
  for (const text of ['Maria ama Paulo.', 'Pedro saiu.']) await base.learn(text);
  let calls = 0;
  const failing = interrupted(async () => {
    if (++calls !== 2) throw new TypeError('a bug');
  });
  expect(await refresh(engine, failing, false)).toBe(1);
  await expect(refresh(engine, failing, true)).rejects.toThrow('a bug');
  expect(await answers(base, 'Quem ama Paulo?')).toEqual(['Maria']);
});

test.each([
  ['corrected', ['em Salvador'], 2],
  ['forgotten', [], 1],
  ['erased', [], 0],
  ['rebuilt', ['em Recife'], 1],
] as const)('a source that is %s during its rebuild stays so', async (action, expected, sentences) => {
  const { base, engine, location } = await opened();
  await base.learn('Maria mora em Recife.', { source: 'a' });
  const actions = {
    corrected: () => base.conversation().teach('Não, Maria mora em Salvador.'),
    forgotten: () => base.forget({}),
    erased: () => base.erase({}),
    rebuilt: () => rebuild(location),
  };
  await refresh(engine, interrupted(actions[action]), false);
  expect(await answers(base, 'Onde Maria mora?')).toEqual(expected);
  expect(await count(engine, 'sentence')).toBe(sentences);
});

test.each([
  ['a longer sentence', 'Pedro saiu. Maria mora em Recife.', 23, 32],
  ['a shorter sentence', 'mora em Recife', 5, 14],
  ['a shorter phrase', 'Maria mora em Recife.', 15, 19],
  ['other punctuation and words', '- Item: Maria  mora em "Recife"', 20, 31],
])('a correction that was made on %s still holds', async (_, sentence, first, last) => {
  const { base, engine, location } = await opened();
  await base.learn('Pedro saiu. Maria mora em Recife. Paulo mora em Recife.');
  await base.as(by('Rui')).conversation().teach('Não, Maria mora em Salvador.');
  await engine.db.updateTable('retraction').set({ sentence, first, last }).execute();
  await rebuild(location);
  expect(await answers(base, 'Onde Maria mora?')).toEqual(['em Salvador']);
  expect(await answers(base, 'Quem saiu?')).toEqual(['Pedro']);
  // A quotation that fits two places retracts both.
  expect(await answers(base, 'Onde Paulo mora?')).toEqual(sentence.includes('Maria') ? ['em Recife'] : []);
});

test('of two equal sentences, only the one that was corrected is retracted', () => {
  const sentences = [1, 2].map((id) => ({ id, text: 'Abre às 10h.' }));
  const quotation = { sentence: 'Abre às 10h.', copies: 2, copy: 1, first: 5, last: 11 };
  expect(new SpanFinder(sentences).find(quotation)).toEqual([{ sentenceId: 2, first: 5, last: 11 }]);
});

test('a quoted phrase is found wherever the sentences are cut', () => {
  const words = Array.from({ length: 12 }, (_, index) => `pé𝒜${index}x`);
  const property = fc.property(fc.subarray([...words.keys()]), fc.nat(9), (cuts, from) => {
    const text = words.map((word, index) => (cuts.includes(index) ? `${word}|` : `${word} `)).join('');
    const sentences = text.split('|').map((part, id) => ({ id, text: part }));
    const [sentence, phrase] = [words.join(' '), words.slice(from, from + 3).join(' ')];
    const first = sentence.indexOf(phrase);
    const spans = new SpanFinder(sentences).find({ sentence, copies: 1, copy: 0, first, last: first + phrase.length });
    expect(spans.map((span) => sentences[span.sentenceId].text.slice(span.first, span.last).trim()).join(' ')).toBe(
      phrase,
    );
  });
  fc.assert(property, { seed: 3 });
});

test('an edit to a grammar file changes the fingerprint, and one to an example does not', () => {
  const folder = testFile('grammar');
  const after = (file: string, text: string): string[] => {
    mkdirSync(join(folder, file, '..'), { recursive: true });
    writeFileSync(join(folder, file), text);
    return grammarChecksums(folder);
  };
  const first = after('meaning/verbs.txt', 'amar');
  expect(after('examples/small.txt', 'S -> NP VP')).toEqual(first);
  expect(after('meaning/verbs.txt', 'amor')).not.toEqual(first);
});
