import { categoryOf, labelOf, type Tree } from '../../syntax/tree.ts';

/** A node as a pattern sees it. Each word is a node of its own, below its tag. */
export interface Place {
  readonly tree: Tree;
  readonly label: string;
  /** The label without function or index. */
  readonly category: string;
  readonly parent: Place | undefined;
  readonly children: Place[];
  readonly depth: number;
  /** The leaves that it covers, silent ones included; `end` is exclusive. */
  readonly start: number;
  end: number;
}

/** Each node before its children, from left to right. */
export function placesOf(root: Tree): Place[] {
  const places: Place[] = [];
  let start = 0;
  const add = (tree: Tree, label: string, category: string, parent: Place | undefined): Place => {
    const place = {
      tree,
      label,
      category,
      parent,
      children: [],
      depth: (parent?.depth ?? 0) + 1,
      start,
      end: start + 1,
    };
    parent?.children.push(place);
    places.push(place);
    return place;
  };
  const pending: [Tree, Place | undefined][] = [[root, undefined]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [tree, parent] = next;
    const place = add(tree, labelOf(tree), categoryOf(tree), parent);
    if (tree.kind === 'phrase') for (const child of tree.children.toReversed()) pending.push([child, place]);
    else start = add(tree, tree.text, tree.text, place).end;
  }
  for (const place of places.toReversed()) place.end = place.children.at(-1)?.end ?? place.end;
  return places;
}

export type Relation = (first: Place, second: Place) => boolean;

const dominates: Relation = (a, b) => a.depth < b.depth && a.start <= b.start && b.end <= a.end;
const sisters: Relation = (a, b) => a !== b && a.parent === b.parent;
const leftSister: Relation = (a, b) => sisters(a, b) && a.end <= b.start;
const nextSister: Relation = (a, b) => sisters(a, b) && a.end === b.start;

/** Tregex's symbol for each relation, then that of its converse. */
const TABLE: readonly (readonly [string, string, Relation])[] = [
  ['<', '>', (a, b) => b.parent === a],
  ['<<', '>>', dominates],
  ['<,', '>,', (a, b) => a.children[0] === b],
  ['<-', '>-', (a, b) => a.children.at(-1) === b],
  ['<:', '>:', (a, b) => a.children.length === 1 && b.parent === a],
  ['<<,', '>>,', (a, b) => dominates(a, b) && a.start === b.start],
  ['<<-', '>>-', (a, b) => dominates(a, b) && a.end === b.end],
  ['.', ',', (a, b) => a.end === b.start],
  ['..', ',,', (a, b) => a.end <= b.start],
  ['$', '$', sisters],
  ['$+', '$-', nextSister],
  ['$.', '$,', nextSister],
  ['$++', '$--', leftSister],
  ['$..', '$,,', leftSister],
];

export function relationNamed(symbol: string): Relation | undefined {
  const [, direction, position] = /^([<>])(-?[1-9]\d*)$/.exec(symbol) ?? [];
  const nth: Relation = (a, b) => a.children.at(Number(position) - (Number(position) > 0 ? 1 : 0)) === b;
  const [forwards, , relation] = direction ? ['<', '>', nth] : (TABLE.find((row) => row.includes(symbol)) ?? []);
  return relation && (forwards === (direction ?? symbol) ? relation : (a, b) => relation(b, a));
}
