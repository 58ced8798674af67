import { readFileSync } from 'node:fs';
import { decodeModel } from '../model/model-file.ts';
import { batches } from '../model/network.ts';
import { QuadrilhaError } from '../support/errors.ts';
import { packageFile } from '../support/files.ts';
import { lazy } from '../support/lazy.ts';
import { LIMITS } from '../support/limits.ts';
import type { Names } from '../words/classes.ts';
import { ruledOtherwise } from '../words/contractions.ts';
import { formFeatures, styleOf } from '../words/form-features.ts';
import type { Sentence } from '../words/sentences.ts';
import { type Form, Tagger } from '../words/tagger.ts';
import type { Token } from '../words/types.ts';
import { type Analysis, type AttachedWord, ROOT } from './analysis.ts';
import { type ArcScores, bestHeads, rankedHeads } from './chart.ts';
import { Labeller } from './labelling.ts';
import { lower } from './lifting.ts';

/** The chart is cubic, so a longer sentence is parsed in pieces. */
export const LONGEST_PIECE = 200;
/** How many trees are looked at for each reading asked for; most differ only in where punctuation hangs. */
const TRIES_A_READING = 20;

export interface Reading {
  readonly analysis: Analysis;
  /** How much less likely than the best reading its attachments are, as a difference of natural logarithms. */
  readonly cost: number;
}

/** A sentence, or part of an overlong one: a form and a token for each word. */
interface Piece {
  forms: Form[];
  tokens: Token[];
  /** Whether its ambiguous tokens have been decided. */
  settled: boolean;
  words: AttachedWord[];
}

export class Parser {
  readonly #labeller: Labeller;
  #scores = new Float32Array(0);

  constructor(readonly tagger: Tagger) {
    this.#labeller = new Labeller(tagger.model.names.labels);
  }

  /** Many sentences at once are faster than one at a time, with the same results. */
  parse(sentences: readonly Sentence[]): Analysis[] {
    const pieces = sentences.map((sentence) => this.#pieces(sentence));
    for (let waiting = pieces.flat(); waiting.length > 0; ) {
      waiting = batches(waiting, ({ forms }) => forms.length).flatMap((batch) => this.#parseBatch(batch));
    }
    return sentences.map(({ text, start, end }, index) => ({ text, start, end, words: joined(pieces[index]) }));
  }

  /** Up to `count` readings that differ in more than punctuation, best first. */
  readings(sentence: Sentence, count: number): Reading[] {
    if (!(Number.isInteger(count) && count >= 1 && count <= LIMITS.readings)) {
      throw new QuadrilhaError(`Peça de 1 a ${LIMITS.readings} leituras de cada frase.`);
    }
    const [piece, ...others] = this.#pieces(sentence);
    if (others.length > 0) return [{ analysis: this.parse([sentence])[0], cost: 0 }];
    while (this.#parseBatch([piece]).length > 0);
    const { text, start, end } = sentence;
    const readings = new Map<string, Reading>();
    let [tries, top] = [count * TRIES_A_READING, -Infinity];
    for (const { heads, score } of rankedHeads(this.#arcScores(0))) {
      top = Math.max(top, score);
      const [words] = this.#words([piece], [heads]);
      const key = words.map(({ tag, head }) => (tag === 'PUNCT' ? '' : head)).join();
      if (!readings.has(key)) readings.set(key, { analysis: { text, start, end, words }, cost: top - score });
      if (readings.size >= count || --tries === 0) break;
    }
    return [...readings.values()];
  }

  #pieces({ tokens }: Sentence): Piece[] {
    const style = styleOf(tokens);
    const pieces: Piece[] = [];
    let piece: Piece | undefined;
    for (const token of tokens) {
      if (!piece) {
        piece = { forms: [], tokens: [], settled: false, words: [] };
        pieces.push(piece);
      }
      for (const form of this.tagger.formsOf(token, style)) {
        piece.forms.push(form);
        piece.tokens.push(token);
      }
      const { length } = piece.forms;
      if (length >= LONGEST_PIECE || (length > LONGEST_PIECE * 0.8 && /^[,;:]$/.test(token.text))) piece = undefined;
    }
    return pieces;
  }

  /** Returns the pieces that must be read again, because the model split some token of theirs differently. */
  #parseBatch(batch: readonly Piece[]): Piece[] {
    const { network } = this.tagger.model;
    network.read(batch.map(({ forms }) => forms.map(({ rows }) => rows)));
    const heads = batch.map((_, sentence) => bestHeads(this.#arcScores(sentence)));
    this.#words(batch, heads).forEach((words, sentence) => {
      batch[sentence].words = words;
    });
    return batch.filter((piece, sentence) => !piece.settled && this.#resplit(piece, network.starts[sentence]));
  }

  #resplit(piece: Piece, start: number): boolean {
    const { forms, tokens } = piece;
    let changed = false;
    piece.settled = true;
    for (let word = forms.length - 1; word >= 0; word--) {
      const { otherwise } = forms[word];
      if (!otherwise || !(ruledOtherwise(tokens, word) ?? this.tagger.objects(start + word))) continue;
      const [token, count] = [tokens[word], tokens.lastIndexOf(tokens[word]) - word + 1];
      forms.splice(word, count, ...otherwise);
      tokens.splice(word, count, ...otherwise.map(() => token));
      changed = true;
    }
    return changed;
  }

  #arcScores(sentence: number): ArcScores {
    const { network } = this.tagger.model;
    const { length } = network.inputs[sentence];
    if (this.#scores.length < length * length) this.#scores = new Float32Array(length * length);
    network.scoreArcs(sentence, this.#scores);
    return { scores: this.#scores, length };
  }

  #words(batch: readonly Piece[], heads: readonly number[][]): AttachedWord[][] {
    const { network } = this.tagger.model;
    const scores = network.scoreLabels(heads);
    const { width } = network.labelScores;
    return batch.map(({ forms, tokens }, sentence) => {
      const start = network.starts[sentence];
      const labels = this.#labeller.label(heads[sentence], scores, start * width, width);
      const arcs = lower({ heads: heads[sentence], labels });
      const words = forms.map((source, index) => {
        const { form, token, lemma, tag, features } = this.tagger.wordAt(start + index, source, tokens[index]);
        return { form, token, lemma, tag, features, head: arcs.heads[index], relation: arcs.labels[index] };
      });
      for (const { features, relation, head } of words) {
        const disagrees = relation === 'nsubj' && features.Person === '1' && words[head].features.Person === '3';
        if (disagrees && words[head].tag === 'VERB' && features.Number === words[head].features.Number)
          words[head].features = this.tagger.agreeing(start + head, words[head], features);
      }
      return words;
    });
  }
}

function joined([first, ...others]: readonly Piece[]): AttachedWord[] {
  const { words } = first;
  for (const piece of others) {
    const offset = words.length;
    for (const word of piece.words) words.push(word.head === ROOT ? word : { ...word, head: word.head + offset });
  }
  return words;
}

export const MODEL_FILE = packageFile('grammar', 'model.bin');

/** The parser with the model that ships in the package. */
export const shippedParser = lazy(
  () => new Parser(new Tagger(decodeModel<Names>(readFileSync(MODEL_FILE), MODEL_FILE))),
);

/** Whether a form, in any case and with or without accents, is among the commonest some tens of thousands. */
export function isKnownWord(form: string): boolean {
  return shippedParser().tagger.model.vocabulary.rows(formFeatures(form).whole.slice(0, 1)).length > 0;
}
