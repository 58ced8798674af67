import { fold, withoutAccents } from '../support/fold.ts';
import type { Token } from './types.ts';

/** What the model is told of the form itself, and of its parts. Training hides the first more often. */
export interface FormFeatures {
  readonly whole: readonly string[];
  readonly parts: readonly string[];
}

const PREFIXES = [3, 5, 7];
const SUFFIXES = [1, 2, 3, 4, 5];

function shapeOf(form: string): string {
  let shape = '';
  for (const character of form.slice(0, 24)) {
    const lower = character.toLowerCase();
    const kind = lower !== character ? 'X' : lower !== character.toUpperCase() ? 'x' : character;
    if (!shape.endsWith(kind === 'x' ? kind : kind + kind)) shape += kind;
  }
  return shape;
}

/** Features are folded, so that text without accents shares all but two of them with careful text. */
export function formFeatures(form: string): FormFeatures {
  const plain = form.replace(/\d/g, '9').replace(/[“”„]/, '"');
  const lower = plain.toLowerCase();
  const folded = fold(lower);
  const whole = [`w ${folded}`];
  const parts = [`h ${shapeOf(plain)}`];
  if (lower !== folded) {
    whole.push(`w ${lower}`);
    parts.push(`a ${lower.slice(-3)}`);
  }
  if (lower !== plain) whole.push(`W ${folded}`);
  for (const length of PREFIXES) if (folded.length > length) parts.push(`p ${folded.slice(0, length)}`);
  for (const length of SUFFIXES) if (folded.length > length) parts.push(`s ${folded.slice(-length)}`);
  return { whole, parts };
}

/** How a sentence was typed. Without capitals or accents elsewhere in it, their absence from a word says nothing. */
export const UNACCENTED = 1;
export const UNCAPITALISED = 2;
export const STYLES = 4;

export function styleOf(tokens: readonly Token[]): number {
  let style = UNACCENTED | UNCAPITALISED;
  for (let index = 0; index < tokens.length && style !== 0; index++) {
    const { text } = tokens[index];
    if (style & UNACCENTED && withoutAccents(text) !== text) style &= ~UNACCENTED;
    if (style & UNCAPITALISED && index > 0 && text.toLowerCase() !== text) style &= ~UNCAPITALISED;
  }
  return style;
}

/** The treebank whose conventions the model follows outside training. */
export const HOME_TREEBANK = 'bosque';

/** `split` says that the word is one of several in its token. */
export function settingFeatures(style: number, split: boolean, treebank: string): string[] {
  return [`c ${style} ${split}`, `t ${treebank}`];
}
