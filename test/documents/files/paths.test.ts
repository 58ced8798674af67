import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findDocuments, readDocumentFile } from '../../../src/documents/files/index.ts';
import { LIMITS } from '../../../src/support/limits.ts';

const root = mkdtempSync(join(tmpdir(), 'quadrilha-'));
const at = (name: string): string => join(root, name);
for (const folder of ['atas', 'vazia', '.git']) mkdirSync(at(folder));
for (const name of ['b.md', 'a.TXT', 'atas/c.csv', '.git/d.txt', '~$e.docx', 'foto.png', 'LEIAME']) {
  writeFileSync(at(name), 'Olá.');
}
symlinkSync(root, at('atas/volta'));
afterAll(() => rmSync(root, { recursive: true }));

test('expands folders, and reports each bad path alone', async () => {
  const { paths, errors } = await findDocuments([at('falta'), at('vazia'), root, at('LEIAME'), at('b.md')]);
  expect(paths).toEqual(['a.TXT', 'atas/c.csv', 'b.md', 'LEIAME'].map(at));
  expect(errors.map(({ message }) => message)).toEqual([
    `${at('falta')}: o arquivo ou a pasta não existe.`,
    expect.stringContaining('vazia: a pasta não tem arquivos'),
  ]);
});

test('reads a path, unless it is too large', async () => {
  expect(await readDocumentFile(at('LEIAME'))).toBe('Olá.');
  truncateSync(at('foto.png'), LIMITS.fileBytes + 1);
  await expect(readDocumentFile(at('foto.png'))).rejects.toThrow('passa do limite');
});
