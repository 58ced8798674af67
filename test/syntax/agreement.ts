import { type Analysis, ROOT } from '../../src/syntax/analysis.ts';
import { project } from '../../src/syntax/projection.ts';
import { nodesOf, rangeOf } from '../../src/syntax/tree.ts';

export function descends({ words }: Analysis, from: number, ancestor: number): boolean {
  let at = from;
  while (at !== ROOT && at !== ancestor) at = words[at].head;
  return at === ancestor;
}

/** Letters and digits alone, so that two tokenisations of a phrase compare equal. */
function spelling({ words }: Analysis, holds: (at: number) => boolean): string {
  const forms = words.filter((_, at) => holds(at)).map(({ form }) => form.toLowerCase());
  return forms.join('').replace(/[^\p{L}\p{N}]/gu, '');
}

/** F1 of the phrases with some functions against the gold subtrees with some relations, less prepositional objects. */
export function agreement(
  golds: readonly Analysis[],
  parsed: readonly Analysis[],
  roles: readonly string[],
  relations: readonly string[],
): number {
  let [shared, total] = [0, 0];
  for (const [index, gold] of golds.entries()) {
    const marked = (head: number): boolean => gold.words.some((word) => word.head === head && word.relation === 'case');
    const expected = gold.words.flatMap(({ relation }, head) =>
      relations.includes(relation.split(':')[0]) && !(relation === 'obj' && marked(head))
        ? spelling(gold, (at) => descends(gold, at, head))
        : [],
    );
    const given = nodesOf(project(parsed[index]))
      .flatMap((node) => (roles.includes(node.function ?? '') && rangeOf(node)) || [])
      .map(({ start, end }) => spelling(parsed[index], (at) => at >= start && at < end));
    shared += given.filter((phrase) => expected.includes(phrase)).length;
    total += expected.length + given.length;
  }
  return (200 * shared) / total;
}
