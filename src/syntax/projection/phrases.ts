/** Builds the phrase of one site, layer by layer from the inside out, once its items have theirs. */
import type { Word } from '../../words/types.ts';
import { type Category, categoryNamed, type Position, type Rules } from '../rules.ts';
import { categoryOf, type Leaf, leaf, phrase, SILENT_HEAD, type Tree } from '../tree.ts';
import { ABOVE_ALL, levelLeft, levelOf, levelRight, silentLevels } from './levels.ts';
import { type Gap, type Site, splitAt } from './sites.ts';
import { SUBJECT } from './subjects.ts';

const CONJ = categoryNamed('Conj');
const NONE = -1;

/** Uses up the items from the word outwards: those from `left` up to `right` are in the phrase so far. */
export class PhraseBuilder {
  private readonly rules: Rules;
  private readonly words: readonly Word[];
  private items: readonly Site[] = [];
  private left = 0;
  private right = 0;

  constructor(words: readonly Word[], rules: Rules) {
    this.words = words;
    this.rules = rules;
  }

  build(site: Site): Tree {
    const { items, clause } = site;
    const { layers } = this.rules;
    const split = splitAt(items, site.at);
    // Punctuation at either end hangs from the outermost phrase, and what leads a conjunct goes to the coordination.
    const first = site.placement.position === 'conjunct' ? leadOf(site) : 0;
    let [low, high] = [first, items.length];
    while (low < split && items[low].isPunctuation) low++;
    while (high > split && items[high - 1].isPunctuation) high--;
    if (low < split) levelLeft(items, low, split);
    if (high > split) levelRight(items, split, high);
    this.items = items;
    this.left = this.right = split;

    const wordClass = site.wordClass(this.rules);
    let silent = silentLevels(items, (1 << levelOf(wordClass.layer)) | (1 << levelOf(clause?.layer ?? 0)), layers);
    let { category } = wordClass;
    let inner: Tree | undefined;
    let children: Tree[];
    for (let level = 0, headAt = NONE; ; ) {
      let nextHead = (headAt === NONE ? this.left : headAt) - 1;
      while (nextHead >= low && items[nextHead].placement.position !== 'head') nextHead--;
      const headLevel = nextHead >= low ? items[nextHead].level : ABOVE_ALL;
      const nextLayer = Math.min(headLevel, silent === 0 ? ABOVE_ALL : 31 - Math.clz32(silent & -silent));
      const coordination = inner && level % 2 === 1 ? this.conjuncts(inner, level, high) : undefined;
      let nextConjunct = this.right;
      while (nextConjunct < high && items[nextConjunct].placement.position !== 'conjunct') nextConjunct++;
      const next = Math.min(nextLayer, nextConjunct < high ? items[nextConjunct].level : ABOVE_ALL);

      let [from, to] = [headAt === NONE ? this.left : headAt, this.right];
      while (from > low && items[from - 1].level < nextLayer) from--;
      while (to < high && items[to].level < next) to++;
      if (coordination) {
        coordination[coordination.length - 1] = this.adjoinRight(coordination[coordination.length - 1], CONJ, to);
        children = coordination;
      } else {
        const word = headAt === NONE ? (inner ? undefined : site) : items[headAt];
        const head = word ? this.leafOf(word, category.head) : leaf(category.head, SILENT_HEAD);
        const gaps = site.gaps?.filter(({ placement }) => isBetween(levelOf(placement.layer), level, nextLayer));
        children = this.shell(category, head, headAt, inner, from, to, gaps);
      }
      if (next === ABOVE_ALL) break;
      inner = phrase(category.phrase, children);
      level = next;
      headAt = next === headLevel ? nextHead : NONE;
      category = level % 2 === 1 ? CONJ : layers[level >> 1].category;
      silent &= ~(1 << level);
    }
    if (low > first) children = this.treesOf(first, low).concat(children);
    this.append(children, high, items.length);
    return phrase(category.phrase, children, site.function || undefined, site.index);
  }

