import { decodeModel, encodeModel, type Model } from '../../model/model-file.ts';
import { batches, type Network } from '../../model/network.ts';
import { QuadrilhaError } from '../../support/errors.ts';
import type { Analysis } from '../../syntax/analysis.ts';
import { bestHeads } from '../../syntax/chart.ts';
import { LONGEST_PIECE } from '../../syntax/parser.ts';
import { phrase, type Tree } from '../../syntax/tree.ts';
import { FRAGMENTS } from '../treebank/trees.ts';
import { wordFeatures } from './inputs.ts';
import type { Inventory } from './inventory.ts';
import { LevelChooser, type WordScores } from './levels.ts';
import { fromSpines } from './spines.ts';

// A file is MAGIC and then, for each network, a 32-bit length and a model in the format of the shipped one.
const MAGIC = 'QDT1';

interface Piece {
  readonly forms: readonly string[];
  readonly offset: number;
  /** The trees of its sentence's pieces, among which its own goes. */
  readonly trees: Tree[];
}

/** Networks trained on one treebank. Their scores are averaged. */
export class TreebankParser {
  readonly #chooser: LevelChooser;

  constructor(readonly members: readonly Model<Inventory>[]) {
    this.#chooser = new LevelChooser(members[0].names);
  }

  static decode(file: Buffer, name: string): TreebankParser {
    const members: Model<Inventory>[] = [];
    let at = MAGIC.length;
    while (file.toString('latin1', 0, MAGIC.length) === MAGIC && at + 4 <= file.length) {
      const end = at + 4 + file.readUInt32LE(at);
      members.push(decodeModel(file.subarray(at + 4, end), name));
      at = end;
    }
    if (members.length === 0) throw new QuadrilhaError(`${name} is not a model made by "quadrilha lab train"`);
    if (at !== file.length) throw new QuadrilhaError(`the model ${name} is damaged`);
    return new TreebankParser(members);
  }

  encode(): Buffer {
    const parts = this.members.map(encodeModel).flatMap((model) => {
      const length = Buffer.alloc(4);
      length.writeUInt32LE(model.length);
      return [length, model];
    });
    return Buffer.concat([Buffer.from(MAGIC), ...parts]);
  }

  /** The words of an analysis, with contractions and clitics written as in the treebank. */
  formsOf({ words }: Analysis): string[] {
    return words.map(({ form, token }, at) => {
      if (!this.#chooser.inventory.marksContractions) return form;
      if (token.text.includes('-')) return words[at - 1]?.token === token ? `-${form}` : form;
      return words[at + 1]?.token === token ? `${form}_` : form;
    });
  }

  /** A tree for each sentence, with exactly its words as leaves. An overlong one is parsed in pieces, under `FRAG`. */
  parse(sentences: readonly (readonly string[])[]): Tree[] {
    const pieces: Piece[] = [];
    const results = sentences.map((words) => {
      const trees: Tree[] = [];
      for (let offset = 0; offset < words.length; offset += LONGEST_PIECE) {
        pieces.push({ forms: words.slice(offset, offset + LONGEST_PIECE), offset, trees });
      }
      return trees;
    });
    for (const batch of batches(pieces, ({ forms }) => forms.length)) this.#parseBatch(batch);
    return results.map((trees) => (trees.length === 1 ? trees[0] : phrase(FRAGMENTS, trees)));
  }

  #parseBatch(batch: readonly Piece[]): void {
    const { vocabulary } = this.members[0];
    const inputs = batch.map(({ forms }) =>
      wordFeatures(forms).map(({ whole, parts, setting }) => vocabulary.rows([...whole, ...parts, ...setting])),
    );
    for (const { network } of this.members) network.read(inputs);
    const heads = batch.map(({ forms: { length } }, sentence) => {
      const own = new Float32Array(length * length);
      const scores = this.#mean(own.length, (network) => {
        network.scoreArcs(sentence, own);
        return own;
      });
      return bestHeads({ scores, length });
    });
    for (const { network } of this.members) network.scoreLabels(heads);
    batch.forEach(({ forms, offset, trees }, sentence) => {
      const scores = forms.map((_, word) => this.#wordScores(this.members[0].network.starts[sentence] + word));
      trees[offset / LONGEST_PIECE] = fromSpines(this.#chooser.choose(forms, heads[sentence], scores), offset);
    });
  }

  #wordScores(row: number): WordScores {
    const { tags, crowns, levels } = this.#chooser.inventory;
    const count = tags.length + crowns.length;
    const classes = this.#mean(count, (network) =>
      Array.from({ length: count }, (_, at) => network.classScore(row, at)),
    );
    return {
      tags: classes.subarray(0, tags.length),
      crowns: classes.subarray(tags.length),
      levels: this.#mean(levels.length, ({ heap, labelScores }) => heap.floats.subarray(labelScores.row(row) / 4)),
    };
  }

  #mean(length: number, scoresOf: (network: Network) => ArrayLike<number>): Float32Array {
    const mean = new Float32Array(length);
    for (const { network } of this.members) {
      const scores = scoresOf(network);
      for (let at = 0; at < length; at++) mean[at] += scores[at] / this.members.length;
    }
    return mean;
  }
}
