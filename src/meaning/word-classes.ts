/** The word classes of grammar/meaning/, where each is explained. All take a key. */
import { wordList, wordTable } from './lexicon.ts';

const small = (section: string): ((key: string) => boolean) => wordList('function-words', section);
const verbs = (section: string): ((key: string) => boolean) => wordList('verbs', section);

export const WORDS = {
  prepositionRole: wordTable('function-words', 'prepositions'),
  conjunctionRole: wordTable('function-words', 'conjunctions'),
  questionKind: wordTable('function-words', 'question words'),
  degree: wordTable('function-words', 'degree'),
  negation: small('negations'),
  negative: small('negative words'),
  doubt: small('doubt'),
  nearMiss: small('near miss'),
  hearsay: small('hearsay'),
  timeAdverb: small('time adverbs'),
  now: small('now'),
  placeAdverb: small('place adverbs'),
  mannerAdverb: small('manner adverbs'),
  emptyAdverb: small('empty adverbs'),
  speaker: small('speaker'),
  anyone: small('anyone'),
  personal: small('personal pronouns'),
  reflexive: small('reflexives'),
  relative: small('relative words'),
  demonstrative: small('demonstratives'),
  universal: small('universals'),
  disjunction: small('disjunctions'),
  contrast: small('contrasts'),
  emptyNoun: small('empty nouns'),
  transparent: small('transparent nouns'),
  title: small('titles'),
  respectively: small('respectively'),
  temporal: small('prepositions of time'),
  emptyAdjective: small('empty adjectives'),
} as const;

export const VERBS = {
  modal: wordTable('verbs', 'modals'),
  aspectual: verbs('aspectual'),
  causative: verbs('causative'),
  factive: verbs('factive'),
  failing: verbs('failing'),
  ceasing: verbs('ceasing'),
  speech: verbs('speech'),
  objectControl: verbs('object control'),
  linking: verbs('linking'),
  naming: verbs('naming'),
  intransitive: verbs('intransitive'),
  measuring: verbs('measuring'),
  impersonal: verbs('impersonal'),
  state: verbs('states'),
  happening: verbs('happening'),
  symmetric: verbs('symmetric'),
  serving: verbs('serving'),
  intensional: verbs('intensional'),
} as const;
