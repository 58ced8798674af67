import type { Model } from '../../model/model-file.ts';
import { Network } from '../../model/network.ts';
import { hashFeature, Vocabulary } from '../../model/vocabulary.ts';
import { QuadrilhaError } from '../../support/errors.ts';
import { LONGEST_PIECE, shippedParser } from '../../syntax/parser.ts';
import type { Tree } from '../../syntax/tree.ts';
import { fit } from '../../training/fit.ts';
import type { Example } from '../../training/learner.ts';
import { Optimiser } from '../../training/optimiser.ts';
import { Random } from '../../training/random.ts';
import { Tally } from '../../training/tally.ts';
import { spoken } from '../treebank/trees.ts';
import { type WordFeatures, wordFeatures } from './inputs.ts';
import { type Inventory, inventoryOf, levelKey } from './inventory.ts';
import { TreebankParser } from './parser.ts';
import { type SpineWord, toSpines } from './spines.ts';

export interface Training {
  /** How many networks are trained, each from its own seed. They parse together. */
  readonly networks?: number | undefined;
  /** Passes over the treebank for each network. */
  readonly rounds?: number | undefined;
  /** Called after each round of each network. */
  readonly report?: ((done: number, total: number, loss: number) => void) | undefined;
}

const NETWORKS = 4;
const SCHEDULE = { rate: 0.004, dropout: 0.3 };
const HIDING = { whole: 0.2, part: 0.12 };
const PROJECTION = 128;

/** 24 rounds up to 100,000 words and fewer beyond, which bounds the time; more for a treebank of a few batches. */
function roundsFor(words: number): number {
  return words < 2_000 ? 80 : Math.max(4, Math.min(24, Math.round(2_400_000 / words)));
}

/** The shipped model's features, and those that the treebank has twice or more. */
function vocabularyFor(sentences: readonly (readonly WordFeatures[])[], shipped: Vocabulary): Vocabulary {
  const features = new Tally();
  for (const { whole, parts } of sentences.flat()) for (const feature of [...whole, ...parts]) features.add(feature);
  return new Vocabulary(Int32Array.from(new Set([...shipped.hashes, ...features.common(2).map(hashFeature)])).sort());
}

/** Embeddings and recurrent layers start from the shipped model's; a feature that is new starts from nothing. */
function inherit(network: Network, vocabulary: Vocabulary, shipped: Model<unknown>): void {
  const layersOf = ({ heap, weights }: Network): Float32Array[] =>
    weights.layers.flatMap(({ input, bias, recurrent }) => [input, bias, ...recurrent]).map((each) => heap.view(each));
  const inherited = layersOf(shipped.network);
  for (const [index, values] of layersOf(network).entries()) values.set(inherited[index]);

  const width = network.shape.embedding;
  const embeddings = network.heap.view(network.weights.embeddings).fill(0);
  const source = shipped.network.heap.view(shipped.network.weights.embeddings);
  let row = 0;
  for (const [from, hash] of shipped.vocabulary.hashes.entries()) {
    row = vocabulary.hashes.indexOf(hash, row);
    embeddings.set(source.subarray(from * width, (from + 1) * width), row * width);
  }
  network.refresh();
}

/** All that is taught about a sentence. */
function lessonMaker({ tags, crowns, levels }: Inventory): (words: readonly SpineWord[]) => Omit<Example, 'input'> {
  const numbers = new Map(levels.map((level, index) => [levelKey(level), index]));
  const tagClasses = [...tags.keys()];
  const crownClasses = crowns.map((_, index) => tags.length + index);
  return (words) => ({
    heads: words.map(({ head }) => head),
    labels: words.map(({ level }) => (level && numbers.get(levelKey(level))) ?? -1),
    choices: words
      .flatMap(({ tag, crown }, word) => [
        { word, candidates: tagClasses, answer: tagClasses[tags.indexOf(tag)] },
        { word, candidates: crownClasses, answer: crownClasses[crowns.indexOf(crown)] },
      ])
      .filter(({ answer }) => answer !== undefined),
  });
}

/** Trains a parser that writes trees with the treebank's own labels. The same trees always give the same parser. */
export function trainParser(trees: readonly Tree[], training: Training = {}): TreebankParser {
  const all = trees.flatMap((tree) => spoken(tree) ?? []).map(toSpines);
  const sentences = all.filter(({ length }) => length <= LONGEST_PIECE);
  const names = inventoryOf(sentences);
  if (names.levels.length === 0) throw new QuadrilhaError(`training needs trees of 2 to ${LONGEST_PIECE} words`);
  const { networks = NETWORKS, rounds = roundsFor(sentences.flat().length), report } = training;

  const shipped = shippedParser().tagger.model;
  const features = sentences.map((words) => wordFeatures(words.map(({ form }) => form)));
  const vocabulary = vocabularyFor(features, shipped.vocabulary);
  const rows = features.map((words) =>
    words.map(({ whole, parts, setting }) => [whole, parts, setting].map((group) => vocabulary.rows(group))),
  );
  const lessons = sentences.map(lessonMaker(names));
  const examplesOf = (random: Random): Example[] =>
    lessons.map((lesson, sentence) => ({
      ...lesson,
      input: rows[sentence].map(([whole, parts, setting]) =>
        parts.filter(() => !random.chance(HIDING.part)).concat(setting, random.chance(HIDING.whole) ? [] : whole),
      ),
    }));

  const shape = {
    ...shipped.network.shape,
    features: vocabulary.hashes.length,
    classes: names.tags.length + names.crowns.length,
    labels: names.levels.length,
    projection: PROJECTION,
  };
  const members = Array.from({ length: networks }, (_, seed) => {
    const network = new Network(shape);
    const optimiser = new Optimiser(network);
    optimiser.initialise(new Random(seed));
    inherit(network, vocabulary, shipped);
    fit(optimiser, { ...SCHEDULE, rounds, seed }, examplesOf, (round, loss) =>
      report?.(seed * rounds + round, networks * rounds, loss),
    );
    return { network, vocabulary, names };
  });
  return new TreebankParser(members);
}
