import type { Features } from './types.ts';

// A language has a few hundred bundles, so each is one shared object.
const byText = new Map<string, Features>();
const texts = new WeakMap<Features, string>();

/** Reads CoNLL-U's `Gender=Fem|Number=Sing`, or `_` for none. */
export function parseFeatures(text: string): Features {
  let features = byText.get(text);
  if (!features) {
    const pairs = text === '_' ? [] : text.split('|').map((pair) => pair.split('='));
    features = Object.freeze(Object.fromEntries(pairs)) as Features;
    byText.set(text, features);
    texts.set(features, text);
  }
  return features;
}

export function formatFeatures(features: Features): string {
  const pairs = (): string[] => Object.entries(features).map((pair) => pair.join('='));
  return texts.get(features) ?? (pairs().sort().join('|') || '_');
}
