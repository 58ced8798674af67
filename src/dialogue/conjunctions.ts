/** "Quem comprou um barco e vendeu um carro?" asks for what holds of every one of its clauses. */
import { type Slot, slotIn } from '../meaning/clause.ts';
import type { Question } from '../questions/question.ts';
import { contains } from './content.ts';
import type { Finding } from './finding.ts';
import type { Answer } from './selection.ts';

function isSame(a: Answer, b: Answer): boolean {
  return a.match.thing === b.match.thing || (contains(a.text, b.text) && contains(b.text, a.text));
}

/** A question's clauses. A subject that they share is the main clause's, which an earlier turn may have supplied. */
export function clausesOf(question: Question): Question[] {
  const { clause: main, conjuncts = [] } = question;
  const current = slotIn(main.slots, 'subject');
  const shared = ({ role, fillers: [{ start, asks }] }: Slot): boolean =>
    role === 'subject' && !asks && start < main.verbAt;
  const others = conjuncts.map((each) => {
    const slots = each.clause.slots.map((slot) => (current && shared(slot) ? current : slot));
    return { ...each, clause: { ...each.clause, slots } };
  });
  return [question, ...others];
}

/** What was found for the first clause, as far as the findings for the others bear it out. */
export function conjoined(findings: readonly (Finding | undefined)[]): Finding | undefined {
  const denial = findings.find((found) => found?.kind === 'no' || found?.kind === 'none');
  const found = findings.filter((each) => each !== undefined);
  if (denial || found.length < findings.length) return denial;
  const [first] = found;
  if (first.kind !== 'answer') return { ...first, matches: found.flatMap(({ matches }) => matches) };
  const answers = first.answers.filter((answer) =>
    found.every((each) => each.answers.some((other) => isSame(answer, other))),
  );
  const proofs = found.flatMap((each) =>
    each.answers.filter((other) => answers.some((answer) => isSame(answer, other))),
  );
  return answers.length > 0 ? { ...first, answers, matches: proofs.map(({ match }) => match) } : undefined;
}
