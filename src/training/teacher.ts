import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { decodeModel, encodeModel } from '../model/model-file.ts';
import { lazy } from '../support/lazy.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { writeConllu } from '../syntax/conllu.ts';
import { Parser } from '../syntax/parser.ts';
import type { Names } from '../words/classes.ts';
import { type FormFeatures, formFeatures } from '../words/form-features.ts';
import { sentenceOf } from '../words/sentences.ts';
import { Tagger } from '../words/tagger.ts';
import { tokenise } from '../words/tokens.ts';
import { progressReport } from './evaluate.ts';
import { blankModel, collectNames, ExampleMaker, sampled } from './examples.ts';
import { fit } from './fit.ts';
import { type Lexicon, lexiconFeatures, verbLemmas } from './lexicon.ts';
import { Optimiser } from './optimiser.ts';
import { Random } from './random.ts';
import type { Run } from './run.ts';
import { commonFeatures, numberText } from './vocabulary.ts';
import { learnWordVectors } from './word-vectors.ts';

// The teacher is too large and slow to ship. It learns from the treebanks, word vectors and the lexicon, and then
// labels the raw text for the student.
const WIDTHS = { embedding: 192, hidden: 168, layers: 3, projection: 128 };
const VECTOR_WIDTH = 96;
const FEATURES = 170_000;
const SCHEDULE = { rounds: 28, rate: 0.003, dropout: 0.33, seed: 1 };
const HIDING = { whole: 0.2, part: 0.12 };
export const SHARDS = 8;

function teacherFeatures(lexicon: Lexicon): (form: string) => FormFeatures {
  return (form) => {
    const { whole, parts } = formFeatures(form);
    return { whole, parts: [...parts, ...lexiconFeatures(lexicon, form)] };
  };
}

function writeWhole(path: string, content: string | Buffer): void {
  writeFileSync(`${path}.new`, content);
  renameSync(`${path}.new`, path);
}

export function trainTeacher(run: Run): void {
  if (existsSync(run.file('teacher.bin'))) return;
  const featuresOf = teacherFeatures(run.lexicon());
  const features = commonFeatures(run.forms(), featuresOf, FEATURES);
  const model = blankModel(collectNames(run.treebanks()), features, run.treebanks(), WIDTHS);
  const { heap, weights } = model.network;
  const optimiser = new Optimiser(model.network, VECTOR_WIDTH);
  const checkpoint = run.file('teacher.checkpoint');
  if (!existsSync(checkpoint)) {
    run.log('word vectors');
    optimiser.initialise(new Random(SCHEDULE.seed));
    // Most features never occur in a treebank, and should add nothing but their vectors.
    heap.view(weights.embeddings).fill(0);
    const text = numberText(run.raw(), run.forms(), model.vocabulary);
    learnWordVectors(text, heap, weights.embeddings.columns(0, VECTOR_WIDTH));
  }
  const maker = new ExampleMaker(model, featuresOf, HIDING);
  const parser = new Parser(new Tagger(model, featuresOf));
  run.log('teacher');
  fit(
    optimiser,
    { ...SCHEDULE, checkpoint },
    (random) =>
      [...sampled(run.treebanks(), random)].flatMap(([sentence, origin]) => maker.make(sentence, origin, random)),
    (round, loss) =>
      run.log(
        `teacher ${round}/${SCHEDULE.rounds}: loss ${loss.toFixed(3)}, ${progressReport(parser, run.development())}`,
      ),
  );
  writeWhole(run.file('teacher.bin'), encodeModel(model));
}

export function shardFile(run: Run, shard: number): string {
  return run.file(`labelled-${shard}.conllu`);
}

export function labelRawText(run: Run): void {
  const teacher = lazy(() => {
    const model = decodeModel<Names>(readFileSync(run.file('teacher.bin')), 'teacher.bin');
    return new Parser(new Tagger(model, teacherFeatures(run.lexicon())));
  });
  for (let shard = 0; shard < SHARDS; shard++) {
    if (existsSync(shardFile(run, shard))) continue;
    const texts = run.raw().filter((_, index) => index % SHARDS === shard);
    const analyses = teacher().parse(texts.map((text) => sentenceOf(text, tokenise(text))));
    const labelled = analyses.map((analysis) => writeConllu(withLexiconLemmas(analysis, run.lexicon())));
    writeWhole(shardFile(run, shard), labelled.join(''));
    run.log(`labelled ${shard + 1}/${SHARDS} of the raw text`);
  }
}

function withLexiconLemmas(analysis: Analysis, lexicon: Lexicon): Analysis {
  const words = analysis.words.map((word) => {
    const lemmas = word.tag === 'VERB' ? verbLemmas(lexicon, word.form) : [];
    return lemmas.length === 1 ? { ...word, lemma: lemmas[0] } : word;
  });
  return { ...analysis, words };
}
