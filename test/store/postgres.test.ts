import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { open } from '../../src/library/open.ts';
import { QuadrilhaError } from '../../src/support/errors.ts';
import { SERVER, testLocation } from '../support/database.ts';
import { answers, opened, query } from './helpers.ts';

describe.skipIf(!SERVER)('PostgreSQL', () => {
  test.each([
    ['password', 'recusou o usuário ou a senha'],
    ['pathname', 'não existe'],
  ] as const)('a wrong %s gets its cause, and no part of the address', async (part, cause) => {
    const url = new URL(SERVER ?? '');
    url[part] = 'segredo';
    const error = await open(url.href).catch((thrown: unknown) => thrown);
    expect(error).toBeInstanceOf(QuadrilhaError);
    expect(String(error)).toContain(cause);
    for (const secret of ['segredo', url.password]) expect(inspect(error)).not.toContain(secret);
  });

  test('statements run without JIT, and within a time limit', async () => {
    const { engine } = await opened();
    expect(
      await query(engine, "select current_setting('jit') as jit, current_setting('statement_timeout') as time"),
    ).toEqual([{ jit: 'off', time: '30s' }]);
    await query(engine, 'set statement_timeout = 10');
    await expect(query(engine, 'select pg_sleep(1)')).rejects.toThrow('passou do limite');
  });

  test('a pooled connection that died is replaced, and one that dies in a transaction changes nothing', async () => {
    const [{ base, engine }, other] = [await opened(), await opened()];
    await base.learn('Maria ama Paulo.');
    const cut = async (db: typeof engine.db): Promise<void> => {
      const [{ pid }] = await query<{ pid: number }>({ ...engine, db }, 'select pg_backend_pid() as pid');
      await query(other.engine, `select pg_terminate_backend(${pid}, 5000)`);
    };
    await cut(engine.db);
    const deleting = engine.exclusively('', async (db) => {
      await db.deleteFrom('source').execute();
      await cut(db);
    });
    await expect(deleting).rejects.toThrow('a conexão caiu');
    expect(await answers(base, 'Quem ama Paulo?')).toEqual(['Maria']);
  });

  test('a schema of another program, or of a later version, is refused', async () => {
    const { engine, location } = await opened(await testLocation());
    await query(engine, 'update quadrilha set version = 99');
    await expect(open(location)).rejects.toThrow('mais nova');
    await query(engine, 'drop table quadrilha');
    await expect(open(location)).rejects.toThrow('outro programa');
  });
});
