import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import JSZip from 'jszip';
import { marked } from 'marked';
import { describe, expect, test, vi } from 'vitest';
import { readDocument } from '../../../src/documents/files/index.ts';
import { QuadrilhaError } from '../../../src/support/errors.ts';

vi.mock('../../../src/support/limits.ts', () => ({
  LIMITS: { fileBytes: 2 ** 20, unpackedBytes: 2 ** 20, docxMarkupBytes: 2 ** 19, tableCells: 1000, markupDepth: 500 },
}));

const fixture = (name: string): Buffer => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const read = (name: string, text: string): Promise<string> => readDocument(name, Buffer.from(text));

/** A PDF whose pages hold the given lines, each with its distance from the top. */
function pdfOf(...pages: [number, string][][]): Buffer {
  const objects = pages.map((lines, page) => {
    const content = lines.map(([top, text]) => `BT /F 12 Tf 50 ${800 - top} Td (${text}) Tj ET`).join('\n');
    return `${10 + page} 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents ${50 + page} 0 R
      /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>>> endobj
      ${50 + page} 0 obj <</Length ${content.length}>> stream\n${content}\nendstream endobj`;
  });
  const kids = pages.map((_, page) => `${10 + page} 0 R`).join(' ');
  const tree = `1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[${kids}]/Count ${pages.length}>> endobj`;
  return Buffer.from(['%PDF-1.4', tree, ...objects, 'trailer <</Root 1 0 R>>'].join('\n'), 'latin1');
}

