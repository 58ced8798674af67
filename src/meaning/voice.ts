/** Gives a clause the same roles however it was worded. */
import { phraseWith, type Slot, slotIn, slotWith } from './clause.ts';
import { BETWEEN, BY, OF, WORD } from './named-words.ts';
import { recast } from './subjects.ts';

/** "Por dez reais", "por onde" and "por engano" name no agent. */
function isAgent({ role, fillers }: Slot): boolean {
  const { quantity, asks, determiner, sort, plural, aliases } = fillers[0];
  if (role !== BY || quantity?.unit || asks === WORD.where || asks === WORD.howMuch) return false;
  return determiner !== 'bare' || sort !== 'noun' || plural || asks !== undefined || aliases.length > 0;
}

export function fromPassive(slots: readonly Slot[]): Slot[] {
  const subject = slotIn(slots, 'subject');
  const agent = slots.find(isAgent);
  return slots.map((slot) => {
    if (slot === subject) return slotWith(slot, { role: 'object' });
    if (slot === agent) return slotWith(slot, { role: 'subject' });
    return slot.role === 'object' ? slotWith(slot, { role: 'predicative' }) : slot;
  });
}

/** "Vendem-se casas" has no agent; "Rui cortou-se" has one who is the patient too. */
export function fromReflexive(slots: readonly Slot[]): readonly Slot[] {
  const subject = slotIn(slots, 'subject');
  if (!subject) return slots;
  if (!slotIn(slots, 'object')) return [...slots, slotWith(subject, { role: 'object', weak: true })];
  return subject.fillers[0].text === '' ? slots.filter((slot) => slot !== subject) : slots;
}

/** "Dos 120 candidatos, 95 passaram": the bare number counts candidatos. */
export function withPartitive(slots: readonly Slot[]): readonly Slot[] {
  const part = slots.find(({ fillers }) => fillers[0].quantity && fillers[0].kinds.length === 0);
  if (!part) return slots;
  const whole = slots.find(
    ({ role, fillers }) =>
      (role === OF || role === BETWEEN) && fillers[0].plural && fillers[0].end < part.fillers[0].start,
  );
  if (!whole) return slots;
  const fillers = part.fillers.map((filler) => phraseWith(filler, { kinds: whole.fillers[0].kinds }));
  return recast(slots, whole, 'among').map((slot) => (slot === part ? slotWith(slot, { fillers }) : slot));
}
