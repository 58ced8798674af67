/** The roles, question words and predicates that the code names singly, as keys. Word classes are in grammar/. */

export { isCore } from '../meaning/clause.ts';

// A preposition is a role of its own.
export { AS, BY, IN, OF, TO, UNTIL, WITH, WITHOUT } from '../meaning/named-words.ts';
export const ABOUT = 'sobre';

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

export const VERB = { cost: 'custar', do: 'fazer', have: 'ter', mean: 'significar', need: 'precisar', say: 'dizer' };
export const NOUN = { hour: 'hora', name: 'nome', object: 'coisa', work: 'obra' };
export const WORD = { and: 'e', for: 'para', is: 'é', not: 'não', or: 'ou', whether: 'se', which: 'qual' };
