import fc from 'fast-check';
import { expect, test } from 'vitest';
import { open } from '../../src/library/open.ts';
import { sweep } from '../../src/store/deleting.ts';
import { View } from '../../src/store/view.ts';
import { type NewSource, Writer } from '../../src/store/writer.ts';
import { SERVER, testLocation } from '../support/database.ts';
import { by } from './fixtures/populate.ts';
import { answers, collected, count, DERIVED_TABLES, interrupted, opened, query } from './helpers.ts';

const SOURCE: NewSource = {
  ...{ text: 'Pedro comprou um barco.', key: 'compras', name: 'compras', link: undefined, time: new Date() },
  occasion: { authorId: '', authorName: '', today: 20240305 },
};

test('replacing, forgetting and correcting are undone in turn, and ids stay', async () => {
  const { base } = await opened();
  const { id } = await base.learn('Maria mora em Recife.', { source: 'a' });
  await base.conversation().teach('Não, Maria mora em Salvador.');
  expect(await answers(base, 'Onde Maria mora?')).toEqual(['em Salvador']);
  await base.undo();
  expect((await base.learn('Maria mora em Natal.', { source: 'a' })).outcome).toBe('replaced');
  await base.forget({ key: 'a' });
  expect(await answers(base, 'Onde Maria mora?')).toEqual([]);
  await base.undo();
  expect(await answers(base, 'Onde Maria mora?')).toEqual(['em Natal']);
  await base.undo();
  expect(await answers(base, 'Onde Maria mora?')).toEqual(['em Recife']);
  expect(await base.sources()).toMatchObject([{ id, sentences: 1, facts: 1 }]);
});

test('undoing leaves a key as the remaining changes would have, whoever made them', async () => {
  const { base } = await opened(SERVER ? undefined : ':memory:');
  const step = fc.tuple(
    fc.constantFrom('Ana', 'Rui', 'Eva'),
    fc.constantFrom('learn', 'learn', 'forget', 'undo', 'undo'),
  );
  let run = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
    const shared = base.as({ base: String(run++) });
    const changes: { author: string; text?: string }[] = [];
    for (const [index, [author, action]] of steps.entries()) {
      const own = shared.as(by(author));
      if (action === 'learn') {
        changes.push({ author, text: `Versão ${index}` });
        await own.learn(`Versão ${index}`, { source: 'a' });
      } else if (action === 'forget') {
        if ((await own.forget({ key: 'a' })).length > 0) changes.push({ author });
      } else if (await own.undo())
        changes.splice(
          changes.findLastIndex((change) => change.author === author),
          1,
        );
      const texts = await Promise.all((await own.sources()).map(({ id }) => own.text(id)));
      expect(texts).toEqual([changes.at(-1)?.text ?? []].flat());
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

test('connections that start, teach and replace at once neither lose nor double', async () => {
  const location = await testLocation();
  const bases = await Promise.all([open(location), open(location), open(location)]);
  const same = await Promise.all(bases.map((base) => base.learn('Maria ama Paulo.')));
  expect(same.map(({ outcome }) => outcome).sort()).toEqual(['added', 'unchanged', 'unchanged']);
  const versions = await Promise.all(
    bases.map((base, index) => base.learn(`Rui tem ${index + 2} gatos.`, { source: 'a' })),
  );
  expect(versions.map(({ outcome }) => outcome).sort()).toEqual(['added', 'replaced', 'replaced']);
  expect(await bases[0].sources()).toHaveLength(2);
  await Promise.all(bases.map((base) => base.close()));
});

test('a source is unseen while it is learned, and leaves nothing if it is erased meanwhile', async () => {
  const { base, engine } = await opened();
  const analyser = interrupted(async () => {
    expect(await answers(base, 'Quem comprou um barco?')).toEqual([]);
    await base.erase({ key: 'compras' });
  });
  const teaching = new Writer(new View(engine, '', undefined), '', '', analyser).teach(SOURCE, {}, () => {});
  await expect(teaching).rejects.toThrow('apagado enquanto era aprendido');
  for (const table of ['source', 'source_text', ...DERIVED_TABLES]) expect(await count(engine, table)).toBe(0);
});

test('the sweep takes what has expired or was abandoned, and nothing else', async () => {
  const { base, engine } = await opened();
  for (const source of ['expired', 'hidden', 'abandoned', 'loading', 'active'])
    await base.learn('Maria ama Paulo.', { source });
  await base.forget({ key: 'expired' });
  await query(engine, 'update change set time = 0');
  await query(engine, "update source set state = 'hidden', hidden_by = 99 where key = 'hidden'");
  await query(engine, `insert into change values (99, '', '', '', ${Date.now()})`);
  await query(engine, "update source set state = 'pending' where key in ('abandoned', 'loading')");
  await query(engine, "update source set claimed = 0 where key <> 'loading'");
  await sweep(engine);
  expect(await query(engine, 'select key from source order by id')).toEqual(
    ['hidden', 'loading', 'active'].map((key) => ({ key })),
  );
  expect(await count(engine, 'sentence')).toBe(3);
});

test('bases and scopes are kept apart, and the facts view shows what is in force', async () => {
  const { base, engine } = await opened();
  await base.as({ scope: 'equipe' }).learn('Maria ama Paulo.');
  const readers = [
    { scope: 'equipe' },
    { scope: 'geral' },
    { scope: 'geral', sees: () => ['equipe'] },
    { base: 'outra' },
  ];
  expect(await Promise.all(readers.map((reader) => answers(base.as(reader), 'Quem ama Paulo?')))).toEqual([
    ['Maria'],
    [],
    ['Maria'],
    [],
  ]);
  expect(await query(engine, 'select subject, verb, object from facts')).toEqual([
    { subject: 'Maria', verb: 'amar', object: 'Paulo' },
  ]);
});

test('awkward text is stored and searched', async () => {
  const { base } = await opened();
  const long = fc.sample(fc.nat(9), { seed: 1, numRuns: 9_000 }).join('');
  const text = `Maria ama Paulo. O código é ${long}. Rui tem 99999999999999999999 gatos. O valor é null \\ 50% 'x'.`;
  const { id = 0 } = await base.learn(`${text}\0`, { source: "o'b\\%" });
  expect(await base.text(id)).toBe(text);
  expect(await answers(base, 'Quem ama Paulo?')).toEqual(['Maria']);
  expect((await base.conversation().ask('Quem viu \\ % \0 null?')).kind).toBe('unknown');
  expect(await base.sources({ search: "'b\\%" })).toHaveLength(1);
  expect(await collected(base.facts({ search: 'Paulo' }))).toMatchObject([{ subject: 'Maria', sourceId: id }]);
});
