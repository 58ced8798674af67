import type { Analysis } from '../../syntax/analysis.ts';
import { readBrackets, writeBrackets } from '../../syntax/brackets.ts';
import { readConllu } from '../../syntax/conllu.ts';
import { project } from '../../syntax/projection.ts';
import { labelOf, type Tree } from '../../syntax/tree.ts';
import { parseFeatures } from '../../words/features.ts';
import { toSpines } from '../learning/spines.ts';
import { checkSentenceLength } from '../limits.ts';
import { foldTree, spoken } from './trees.ts';

export function isConllu(source: string): boolean {
  return /^\d+\t/m.test(source);
}

/** Penn brackets, where a line that starts with `#` is a comment; or CoNLL-U, projected to X-bar trees. */
export function readTrees(source: string, file = 'input'): Tree[] {
  if (!isConllu(source)) return readBrackets(source.replace(/^#[^\n]*/gm, ''), file);
  return readConllu(source, file).map((analysis) => {
    checkSentenceLength(analysis.words);
    return project(analysis);
  });
}

/** Past this depth lines are indented no further, which keeps the output linear. */
const DEEPEST_INDENT = 100;

/** Penn's layout: a phrase of one daughter, or of words alone, keeps them on its line. */
export function writeIndented(tree: Tree): string {
  const lines = foldTree<string>(tree, writeBrackets, (node, daughters) => {
    const flat = daughters.length === 1 || node.children.every(({ kind }) => kind === 'leaf');
    return `(${labelOf(node)}${daughters.reduce((text, daughter) => text + (flat ? ' ' : '\n') + daughter, '')})`;
  }).split('\n');
  let depth = 0;
  const indented = lines.map((line) => {
    const indent = '  '.repeat(Math.min(depth, DEEPEST_INDENT));
    depth += line.split('(').length - line.split(')').length;
    return indent + line;
  });
  return indented.join('\n');
}

/** Head attachments, by grammar/tagsets/heads.txt. Each relation is the phrase that the word joins. */
export function dependenciesOf(tree: Tree): Analysis {
  const heard = spoken(tree);
  let text = '';
  const words = (heard ? toSpines(heard) : []).map(({ form, tag, head, level }) => {
    const token = { text: form, start: text.length, end: text.length + form.length };
    text += `${form} `;
    const relation = level?.label.replace('\t', '-') ?? 'root';
    return { form, token, lemma: '_', tag: tag.replace('\t', '-'), features: parseFeatures('_'), head, relation };
  });
  return { text: text.trimEnd(), start: 0, end: text.trimEnd().length, words };
}
