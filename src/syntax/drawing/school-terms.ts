import { readGrammar } from '../../support/grammar-file.ts';
import { lazy } from '../../support/lazy.ts';
import { categoryOf, type Leaf, type Tree } from '../tree.ts';

/** The term of a node that school grammar does not know. */
export const LEFT_OUT = '-';

const terms = lazy(() => {
  const lines = readGrammar('school-terms.txt').map(({ text, section }) => [section, ...text.split(/\s+/)]);
  return new Map(lines.map(([section, label, ...term]) => [`${section} ${label}`, term.join(' ')]));
});

export function schoolTerm(tree: Tree, mother: string): string | undefined {
  const find = (key: string): string | undefined => terms().get(`${key}/${mother}`) ?? terms().get(key);
  return find(`functions ${tree.function}`) ?? find(`categories ${categoryOf(tree)}`);
}

export function silentTerm({ text }: Leaf): string | undefined {
  return terms().get(`silent ${text.replace(/-\d+$/, '')}`);
}
