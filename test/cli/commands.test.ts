import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { formatTree, parse } from '../../src/index.ts';
import { packageFile } from '../../src/support/files.ts';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'quadrilha-'));
  return () => rmSync(folder, { recursive: true });
});

function run(args, input = '') {
  const env = { PATH: process.env.PATH, CI: 'true' };
  return spawnSync(process.execPath, [packageFile('dist', 'cli.js'), ...args], {
    cwd: folder,
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}

test('a piped reply has no colours, even where CI is set', () => {
  const { stdout } = run(['chat'], 'Quem Raimundo amava?');
  expect(stdout).toContain('Raimundo amava Maria.');
  expect(stdout).not.toContain('\u001b');
});

test('the first chat answers from the sample texts, and learns', () => {
  const lines = [
    'Quem Raimundo amava?',
    'Quem Lili amava?',
    'Com quem Lili casou?',
    'Onde Santos Dumont nasceu?',
    'Quanto custa a mensalidade?',
    'Ana ama Rui.',
    'quem ana ama',
    '/explicar',
    '/esquecer Ana ama Rui',
    'Quem Ana ama?',
    '/desfazer',
    '/fatos Rui',
    '/ajuda',
  ];
  const { stdout, status } = run(['chat'], lines.join('\n'));
  const expected = [
    'Raimundo amava Maria.',
    '(quadrilha.md)',
    'Ninguém.',
    'Lili casou com J. Pinto Fernandes.',
    'Minas Gerais',
    'R$ 15',
    'Aprendi: amar(Ana, Rui).',
    'Ana ama Rui.',
    '1. Tokens',
    'DP-SBJ',
    '6. Linhas',
    'Esqueci',
    'Não sei.',
    'Desfeito.',
    'amar(Ana, Rui)  [conversa]',
    '/carregar',
  ];
  expect(
    expected.reduce((from, text) => (from < 0 ? from : stdout.indexOf(text, from)), 0),
    stdout,
  ).toBeGreaterThan(0);
  expect(status).toBe(0);
});

test('learning a file again replaces it, and a missing file does not stop the others', () => {
  writeFileSync(join(folder, 'a.md'), 'Ana mora em Natal.');
  const first = run(['learn', 'falta.md', 'a.md']);
  expect([first.status, first.stdout]).toEqual([1, 'a.md: 1 fato, de 1 entre 1 frase.\n']);
  expect(first.stderr).toMatch(/^quadrilha: .*falta\.md.*não existe.*\n$/);
  writeFileSync(join(folder, 'a.md'), 'Ana mora em Recife. Que calor!');
  expect(run(['learn', '--skipped', 'a.md']).stdout).toMatch(/substituída.\n {2}sem fatos: Que calor!\n$/);
  expect(JSON.parse(run(['ask', '--json', 'Onde Ana mora?']).stdout)).toMatchObject({
    kind: 'answer',
    answers: [{ text: 'em Recife' }],
    evidence: [{ source: 'a.md' }],
  });
});

test('.env names the database', () => {
  writeFileSync(join(folder, '.env'), 'DATABASE_URL=outra.db');
  run(['learn'], 'Ana ama Rui.');
  expect(run(['ask', '--db', 'outra.db', 'Quem ama Rui?']).stdout).toContain('Ana ama Rui.');
});

test('facts are exported as text that stays text', () => {
  run(['learn', '--source', '=SOMA(A1)'], 'Ana ama Rui, \u001b[2Jque ama Eva.');
  const { stdout } = run(['facts', '--to', 'csv', 'Ana']);
  expect(stdout).toMatch(/^subject,verb,object,.*\n(.*\n)*Ana,amar,Rui,.*,'=SOMA\(A1\)\n/);
  expect(stdout).not.toContain('\u001b');
  expect(JSON.parse(run(['extract', '--to', 'jsonl'], 'Rui não ama Eva.').stdout)).toMatchObject({
    subject: 'Rui',
    verb: 'amar',
    object: 'Eva',
    negated: true,
  });
});

test('a large input, parsed in blocks on every core, gives what the library gives', () => {
  const text = Array.from(
    { length: 2500 },
    (_, line) => `A vila ${line} fica perto do rio que Ana viu. Quem mora nela?`,
  ).join('\n');
  expect(run(['parse'], text).stdout).toBe(
    parse(text)
      .map(({ tree }) => `${formatTree(tree, 'brackets')}\n`)
      .join(''),
  );
});

test.each(['???', 'The cat sat on the mat.', 'palavra '.repeat(5000)])(
  'odd input gets a tree, and is stored (%#)',
  (text) => {
    expect(run(['parse'], text).stdout).toMatch(/^\(.*\)\n$/);
    expect(run(['learn'], text)).toMatchObject({ status: 0, stdout: expect.stringContaining('frase') });
  },
);

test.each([[['learn']], [['ask']], [['parse', 'falta.txt']]])('%j with nothing to read fails with one line', (args) => {
  expect(run(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^quadrilha: .+\n$/) });
});

test('--version and --help', () => {
  expect(run(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(run(['--help']).stdout).toContain('learn');
});
