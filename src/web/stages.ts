/** An explanation made ready to show: trees drawn, other readings added, and relations tied to words. */

import { NO_STATEMENT } from '../dialogue/reply.ts';
import {
  describeFact,
  type Explanation,
  extract,
  type Fact,
  formatTree,
  type ParsedSentence,
  parse,
  QuadrilhaError,
  readings,
  type Tree,
} from '../index.ts';
import { phrasesOf } from './phrases.ts';
import type { ShownReading, ShownRelation, ShownWord, Stages } from './shapes.ts';

const MOST_READINGS = 4;
/** About 8,000 times less likely than the best. Past it a reading is a parser's error, not an ambiguity. */
const HIGHEST_COST = 9;
const SHOWN_ROWS = 50;

export function stagesOf({ sentences, relations, sql, rows }: Explanation): Stages {
  return {
    sentences: sentences.map((sentence) => ({ text: sentence.text, readings: readingsOf(sentence) })),
    relations: relations
      .map((fact) => relationOf(fact, sentences))
      .sort((first, second) => first.sentence - second.sentence || placeOf(first) - placeOf(second)),
    sql,
    rows: rows.slice(0, SHOWN_ROWS),
    rowCount: rows.length,
  };
}

/** The stages of a text that is neither asked nor learned. */
export async function analyse(text: string): Promise<Stages> {
  const relations: Fact[] = [];
  for await (const fact of extract(text)) relations.push(fact);
  return stagesOf({ sentences: parse(text), relations, sql: NO_STATEMENT, rows: [] });
}

function readingsOf(used: ParsedSentence): ShownReading[] {
  const likely = readings(used.text, MOST_READINGS).filter(({ cost }) => cost <= HIGHEST_COST);
  // Different attachments can project the same tree.
  const byTree = new Map<string, ShownReading>();
  for (const reading of [{ ...used, cost: 0 }, ...likely]) {
    const key = formatTree(reading.tree, 'brackets');
    if (!byTree.has(key))
      byTree.set(key, { cost: reading.cost, words: wordsOf(reading), drawings: drawingsOf(reading.tree) });
  }
  return [...byTree.values()];
}

function wordsOf({ words, start }: ParsedSentence): ShownWord[] {
  return words.map(({ token, ...word }) => ({ ...word, token: token.text, offset: token.start - start }));
}

function drawingsOf(tree: Tree): ShownReading['drawings'] {
  const draw = (schoolTerms: boolean): { compact: string; full: string } => ({
    compact: formatTree(tree, 'svg', { schoolTerms }),
    full: formatTree(tree, 'svg', { schoolTerms, full: true }),
  });
  try {
    return { xbar: draw(false), school: draw(true) };
  } catch (error) {
    if (error instanceof QuadrilhaError) return null;
    throw error;
  }
}

function relationOf(fact: Fact, sentences: readonly ParsedSentence[]): ShownRelation {
  const sentence = sentences.findIndex(({ text }) => text === fact.sentence);
  return { text: describeFact(fact), sentence, phrases: sentence < 0 ? [] : phrasesOf(fact, sentences[sentence]) };
}

function placeOf({ phrases }: ShownRelation): number {
  return (phrases.find(({ role }) => role === 'verb') ?? phrases[0])?.start ?? 0;
}
