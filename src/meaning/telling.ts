/** Where a clause lies, and its words when it is retold on its own. */
import type { Phrase } from './clause.ts';
import { isClausal, isVerb, type Node, type Outline, typeOf, typeTest } from './outline.ts';

const isCliticRole = typeTest('obj', 'iobj', 'expl');

function leansOn(verb: Node, node: Node): boolean {
  const { tag, features } = node.word;
  const clitic = tag === 'PRON' && isCliticRole(node) && features.PronType === 'Prs';
  return node.parent === verb && (tag === 'ADV' || clitic);
}

/** The first verb, or the adverbs and pronouns just before it. */
export function tellingStart({ nodes }: Outline, node: Node, leading: Node): number {
  let start = isVerb(node) ? Math.min(leading.index, node.index) : leading.index;
  while (start > 0 && leansOn(node, nodes[start - 1])) start--;
  return start;
}

function standsApart(head: Node, dependent: Node): boolean {
  const type = typeOf(dependent);
  return type === 'parataxis' || (type === 'conj' && (isVerb(head) || isClausal(dependent)));
}

export function lastOfClause({ lasts }: Outline, node: Node): number {
  let last = node.index;
  for (const dependent of node.dependents) {
    if (dependent.index > node.index && standsApart(node, dependent)) break;
    if (dependent.word.tag !== 'PUNCT') last = Math.max(last, lasts[dependent.index]);
  }
  return last;
}

/** A retelling leaves out a closing aside: "casou com Rui, que era de fora". */
function lastTold(outline: Outline, node: Node, last: number): number {
  for (let at = node.index + 1; at <= last; at++) {
    const each = outline.nodes[at];
    const aside = outline.lasts[at] === last && each.word.relation === 'acl:relcl' && outline.formBefore(each) === ',';
    if (aside) return Math.max(node.index, outline.firsts[at] - 2);
  }
  return last;
}

/** The clause from the word `from`, less the phrases `omitted`: a subject that follows its verb. */
export function tellingOf(outline: Outline, node: Node, from: number, omitted: readonly Phrase[]): string {
  const last = lastTold(outline, node, lastOfClause(outline, node));
  if (omitted.length === 0) return outline.spell(from, last);
  const { start } = omitted[0];
  const { end } = omitted[omitted.length - 1];
  return outline.spell(from, last, (index) => outline.startOf(index) >= start && outline.startOf(index) < end);
}
