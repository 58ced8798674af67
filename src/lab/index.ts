/** `quadrilha/lab`: tagging, grammars of one's own, treebanks and scores. docs/lab.md is the manual. */

export { QuadrilhaError } from '../support/errors.ts';
export type { Analysis } from '../syntax/analysis.ts';
export { writeBrackets } from '../syntax/brackets.ts';
export { readConllu, writeConllu } from '../syntax/conllu.ts';
export type { Tree } from '../syntax/tree.ts';
export { deleteRules, grammarWarnings, insertRules } from './grammar/editing.ts';
export type { RankedTree } from './grammar/forest.ts';
export type { Action, Grammar, Rule, Term } from './grammar/grammar.ts';
export { type Induction, induceGrammar } from './grammar/induce.ts';
export { readGrammar, readRules, writeGrammar, writeRule } from './grammar/notation.ts';
export { type Forest, parseWith, plainTree } from './grammar/parse.ts';
export { reweigh } from './grammar/weights.ts';
export { TreebankParser } from './learning/parser.ts';
export { type Training, trainParser } from './learning/train.ts';
export { type Match, type Parseval, parseval } from './scores/parseval.ts';
export { type AttachmentScores, scoreAttachments, scoreTags, type TagScores } from './scores/words.ts';
export { type Chunk, nameChunks, nounChunks } from './tagging/chunks.ts';
export { readTagged, writeRuns, writeTagged, writeXml } from './tagging/formats.ts';
export { analyseSentence, analyseText, grammarWords, type Run, type TaggedWord, tagRuns } from './tagging/tagged.ts';
export { readTagset, shippedTagset, type Tagset } from './tagging/tagset.ts';
export { dependenciesOf, readTrees, writeIndented } from './treebank/files.ts';
export {
  type Agreement,
  compareJudgements,
  type Judgement,
  readJudgements,
  writeJudgement,
} from './treebank/judgements.ts';
export { compilePattern } from './treebank/pattern.ts';
export { wordsOf } from './treebank/trees.ts';
