/** How the lines of a document that are no sentences are turned into some. */

import type { Analysis } from '../syntax/analysis.ts';
import { pattern, wordTable } from './lexicon.ts';
import { SHOWN } from './named-words.ts';
import { hasCopula, isVerb, type Outline } from './outline.ts';
import { VERBS, WORDS } from './word-classes.ts';

const itemEnding = pattern('item ending');
const announcement = pattern('list announcement');
const openingOfRule = wordTable('verbs', 'rules of lists');

export function hasFiniteVerb({ nodes }: Outline): boolean {
  return nodes.some((node) => isVerb(node) && node.word.features.VerbForm === 'Fin');
}

/** Whether a field's value says something of its own: "Atenção: a aula mudou." */
export function isStatement(outline: Outline): boolean {
  const { nodes } = outline;
  return (
    nodes.length > 2 &&
    hasFiniteVerb(outline) &&
    nodes.some((node) => !node.parent && (isVerb(node) || hasCopula(node)))
  );
}

export function textOfItem({ analysis }: Outline): string {
  return analysis.text.replace(itemEnding(), '');
}

/** What the items under a lead with a verb are: "Vendemos estas frutas:". */
export function pluralNounOf({ nodes }: Outline): string | undefined {
  return nodes.findLast(({ word }) => word.tag === 'NOUN' && word.features.Number === 'Plur')?.word.form;
}

/** The sentence that an item makes with a lead that it completes: "O aluno deve trazer:". */
export function completedLead(lead: Outline, item: Outline): string | undefined {
  const stem = lead.analysis.text.replace(announcement(), '');
  const { tag } = lead.nodes[lead.nodes.length - 1].word;
  const closed = stem === lead.analysis.text && (tag === 'NOUN' || tag === 'PROPN');
  if (closed) return undefined;
  const text = textOfItem(item);
  const initial = item.nodes[0].word.tag === 'PROPN' ? text.charAt(0) : text.charAt(0).toLowerCase();
  return `${stem} ${initial}${text.slice(1)}.`;
}

/** Whether a heading is the start of a sentence: "Não aceitamos", "Precisamos de", but not "Como funciona". */
export function isOpenEnded(heading: Outline): boolean {
  const { nodes, spellings } = heading;
  const last = nodes[nodes.length - 1];
  const asks = spellings.some((spelling) => WORDS.questionKind(spelling));
  return hasFiniteVerb(heading) && !asks && (isVerb(last) || /^(?:ADP|SCONJ|ADJ)$/.test(last.word.tag));
}

/** "É proibido", for a lead or heading such as "Proibido" or "Itens proibidos". */
export function ruleOf({ keys, spellings }: Outline): string | undefined {
  const opening = openingOfRule(VERBS.modal(keys[keys.length - 1]) ?? spellings[spellings.length - 1]);
  if (!opening) return undefined;
  const rule = `${spellings.some(WORDS.negation) ? `${SHOWN.not} ` : ''}${opening.replace('_', ' ')}`;
  return rule.charAt(0).toUpperCase() + rule.slice(1);
}

/** Alone in a cell or a heading, "Bingo" is no cry. */
export function withoutInterjection(analysis: Analysis): Analysis {
  const [word] = analysis.words;
  if (analysis.words.length > 1 || word.tag !== 'INTJ') return analysis;
  return { ...analysis, words: [{ ...word, tag: 'NOUN' }] };
}

/** Whether the label of "Lena: eu levei o bolo" is someone's name. */
export function isSpeaker({ nodes, keys }: Outline): boolean {
  return nodes.every(({ word }) => word.tag === 'PROPN') && !WORDS.noteLabel(keys[0]);
}
