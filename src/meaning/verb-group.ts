import type { Tense } from './clause.ts';
import { pattern } from './lexicon.ts';
import { FIRST_PLURAL, VERB, WORD } from './named-words.ts';
import { childOf, childrenOf, isVerb, type Node, type Outline } from './outline.ts';
import { VERBS, WORDS } from './word-classes.ts';

/** What a clause's verbs, auxiliaries and small adverbs say together. */
export interface VerbGroup {
  /** The verb that agrees with the subject, or else the main one. */
  readonly leading: Node;
  readonly finite: boolean;
  readonly tense: Tense;
  readonly passive: boolean;
  readonly negated: boolean;
  /** "não trabalha mais": it once did. */
  readonly ceased: boolean;
  readonly mood: 'plain' | 'subjunctive' | 'conditional' | 'imperative';
  /** "teria vencido" */
  readonly perfect: boolean;
  /** An auxiliary that is not only one of tense or voice, with its link: poder, ter_que. */
  readonly modal: string | undefined;
}

const infinitiveEnding = pattern('infinitive ending');
const pastPluralEnding = pattern('past plural ending');

function tenseOf({ word: { features, form, relation } }: Node): Tense {
  // The future subjunctive of a regular verb is spelled like the infinitive, and needs a conjunction or a relative.
  if (features.VerbForm !== 'Fin' || (relation === 'xcomp' && infinitiveEnding().test(form))) return 'none';
  if (features.Tense === 'Pres' || features.Mood === 'Imp') return 'present';
  if (features.Tense === 'Fut' || features.Mood === 'Cnd') return 'future';
  // The treebank gives no tense to -ram, which is both perfect and pluperfect.
  return features.Tense || pastPluralEnding().test(form) ? 'past' : 'present';
}

function leadingVerb(main: Node, auxiliaries: readonly Node[]): Node {
  if (auxiliaries.length === 0) return main;
  const isInflected = ({ word }: Node): boolean => word.features.VerbForm === 'Fin';
  return auxiliaries.find(isInflected) ?? (isInflected(main) ? main : auxiliaries[0]);
}

function compoundTense(outline: Outline, leading: Node, main: Node, perfect: boolean): Tense {
  if (leading !== main && outline.key(leading) === VERB.go && main.word.features.VerbForm !== 'Ger') return 'future';
  const simple = tenseOf(leading);
  // "Consertamos" is both present and past.
  const { form, lemma } = leading.word;
  if (form.toLowerCase() === lemma.slice(0, -1) + FIRST_PLURAL) return 'none';
  return perfect && (simple === 'none' || leading.word.features.Mood !== 'Ind') ? 'past' : simple;
}

function negates(outline: Outline, word: Node, head: Node): boolean {
  const spelling = outline.spelling(word);
  if (!WORDS.negation(spelling) || !/^(?:advmod|cc|case)$/.test(word.word.relation)) return false;
  if (WORDS.restrictive(outline.keys[word.index + 1] ?? '')) return false;
  return word.index < head.index || spelling !== WORD.not;
}

/** The first word under `verb` that denies the clause of `head`. */
function negationUnder(outline: Outline, verb: Node, head: Node): Node | undefined {
  for (const each of verb.dependents) {
    // The "nem" of "nem sequer" may hang from the adverb.
    const adverb = (each.word.tag === 'ADV' || WORDS.emptyAdverb(outline.key(each))) && each.index < head.index;
    const inner = adverb ? each.dependents.find((below) => negates(outline, below, head)) : undefined;
    if (inner) return inner;
    if (negates(outline, each, head)) return each;
  }
  return undefined;
}

function negationOf(outline: Outline, head: Node, main: Node, auxiliaries: readonly Node[]): Node | undefined {
  let negation = negationUnder(outline, head, head);
  for (const auxiliary of auxiliaries) negation ??= negationUnder(outline, auxiliary, head);
  return negation ?? (main === head ? undefined : negationUnder(outline, main, head));
}

/** "não trabalha mais", "já não trabalha" */
function saysNoLonger({ keys, nodes }: Outline, leading: Node, negation: Node): boolean {
  const more = keys[leading.index + 1] === WORD.more && nodes[leading.index + 2]?.word.tag !== 'ADJ';
  return more || keys[negation.index - 1] === WORD.already;
}

function moodOf(head: Node, leading: Node): VerbGroup['mood'] {
  const { Mood, Tense } = leading.word.features;
  if (Mood === 'Imp') return 'imperative';
  // "Ia casar" is "casaria".
  const intended =
    leading !== head && leading.word.lemma === VERB.go && Tense === 'Imp' && head.word.features.VerbForm === 'Inf';
  if (Mood === 'Cnd' || (intended && Mood === 'Ind')) return 'conditional';
  if (Mood !== 'Sub') return 'plain';
  const commands = tenseOf(leading) === 'present' && !head.parent && !childOf(head, 'nsubj');
  return commands ? 'imperative' : 'subjunctive';
}

export function verbGroupOf(outline: Outline, node: Node): VerbGroup {
  const auxiliaries = childrenOf(node, 'aux');
  const helpers = auxiliaries.map((each) => outline.key(each));
  const main = childOf(node, 'cop') ?? node;
  const leading = leadingVerb(main, auxiliaries);
  const form = main.word.features.VerbForm;
  const have = helpers.some(VERBS.perfectAuxiliary);
  const perfect = have && (form === 'Part' || auxiliaries.length > 1);
  const obliged = have && !perfect && form === 'Inf';
  const participle = isVerb(node) && node.word.features.VerbForm === 'Part';
  const tense = compoundTense(outline, leading, main, perfect);
  const negation = negationOf(outline, node, main, auxiliaries);
  return {
    leading,
    finite: tenseOf(leading) !== 'none',
    tense,
    passive: participle && (!have || helpers.some(VERBS.passiveAuxiliary)),
    negated: negation !== undefined,
    ceased: negation !== undefined && tenseOf(leading) === 'present' && saysNoLonger(outline, leading, negation),
    mood: moodOf(node, leading),
    perfect,
    modal: helpers.find((key) => !VERBS.plainAuxiliary(key)) ?? (obliged ? VERB.haveTo : undefined),
  };
}
