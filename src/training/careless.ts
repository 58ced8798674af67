import { fold, withoutAccents } from '../support/fold.ts';
import type { Analysis } from '../syntax/analysis.ts';
import type { Token } from '../words/types.ts';
import type { Random } from './random.ts';

type Habit = (text: string, first: boolean) => string;

const lower: Habit = (text) => text.toLowerCase();
/** A phone's keyboard capitalises the first word by itself. */
const phone: Habit = (text, first) => (first ? text : text.toLowerCase());
const HABITS: readonly Habit[] = [
  ...new Array<Habit>(8).fill(fold),
  ...new Array<Habit>(3).fill(lower),
  withoutAccents,
  withoutAccents,
  phone,
  (text, first) => withoutAccents(phone(text, first)),
  (text) => text.toUpperCase(),
];
const NO_FINAL_STOP = 0.7;

/** The sentence as people type in a chat. Only its words change; its text and offsets are not used in training. */
export function careless(sentence: Analysis, random: Random): Analysis {
  const habit = random.pick(HABITS);
  const last = sentence.words.length - 1;
  const dropsStop =
    /^[.?!]$/.test(sentence.words[last].form) &&
    !sentence.words.some(({ head }) => head === last) &&
    last > 0 &&
    random.chance(NO_FINAL_STOP);
  const tokens = new Map<Token, Token>();
  const words = sentence.words.slice(0, dropsStop ? last : undefined).map((word, index) => {
    const token = tokens.get(word.token) ?? { ...word.token, text: habit(word.token.text, index === 0) };
    tokens.set(word.token, token);
    const form = habit(word.form, index === 0);
    return { ...word, form, token, lemma: word.tag === 'PROPN' ? form : word.lemma };
  });
  return { ...sentence, words };
}
