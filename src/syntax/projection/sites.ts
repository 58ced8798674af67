/** The working state of one projection: where each word's phrase stands on the surface. Nothing here leaves `project`. */
import type { Constituent } from '../constituents.ts';
import type { NameSpan } from '../names.ts';
import type { ClauseType, Placement, Rules, WordClass } from '../rules.ts';
import type { Tree } from '../tree.ts';

/** Something that a trace or a controlled subject can point at. */
export interface Referent {
  /** The index of its word, or of the word that it is silent beside. */
  readonly at: number;
  index: number | undefined;
}

/** A silent phrase: the trace of `moved`, or else a subject, which is *PRO* if it has a controller and *pro* if not. */
export interface Gap extends Referent {
  readonly placement: Placement;
  readonly moved: Site | undefined;
  readonly controller: Referent | undefined;
}

export class Site implements Referent {
  readonly constituent: Constituent;
  readonly at: number;
  readonly isPunctuation: boolean;
  /** The leaf covers the words from `at` to `leafEnd`, and the whole phrase those from `start` to `end`. */
  leafEnd: number;
  start: number;
  end: number;
  host: Site | undefined = undefined;
  /** The sites that this one hosts, in word order. */
  items: Site[] = [];
  placement: Placement;
  function: string;
  clause: ClauseType | undefined = undefined;
  subject: Referent | undefined = undefined;
  gaps: Gap[] | undefined = undefined;
  hasTrace = false;
  index: number | undefined = undefined;
  /** The height in its host's phrase at which it attaches: see levels.ts. */
  level = 0;
  tree: Tree | undefined = undefined;

  constructor(constituent: Constituent) {
    this.constituent = constituent;
    this.at = this.start = constituent.index;
    this.leafEnd = this.end = constituent.index + 1;
    this.isPunctuation = constituent.word.tag === 'PUNCT';
    this.placement = constituent.placement;
    this.function = constituent.function;
  }

  wordClass({ categories }: Rules): WordClass {
    return categories.resultFor(this.constituent.word.tag, this.constituent);
  }

  addGap(gap: Gap): void {
    if (this.gaps) this.gaps.push(gap);
    else this.gaps = [gap];
  }

  /** Leaves a trace in `origin`, unless an earlier move has left one. */
  leaveTrace(origin: Site): void {
    if (this.hasTrace) return;
    this.hasTrace = true;
    origin.addGap({ at: this.at, index: undefined, placement: this.placement, moved: this, controller: undefined });
  }
}

export function adjunctOf(layer: number): Placement {
  return { position: 'adjunct', layer, function: '' };
}

export function byWordOrder(first: Referent, second: Referent): number {
  return first.at - second.at;
}

/** One site for each word. A word inside a name shares the site of the name's first word. */
export function makeSites(constituents: readonly Constituent[], names: readonly NameSpan[], rules: Rules): Site[] {
  const sites = constituents.map((constituent) => new Site(constituent));
  for (const { start, end } of names) {
    sites[start].leafEnd = sites[start].end = end;
    sites.fill(sites[start], start, end);
  }
  let copulas: Site[] | undefined;
  for (let at = 0; at < sites.length; at = sites[at].leafEnd) {
    const site = sites[at];
    const { constituent } = site;
    findHost(site, sites);
    if (site.host) site.host.items.push(site);
    else site.placement = adjunctOf(0);
    if (site.isPunctuation || isFunctionWord(constituent)) continue;
    if (site.placement.position === 'head') site.placement = adjunctOf(site.placement.layer);
    if (site.placement.position === 'copula') copulas = [...(copulas ?? []), site];
    else if (rules.isClause(constituent)) site.clause = rules.clauses.resultFor(constituent.word.relation, constituent);
  }
  if (copulas) for (const copula of copulas) promote(copula);
  return sites;
}

function isFunctionWord({ placement, index, parent }: Constituent): boolean {
  return placement.position === 'head' && parent !== undefined && index < parent.index;
}

/** Punctuation and function words have no phrase of their own, so their dependents go to the phrase they stand in. */
function findHost(site: Site, sites: readonly Site[]): void {
  for (let parent = site.constituent.parent; parent; parent = site.host?.constituent.parent) {
    site.host = sites[parent.index];
    if (isFunctionWord(site.host.constituent)) site.placement = adjunctOf(site.host.constituent.placement.layer);
    else if (!site.host.isPunctuation) return;
  }
  site.host = undefined;
}

/** The analysis hangs a copula from its predicate; in the tree the copula is the verb, and takes the clause over. */
function promote(copula: Site): void {
  const predicate = copula.host;
  const { layer, function: role } = copula.placement;
  if (!predicate?.clause) return;
  const { items, host } = predicate;
  const stays = (item: Site | undefined): boolean => item !== undefined && item.placement.layer < layer;
  const split = splitAt(items, predicate.at);
  let [low, high] = [split, split];
  while (stays(items[low - 1])) low--;
  while (stays(items[high])) high++;
  while (low < split && items[low].isPunctuation) low++;
  while (high > split && items[high - 1].isPunctuation) high--;

  predicate.items = items.splice(low, high - low, predicate);
  copula.items = copula.items.concat(items.filter((item) => item !== copula)).sort(byWordOrder);
  for (const item of copula.items) item.host = copula;
  if (host) host.items[host.items.indexOf(predicate)] = copula;
  copula.host = host;
  copula.placement = predicate.placement;
  copula.function = predicate.function;
  copula.clause = predicate.clause;
  predicate.placement = { position: 'complement', layer: 0, function: role };
  predicate.function = role;
  predicate.clause = undefined;
}

/** How many of the items come before a word. */
export function splitAt(items: readonly Site[], at: number): number {
  let split = 0;
  while (split < items.length && items[split].at < at) split++;
  return split;
}

/** The sites with each host before its items. Loops over it stand in for recursion, so depth is no limit. */
export function hostsFirst(sites: readonly Site[]): Site[] {
  const order = rootsOf(sites);
  for (let next = 0; next < order.length; next++) for (const item of order[next].items) order.push(item);
  return order;
}

export function rootsOf(sites: readonly Site[]): Site[] {
  return sites.filter((site, at) => !site.host && site.at === at);
}
