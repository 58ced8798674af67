import type { Analysis } from '../syntax/analysis.ts';
import { Arcs, edgesOf, type Rule } from './arcs.ts';
import {
  apposition,
  closeApposition,
  falseName,
  identifyingRelative,
  linkOfExample,
  mendOpeningRole,
  nameOfOneThing,
  nameWithConjunction,
  nearerNoun,
  partOfNumber,
  placeAndRegion,
  reducedRelative,
  relativeClause,
  secondName,
} from './noun-attachments.ts';
import { joinTitles } from './titles.ts';
import {
  coordinatedVerb,
  endOfChange,
  exception,
  finiteConjunct,
  governedRelative,
  linkOfException,
  mendTopics,
  noLonger,
  openingParticiple,
  secondComplement,
  secondObject,
  standardOfVerb,
  strayCopula,
  topicOfCleft,
  verblessClause,
} from './verb-attachments.ts';

/** In the order in which they are tried, each with the relations that it may mend; with none, it may mend any. */
const RULES: readonly { readonly rule: Rule; readonly relations?: readonly string[] }[] = [
  { rule: strayCopula, relations: ['cop'] },
  { rule: verblessClause, relations: ['acl:relcl', 'acl', 'advcl'] },
  { rule: governedRelative, relations: ['mark'] },
  { rule: standardOfVerb, relations: ['obl', 'nmod'] },
  { rule: identifyingRelative, relations: ['acl:relcl'] },
  { rule: linkOfException, relations: ['advmod', 'det'] },
  { rule: exception, relations: ['parataxis', 'conj', 'appos'] },
  { rule: partOfNumber, relations: ['conj'] },
  { rule: coordinatedVerb, relations: ['conj'] },
  { rule: finiteConjunct, relations: ['conj'] },
  { rule: endOfChange, relations: ['nmod'] },
  { rule: linkOfExample, relations: ['cc'] },
  { rule: topicOfCleft, relations: ['acl:relcl'] },
  { rule: secondObject, relations: ['conj'] },
  { rule: secondComplement, relations: ['obl'] },
  { rule: falseName, relations: ['appos'] },
  { rule: nearerNoun, relations: ['appos', 'acl:relcl'] },
  { rule: secondName, relations: ['appos'] },
  { rule: relativeClause, relations: ['ccomp', 'advcl', 'xcomp', 'parataxis'] },
  { rule: openingParticiple, relations: ['acl'] },
  { rule: noLonger, relations: ['advmod', 'det'] },
  { rule: reducedRelative, relations: ['acl', 'advcl'] },
  { rule: apposition, relations: ['obj', 'obl', 'iobj', 'xcomp', 'parataxis', 'conj'] },
  { rule: closeApposition, relations: ['obl', 'obl:agent', 'advmod', 'xcomp'] },
  { rule: nameOfOneThing, relations: ['cc', 'conj'] },
  { rule: placeAndRegion, relations: ['conj'] },
  { rule: nameWithConjunction },
];
const MENDED = new Set(RULES.flatMap(({ relations }) => relations ?? []));
const GENERAL_RULES = RULES.filter(({ relations }) => !relations);

/**
 * The parser knows nothing of what words mean, and treebanks hold few sentences like those of a chat. These few
 * attachments are settled by punctuation, agreement and the kinds of nouns instead. Each moves a phrase to a word
 * outside it, so the result is still a tree.
 */
export function reattached({ text, start, end, words: given }: Analysis): Analysis {
  const arcs = new Arcs(given);
  const { words } = arcs;
  joinTitles(arcs);
  mendTopics(arcs);
  mendOpeningRole(arcs);
  const firsts = edgesOf(words, 'first');
  for (let index = 1; index < words.length; index++) {
    for (const { rule, relations } of MENDED.has(words[index].relation) ? RULES : GENERAL_RULES) {
      if (relations && !relations.includes(words[index].relation)) continue;
      const arc = rule(arcs, index, firsts[index]);
      if (arc && !arcs.dominates(index, arc.head)) arcs.move(index, arc);
    }
  }
  return { text, start, end, words };
}
