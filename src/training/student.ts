import { readFileSync, writeFileSync } from 'node:fs';
import { encodeModel } from '../model/model-file.ts';
import { lazy } from '../support/lazy.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { readConllu } from '../syntax/conllu.ts';
import { MODEL_FILE, Parser } from '../syntax/parser.ts';
import { formFeatures } from '../words/form-features.ts';
import { Tagger } from '../words/tagger.ts';
import { careless } from './careless.ts';
import { progressReport } from './evaluate.ts';
import { blankModel, collectNames, ExampleMaker, HOME, type Origin, sampled } from './examples.ts';
import { fit } from './fit.ts';
import { Generator } from './generator.ts';
import type { Example } from './learner.ts';
import { Optimiser } from './optimiser.ts';
import { transformed } from './questions.ts';
import { Random } from './random.ts';
import type { Run } from './run.ts';
import { analysisOf, sizeOf } from './sketch.ts';
import { SHARDS, shardFile } from './teacher.ts';
import { commonFeatures } from './vocabulary.ts';

const WIDTHS = { embedding: 64, hidden: 80, layers: 3, projection: 64 };
const FEATURES = 76_000;
const SCHEDULE = { rounds: 3 * SHARDS, rate: 0.003, dropout: 0.1, seed: 2 };
const HIDING = { whole: 0.12, part: 0.08 };
/** For each round. */
const GENERATED = 36_000;
const TRANSFORMED_SHARE = 0.45;
const LONGEST_GENERATED = 24;
const CARELESS = { found: 0.14, made: 0.3 };

function madeSentences(sources: readonly Analysis[], generator: Generator, random: Random): Analysis[] {
  const generated = Array.from({ length: GENERATED }, () => generator.expand('TOP', 'root', random));
  const questions = sources.flatMap((source) =>
    random.chance(TRANSFORMED_SHARE) ? (transformed(source, generator, random) ?? []) : [],
  );
  return [...generated.filter((sketch) => sizeOf(sketch) <= LONGEST_GENERATED), ...questions].map(analysisOf);
}

/** The shipped model learns from the treebanks, the teacher's labels, and sentences made to look like chat. */
export function trainStudent(run: Run): void {
  const home = run.treebanks()[0].sentences;
  // A cached word keeps its whole file in memory, so each file is read only once.
  const shards = Array.from({ length: SHARDS }, (_, shard) => lazy(() => readFileSync(shardFile(run, shard), 'utf8')));
  const readShard = (shard: number): Analysis[] => readConllu(shards[shard]());
  const sample = [...home, ...[0, 1, 2].flatMap((shard) => readShard(shard))];
  const generator = new Generator(sample, run.lexicon());
  const random = new Random(SCHEDULE.seed);
  const made = madeSentences(home, generator, random);
  const extra = [...made, ...[...home, ...made].map((sentence) => careless(sentence, random))];
  const names = collectNames([...run.treebanks(), { name: 'made', morphology: true, sentences: extra }]);
  const model = blankModel(names, commonFeatures(run.forms(), formFeatures, FEATURES), run.treebanks(), WIDTHS);
  const optimiser = new Optimiser(model.network);
  optimiser.initialise(random);
  const maker = new ExampleMaker(model, formFeatures, HIDING);
  const parser = new Parser(new Tagger(model));

  const examplesOf = (random: Random, round: number): Example[] => {
    const teach = (sentence: Analysis, origin: Origin, carelessness: number): Example[] =>
      maker.make(random.chance(carelessness) ? careless(sentence, random) : sentence, origin, random);
    const labelled = readShard(round % SHARDS);
    return [
      ...[...sampled(run.treebanks(), random)].flatMap(([sentence, origin]) => teach(sentence, origin, CARELESS.found)),
      ...labelled.flatMap((sentence) => teach(sentence, HOME, CARELESS.found)),
      ...madeSentences([...home, ...labelled], generator, random).flatMap((sentence) =>
        teach(sentence, HOME, CARELESS.made),
      ),
    ];
  };
  run.log('student');
  fit(optimiser, { ...SCHEDULE, checkpoint: run.file('student.checkpoint') }, examplesOf, (round, loss) =>
    run.log(
      `student ${round}/${SCHEDULE.rounds}: loss ${loss.toFixed(3)}, ${progressReport(parser, run.development())}`,
    ),
  );
  writeFileSync(MODEL_FILE, encodeModel(model));
  run.log(`wrote ${MODEL_FILE}`);
}
