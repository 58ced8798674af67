/** What a word looks like. Nearly every word is asked, so the commonest letters are told without a pattern. */

const [ZERO, NINE, FIRST_LETTER, LAST_LETTER] = [...'09az'].map((character) => character.charCodeAt(0));

export function startsWithDigit(word: string): boolean {
  return word !== '' && word.charCodeAt(0) >= ZERO && word.charCodeAt(0) <= NINE;
}

function startsWithPlainLetter(word: string): boolean {
  return word !== '' && word.charCodeAt(0) >= FIRST_LETTER && word.charCodeAt(0) <= LAST_LETTER;
}

export function isCapitalised(word: string): boolean {
  return !startsWithPlainLetter(word) && /^\p{Lu}/u.test(word);
}

export function isAcronym(word: string): boolean {
  return /^\p{Lu}{3}|^\p{Lu}{2}$/u.test(word);
}

export function startsWithLetterOrNumber(word: string): boolean {
  return startsWithPlainLetter(word) || /^[\p{L}\p{N}]/u.test(word);
}
