import { QuadrilhaError } from '../support/errors.ts';
import { labelOf, leaf, phrase, SILENT_HEAD, type Tree } from './tree.ts';

const RESERVED = /[\s()]/;
const SILENT_TEXT = /^\*(?:[A-Za-z?]+\*(?:-\d+)?|-\d+)$/;

/** One tree on one line. Brackets in a word become `-LRB-` and `-RRB-`, and its spaces become `_`. */
export function writeBrackets(tree: Tree): string {
  let output = '';
  const pending: (Tree | undefined)[] = [tree];
  while (pending.length > 0) {
    const node = pending.pop();
    if (!node) output += ')';
    else if (node.kind === 'leaf') output += ` (${labelOf(node)} ${escapeWord(node.text)})`;
    else {
      output += ` (${labelOf(node)}`;
      pending.push(undefined);
      for (let at = node.children.length - 1; at >= 0; at--) pending.push(node.children[at]);
    }
  }
  return output.slice(1);
}

function escapeWord(text: string): string {
  if (!RESERVED.test(text)) return text || '_';
  return text.replaceAll('(', '-LRB-').replaceAll(')', '-RRB-').replace(/\s/g, '_');
}

interface OpenBracket {
  readonly offset: number;
  readonly children: Tree[];
  label?: string;
  word?: string;
}

/**
 * Reads Penn-style trees, laid out in any way. The unlabelled bracket that some treebanks put round each tree is
 * dropped. Every leaf that is not silent counts as one word, from 0 in each tree.
 */
export function readBrackets(source: string, file = 'input'): Tree[] {
  const trees: Tree[] = [];
  const open: OpenBracket[] = [];
  let wordCount = 0;
  const fault = (offset: number, cause: string): Error =>
    new QuadrilhaError(`${file}:${source.slice(0, offset).split('\n').length}: ${cause}`);

  function close({ offset, label, word, children }: OpenBracket): Tree {
    if (label === undefined && children.length === 1) return children[0];
    if (label === undefined) throw fault(offset, 'a bracket has no label');
    const { category, role, index } = splitLabel(label);
    if (children.length > 0) return phrase(category, children, role, index);
    if (word === undefined) throw fault(offset, `(${label}) holds neither a word nor a phrase`);
    const silent = category === '-NONE-' || word === SILENT_HEAD || SILENT_TEXT.test(word);
    const text = word.replaceAll('-LRB-', '(').replaceAll('-RRB-', ')');
    return leaf(category, text, silent ? undefined : { start: wordCount, end: ++wordCount }, role, index);
  }

  for (const { 0: token, index: offset } of source.matchAll(/[()]|[^\s()]+/g)) {
    const current = open.at(-1);
    if (token === '(') {
      if (current?.word !== undefined) throw fault(offset, `the word "${current.word}" needs a bracket of its own`);
      if (!current) wordCount = 0;
      open.push({ offset, children: [] });
    } else if (!current) throw fault(offset, `"${token}" is outside any tree`);
    else if (token === ')') {
      open.pop();
      (open.at(-1)?.children ?? trees).push(close(current));
    } else if (current.children.length > 0 || current.word !== undefined) {
      throw fault(offset, `the word "${token}" needs a bracket of its own`);
    } else if (current.label === undefined) current.label = token;
    else current.word = token;
  }
  if (open.length > 0) throw fault(open[0].offset, 'the tree that starts here is never closed');
  return trees;
}

/** A label that starts or ends with a hyphen, such as `-NONE-`, is all category. */
function splitLabel(label: string): { category: string; role?: string; index?: number } {
  const [category, ...tags] = label.split('-');
  if (category === '' || tags.includes('')) return { category: label };
  const index = /^\d+$/.test(tags.at(-1) ?? '') ? Number(tags.pop()) : undefined;
  return { category, role: tags.join('-') || undefined, index };
}
