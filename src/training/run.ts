import { join } from 'node:path';
import { lazy } from '../support/lazy.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { readTreebank, readTreebanks, type Treebank } from './corpora.ts';
import { type Lexicon, readLexicon } from './lexicon.ts';
import { readRawSentences } from './raw-text.ts';
import type { Tally } from './tally.ts';
import { countForms } from './vocabulary.ts';

/** What the stages of a training run share. Each corpus is read when first needed. */
export interface Run {
  readonly treebanks: () => Treebank[];
  readonly development: () => Analysis[];
  readonly raw: () => string[];
  readonly forms: () => Tally;
  readonly lexicon: () => Lexicon;
  /** A path in the folder that holds checkpoints and the stages' results. */
  readonly file: (name: string) => string;
  readonly log: (message: string) => void;
}

export function startRun(dataFolder: string, workFolder: string): Run {
  const treebanks = lazy(() => readTreebanks(dataFolder));
  const raw = lazy(() => readRawSentences(dataFolder, treebanks()));
  return {
    treebanks,
    raw,
    development: lazy(() => readTreebank(dataFolder, 'bosque-dev')),
    forms: lazy(() => countForms(raw(), treebanks())),
    lexicon: lazy(() => readLexicon(dataFolder)),
    file: (name) => join(workFolder, name),
    log: (message) => console.error(`[${(process.uptime() / 60).toFixed(1)} min] ${message}`),
  };
}
