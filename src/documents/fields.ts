import { pattern } from '../meaning/lexicon.ts';
import { isCapitalised } from '../meaning/shapes.ts';
import type { Cell } from './passage.ts';

/** In words. */
const LONGEST_NAME = 6;
const COLON = /^([^:]{1,60}?) ?:\s+(\S.*)$/;
const DASH = /^(.{1,60}?)\s+(?:[-–—=→]|\.{3,})\s+(\S.*)$/;
const BRACKETED = /\s*\([^()]*\)/g;
const OPEN_BRACKET = /\([^)]*$/;
const END_OF_SENTENCE = /[!?]|\p{Ll}{4}\. /u;
const finalAbbreviation = pattern('final abbreviation');
const separator = pattern('list separator');
const pluralLabel = pattern('plural label');
const yesMark = pattern('yes mark');
const pricedLine = pattern('priced line');
export const timedLine = pattern('timed line');
const noMark = pattern('no mark');
const placeholder = pattern('placeholder');

function isShort(text: string): boolean {
  return text !== '' && text.split(' ').length <= LONGEST_NAME;
}

function isList(name: string, members: readonly string[]): boolean {
  if (members.length < 2 || !members.every(isShort)) return false;
  return pluralLabel().test(name) || (members.length > 2 && members.every(isCapitalised));
}

/** "Moderadores: Luana, Tiago e Pedrão" has three values; "Setor: Pesquisa e Desenvolvimento" has one. */
export function cellOf(name: string, written: string): Cell {
  const text = finalAbbreviation().test(written) ? written : written.replace(/[.;]$/, '');
  const members = text.replace(BRACKETED, '').split(separator());
  return { name, text, values: isList(name, members) ? members : [text] };
}

/** Reads "Campo: valor" and, in a list or a menu, "Coxinha – R$ 8". */
export function fieldOf(line: string, inList: boolean): Cell | undefined {
  const dashed = inList || timedLine().test(line) ? DASH.exec(line) : null;
  const match = COLON.exec(line) ?? dashed ?? pricedLine().exec(line);
  const name = match?.[1].trim() ?? '';
  const plausible = /[\p{L}\d]/u.test(name) && isShort(name) && !END_OF_SENTENCE.test(name) && !OPEN_BRACKET.test(name);
  return match && plausible ? cellOf(name, match[2]) : undefined;
}

/** Whether a cell, or the mark that opens an item, says yes or no. */
export function verdictIn(text: string): { holds: boolean; rest: string } | undefined {
  const [yes, no] = [yesMark().exec(text), noMark().exec(text)];
  const mark = yes ?? no;
  return mark ? { holds: yes !== null, rest: text.slice(mark[0].length).trim() } : undefined;
}

export function hasValue({ text }: Cell): boolean {
  return verdictIn(text) !== undefined || (/[\p{L}\d]/u.test(text) && !placeholder().test(text));
}

/** "Prato: sopa; Fruta: goiaba" */
export function textOfCells(cells: readonly Cell[]): string {
  return cells.map(({ name, text }) => (name ? `${name}: ${text}` : text)).join('; ');
}
