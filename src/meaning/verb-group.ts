import type { Tense } from './clause.ts';
import { childOf, childrenOf, isVerb, type Node, type Outline } from './outline.ts';
import { WORDS } from './word-classes.ts';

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

function tenseOf({ word: { features, form, relation } }: Node): Tense {
  // The future subjunctive of a regular verb is spelled like the infinitive, and needs a conjunction or a relative.
  if (features.VerbForm !== 'Fin' || (relation === 'xcomp' && form.endsWith('r'))) return 'none';
  if (features.Tense === 'Pres' || features.Mood === 'Imp') return 'present';
  if (features.Tense === 'Fut' || features.Mood === 'Cnd') return 'future';
  // The treebank gives no tense to -ram, which is both perfect and pluperfect.
  return features.Tense || /ram$/i.test(form) ? 'past' : 'present';
}

export function verbGroupOf(outline: Outline, node: Node): VerbGroup {
  const auxiliaries = childrenOf(node, 'aux');
  const main = childOf(node, 'cop') ?? node;
  const leading = [...auxiliaries, main].find(({ word }) => word.features.VerbForm === 'Fin') ?? auxiliaries[0] ?? main;
  const helping = (pattern: RegExp): Node | undefined => auxiliaries.find((each) => pattern.test(outline.key(each)));
  const { VerbForm: form } = main.word.features;
  const have = helping(/^(?:ter|haver)$/);
  const perfect = have !== undefined && (form === 'Part' || auxiliaries.length > 1);
  const simple = tenseOf(leading);
  const going = leading !== main && outline.key(leading) === 'ir' && form !== 'Ger';
  const tense = going
    ? 'future'
    : perfect && (simple === 'none' || leading.word.features.Mood !== 'Ind')
      ? 'past'
      : simple;

  const direct = [node, ...auxiliaries, ...(main === node ? [] : [main])].flatMap(({ dependents }) => dependents);
  // The "nem" of "nem sequer" may hang from the adverb.
  const adverbs = direct.flatMap((each) =>
    each.word.tag === 'ADV' && each.index < node.index ? [...each.dependents, each] : each,
  );
  const negations = adverbs.filter(
    (each) =>
      WORDS.negation(outline.spelling(each)) &&
      /^(?:advmod|cc|case)$/.test(each.word.relation) &&
      !/^(?:so|apenas|somente)$/.test(outline.keys[each.index + 1] ?? '') &&
      (each.index < node.index || outline.spelling(each) !== 'nao'),
  );
  const negated = negations.length > 0;
  const more = (at: number): boolean => outline.keys[at] === 'mais' && outline.nodes[at + 1]?.word.tag !== 'ADJ';
  const ceased =
    negated && tense === 'present' && (more(leading.index + 1) || outline.keys[negations[0].index - 1] === 'ja');

  const { Mood } = leading.word.features;
  const commands =
    Mood === 'Imp' || (Mood === 'Sub' && simple === 'present' && !node.parent && !childOf(node, 'nsubj'));
  const other = auxiliaries.find((each) => !/^(?:ser|estar|ter|haver|ir)$/.test(outline.key(each)));
  return {
    leading,
    finite: simple !== 'none',
    tense,
    passive:
      isVerb(node) &&
      node.word.features.VerbForm === 'Part' &&
      (helping(/^(?:ser|estar|ficar)$/) !== undefined || !have),
    negated,
    ceased,
    mood: commands ? 'imperative' : Mood === 'Sub' ? 'subjunctive' : Mood === 'Cnd' ? 'conditional' : 'plain',
    perfect,
    modal: other ? outline.key(other) : have && !perfect && form === 'Inf' ? 'ter_que' : undefined,
  };
}