describe('one document saved by LibreOffice', () => {
  test.each(['htm', 'docx', 'pdf'])('as %s', async (extension) => {
    const text = await readDocument(`regimento.${extension}`, fixture(`regimento.${extension}`));
    expect(text).toMatch(/^# Clube da Lagoa\n\nA presidente .* vendê-la na próxima segunda-feira, .* unanimidade\.\n/);
    expect(text).toMatch(/\n## Contatos\n\nSecretária: Marta Nogueira\n+Telefone: 3222-1100\n/);
    expect(text).toMatch(/\n- Os sócios .* festa\.\n+- Cães não entram\.\n\n1\. Pague a taxa\.\n+2\. Retire/);
    expect(text).toContain('| Espaço | Preço | Responsável |\n| --- | --- | --- |\n| Quadra | R$ 40,50 | João |\n');
    expect(text).toContain('| Salão de festas do segundo andar da sede |  | Conceição, que também cuida');
    if (extension !== 'pdf') expect(text).toContain('às ~~18h~~ 20h.');
  });
});

test('a PDF paragraph runs across pages, past headers and page numbers', async () => {
  const page = (number: number, text: string): [number, string][] => [
    [30, 'Boletim do clube'],
    [100, text],
    [770, `Página ${number}`],
  ];
  const bytes = pdfOf(page(1, 'Ana comprou a lancha e quer vendê-'), page(2, 'la na esco-'), page(3, 'la.'));
  expect(await readDocument('a.pdf', bytes)).toBe('Ana comprou a lancha e quer vendê-la na escola.');
});

test.each([
  ['<nav>Início</nav><script>x()</script><p hidden>Não<p>Ana <b>saiu</b>.', 'Ana saiu.'],
  ['<p>Custa <del>10 <b>reais</b> </del>12.', 'Custa ~~10 reais~~ 12.'],
  ['<ul><li>Frutas<ul><li>Caju</ul><li>Pães</ul>', '- Frutas\n  - Caju\n- Pães'],
  ['<dl><dt>Sede</dt>\n<dd>Recife</dd></dl>', 'Sede: Recife'],
  ['<table><tr><th>Nome<td>Ana<tr><th>Cargo<td>médica</table>', 'Nome: Ana\n\nCargo: médica'],
  ['<table><tr><td><h1>Clube</h1><td>Ana saiu.<tr><td>Fim<td></table>', '# Clube\n\nAna saiu.\n\nFim'],
  [
    '<table><tr><td colspan=2>Salas<tr><th>Nome<th>Sala<tr><td>Ana<td rowspan=2>3<tr><td>Rui</table>',
    '## Salas\n\n| Nome | Sala |\n| --- | --- |\n| Ana | 3 |\n| Rui | 3 |',
  ],
])('HTML %s', async (html, markdown) => {
  expect(await read('a.html', html)).toBe(markdown);
});

describe('CSV', () => {
  const TABLE = '| Produto | Preço |\n| --- | --- |\n| Pão | 5,50 |\n| Café | 3,00 |';

  test.each([
    'Produto,Preço\nPão,"5,50"\nCafé,"3,00"\n',
    'Produto;Preço\r\nPão;5,50\r\n;\r\n\r\nCafé;3,00',
    'Produto\tPreço\t\nPão\t5,50\t\nCafé\t3,00\t\n',
    'sep=;\nProduto;Preço\nPão;5,50\nCafé;3,00',
  ])('%j', async (text) => {
    expect(await read('a.csv', text)).toBe(TABLE);
  });

  test('a title becomes a heading', async () => {
    expect(await read('a.csv', 'Preços, 2024\n\nProduto;Preço\nPão;5,50\nCafé;3,00')).toBe(
      `## Preços, 2024\n\n${TABLE}`,
    );
  });

  test('a cell stays one cell of text', async () => {
    const property = fc.asyncProperty(fc.string({ unit: fc.constantFrom(...'a|\\*_`[]()<>~#!";,') }), async (cell) => {
      const markdown = await read('a.csv', `Nome;Nota\nAna;"x${cell.replaceAll('"', '""')}"\nRui;1`);
      const [table] = marked.lexer(markdown);
      const tokens: { type: string; text: string }[] = table.type === 'table' ? table.rows[0][1].tokens : [];
      expect(tokens.filter(({ type }) => type !== 'text' && type !== 'escape')).toEqual([]);
      expect(tokens.map(({ text }) => text).join('')).toBe(`x${cell}`);
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe('refusals', () => {
  const spaces = Buffer.alloc(2 ** 21, ' ');
  const zipBomb = new JSZip().file('a.xml', spaces).generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });

  test.each<[string, string | Buffer | Promise<Buffer>, string]>([
    ['scan.pdf', pdfOf([]), 'parece digitalizado'],
    ['cut.pdf', fixture('regimento.pdf').subarray(0, 900), 'corrompido'],
    ['bomb.pdf', Buffer.concat([Buffer.from('%PDF-1.4 stream\n'), deflateSync(spaces)]), 'expandido'],
    ['cut.docx', fixture('regimento.docx').subarray(0, 900), 'corrompido'],
    ['locked.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'senha'],
    ['bomb.docx', zipBomb, 'expandido'],
    ['big.txt', spaces, 'limite de 1 MB'],
    ['sheet.xlsx', 'PK', 'salve o arquivo como CSV'],
    ['deep.html', '<div>'.repeat(600), 'aninhamento'],
    ['wide.html', '<table><tr><td>a<td colspan=999999999>b<tr><td>c</table>', 'expandido'],
    ['long.csv', 'a;b\n'.repeat(501), '1000 células'],
    ['quote.csv', 'a,b\n"c,d\ne,f', 'aspas'],
    ['comma.csv', 'Produto,Preço\nPão,5,50', 'a linha de "Pão" tem mais colunas'],
  ])('%s', async (name, content, cause) => {
    const bytes = await content;
    const reading = typeof bytes === 'string' ? read(name, bytes) : readDocument(name, bytes);
    await expect(reading).rejects.toThrow(new RegExp(`^${name}: .*${cause}.*$`));
  });

  test('any markup gives text or a refusal', async () => {
    const tags = 'table tr td th ul ol li s dt dd h1 pre br caption'
      .split(' ')
      .flatMap((tag) => [`<${tag}>`, `</${tag}>`]);
    const unit = fc.constantFrom(...tags, '<td rowspan=3 colspan=2>', ...'aé;,"\t\n- ');
    const property = fc.asyncProperty(fc.string({ unit, size: 'medium' }), async (text) => {
      for (const name of ['a.html', 'a.csv', 'a.txt']) {
        await read(name, text).catch((error) => expect(error).toBeInstanceOf(QuadrilhaError));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
