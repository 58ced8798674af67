import { withPreposition } from '../words/contractions.ts';
import { ASSERTED, BE, isCore } from './clause.ts';
import type { SentenceFacts } from './facts.ts';
import { gather } from './lists.ts';
import { OF, SHOWN } from './named-words.ts';

/** An event as people read it. Coordinated subjects and objects give a fact each. */
export interface Fact {
  readonly subject: string | null;
  /** A verb's lemma or, for a field, its name. */
  readonly verb: string;
  readonly object: string | null;
  /** Its other roles, with their prepositions: "em Recife". */
  readonly complements: readonly string[];
  readonly negated: boolean;
  readonly tense: string;
  /** `asserted`, `conditional`, or the word under which it stands: poder, dever, dizer, querer... */
  readonly status: string;
  readonly sentence: string;
  /** Where each phrase lies in `sentence`. */
  readonly spans: readonly { readonly role: string; readonly start: number; readonly end: number }[];
}

interface Listable {
  readonly kind: string;
  readonly predicate: string;
  readonly lemma: string;
  readonly tense: string;
  readonly negated: boolean;
  readonly standing: string;
  readonly conditional: boolean;
  readonly arguments: readonly {
    readonly role: string;
    readonly weak: boolean;
    readonly preposition: string;
    readonly text: string;
    readonly start: number;
    readonly end: number;
  }[];
}

/** A noun's own complements and the weak roles only help matching, and are not listed. */
function isListed({ kind, predicate, arguments: all }: Listable): boolean {
  return kind !== 'noun' || (predicate === BE && !all.some(({ role, weak }) => weak && role === 'object'));
}

export function factsOfEvent(event: Listable, sentence: string): Fact[] {
  if (!isListed(event)) return [];
  const field = event.kind === 'field';
  const own = event.arguments.filter(({ weak }) => field || !weak);
  const texts = (role: string): (string | null)[] => {
    const found = own.filter((each) => each.role === role).map(({ text }) => text || null);
    return found.length > 0 ? found : [null];
  };
  // A description set before the subject refers to the subject again.
  const isComplement = ({ role, preposition, text }: (typeof own)[number]): boolean =>
    !isCore(role) && (preposition !== '' || !texts('subject').includes(text));
  const complements = field
    ? []
    : own.filter(isComplement).map(({ preposition, text }) => withPreposition(preposition, text));
  const shared = {
    verb: event.lemma,
    complements: event.tense === 'former' && !field ? [...complements, SHOWN.formerly] : complements,
    negated: event.negated,
    tense: event.tense === 'former' ? 'past' : event.tense,
    status: event.conditional && event.standing === ASSERTED ? 'conditional' : event.standing,
    sentence,
    spans: own.filter(({ start, end }) => end > start).map(({ role, start, end }) => ({ role, start, end })),
  };
  if (own.length === 0 && event.standing === ASSERTED && !event.negated) return [];
  return gather(texts(field ? OF : 'subject'), (subject) =>
    texts(field ? 'subject' : 'object').map((object) => ({ subject, object, ...shared })),
  );
}

export function factsOfSentence({ events, text }: SentenceFacts): Fact[] {
  const facts = gather(events, (event) => factsOfEvent(event, text));
  return [...new Map(facts.map((fact) => [describeFact(fact), fact])).values()];
}

/** `amar(Raimundo, Maria)`, with its negation and status. */
export function describeFact({ subject, verb, object, complements, negated, status }: Fact): string {
  const roles = [subject ?? '?', ...(object === null ? [] : [object]), ...complements];
  const shown = status === 'conditional' ? SHOWN.conditional : status;
  const note = status === ASSERTED ? '' : ` [${shown}]`;
  return `${negated ? `${SHOWN.not} ` : ''}${verb}(${roles.join(', ')})${note}`;
}
