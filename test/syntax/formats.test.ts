import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBrackets } from '../../src/syntax/brackets.ts';
import { layOut } from '../../src/syntax/drawing/layout.ts';
import { viewOf } from '../../src/syntax/drawing/view.ts';
import { drawPng, formatTree, TREE_FORMATS } from '../../src/syntax/formats.ts';
import { project } from '../../src/syntax/projection.ts';
import { leaf, phrase, type Tree } from '../../src/syntax/tree.ts';
import { analysis, QUESTION } from './analyses.ts';

const TREE = project(QUESTION);
const PLACES = Array.from({ length: 6 }, (_, at) => `em/ADP/case/${2 * at + 4} casa/NOUN/obl/2`).join(' ');
const LONG = project(analysis(`Ana/PROPN/nsubj/2 dormiu/VERB/root/0 ${PLACES}`));

const word = (text: string): Tree => leaf('N', text, { start: 0, end: 1 });

describe('text', () => {
  it('hides silent heads and idle bar levels, unless the full tree is asked for', () => {
    expect(formatTree(TREE, 'text').split('\n')).toEqual([
      '               CP',
      '    ┌─────────┬─┴───────────┐',
      'DP-OBJ-1     IP             ?',
      '    │     ┌───┴────┐',
      '    D  DP-SBJ     VP',
      '    │     │     ┌──┴───┐',
      '  Quem   NP     V     DP',
      '          │     │      │',
      '          N   amava  *T*-1',
      '          │',
      '      Raimundo',
    ]);
    expect(formatTree(TREE, 'text', { full: true }).match(/∅/g)).toHaveLength(3);
  });

  it('turns sideways when it is too wide, and can use school terms', () => {
    expect(formatTree(TREE, 'text', { width: 20, schoolTerms: true }).split('\n')).toEqual([
      'oração',
      '├ objeto direto ─ artigo ou pronome: Quem',
      '├ sujeito ─ substantivo: Raimundo',
      '├ predicado',
      '│ ├ verbo: amava',
      '│ └ sintagma nominal: (deslocado)',
      '└ ?',
    ]);
  });

  it('neutralises control characters', () => {
    expect(formatTree(word('\u001b[2J\u202e'), 'text')).toBe('  N\n  │\n\ufffd[2J\ufffd');
  });
});

describe('SVG and PNG', () => {
  it('marks ranges of words, movement and folds', () => {
    const svg = formatTree(TREE, 'svg');
    expect(svg).toMatch(/<g class="label" data-start="1" data-end="3"><text[^>]*>IP</);
    expect(svg.match(/class="movement"/g)).toHaveLength(1);
    expect(formatTree(LONG, 'svg').match(/class="folded"/g)).toHaveLength(7);
    expect(formatTree(LONG, 'svg', { full: true })).not.toContain('folded');
  });

  it('keeps words as text', () => {
    expect(formatTree(word('<a x="&">'), 'svg')).toContain('>&#60;a x=&#34;&#38;&#34;&#62;</tspan>');
  });

  it('paints accents, which takes a font', async () => {
    const [tilde, acute] = await Promise.all(['maçã', 'maçá'].map((text) => drawPng(word(text))));
    expect(tilde.subarray(1, 4).toString()).toBe('PNG');
    expect(tilde.equals(acute)).toBe(false);
  });
});

describe('LaTeX', () => {
  it('has arrows, roofs and escapes', () => {
    expect(formatTree(TREE, 'latex')).toMatch(/\[\{Quem\}, name=end1\].*\[\{\*T\*-1\}, name=end0\].*\\draw.*\(end0\)/s);
    expect(formatTree(LONG, 'latex')).toContain('[{PP-ADV} [{em casa}, roof]]');
    expect(formatTree(word('\\x{50%}]'), 'latex')).toContain('[{N} [{\\textbackslash{}x\\{50\\%\\}]}]]');
  });
});

describe('every drawing', () => {
  it.each(TREE_FORMATS.filter((format) => format !== 'brackets'))('in %s takes a tree up to its limit', (format) => {
    const chain = (depth: number): Tree => readBrackets(`${'(X '.repeat(depth)}fim${')'.repeat(depth)}`)[0];
    expect(formatTree(chain(300), format)).toContain('fim');
    expect(() => formatTree(chain(301), format)).toThrow('too large to draw');
    expect(() => formatTree(phrase('X', Array(2000).fill(word('a'))), format)).toThrow('too large to draw');
  });

  it('keeps the words in order and the nodes of a row apart', () => {
    const text = fc.stringMatching(/^[a-z]{1,12}$/);
    const { tree } = fc.letrec<{ tree: Tree }>((tie) => ({
      tree: fc.oneof(
        { maxDepth: 5 },
        text.map(word),
        fc.tuple(text, fc.array(tie('tree'), { minLength: 1, maxLength: 3 })).map((parts) => phrase(...parts)),
      ),
    }));
    const property = fc.property(tree, (given) => {
      const { boxes } = layOut(viewOf(given, {}).root, { widthOf: ({ length }) => length, gap: 2 });
      const ends = boxes.filter(({ children }) => children.length === 0).map(({ x }) => x);
      expect(ends).toEqual(ends.toSorted((first, second) => first - second));
      boxes.forEach((box, at) => {
        const next = boxes.slice(at + 1).find(({ row }) => row === box.row);
        if (next) expect(next.x - next.width / 2).toBeGreaterThan(box.x + box.width / 2);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
