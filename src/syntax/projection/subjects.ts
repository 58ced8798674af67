import type { Gap, Referent, Site } from './sites.ts';

export const SUBJECT = 'SBJ';

/** Finds the subject of a clause, and gives it a silent one if it has none. Its host's subject must be known already. */
export function findSubject(site: Site): void {
  const { clause, host, items } = site;
  if (!clause || clause.layer === 0) {
    // A conjunct shares its host's subject, and so does a predicate: "Ana é capaz de sair".
    if (site.placement.position === 'conjunct' || site.function === 'PRD') site.subject = host?.subject;
    return;
  }
  const { layer, controllers } = clause;
  site.subject = items.find(({ placement }) => placement.position === 'specifier' && placement.layer === layer);
  if (site.subject) return;
  const controller = host && controllerOf(site, host, controllers);
  const placement = { position: 'specifier', layer, function: SUBJECT } as const;
  const gap: Gap = { at: site.at, index: undefined, placement, moved: undefined, controller };
  site.addGap(gap);
  site.subject = controller ?? gap;
}

function controllerOf(site: Site, host: Site, functions: readonly string[]): Referent | undefined {
  for (const role of functions) {
    const fits = (item: Site): boolean => item.function === role && item !== site && item.placement.position !== 'head';
    const controller = role === SUBJECT ? host.subject : host.items.find(fits);
    if (controller && controller !== site) return controller;
  }
  return undefined;
}
