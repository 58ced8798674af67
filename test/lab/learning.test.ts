import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  analyseSentence,
  dependenciesOf,
  readTrees,
  TreebankParser,
  trainParser,
  wordsOf,
  writeBrackets,
  writeIndented,
} from '../../src/lab/index.ts';
import { inventoryOf, levelKey } from '../../src/lab/learning/inventory.ts';
import { LevelChooser } from '../../src/lab/learning/levels.ts';
import { fromSpines, toSpines } from '../../src/lab/learning/spines.ts';
import { anyTree, SEEDED, SMALL_TREEBANK, tree } from './helpers.ts';

describe('trees as head attachments', () => {
  it('find heads by label', () => {
    const { words } = dependenciesOf(readTrees(SMALL_TREEBANK)[1]);
    expect(words.map(({ head, relation }) => `${head + 1} ${relation}`).join(', ')).toBe(
      "2 NP, 3 S, 0 root, 3 V', 3 VP, 7 NP, 5 PP, 3 S",
    );
  });

  it('lose nothing, and neither does indenting', () => {
    const property = fc.property(anyTree, (given) => {
      expect(fromSpines(toSpines(given))).toEqual(given);
      expect(tree(writeIndented(given))).toEqual(given);
    });
    fc.assert(property, SEEDED);
  });

  it('are found again from scores that favour them', () => {
    const favouring = (options: readonly string[], right: string): Float32Array =>
      Float32Array.from(options, (option) => (option === right ? 10 : 0));
    const property = fc.property(anyTree, (given) => {
      const words = toSpines(given);
      const inventory = inventoryOf([words]);
      const scores = words.map(({ tag, crown, level }) => ({
        tags: favouring(inventory.tags, tag),
        crowns: favouring(inventory.crowns, crown),
        levels: favouring(inventory.levels.map(levelKey), level ? levelKey(level) : ''),
      }));
      const [forms, heads] = [words.map(({ form }) => form), words.map(({ head }) => head)];
      expect(new LevelChooser(inventory).choose(forms, heads, scores)).toEqual(words);
    });
    fc.assert(property, SEEDED);
  });
});

describe('a trained parser', () => {
  let file: Buffer;
  let parser: TreebankParser;
  beforeAll(() => {
    file = trainParser(readTrees(SMALL_TREEBANK), { networks: 2, rounds: 40 }).encode();
    parser = TreebankParser.decode(file, 'model');
  });

  it("parses new words with the treebank's labels and spelling", () => {
    const words = parser.formsOf(analyseSentence('A cantora comprou discos na feira.'));
    expect(writeBrackets(parser.parse([words])[0])).toBe(
      "(S (S (NP (ART A) (N cantora)) (VP (V' (V comprou) (NP (N discos))) (PP (P em_) (NP (ART a) (N feira))))) (PNT .))",
    );
  });

  it('keeps any words exactly, at any length', () => {
    const sentences = [['Oi'], ['do', 'vendê-lo', '(', '_', '😀'], Array.from({ length: 450 }, (_, at) => `w${at}`)];
    expect(parser.parse(sentences).map((each) => wordsOf(each).map(({ form }) => form))).toEqual(sentences);
  });

  it('refuses other files, cut files and treebanks with nothing to learn', () => {
    expect(() => TreebankParser.decode(Buffer.from('(S (N a))'), 'trees')).toThrow('trees is not a model');
    expect(() => TreebankParser.decode(file.subarray(0, -9), 'cut')).toThrow('corrompido');
    expect(() => trainParser(readTrees('(S (N a))'))).toThrow('trees of 2 to 200 words');
  });
});
