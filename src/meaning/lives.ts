/** "Ana (Natal, 3 de maio de 1900 — Recife, 1980)": the birth and death that follow a name in brackets. */
import { BLANK_PHRASE, type Phrase, phraseWith, type Slot, slotOf } from './clause.ts';
import { YEAR } from './dates.ts';
import { IN } from './named-words.ts';

/** The phrases under some others, themselves included. */
function within(phrases: readonly Phrase[]): Phrase[] {
  return phrases.flatMap((phrase) => [
    phrase,
    ...within([...phrase.aliases, ...phrase.notes, ...phrase.slots.flatMap(({ fillers }) => fillers)]),
  ]);
}

function alone(phrase: Phrase): Phrase {
  return phraseWith(phrase, { extent: phrase.text, aliases: [], notes: [], slots: [], clauses: [] });
}

/** "1900-1980" is one word. */
function yearsIn({ text, start, end }: Phrase): Phrase[] {
  return text
    .split(/\D+/)
    .filter((digits) => YEAR.test(digits))
    .map((year) =>
      phraseWith(BLANK_PHRASE, { sort: 'time', text: year, extent: year, start, end, moment: { year: Number(year) } }),
    );
}

function datesIn(phrase: Phrase): Phrase[] {
  const years = yearsIn(phrase);
  return years.length === 1 && phrase.moment?.year ? [alone(phrase)] : years;
}

/** The circumstances of a birth and, if there is one, of a death. None unless there are two years or one whole date. */
export function lifeIn(notes: readonly Phrase[]): Slot[][] {
  const phrases = within(notes).sort((a, b) => a.start - b.start || b.end - a.end);
  const outermost = phrases.filter(
    (phrase, index) => !phrases.slice(0, index).some((other) => other.end >= phrase.end && other.sort === 'time'),
  );
  const dates = outermost.filter(({ sort }) => sort !== 'name').flatMap(datesIn);
  if (dates.length !== 2 && !(dates.length === 1 && dates[0].moment?.day)) return [];
  return dates.map((date, index) => {
    const from = dates[index - 1]?.end ?? 0;
    const place = outermost.find(({ sort, start }) => sort === 'name' && start >= from && start < date.start);
    return [slotOf('time', [date], IN), ...(place ? [slotOf(IN, [alone(place)], IN)] : [])];
  });
}
