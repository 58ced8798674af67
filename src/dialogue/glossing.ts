/** Each taught message is a text of its own, so what it takes from the one before is written into it, in brackets. */

import { enumerated } from '../meaning/calling.ts';
import { type Clause, fillersOf, type Phrase, type Slot } from '../meaning/clause.ts';
import { readSentence } from '../meaning/clauses.ts';
import { sentencesMeant } from '../meaning/glosses.ts';
import { pattern } from '../meaning/lexicon.ts';
import { OF, WITH } from '../meaning/named-words.ts';
import { Outline } from '../meaning/outline.ts';
import { firmSlots, phrasesOf } from '../questions/slots.ts';
import { shippedParser } from '../syntax/parser.ts';
import { withPreposition } from '../words/contractions.ts';
import { fittingTopic, type Turn } from './follow-ups.ts';

const glossedPronoun = pattern('glossed pronoun');

function antecedentOf(pronoun: Phrase, role: string, clause: Clause, turn: Turn): string | undefined {
  const subjects = ['subject', WITH]
    .flatMap((each) => fillersOf(turn.question.clause.slots, each))
    .filter(({ asks }) => !asks);
  if (pronoun.plural && subjects.length > 1) return enumerated(subjects.map(({ text }) => text));
  const own = phrasesOf(clause.slots).map(({ text }) => text);
  const free = turn.topics
    .slice(0, turn.fresh)
    .filter(({ text, plural, sort }) => !own.includes(text) && (plural && sort !== 'name') === pronoun.plural);
  return fittingTopic(pronoun, role, free, turn)?.text;
}

/** The slots whose pronouns cannot stand for anything in the clause. "O pai dele" can, after a name. */
function outwardSlots({ slots }: Clause): Slot[] {
  const own = firmSlots(slots);
  const names = phrasesOf(own).filter(({ sort }) => sort === 'name');
  const inner = phrasesOf(own).flatMap((phrase) =>
    names.some(({ start }) => start < phrase.start) ? [] : phrase.slots,
  );
  return [...own, ...inner].filter(({ fillers }) => fillers[0].sort === 'pronoun');
}

/** "Ela mora em Natal." as "Ela [Marta] mora em Natal." Only a correction may leave its subject out. */
export function glossed(text: string, turn: Turn | undefined, correcting: boolean): string {
  const [sentence] = sentencesMeant(text);
  if (!turn || !sentence) return text;
  const [clause] = readSentence(new Outline(shippedParser().parse([sentence])[0], false)).clauses;
  const glosses = (clause ? outwardSlots(clause) : []).flatMap(({ role, fillers: [pronoun] }) => {
    if (pronoun.text === '') {
      const subject = correcting && role === 'subject' && turn.topics[0];
      return subject ? { at: sentence.start, gloss: `[${subject.text}] ` } : [];
    }
    const token = sentence.tokens.find(({ end }) => end === sentence.start + pronoun.end);
    const antecedent = token && glossedPronoun().test(token.text) && antecedentOf(pronoun, role, clause, turn);
    if (!antecedent) return [];
    const contracted = token.text.length > pronoun.text.length;
    return { at: token.end, gloss: ` [${contracted ? withPreposition(OF, antecedent) : antecedent}]` };
  });
  return glosses
    .sort((a, b) => b.at - a.at)
    .reduce((whole, { at, gloss }) => whole.slice(0, at) + gloss + whole.slice(at), text);
}
