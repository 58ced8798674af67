/** What a verb or adjective passes down to the clause that is its subject or object. */

import { ASSERTED, BE, type Clause, clauseWith, fillersOf, type Slot, slotIn, slotOf } from './clause.ts';
import { readClauses } from './clauses.ts';
import { gather } from './lists.ts';
import { TO, WORD } from './named-words.ts';
import { hasCopula, isVerb, type Node, type Outline } from './outline.ts';
import { governed, linked, modalOf, type Setting, settingWith, suspended } from './standing.ts';
import { VERBS } from './word-classes.ts';

/** The clause above: its verb, the preposition that links the two, its stance and its roles. */
interface Governor {
  readonly verb: Node;
  readonly link: string;
  readonly setting: Setting;
  readonly surface: readonly Slot[];
}

interface Complement {
  readonly clauses: readonly Clause[];
  /** Whether the governing verb is no event of its own. */
  readonly auxiliary: boolean;
  /** The governor's object, when it is really the complement's. */
  readonly lowered: Slot | undefined;
}

export function readFiniteComplement(
  outline: Outline,
  node: Node,
  { verb, link, setting, surface }: Governor,
): Complement {
  const key = outline.key(verb);
  // What "não é verdade" is denied.
  const stance =
    VERBS.vouching(key) && link !== WORD.whether && (key !== BE || !setting.negated)
      ? setting
      : governed(setting, key, link, true);
  const inherited = settingWith(stance, {
    from: undefined,
    subject: hasCopula(verb) ? undefined : setting.subject,
    expectsSubjunctive: stance.standing === ASSERTED,
  });
  // "Onde Ana disse que mora?" asks about the inner clause.
  const asked = surface.filter(({ fillers, role }) => fillers[0].asks && role !== 'subject');
  const clauses = readClauses(outline, node, inherited).map((clause) => {
    const missing = asked.filter(({ role }) => fillersOf(clause.slots, role).length === 0);
    return clauseWith(clause, { slots: [...clause.slots, ...missing] });
  });
  return { clauses, auxiliary: false, lowered: undefined };
}

/** The governor's object or recipient, when that is the infinitive's subject: "mandou Rui sair". */
function controllerOf(key: string, { verb, link, surface }: Governor): Slot | undefined {
  const object = slotIn(surface, 'object');
  if (VERBS.objectControl(key) || !isVerb(verb)) return object ?? slotIn(surface, TO);
  if (link === '' || object?.fillers[0].asks) return undefined;
  return VERBS.aspectual(key) || VERBS.modal(linked(key, link)) ? undefined : object;
}

function subjectOf(
  outline: Outline,
  { verb, link, setting }: Governor,
  controller: Slot | undefined,
): Slot | undefined {
  const subject = controller ? slotOf('subject', controller.fillers) : setting.subject;
  if (subject?.fillers[0].text !== '') return subject;
  if (!controller && !isVerb(verb)) return undefined;
  // "Precisa pagar" and "é proibido fumar" speak of nobody in particular.
  const key = outline.key(verb);
  const modal = modalOf(key, link);
  const impersonal =
    modal && subject.fillers[0].sort === 'pronoun' && (outline.asking || !isVerb(verb) || key !== modal);
  return impersonal ? undefined : subject;
}

function undated(clause: Clause, changes: Partial<Clause>): Clause {
  return clauseWith(clause, { ...changes, slots: clause.slots.filter(({ role }) => role !== 'time') });
}

/** What someone "parou de" do is not done now, and once was. */
function ceased(clause: Clause): Clause[] {
  if (!clause.negated) return [clause];
  return [undated(clause, { tense: 'present' }), undated(clause, { negated: false, tense: 'former', telling: '' })];
}

/** What someone "deixou de" do was not done then, and is not done now. */
function dropped(clause: Clause): Clause[] {
  return clause.negated && clause.tense === 'past' ? [clause, undated(clause, { tense: 'present' })] : [clause];
}

/** What someone "passou a" do is done now. */
function lasted(clause: Clause): Clause[] {
  return !clause.negated && clause.tense === 'past' ? [clause, undated(clause, { tense: 'present' })] : [clause];
}

function withHistory(clauses: readonly Clause[], key: string, link: string, negated: boolean): readonly Clause[] {
  if (negated && (VERBS.ceasing(linked(key, link)) || VERBS.ceasing(key))) return gather(clauses, ceased);
  if (VERBS.lasting(linked(key, link))) return gather(clauses, lasted);
  return VERBS.dropping(linked(key, link)) ? gather(clauses, dropped) : clauses;
}

/** Also a gerund or a participle. */
export function readInfinitive(outline: Outline, node: Node, governor: Governor): Complement {
  const { verb, link, setting, surface } = governor;
  const key = outline.key(verb);
  const form = node.word.features.VerbForm;
  // "O plano é sair" does not say that anyone leaves.
  const identified = key === BE && form === 'Inf' && !link;
  const stance = identified ? suspended(setting, key) : governed(setting, key, link, false);
  const controller = controllerOf(key, governor);
  const inherited = settingWith(stance, {
    subject: subjectOf(outline, governor, controller),
    shared: surface.filter((slot) => slot !== controller && slot.role !== 'subject'),
    passive: form === 'Part' && !VERBS.perfectAuxiliary(key),
    from: controller ? undefined : setting.from,
  });
  const aspectual = !identified && (VERBS.aspectual(key) || VERBS.aspectual(linked(key, link)));
  return {
    clauses: withHistory(readClauses(outline, node, inherited), key, link, stance.negated),
    auxiliary: !controller && (aspectual || modalOf(key, link) !== undefined),
    lowered: controller ? undefined : slotIn(surface, 'object'),
  };
}
