/** Checks a tree against the X-bar schema by its labels alone, with none of the projection's code. */
import type { Analysis } from '../../src/syntax/analysis.ts';
import { antecedentIndex, leavesOf, nodesOf, type Phrase, type Tree } from '../../src/syntax/tree.ts';

const CATEGORY = /^(N|V|A|Adv|P|D|Num|Q|I|C|Conj|Intj|X)(P|')$/;

const label = (tree: Tree): string => (tree.kind === 'phrase' ? tree.category : tree.tag);

function isMaximal(tree: Tree): boolean {
  return CATEGORY.exec(label(tree))?.[2] === 'P' && (tree.kind === 'phrase' || /^\*(T|PRO|pro)\*/.test(tree.text));
}

function obeysSchema(node: Phrase, isRoot: boolean): boolean {
  const daughters = node.children.filter((child) => label(child) !== 'PUNCT');
  if (node.category === 'FRAG') return isRoot && daughters.every(isMaximal);
  const [, head, level] = CATEGORY.exec(node.category) ?? [];
  const [spine, ...others] = daughters.filter((child) => !isMaximal(child));
  if (!head || !spine || others.length > 0) return false;
  if (spine.kind === 'leaf') return level === "'" && spine.tag === head;
  return spine.category === `${head}'` && (level === 'P' ? daughters.length <= 2 : daughters.length === 2);
}

/** Everything that is wrong with the tree of an analysis. */
export function faultsOf(tree: Tree, { words }: Analysis): string[] {
  const nodes = nodesOf(tree);
  const faults = nodes.flatMap((node) =>
    node.kind === 'phrase' && !obeysSchema(node, node === tree) ? `${label(node)} → ${node.children.map(label)}` : [],
  );
  if (!isMaximal(tree) && label(tree) !== 'FRAG') faults.push(`the root is ${label(tree)}`);

  let next = 0;
  for (const { text, words: range } of leavesOf(tree)) {
    if (!range) continue;
    const forms = words.slice(next, range.end).map(({ form }) => form);
    if (range.start !== next || text !== forms.join('_')) faults.push(`"${text}" is out of place`);
    next = range.end;
  }
  if (next !== words.length) faults.push('words are missing');

  const indices = nodes.flatMap(({ index }) => index ?? []).sort();
  const pointers = [...new Set(leavesOf(tree).flatMap((node) => antecedentIndex(node) ?? []))].sort();
  if (`${indices}` !== `${pointers}`) faults.push(`indices ${indices} but traces ${pointers}`);
  if (leavesOf(tree).some((node) => !node.words && node.text.includes('undefined'))) faults.push('a bare trace');
  return faults;
}
