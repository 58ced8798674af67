import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { labCommand } from '../../src/cli/lab/index.ts';
import { SMALL_TREEBANK } from './helpers.ts';

const folder = mkdtempSync(join(tmpdir(), 'lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Returns what the command prints. `@` in an argument stands for the test's folder. */
async function lab(command: string, input = ''): Promise<string> {
  let output = '';
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]) as typeof process.stdin);
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    output += text;
    return true;
  });
  try {
    const words = command.split(' ').map((word) => word.replace(/^@(.*)/, (_, name) => join(folder, name)));
    await labCommand().parseAsync(words, { from: 'user' });
    return output;
  } finally {
    vi.restoreAllMocks();
  }
}

const AMBIGUOUS = 'Ana/PROPN viu/VERB Rui/PROPN com/ADP Eva/PROPN';
file('trees', SMALL_TREEBANK);

describe('quadrilha lab', () => {
  it("gives Alencar's counts from plain text", async () => {
    const poem = `João amava Teresa que amava Raimundo\r\n\r\nRaimundo morreu de desastre.
      Lili casou com J. Pinto Fernandes que não tinha entrado na história`;
    expect(await lab('parse --grammar quadrilha.cfg --tagset lx --count', poem)).toBe('1\n\n2\n10\n');
  });

  it.each([
    ['xbar.cfg --tagset xbar', 'A menina viu o homem com o telescópio.', '4\n'],
    [
      'tautology.cfg',
      'Promessa de político é promessa de político\nPromessa de político é promessa de amigo',
      '1\n0\n',
    ],
  ])('counts with %s', async (grammar, text, counts) => {
    expect(await lab(`parse --count --grammar ${grammar}`, text)).toBe(counts);
  });

  it('reports coverage and the mean', async () => {
    expect(await lab('parse --grammar attachment.pcfg --tagged --report', `${AMBIGUOUS}\na/ADP\na/NOUN b/VERB`)).toBe(
      `2\t${AMBIGUOUS}\n0\ta/ADP\n1\ta/NOUN b/VERB\n2 of 3 sentences parsed (66.7%), with 1.50 analyses each on average\n`,
    );
  });

  it('tags paragraphs as XML', async () => {
    const xml = await lab('tag --xml --whole --tagset tycho', 'Ela saiu. Ele ficou.\n\nA porta da casa caiu.');
    expect(xml).toMatch(/<p n="2">\s*<s n="3">.*<w n="9" type="P\+D-F">da<\/w>/s);
  });

  it('edits, reweighs and saves a grammar at the prompt', async () => {
    const lines = [
      '+ S -> N V | V N',
      '+ S -> N',
      '- S -> N',
      'a/V b/N',
      ':accept 1',
      `:save ${join(folder, 'saved')}`,
    ];
    expect(await lab('prompt --tagged', lines.join('\n'))).toContain('# a/V b/N: 1 analysis\n# 1\n(S (V a) (N b))\n');
    expect(readFileSync(join(folder, 'saved'), 'utf8')).toBe('%start S\nS -> N V [0.333333]\nS -> V N [0.666667]\n');
  });

  it('induces a grammar that parses its own treebank', async () => {
    file('induced', await lab('induce @trees --parent --markov 1'));
    const parsed = await lab('parse --grammar @induced --tagged', await lab('convert @trees --to tagged'));
    expect(parsed).toBe(`${SMALL_TREEBANK}\n`);
    expect(await lab('evaluate brackets @trees', parsed)).toMatch(/^labelled +100.00 +100.00 +100.00 +117 +117$/m);
  });

  it('searches, converts and scores', async () => {
    expect(await lab('search PP<<em_ @trees --count')).toBe('9\n');
    const conllu = await lab('convert @trees --to conllu');
    file('gold.conllu', conllu);
    expect(await lab('evaluate attachments @gold.conllu', conllu)).toBe('UAS 100.00, LAS 100.00 (126 words)\n');
    file('gold.txt', 'a/D casa/N');
    expect(await lab('evaluate tags @gold.txt', 'a/D casa/V')).toBe(
      'accuracy 50.00 (1 of 2 words)\n\nright \\ given  V\nN              1\n\n1\tcasa/V@N\n',
    );
  });

  it('trains, and parses given words one line to a line', async () => {
    await lab('train @trees --out @model --networks 1 --rounds 40');
    const [first] = SMALL_TREEBANK.split('\n');
    expect(await lab('parse --model @model --words', '\nA menina viu o carro .\n')).toBe(`\n${first}\n`);
    expect(await lab('parse --model @model --words', '-LRB- do )')).toMatch(/ -LRB-\).* do\).* -RRB-\)/);
  });

  it('builds, resumes, compares and adjudicates treebanks', async () => {
    file('sentences', `${AMBIGUOUS}\na/NOUN b/VERB\nc/ADP\n`);
    const annotate = 'annotate @sentences --grammar attachment.pcfg --tagged --out';
    await lab(`${annotate} @one`, '7\n1\nq\n');
    await lab(`${annotate} @one`, '1\nr\n');
    await lab(`${annotate} @two`, '2\n1\nr\n');
    expect(await lab('compare @one @two')).toMatch(
      /kappa +1.000\n.*\ncrossed Parseval F +90.00\njudged differently +1\n/,
    );
    await lab('adjudicate @one @two --out @final', '2\n');
    expect(readFileSync(join(folder, 'final'), 'utf8')).toBe(readFileSync(join(folder, 'two'), 'utf8'));
    expect(await lab('reweigh @final --grammar attachment.pcfg')).toContain('VP -> VP PP [0.2]');
  });

  it("offers the shipped parser's readings", async () => {
    await lab(`annotate ${file('plain', 'O menino comprou o livro.')} --out @chosen`, '1\n');
    expect(await lab('search /OBJ/ @chosen')).toBe("1\t(DP-OBJ (D' (D o) (NP (N' (N livro)))))\n");
  });

  it('keeps control characters from the terminal', async () => {
    expect(await lab('convert', '(S (N \u001b[2J))')).toBe('(S (N \ufffd[2J))\n');
  });

  it.each([
    ['parse', '', 'needs --grammar FILE or --model FILE'],
    ['parse --grammar missing.cfg', '', /^missing.cfg: /],
    ['parse --grammar xbar.cfg --tagged', 'a/N\nb', 'stdin:2: expected word/TAG'],
    ['parse --model @trees', '', 'is not a model'],
    ['tag --tagset penn', '', 'use one of ud lx tycho xbar'],
    ['train @trees --out @nowhere/model', '', 'no such file or directory'],
    ['prompt', '+ S -> N\n+ N -> S', 'stdin:2: the cycle'],
  ])('refuses "%s"', async (command, input, message) => {
    await expect(lab(command, input)).rejects.toThrow(message);
  });
});
