import type { Analysis } from '../syntax/analysis.ts';
import type { Parser } from '../syntax/parser.ts';
import { tokensOf } from './corpora.ts';

/** A quick measure for the training log, on gold tokens. A sentence split into other words than the gold is skipped. */
export function progressReport(parser: Parser, gold: readonly Analysis[]): string {
  const parsed = parser.parse(gold.map((sentence) => ({ ...sentence, tokens: tokensOf(sentence) })));
  const right = { UPOS: 0, lemmas: 0, features: 0, UAS: 0, LAS: 0 };
  let [total, skipped] = [0, 0];
  gold.forEach(({ words }, sentence) => {
    const given = parsed[sentence].words;
    if (given.length !== words.length) skipped++;
    if (given.length !== words.length) return;
    total += words.length;
    words.forEach(({ tag, lemma, features, head, relation }, index) => {
      const word = given[index];
      if (word.tag === tag) right.UPOS++;
      if (word.lemma === lemma) right.lemmas++;
      if (word.features === features) right.features++;
      if (word.head === head) right.UAS++;
      if (word.head === head && word.relation.split(':')[0] === relation.split(':')[0]) right.LAS++;
    });
  });
  const scores = Object.entries(right).map(([name, count]) => `${name} ${((100 * count) / total).toFixed(2)}`);
  return `${scores.join(', ')} (${skipped} sentences split differently)`;
}
