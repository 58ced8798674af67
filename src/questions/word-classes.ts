/** The word classes of grammar/meaning/questions.txt, where each is explained. */
import { keyOf, pairsOf, sectionOf, wordList, wordTable } from '../meaning/lexicon.ts';
import { lazy } from '../support/lazy.ts';

type Test = (word: string) => boolean;

const FILE = 'questions';
const formsIn = (text: string): string[] => text.split(/\s+/).map((form) => form.replaceAll('_', ' '));

/** The words of a section as they are written, for where an accent matters: "a" is not "à". */
function formsOf(file: string, section: string): () => readonly string[] {
  return lazy(() => sectionOf(file, section).flatMap(formsIn));
}

export function formList(file: string, section: string): Test {
  const forms = formsOf(file, section);
  return (form) => forms().includes(form);
}

/** A section of lines `NAME: WORDS`, as the words of each name, as they are written. */
function formTable(section: string): () => ReadonlyMap<string, readonly string[]> {
  const entryOf = ([name, words]: string[]): [string, string[]] => [name, formsIn(words)];
  return lazy(() => new Map(sectionOf(FILE, section).map((line) => entryOf(line.split(/:\s+/)))));
}

function keysOf(file: string, section: string): () => readonly string[] {
  return lazy(() => formsOf(file, section)().map(keyOf));
}

function affixList(section: string, test: 'startsWith' | 'endsWith'): Test {
  const affixes = formsOf(FILE, section);
  return (text) => affixes().some((affix) => text.toLowerCase()[test](affix));
}

/** Tests and look-ups that take a key. */
export const KEYS = {
  article: wordList(FILE, 'articles'),
  befalling: wordList(FILE, 'verbs of befalling'),
  datePadding: wordList(FILE, 'padding of dates'),
  datePart: wordTable(FILE, 'parts of a date'),
  existing: wordList(FILE, 'verbs of existing'),
  kindOfPlace: wordList(FILE, 'kinds of place'),
  light: wordList('paraphrases', 'light verbs'),
  maker: wordList(FILE, 'makers'),
  numeric: wordList(FILE, 'numeric attributes'),
  quantity: wordTable(FILE, 'quantities'),
  ranking: wordList(FILE, 'ranking words'),
  small: wordList(FILE, 'small words'),
  total: wordList(FILE, 'totals'),
  universal: wordList(FILE, 'universals'),
  vague: wordList(FILE, 'vague amounts'),
  verdict: wordTable(FILE, 'verdicts'),
} as const;

/** Tests that take text as it is written. */
export const FORMS = {
  agentEnding: affixList('agent endings', 'endsWith'),
  choosing: formList(FILE, 'choosing words'),
  complementiser: formList(FILE, 'complementisers'),
  complementPreposition: formList(FILE, 'prepositions of complements'),
  definite: formList(FILE, 'definite articles'),
  definitionOpening: affixList('definition openings', 'startsWith'),
  makerEnding: affixList('maker endings', 'endsWith'),
  masculineEnding: affixList('masculine endings', 'endsWith'),
  ofTheMoment: formList(FILE, 'words of the moment'),
  pronounOpening: affixList('pronoun openings', 'startsWith'),
  purposePreposition: formList(FILE, 'prepositions of purpose'),
} as const;

/** Classes whose members are gone through, or put in a query. */
export const LISTS = {
  clock: lazy(() => new RegExp(sectionOf(FILE, 'clock')[0])),
  comparing: keysOf(FILE, 'words of comparison'),
  conjugations: formsOf(FILE, 'conjugations'),
  currencies: keysOf('values', 'currencies'),
  durationPrepositions: formsOf(FILE, 'prepositions of duration'),
  elapsedTime: formTable('elapsed time'),
  kindredRoles: formTable('kindred roles'),
  exclusions: formTable('exclusions'),
  oppositeFields: lazy(() => pairsOf(FILE, 'opposite fields')),
  swappedRoles: formTable('swapped roles'),
  routeEnds: formTable('ends of a route'),
  likeSounds: lazy(() =>
    [...formTable('like sounds')()].map(([sound, [pattern]]) => [sound, new RegExp(pattern, 'g')] as const),
  ),
  limits: formTable('limits'),
  owning: keysOf(FILE, 'verbs of owning'),
} as const;
