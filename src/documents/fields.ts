import type { Cell } from './passage.ts';

const LONGEST_NAME = 6;
const COLON = /^([^:]{1,60}?) ?:\s+(\S.*)$/;
const DASH = /^(.{1,60}?)\s+(?:[-–—=→]|\.{3,})\s+(\S.*)$/;

/** "Moderadores: Luana, Tiago e Pedrão" has three values; "Setor: Pesquisa e Desenvolvimento" has one. */
export function cellOf(name: string, text: string): Cell {
  const plain = text.replace(/[.;]$/, (stop) =>
    /\b\p{L}{1,4}\.$/u.test(text) && /\p{Lu}\p{L}*\.$/u.test(text) && /(?:Jr|Ltda|Cia)\.$/.test(text) ? stop : '',
  );
  const members = plain.replace(/\s*\([^()]*\)/g, '').split(/\s*[,;]\s+(?:e\s+)?|\s+e\s+/);
  const short = members.every((member) => member !== '' && member.split(' ').length <= LONGEST_NAME);
  const named = members.every((member) => /^\p{Lu}/u.test(member));
  const listed = short && members.length > 1 && (/^\S+s\b/u.test(name) || (named && members.length > 2));
  return { name, text: plain, values: listed ? members : [plain] };
}

/** Reads "Campo: valor" and, in a list, "Coxinha – R$ 8". */
export function fieldOf(line: string, inList: boolean): Cell | undefined {
  const match = COLON.exec(line) ?? (inList ? DASH.exec(line) : null);
  const name = match?.[1].trim() ?? '';
  const plausible =
    /[\p{L}\d]/u.test(name) && name.split(' ').length <= LONGEST_NAME && !/[!?]|\p{Ll}{4}\. /u.test(name);
  return match && plausible ? cellOf(name, match[2]) : undefined;
}
