/** The words by which an answer calls a thing. */

import { withPreposition } from '../words/contractions.ts';
import type { Phrase } from './clause.ts';
import { pattern } from './lexicon.ts';
import { articleFor, OF, SHOWN, WORD } from './named-words.ts';
import type { Thing } from './thing.ts';

const possession = pattern('possession');

function saysTooLittle(phrase: Phrase, thing: Thing): boolean {
  if (thing.names.length > 0 || phrase.sort === 'pronoun' || phrase.sort === 'speaker') return true;
  if (phrase.sort === 'noun' && thing.head !== phrase.kinds[0]?.key) return true;
  return phrase.determiner !== 'bare' && thing.owners.length > 0;
}

export function callingOf(phrase: Phrase, { real }: Thing): string {
  return saysTooLittle(phrase, real) ? real.text : phrase.text;
}

/** "Seu filho" and "o filho dele" are called "o filho de Rui". */
export function callByOwner(thing: Thing, owner: Thing): void {
  const noun = thing.phrase.text.replace(possession(), '');
  const { gender, plural } = thing.phrase;
  const yours = `${SHOWN.yours[gender === 'Fem' ? 'Fem' : 'Masc']}${plural ? 's' : ''} ${noun}`;
  thing.text = `${articleFor(thing.phrase)} ${owner.real.text === SHOWN.you ? yours : `${noun} ${withPreposition(OF, owner.real.text)}`}`;
}

/** "Ana, Rui e Davi" */
export function enumerated(texts: readonly string[]): string {
  return texts.length > 1 ? `${texts.slice(0, -1).join(', ')} ${WORD.and} ${texts.at(-1)}` : (texts[0] ?? '');
}
