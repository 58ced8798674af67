import type { Analysis } from './analysis.ts';
import { attach } from './constituents.ts';
import { nameSpans } from './names.ts';
import { arrange, gather, numberAntecedents } from './projection/movement.ts';
import { PhraseBuilder } from './projection/phrases.ts';
import { hostsFirst, makeSites, rootsOf } from './projection/sites.ts';
import { findSubject } from './projection/subjects.ts';
import { type Rules, shippedRules } from './rules.ts';
import { leaf, phrase, SILENT_HEAD, type Tree } from './tree.ts';

/** The X-bar tree of an analysis. Whatever the heads, relations and tags, it is lawful and has the words in order. */
export function project(analysis: Analysis, rules: Rules = shippedRules()): Tree {
  const sites = makeSites(attach(analysis, rules), nameSpans(analysis, rules), rules);
  // Phrases only ever move up, so this order stays good: what moved is still built before the place that it left.
  const order = hostsFirst(sites);
  for (const site of order) findSubject(site);
  order.reverse();
  for (const site of order) {
    if (site.items.length === 0) continue;
    gather(site, sites, rules);
    arrange(site, rules);
  }
  numberAntecedents(order);

  const builder = new PhraseBuilder(analysis.words, rules);
  for (const site of order) {
    const isWordOnly = site.isPunctuation || site.placement.position === 'head';
    if (!isWordOnly) site.tree = builder.build(site);
  }
  const pieces = rootsOf(sites).map((root) => builder.treeOf(root));
  if (pieces.length === 1 && pieces[0].kind === 'phrase') return pieces[0];
  return phrase('FRAG', pieces.length > 0 ? pieces : [leaf('PUNCT', SILENT_HEAD)]);
}
