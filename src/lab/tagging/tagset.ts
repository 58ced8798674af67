import { readFileSync } from 'node:fs';
import { QuadrilhaError } from '../../support/errors.ts';
import { packageFile } from '../../support/files.ts';
import { type GrammarLine, grammarLines } from '../../support/grammar-file.ts';
import type { Analysis } from '../../syntax/analysis.ts';
import { ALWAYS, type Context, requireKnown, TAGS } from '../../syntax/conditions.ts';
import { attach } from '../../syntax/constituents.ts';
import { parseRule, type Rule, RuleTable } from '../../syntax/rule-table.ts';
import { groupBy } from '../grammar/grammar.ts';

export interface Tagset {
  /** One tag for each word. */
  tagsOf(analysis: Analysis): string[];
  /** Whether a symbol is one of the tags, with or without suffixes. */
  has(symbol: string): boolean;
}

export const SHIPPED_TAGSETS = ['ud', 'lx', 'tycho', 'xbar'];

const UNIVERSAL: Tagset = {
  tagsOf: ({ words }) => words.map(({ tag }) => tag),
  has: (symbol) => TAGS.includes(symbol),
};
const NO_DEFINITIONS = { tests: new Map(), valencies: new Map() };
const OTHERWISE: Rule<string> = { choices: ['*'], condition: ALWAYS, result: '' };

function ruleOf({ text, section, place }: GrammarLine): Rule<string> {
  try {
    const rule = parseRule(text.split(/\s+/), NO_DEFINITIONS, (items) => {
      if (items.length > 1) throw new QuadrilhaError('expected one tag or suffix after "->"');
      return items[0];
    });
    if (section === 'tags') requireKnown(rule.choices, [...TAGS, '*'], 'tag');
    return rule;
  } catch (error) {
    throw error instanceof QuadrilhaError ? new QuadrilhaError(`${place}: ${error.message}`) : error;
  }
}

/** `[tags]` maps UD tags to the tagset's own, and every other section may add one suffix to those. */
export function readTagset(source: string, file = 'input'): Tagset {
  const sections = groupBy(grammarLines(source, file), ({ section }) => section);
  const rules = sections.get('tags')?.map(ruleOf);
  if (!rules) throw new QuadrilhaError(`${file}:1: a tagset needs a [tags] section`);
  sections.delete('tags');
  const stems = new RuleTable([...rules, OTHERWISE]);
  const suffixes = Array.from(sections.values(), (lines) => new RuleTable([...lines.map(ruleOf), OTHERWISE]));
  const tagOf = (context: Context): string => {
    const stem = stems.resultFor(context.word.tag, context) || context.word.tag;
    return stem + suffixes.map((table) => table.resultFor(stem, context)).join('');
  };
  return {
    tagsOf: (analysis) => attach(analysis).map(tagOf),
    has: (symbol) => rules.some(({ result }) => symbol === result || symbol.startsWith(`${result}-`)),
  };
}

export function shippedTagset(name: string): Tagset {
  requireKnown([name], SHIPPED_TAGSETS, 'tagset');
  if (name === 'ud') return UNIVERSAL;
  const file = packageFile('grammar', 'tagsets', `${name}.txt`);
  return readTagset(readFileSync(file, 'utf8'), file);
}
