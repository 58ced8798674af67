import { type Analysis, type AttachedWord, ROOT } from './analysis.ts';
import { type Context, relationBit } from './conditions.ts';
import { type Placement, type Rules, shippedRules } from './rules.ts';

/** A word as the head of its phrase: the lexical skeleton of the X-bar tree, with nothing moved or joined. */
export interface Constituent extends Context {
  readonly index: number;
  readonly word: AttachedWord;
  readonly parent: Constituent | undefined;
  /** In word order. */
  readonly dependents: readonly Constituent[];
  /**
   * SBJ, OBJ, IOBJ, OBL, AGT, PRD, NEG, ADV, MOD, APP, VOC, or '' when it has none. The predicate of a copula is the
   * head of its clause here, as in the analysis, so it carries the function of the whole clause.
   */
  readonly function: string;
  readonly placement: Placement;
}

type Draft = { -readonly [Key in keyof Constituent]: Constituent[Key] } & { dependents: Draft[] };

const UNATTACHED: Placement = { position: 'adjunct', layer: 0, function: '' };
const bits = new Map<string, number>();

function bitOf(relation: string): number {
  let bit = bits.get(relation);
  if (bit === undefined) {
    bit = relationBit(relation);
    bits.set(relation, bit);
  }
  return bit;
}

/** Applies the rules' attachments. The result is indexed like `analysis.words`. */
export function attach({ words }: Analysis, rules: Rules = shippedRules()): readonly Constituent[] {
  const constituents = words.map(
    (word, index): Draft => ({
      index,
      word,
      parent: undefined,
      dependents: [],
      bit: bitOf(word.relation),
      dependentBits: 0,
      function: '',
      placement: UNATTACHED,
    }),
  );
  for (const constituent of constituents) {
    if (constituent.word.head === ROOT) continue;
    const parent = constituents[constituent.word.head];
    constituent.parent = parent;
    parent.dependents.push(constituent);
    parent.dependentBits |= constituent.bit;
  }
  for (const constituent of constituents) {
    if (!constituent.parent || constituent.word.tag === 'PUNCT') continue;
    const placement = rules.attachments.resultFor(constituent.word.relation, constituent);
    constituent.placement = placement;
    if (placement.position !== 'copula') constituent.function = placement.function;
  }
  return constituents;
}
