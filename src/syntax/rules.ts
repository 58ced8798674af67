/** Reads grammar/xbar.txt, whose comments describe each section. */
import { QuadrilhaError } from '../support/errors.ts';
import { type GrammarLine, readGrammar } from '../support/grammar-file.ts';
import { lazy } from '../support/lazy.ts';
import { allOf, baseOf, type Condition, RELATIONS, requireKnown, TAGS } from './conditions.ts';
import { parseRule, type Rule, RuleTable } from './rule-table.ts';
import { parseValencies } from './valencies.ts';

const SECTIONS = ['layers', 'tests', 'categories', 'attachments', 'clauses', 'movement', 'leaves', 'unique'];
const CATEGORIES = ['N', 'V', 'A', 'Adv', 'P', 'D', 'Num', 'Q', 'I', 'C', 'Conj', 'Intj', 'X'];
const POSITIONS = ['specifier', 'complement', 'adjunct', 'head', 'copula', 'conjunct'] as const;
const MOVEMENTS = ['fronted', 'topic', 'crossing'] as const;
const LEAF_LISTS = ['relations', 'links', 'conjunctions'] as const;
// A set of layers is the bits of one small integer, two bits a layer.
const MOST_LAYERS = 15;

export type Position = (typeof POSITIONS)[number];

/** The labels of X, X' and XP. */
export interface Category {
  readonly head: string;
  readonly bar: string;
  readonly phrase: string;
}

export interface Layer {
  readonly name: string;
  readonly category: Category;
  readonly onDemand: boolean;
}

/** Where a word's phrase goes in its head's. Layers are numbered from 0, the head's own phrase. */
export interface Placement {
  readonly position: Position;
  readonly layer: number;
  readonly function: string;
}

/** `layer` is one that the word always projects, or 0. */
export interface WordClass {
  readonly category: Category;
  readonly layer: number;
}

/** `layer` is 0 for a bare phrase, which has no subject position. */
export interface ClauseType {
  readonly layer: number;
  readonly controllers: readonly string[];
}

export interface Rules {
  readonly layers: readonly Layer[];
  readonly isClause: Condition;
  readonly categories: RuleTable<WordClass>;
  readonly attachments: RuleTable<Placement>;
  readonly clauses: RuleTable<ClauseType>;
  readonly movement: Readonly<Record<(typeof MOVEMENTS)[number], Rule<Placement>>>;
  readonly leaves: Readonly<Record<(typeof LEAF_LISTS)[number], readonly string[]>>;
  readonly unique: readonly (readonly string[])[];
}

export const shippedRules = lazy(() => parseRules(readGrammar('xbar.txt'), readGrammar('valencies.txt')));

/** Whether the parser may predict a relation: some rule names it or its base type. */
export function allowsRelation(relation: string): boolean {
  return shippedRules().attachments.mentions(relation);
}

/** A head takes at most one dependent of a group. A group is named by its first relation. */
export function uniqueGroup(relation: string): string | undefined {
  return shippedRules().unique.find((group) => group.includes(relation))?.[0];
}