  /** The daughters of an XP whose items reach from `from` to `to`. */
  private shell(
    category: Category,
    head: Leaf,
    headAt: number,
    inner: Tree | undefined,
    from: number,
    to: number,
    gaps: readonly Gap[] | undefined,
  ): Tree[] {
    const { items } = this;
    const before = headAt === NONE ? this.left : headAt;
    // Complements are sisters of the head, and so must be whatever stands between them and it.
    let [firstSister, lastSister] = [from, to];
    while (firstSister < before && !isComplement(items[firstSister])) firstSister++;
    while (lastSister > this.right && !isComplement(items[lastSister - 1])) lastSister--;
    const between = headAt === NONE ? this.left : headAt + 1;
    let sisters = inner ? [head, inner] : [head];
    if (between < this.left) sisters.splice(1, 0, ...this.treesOf(between, this.left));
    if (firstSister < before) sisters = this.treesOf(firstSister, before).concat(sisters);
    if (gaps) for (const gap of gaps) if (gap.placement.position === 'complement') sisters.push(gapLeaf(gap));
    this.append(sisters, this.right, lastSister);
    this.left = firstSister;
    this.right = lastSister;

    const silentSpecifier = gaps?.find(({ placement }) => placement.position === 'specifier');
    const specifiesLeft = !silentSpecifier && from < firstSister && is(items[from], 'specifier');
    const specifiesRight = !silentSpecifier && !specifiesLeft && to > lastSister && is(items[to - 1], 'specifier');
    let bar = this.adjoinRight(phrase(category.bar, sisters), category, specifiesRight ? to - 1 : to);
    if (gaps) {
      for (const gap of gaps) {
        const placed = gap === silentSpecifier || gap.placement.position === 'complement';
        if (!placed) bar = phrase(category.bar, [bar, gapLeaf(gap)]);
      }
    }
    bar = this.adjoinLeft(bar, category, specifiesLeft ? from + 1 : from);
    let children = silentSpecifier ? [gapLeaf(silentSpecifier), bar] : [bar];
    if (from < this.left) children = this.treesOf(from, this.left).concat(children);
    this.append(children, this.right, to);
    this.left = from;
    this.right = to;
    return children;
  }

  /** One X' for each adjunct up to `to`. Punctuation goes with the item after it. */
  private adjoinRight(inner: Tree, category: Category, to: number): Tree {
    let bar = inner;
    for (let at = this.right; at < to; at++) {
      if (this.items[at].isPunctuation) continue;
      bar = phrase(category.bar, this.append([bar], this.right, at + 1));
      this.right = at + 1;
    }
    return bar;
  }

  private adjoinLeft(inner: Tree, category: Category, from: number): Tree {
    let bar = inner;
    for (let at = this.left - 1; at >= from; at--) {
      if (this.items[at].isPunctuation) continue;
      const children = this.treesOf(at, this.left);
      children.push(bar);
      bar = phrase(category.bar, children);
      this.left = at;
    }
    return bar;
  }

  /** The daughters of a ConjP, for the run of conjuncts that comes next. Each is the specifier of the ConjP of the rest. */
  private conjuncts(inner: Tree, level: number, high: number): Tree[] {
    const { items } = this;
    const run: { marks: Tree[]; conjunction: Leaf; conjunct: Tree }[] = [];
    for (let at = this.right; at < high && items[at].level === level; at++) {
      const item = items[at];
      if (item.isPunctuation) continue;
      if (!is(item, 'conjunct')) break;
      const marks = this.treesOf(this.right, at);
      let conjunction = leaf(CONJ.head, SILENT_HEAD);
      for (const word of item.items.slice(0, leadOf(item))) {
        if (word.isPunctuation) marks.push(this.treeOf(word));
        else conjunction = this.leafOf(word, CONJ.head);
      }
      run.push({ marks, conjunction, conjunct: this.treeOf(item) });
      this.right = at + 1;
    }
    let children: Tree[] = [];
    for (let at = run.length - 1; at >= 0; at--) {
      const { marks, conjunction, conjunct } = run[at];
      const rest = children.length > 0 ? phrase(CONJ.phrase, children) : conjunct;
      children = [at > 0 ? run[at - 1].conjunct : inner, ...marks, phrase(CONJ.bar, [conjunction, rest])];
    }
    return children;
  }

  treeOf(site: Site): Tree {
    return site.tree ?? this.leafOf(site, 'PUNCT');
  }

  private treesOf(from: number, to: number): Tree[] {
    return this.append([], from, to);
  }

  private append(trees: Tree[], from: number, to: number): Tree[] {
    for (let at = from; at < to; at++) trees.push(this.treeOf(this.items[at]));
    return trees;
  }

  private leafOf({ at, leafEnd }: Site, tag: string): Leaf {
    let text = this.words[at].form;
    for (let next = at + 1; next < leafEnd; next++) text += `_${this.words[next].form}`;
    return leaf(tag, text, { start: at, end: leafEnd });
  }
}

function is(site: Site, position: Position): boolean {
  return site.placement.position === position;
}

function isBetween(value: number, low: number, high: number): boolean {
  return value >= low && value < high;
}

/** A specifier that had to come down from its own layer counts as one. */
function isComplement({ placement: { position, layer }, level }: Site): boolean {
  return position === 'complement' || (position === 'specifier' && level < levelOf(layer));
}

/** How many items at the start of a conjunct belong to the coordination: punctuation, then a conjunction. */
function leadOf({ items, at }: Site): number {
  const split = splitAt(items, at);
  let count = 0;
  while (count < split && items[count].isPunctuation) count++;
  return count < split && is(items[count], 'head') && items[count].constituent.word.relation === 'cc'
    ? count + 1
    : count;
}

function gapLeaf({ moved, controller, index }: Gap): Leaf {
  if (moved?.tree) return leaf(categoryOf(moved.tree), `*T*-${moved.index}`);
  return leaf('DP', controller ? `*PRO*-${controller.index}` : '*pro*', undefined, SUBJECT, index);
}
