/** A question with no verb borrows the last one's: "E Maria?", "Onde?". */

import { BE, isCore, type Phrase, type Slot } from '../meaning/clause.ts';
import { isA, PERSON } from '../meaning/kinds.ts';
import { TO, WITH } from '../meaning/named-words.ts';
import { askedOf, questionOfNoun, ROLE_OF_ADVERB } from '../questions/gaps.ts';
import { askingWhatIs, type GapPlace, gapIn, type Question } from '../questions/question.ts';
import { firmSlots, headOf, withChange } from '../questions/slots.ts';
import type { Turn } from './follow-ups.ts';

/** What speaks for a fragment's taking the place of one of the last question's phrases. */
const LIKENESS = { role: 4, unmarked: 1, sort: 2, noun: 3, subject: 0.5, nested: -0.75, owner: 2 };

/** The last question's slots with the fragment in one of them. */
interface Swap {
  readonly likeness: number;
  readonly slots: readonly Slot[];
}

/** The questions that some fragments may stand for, the likeliest first. `continues` if they open with "e". */
export function completed(fragments: readonly Slot[], turn: Turn | undefined, continues: boolean): Question[] {
  const [fragment] = fragments;
  if (!fragment) return [];
  const gap = gapIn(fragments);
  const [phrase] = fragment.fillers;
  const namesSomething = !fragment.role && phrase.kinds.length + phrase.names.length > 0;
  const standalone = namesSomething && (!gap || phrase.determiner === 'definite') ? [askingWhatIs(phrase)] : [];
  if (!turn) return standalone;
  if (gap) return standalone.length > 0 ? standalone : [withNewGap(turn, gap)];
  const again = withNewPhrase(turn, fragment);
  if (!again) return standalone;
  return continues || phrase.sort !== 'noun' ? [again] : [...standalone, again];
}

/** "Onde?" asks something else of the same event, in which the last answer now takes part. */
function withNewGap({ question, answer }: Turn, gap: GapPlace): Question {
  const { clause, asked } = question;
  const role = gap.slot.role || (ROLE_OF_ADVERB[gap.phrase.asks ?? ''] ?? asked?.role ?? 'object');
  const slot = { ...gap.slot, role };
  const answered = (each: Slot): Slot[] => {
    if (!each.fillers[0].asks) return [each];
    const takesPart = isCore(each.role) || [TO, WITH].includes(each.role);
    return answer && takesPart ? [{ ...each, fillers: [answer] }] : [];
  };
  const known = clause.slots.flatMap(answered).filter((each) => each.role !== role);
  return {
    ...question,
    clause: { ...clause, slots: firmSlots([...known, slot]), comparison: undefined },
    asked: askedOf(gap.phrase, slot),
    options: [],
  };
}

/** "E Maria?" asks the same of someone else; "E ontem?" may add to the question instead. */
function withNewPhrase({ question, supplied }: Turn, fragment: Slot): Question | undefined {
  const { clause } = question;
  const [best] = swapsOf(question, fragment)
    .filter(({ likeness }) => likeness > 0)
    .sort((a, b) => b.likeness - a.likeness);
  if (!best && !isMarked(fragment)) return undefined;
  const slots = best?.slots ?? [...clause.slots, { ...fragment, role: fragment.role || 'time' }];
  // What only an earlier answer supplied was true of the one asked about then.
  const own = firmSlots(slots).filter(({ fillers }) => !supplied.includes(fillers[0]));
  return { ...question, clause: { ...clause, slots: own } };
}

/** Whether a fragment shows its own role, by a preposition or by being a time. */
function isMarked({ role, fillers }: Slot): boolean {
  return role !== '' || fillers[0].sort === 'time';
}

/** An adjective's complement is both its own and the clause's, so a slot may stand in two places. */
function swapped(slots: readonly Slot[], target: Slot, fillers: readonly Phrase[]): Slot[] {
  return slots.map((slot) => {
    if (slot.fillers === target.fillers) return { ...slot, fillers };
    const [old] = slot.fillers;
    return old.slots.includes(target)
      ? { ...slot, fillers: [{ ...old, slots: withChange(old.slots, target, { fillers }) }] }
      : slot;
  });
}

/** After "o preço da caneca", "E a camiseta?" asks another thing's preço, and "E o prazo?" something else of the caneca. */
function isOwner({ fillers: [phrase] }: Slot, old: Phrase): boolean {
  const isAttribute = (each: Phrase): boolean => questionOfNoun(headOf(each)) !== undefined;
  return isAttribute(old) && !isAttribute(phrase) && !isA(headOf(phrase), PERSON);
}

function swapsOf({ clause }: Question, fragment: Slot): Swap[] {
  return firmSlots(clause.slots).flatMap((slot) => {
    const [old] = slot.fillers;
    const nested = old.slots.map((complement) => ({
      likeness:
        likenessOf(fragment, complement) +
        (fragment.role ? 0 : LIKENESS.nested) +
        (isOwner(fragment, old) ? LIKENESS.owner : 0),
      slots: swapped(clause.slots, complement, fragment.fillers),
    }));
    const fillers = fragment.fillers.map((each) => filledOut(each, old, clause.predicate.key === BE));
    return [{ likeness: likenessOf(fragment, slot), slots: swapped(clause.slots, slot, fillers) }, ...nested];
  });
}

function likenessOf(fragment: Slot, slot: Slot): number {
  const [[phrase], [old]] = [fragment.fillers, slot.fillers];
  if (old.asks || old.text === '') return 0;
  const sameRole = fragment.role !== '' && slot.role === fragment.role;
  const bothTimes = old.sort === 'time' && phrase.sort === 'time';
  if (isMarked(fragment) && !sameRole && !bothTimes) return 0;
  return (
    (isMarked(fragment) ? LIKENESS.role : LIKENESS.unmarked) +
    (old.sort === phrase.sort ? LIKENESS.sort : 0) +
    (old.kinds.length > 0 && headOf(old) === headOf(phrase) ? LIKENESS.noun : 0) +
    (slot.role === 'subject' ? LIKENESS.subject : 0)
  );
}

/** "E a de Cássia?" keeps the old noun, and "E o vice?" what the old noun belonged to. */
function filledOut(phrase: Phrase, old: Phrase, copular: boolean): Phrase {
  if (phrase.sort !== 'noun') return phrase;
  if (phrase.kinds.length === 0) return { ...phrase, kinds: old.kinds };
  const keepsOwner = copular && phrase.slots.length === 0 && old.slots.length > 0;
  return keepsOwner ? { ...phrase, slots: old.slots } : phrase;
}