export function parseRules(lines: readonly GrammarLine[], valencyLines: readonly GrammarLine[]): Rules {
  const tests = new Map<string, Condition>();
  const definitions = { tests, valencies: parseValencies(valencyLines) };
  const each = <Value>(name: string, parse: (items: string[], count: number) => Value): Value[] =>
    lines
      .filter(({ section }) => section === name)
      .map((line, count) => located(line, () => parse(line.text.split(/\s+/), count)));
  const lack = (name: string, what: string): never => {
    const place = lines.findLast(({ section }) => section === name)?.place ?? 'grammar/xbar.txt';
    throw new QuadrilhaError(`${place}: [${name}] needs ${what}`);
  };
  const table = <Result>(name: string, parse: (items: readonly string[]) => Result): RuleTable<Result> => {
    const rules = each(name, (items) => {
      const rule = parseRule(items, definitions, parse);
      const choices = rule.choices.filter((choice) => choice !== '*');
      if (name === 'categories') requireKnown(choices, TAGS, 'tag');
      else requireRelations(choices);
      return rule;
    });
    const made = new RuleTable(rules);
    return made.isTotal ? made : lack(name, 'a last rule "* -> ..." with no conditions');
  };

  const stray = lines.find(({ section }) => !SECTIONS.includes(section));
  if (stray) located(stray, () => requireKnown([stray.section], SECTIONS, 'section'));
  const layers = each('layers', parseLayer);
  const layerNames = layers.map(({ name }) => name);
  each('tests', ([name, ...conditions]) => {
    const [earlier, added] = [tests.get(name), allOf(conditions, definitions)];
    tests.set(name, earlier ? (context) => earlier(context) || added(context) : added);
  });
  const movements = each('movement', (items) => {
    const rule = parseRule(items, definitions, (result) => parsePlacement(result, layerNames));
    requireKnown(rule.choices, MOVEMENTS, 'movement');
    requireKnown([rule.result.position], POSITIONS.slice(0, 3), 'position to move to');
    return rule;
  });
  const movement = (name: string): Rule<Placement> =>
    movements.find(({ choices }) => choices.includes(name)) ?? lack('movement', `a rule for "${name}"`);
  const lists = each('leaves', (items) => {
    requireKnown([items[0]], LEAF_LISTS, 'list');
    return items;
  });
  const list = (name: string): string[] => lists.flatMap(([first, ...items]) => (first === name ? items : []));

  return {
    layers,
    isClause: tests.get('clause') ?? lack('tests', 'a test named "clause"'),
    categories: table('categories', (items) => parseWordClass(items, layerNames)),
    attachments: table('attachments', (items) => parsePlacement(items, layerNames)),
    clauses: table('clauses', (items) => parseClauseType(items, layerNames)),
    movement: { fronted: movement('fronted'), topic: movement('topic'), crossing: movement('crossing') },
    leaves: { relations: list('relations'), links: list('links'), conjunctions: list('conjunctions') },
    unique: each('unique', requireRelations),
  };
}

function located<Value>({ place }: GrammarLine, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw error instanceof QuadrilhaError ? new QuadrilhaError(`${place}: ${error.message}`) : error;
  }
}

function requireRelations(relations: readonly string[]): readonly string[] {
  requireKnown(relations.map(baseOf), RELATIONS, 'relation');
  return relations;
}

export function categoryNamed(head: string): Category {
  requireKnown([head], CATEGORIES, 'category');
  return { head, bar: `${head}'`, phrase: `${head}P` };
}

function layerNamed(name: string, layers: readonly string[]): number {
  requireKnown([name], layers, 'layer');
  return layers.indexOf(name);
}

function parseLayer([name, category = 'X', ...marks]: readonly string[], count: number): Layer {
  if (count >= MOST_LAYERS) throw new QuadrilhaError(`there can be at most ${MOST_LAYERS} layers`);
  requireKnown(marks, ['on-demand'], 'mark');
  return { name, category: categoryNamed(category), onDemand: marks.length > 0 };
}

function parseWordClass([category, layer, extra]: readonly string[], layers: readonly string[]): WordClass {
  if (extra) throw new QuadrilhaError('expected a category and at most one layer after "->"');
  return { category: categoryNamed(category), layer: layer ? layerNamed(layer, layers) : 0 };
}

function parsePlacement(items: readonly string[], layers: readonly string[]): Placement {
  const [name, keyword, layerName, role = '', extra] = items;
  const position = POSITIONS.find((known) => known === name);
  if (!position || keyword !== 'of' || !layerName || extra) {
    throw new QuadrilhaError(`expected "${POSITIONS.join('|')} of LAYER" and at most a function after "->"`);
  }
  if (!/^[A-Z]*$/.test(role)) throw new QuadrilhaError(`the function "${role}" must be in capital letters`);
  const layer = layerNamed(layerName, layers);
  if (layer === 0 && (position === 'head' || position === 'copula')) {
    throw new QuadrilhaError(`the layer "${layerName}" is headed by the word itself`);
  }
  return { position, layer, function: role };
}

function parseClauseType([layer, keyword, ...controllers]: readonly string[], layers: readonly string[]): ClauseType {
  if (keyword && keyword !== 'control') throw new QuadrilhaError('expected "bare", "LAYER" or "LAYER control SBJ ..."');
  return { layer: layer === 'bare' ? 0 : layerNamed(layer, layers), controllers };
}
