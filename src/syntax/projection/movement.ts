import type { Rules } from '../rules.ts';
import { adjunctOf, byWordOrder, type Referent, type Site, splitAt } from './sites.ts';

/**
 * Makes a site's phrase one unbroken run of words, given that its items' phrases are. An item that other words cut off
 * moves up to the site's host, and from there again if need be, leaving one trace where it began.
 */
export function gather(site: Site, sites: readonly Site[], rules: Rules): void {
  if (measure(site)) return;
  const items = [...new Set(site.items)].filter(({ host }) => host === site).sort(byWordOrder);
  const split = splitAt(items, site.at);
  const kept: Site[] = [];
  site.start = site.at;
  site.end = site.leafEnd;
  // Treebanks hang punctuation loosely, so a mark that belongs elsewhere is taken in and cuts nothing off.
  for (const item of [...items.slice(0, split).reverse(), ...items.slice(split)]) {
    const between = item.at < site.at ? sites.slice(item.end, site.start) : sites.slice(site.end, item.start);
    if (between.every(({ isPunctuation }) => isPunctuation) && (between.length === 0 || !item.isPunctuation)) {
      for (const mark of between) mark.host = site;
      kept.push(item, ...between);
      site.start = Math.min(site.start, item.start);
      site.end = Math.max(site.end, item.end);
    } else lift(item, site, rules);
  }
  site.items = kept.sort(byWordOrder);
}

/** Sets the site's extent, and says whether its word and its items fill it. */
function measure(site: Site): boolean {
  const { items } = site;
  if (items.length === 0) return true;
  site.start = Math.min(site.at, items[0].start);
  let end = site.start;
  for (const item of items) {
    if (end === site.at) end = site.leafEnd;
    if (item.start !== end || item.host !== site) return false;
    end = item.end;
  }
  site.end = end === site.at ? site.leafEnd : end;
  return site.end >= site.leafEnd;
}

function lift(item: Site, site: Site, { movement }: Rules): void {
  item.host = site.host;
  site.host?.items.push(item);
  if (item.isPunctuation) return;
  item.leaveTrace(site);
  item.placement = movement.crossing.result;
}

/** Moves question words, relatives and topics to the front of a clause, and demotes what cannot stand where it is. */
export function arrange(site: Site, { movement: { fronted, topic } }: Rules): void {
  const { items, clause } = site;
  let beforeSubject = false;
  for (let at = items.length - 1; at >= 0; at--) {
    const item = items[at];
    const { position, layer } = item.placement;
    const before = item.at < site.at;
    if (position === 'copula' || position === (before ? 'conjunct' : 'head')) item.placement = adjunctOf(layer);
    if (!before || !clause || clause.layer === 0 || item.isPunctuation || position === 'head') continue;
    if (fronted.condition(item.constituent)) {
      item.leaveTrace(site);
      item.placement = fronted.result;
    } else if (beforeSubject && layer <= clause.layer && topic.condition(item.constituent)) {
      if (position === 'complement') item.leaveTrace(site);
      item.placement = topic.result;
    } else if (position === 'specifier') beforeSubject = true;
  }
}

/** Numbers whatever is pointed at, from left to right. */
export function numberAntecedents(order: readonly Site[]): void {
  const antecedents: Referent[] = [];
  for (const { gaps } of order) {
    if (!gaps) continue;
    for (const { moved, controller } of gaps) {
      const antecedent = moved ?? controller;
      if (antecedent) antecedents.push(antecedent);
    }
  }
  if (antecedents.length > 1) antecedents.sort(byWordOrder);
  let count = 0;
  for (const antecedent of antecedents) antecedent.index ??= ++count;
}
