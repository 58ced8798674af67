/** The single words that the code knows by name, as keys. Classes of words are in grammar/meaning/. */

/** Prepositions, each of which is also the name of the role that it gives. */
export const OF = 'de';
export const IN = 'em';
export const TO = 'a';
export const BY = 'por';
export const WITH = 'com';
export const WITHOUT = 'sem';
export const BETWEEN = 'entre';
export const UNTIL = 'ate';
export const AS = 'como';
export const ABOUT = 'sobre';

export const WORD = {
  that: 'que',
  who: 'quem',
  whose: 'cujo',
  where: 'onde',
  howMuch: 'quanto',
  the: 'o',
  for: 'para',
  whether: 'se',
  less: 'menos',
  before: 'antes',
  which: 'qual',
  hour: 'hora',
  name: 'nome',
  /** The article of "às três". */
  theHours: 'as',
  one: 'um',
  and: 'e',
  or: 'ou',
  not: 'nao',
  nor: 'nem',
  also: 'tambem',
  more: 'mais',
  already: 'ja',
  almost: 'quase',
  nobody: 'ninguem',
  everybody: 'todo',
  people: 'gente',
  day: 'dia',
  year: 'ano',
  percent: 'porcento',
  former: 'ex',
  work: 'obra',
  thing: 'coisa',
} as const;

/** The kinds under [question words] in function-words.txt. */
export const ASKS = {
  who: 'quem',
  what: 'que',
  where: 'onde',
  when: 'quando',
  how: 'como',
  why: 'porque',
  howMuch: 'quanto',
} as const;

/** The ending of a verb for "nós". */
export const FIRST_PLURAL = 'mos';

export const VERB = {
  beAt: 'estar',
  have: 'ter',
  haveTo: 'ter_que',
  go: 'ir',
  say: 'dizer',
  know: 'saber',
  need: 'precisar',
  forbid: 'proibir',
  mean: 'significar',
  lie: 'ficar',
  beBorn: 'nascer',
  die: 'morrer',
  end: 'terminar',
  cost: 'custar',
  do: 'fazer',
  live: 'morar',
  exceed: 'superar',
} as const;

/** Words that are written out for people, and so keep their accents. */
export const SHOWN = {
  you: 'você',
  yours: { Masc: 'seu', Fem: 'sua' },
  formerly: 'antes',
  not: 'não',
  is: 'é',
  conditional: 'sob condição',
} as const;

export function articleFor({ gender, plural }: { gender: string | undefined; plural: boolean }): string {
  return `${gender === 'Fem' ? 'a' : 'o'}${plural ? 's' : ''}`;
}
