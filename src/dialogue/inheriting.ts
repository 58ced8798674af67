/** What holds of "todo metal" holds of the cobre, if a text says that it is one. */
import { ASSERTED, BE, BLANK_PHRASE, type Phrase, slotIn, slotOf, termOfKey } from '../meaning/clause.ts';
import { withFillers } from '../meaning/clauses.ts';
import { keyOf } from '../meaning/lexicon.ts';
import { ASKS } from '../meaning/named-words.ts';
import { askedOf } from '../questions/gaps.ts';
import { COST } from '../questions/query.ts';
import type { Question } from '../questions/question.ts';
import { KEYS } from '../questions/word-classes.ts';
import type { Match } from '../store/answers.ts';
import { readAsking } from './asking.ts';
import type { Finder, Finding } from './finding.ts';

const MOST_RULES = 4;
const ANYTHING: Phrase = { ...BLANK_PHRASE, asks: ASKS.what, text: ASKS.what };

/** "O que acontece?" is answered by a whole event, whose match has no argument and so no text. */
function isGeneral({ text = '', cost }: Match): boolean {
  return cost <= COST.paraphrase && KEYS.universal(keyOf(text.split(' ')[0]));
}

/** The noun of a match such as "todos os primos", unless a clause or an exception narrows it. */
function classOf({ text, extent }: Match): Phrase | undefined {
  const rest = text.split(' ').slice(1);
  if (extent || rest.length === 0) return undefined;
  const asking = readAsking(rest);
  return asking.question ? undefined : asking.fragments[0]?.fillers[0];
}

/** For a question of yes or no about one thing. */
export async function inherited(question: Question, finder: Finder): Promise<Finding | undefined> {
  const { clause, asked } = question;
  const subject = slotIn(clause.slots, 'subject');
  const [member] = subject?.fillers ?? [];
  if (
    asked ||
    clause.negated ||
    question.conjuncts?.length ||
    subject?.fillers.length !== 1 ||
    member.names.length + member.kinds.length === 0
  )
    return undefined;
  const open = withFillers(clause, 'subject', [ANYTHING]);
  const rules = await finder.afresh.find({ ...question, clause: open, asked: askedOf(ANYTHING, subject) });
  const general = rules?.matches.filter(isGeneral) ?? [];
  for (const rule of general.slice(0, MOST_RULES)) {
    const kind = classOf(rule);
    if (!kind || !rules) continue;
    const slots = [subject, slotOf('object', [{ ...kind, sort: 'noun', determiner: 'indefinite' }])];
    const membership = {
      ...clause,
      predicate: termOfKey(BE),
      tense: 'present',
      standing: ASSERTED,
      comparison: undefined,
      slots,
    } as const;
    const proof = await finder.afresh.find({ clause: membership, asked: undefined, outer: [], options: [] });
    if (proof?.kind === 'yes')
      return { ...rules, kind: rule.sort === 'none' ? 'no' : 'yes', answers: [], matches: [rule, proof.matches[0]] };
  }
  return undefined;
}
