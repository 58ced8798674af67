import { readGrammar } from '../../support/grammar-file.ts';
import { lazy } from '../../support/lazy.ts';
import { categoryOf, type Phrase, type Tree } from '../../syntax/tree.ts';
import { isPunctuation } from '../treebank/trees.ts';

const preferences = lazy(() => {
  const entries = readGrammar('tagsets/heads.txt').flatMap(({ text }) => {
    const [phrases, heads] = text.split('->').map((side) => side.trim().split(/\s+/));
    return phrases.map((stem) => [stem, heads] as const);
  });
  return new Map(entries);
});

function stemOf(node: Tree): string {
  return categoryOf(node)
    .toUpperCase()
    .replace(/(?<=.)(?:P|P?'+)$/, '');
}

/** The index of the head among a phrase's daughters. */
export function headDaughter(node: Phrase): number {
  const { category, children } = node;
  const own = children.findIndex((child) => categoryOf(child) === category);
  if (own >= 0) return own;
  const stems = children.map(stemOf);
  const wanted = [stemOf(node), ...[stemOf(node), '*'].flatMap((stem) => preferences().get(stem) ?? [])];
  const found = wanted.find((stem) => stems.includes(stem));
  if (found !== undefined) return stems.indexOf(found);
  const isWorded = (child: Tree): boolean => child.kind === 'phrase' || !isPunctuation(child.text);
  return Math.max(0, children.findIndex(isWorded));
}
