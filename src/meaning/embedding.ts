import { ASSERTED, BLANK_PHRASE, type Clause, fillersOf, type Phrase, type Slot, slotOf } from './clause.ts';
import { readClauses, type Setting } from './clauses.ts';
import { marked } from './markers.ts';
import { childOf, childrenOf, isClausal, isVerb, type Node, type Outline, typeOf } from './outline.ts';
import { governed, PLAIN, type Stance, suspended } from './standing.ts';
import { type VerbGroup, verbGroupOf } from './verb-group.ts';
import { VERBS, WORDS } from './word-classes.ts';

function clausePhrase(outline: Outline, node: Node, first: number, clauses: readonly Clause[]): Phrase {
  const last = outline.lasts[node.index];
  const { words, start } = outline.analysis;
  const text = outline.spell(first, last);
  const span = { start: words[first].token.start - start, end: words[last].token.end - start };
  return { ...BLANK_PHRASE, ...span, sort: 'clause', text, extent: text, traits: outline.terms(first, last), clauses };
}

/** The relative word at the start of a clause, after any preposition and article. */
function relativeWordOf(outline: Outline, node: Node): Node | undefined {
  const opening = outline.nodes.slice(outline.firsts[node.index], Math.min(node.index, outline.firsts[node.index] + 4));
  const found = opening.find(({ word }) => !/^(?:ADP|PUNCT|CCONJ)$/.test(word.tag) && !/^(?:[oa]s?)$/i.test(word.form));
  return found && WORDS.relative(outline.key(found)) ? found : undefined;
}

/** "quem faltar", "o que Ana comprou": a clause that stands for a thing. */
export function freeRelative(outline: Outline, node: Node): Phrase | undefined {
  const word = isClausal(node) ? relativeWordOf(outline, node) : undefined;
  if (word?.word.tag !== 'PRON' || (outline.key(word) !== 'quem' && outline.spellings[word.index - 1] !== 'o'))
    return undefined;
  const clauses: Clause[] = [];
  const phrase: Phrase = {
    ...clausePhrase(outline, node, marked(outline, node).first, clauses),
    sort: 'noun',
    traits: [],
  };
  clauses.push(...readRelative(outline, node, [phrase], PLAIN));
  return phrase;
}

export function readRelative(outline: Outline, node: Node, fillers: readonly Phrase[], stance: Stance): Clause[] {
  const word = relativeWordOf(outline, node);
  const subject = slotOf('subject', fillers);
  // When the parser took "que" for a conjunction, the antecedent fills whichever core role is empty.
  if (word?.word.relation !== 'mark' || outline.key(word) !== 'que')
    return readClauses(outline, node, {
      ...stance,
      antecedent: { word, fillers },
      subject: word ? undefined : subject,
    });
  return readClauses(outline, node, {
    ...stance,
    subject,
    shared: childOf(node, 'nsubj') ? [slotOf('object', fillers)] : [],
  });
}

/** Adds what a clause that hangs from a noun says of it. */
export function relativeClauses(
  outline: Outline,
  node: Node,
  noun: Phrase,
  into: { slots: Slot[]; aliases: Phrase[]; clauses: Clause[] },
): void {
  const { role, preposition, first } = marked(outline, node);
  const governs =
    role !== '' &&
    (!relativeWordOf(outline, node) || (outline.nodes[first].word.tag === 'SCONJ' && outline.keys[first] === 'que'));
  if (!governs && /^(?:parataxis|conj)$/.test(typeOf(node))) into.clauses.push(...readClauses(outline, node, PLAIN));
  else if (!governs) into.clauses.push(...readRelative(outline, node, [noun], PLAIN));
  else {
    // "a decisão de vender", "uma sala para estudar": the noun suspends the clause, as a verb would.
    const stance = role === 'cause' || role === 'time' ? PLAIN : suspended(PLAIN, noun.kinds[0]?.key ?? role);
    into.slots.push(
      slotOf(role, [clausePhrase(outline, node, first, readClauses(outline, node, stance))], preposition),
    );
  }
}

/** In `"Saí cedo", disse Rui`, the verb that reports the clause. */
export function reportingVerbOf(outline: Outline, node: Node): Node | undefined {
  return childrenOf(node, 'parataxis').find((each) => {
    const key = outline.key(each);
    return (
      isVerb(each) && (VERBS.speech(key) || VERBS.factive(key)) && !childOf(each, 'ccomp') && !childOf(each, 'obj')
    );
  });
}

/** A clause with "se" holds only on that condition; with "teria", the condition failed. */
export function conditionOf(outline: Outline, subordinates: readonly Node[], stance: Stance, group: VerbGroup): Stance {
  const conditioned = subordinates.some((each) => {
    const { role } = marked(outline, each);
    const open =
      role === 'time' && group.tense !== 'future' && verbGroupOf(outline, each).leading.word.features.Mood === 'Sub';
    return typeOf(each) === 'advcl' && (role === 'condition' || open);
  });
  if (!conditioned) return stance;
  const counterfactual = group.mood === 'conditional' && group.perfect;
  return counterfactual
    ? { ...stance, standing: ASSERTED, negated: !stance.negated }
    : { ...stance, conditional: true };
}

export interface Subordinates {
  /** The clause's other roles, less any that were found to be an infinitive's. */
  readonly kept: readonly Slot[];
  readonly slots: readonly Slot[];
  /** Clauses that fill no role. */
  readonly clauses: readonly Clause[];
  /** Whether the verb is a mere auxiliary to those clauses, and no event of its own. */
  readonly replaced: boolean;
}

export function subordinateSlots(
  outline: Outline,
  node: Node,
  subordinates: readonly Node[],
  setting: Setting,
  surface: readonly Slot[],
): Subordinates {
  const [slots, clauses]: [Slot[], Clause[]] = [[], []];
  let [kept, replaced] = [surface, false];
  const key = outline.key(node);
  for (const each of subordinates) {
    const type = typeOf(each);
    const marking = marked(outline, each);
    const finite = verbGroupOf(outline, marking.node).finite;
    const link = marking.preposition.split(' ')[0];
    const complement =
      /^(?:[xc]comp|csubj|nsubj|i?obj)$/.test(type) && !/^(?:purpose|cause|time|without)$/.test(marking.role);
    if (type === 'parataxis') {
      const reports = each === reportingVerbOf(outline, node);
      const content = clausePhrase(outline, node, outline.firsts[node.index], []);
      const said = {
        ...content,
        text: outline.spell(outline.firsts[node.index], Math.max(node.index, outline.firsts[each.index] - 2)),
      };
      const inherited = reports
        ? { ...PLAIN, shared: [slotOf('object', [{ ...said, extent: said.text }])] }
        : { ...setting, negated: false, from: undefined };
      clauses.push(...readClauses(outline, each, inherited));
    } else if (
      complement ||
      (!finite &&
        (VERBS.aspectual(`${key}_${link}`) ||
          VERBS.failing(`${key}_${link}`) ||
          VERBS.ceasing(`${key}_${link}`) ||
          VERBS.modal(`${key}_${link}`)))
    ) {
      const inner = readComplement(outline, node, each, link, setting, surface);
      kept = surface.filter((slot) => slot !== inner.lowered);
      if (inner.auxiliary) clauses.unshift(...inner.clauses);
      else
        slots.push(
          slotOf(
            each.function === 'SBJ' ? 'subject' : 'object',
            [clausePhrase(outline, each, finite ? outline.firsts[each.index] : marking.first, inner.clauses)],
            finite ? '' : link,
          ),
        );
      replaced ||= inner.auxiliary;
    } else {
      const role = marking.role || 'manner';
      const inner = readClauses(outline, marking.node, adverbialSetting(role, finite, setting));
      slots.push(
        slotOf(
          role === 'without' ? 'manner' : role,
          [clausePhrase(outline, each, marking.first, inner)],
          marking.preposition,
        ),
      );
    }
  }
  return { kept, slots, clauses, replaced };
}

function adverbialSetting(role: string, finite: boolean, { subject, standing, tense, conditional }: Setting): Setting {
  const plain: Setting = { standing, tense, conditional, negated: false, subject };
  if (role === 'condition') return { ...plain, conditional: true };
  if (role === 'without') return { ...plain, negated: true, expectsSubjunctive: true };
  if (role === 'despite') return { ...plain, ...PLAIN, tense: finite ? tense : 'none', expectsSubjunctive: true };
  const real = role === 'cause' || role === 'manner' || role === 'source' || role === 'time';
  if (!real) return suspended(plain, role);
  // "Deve sair porque a sala fecha": the reason is no part of the duty.
  return finite && /^(?:poder|dever)$/.test(standing) ? { ...plain, standing: ASSERTED } : plain;
}

function readComplement(
  outline: Outline,
  verb: Node,
  node: Node,
  link: string,
  setting: Setting,
  surface: readonly Slot[],
): { clauses: Clause[]; auxiliary: boolean; lowered: Slot | undefined } {
  const key = outline.key(verb);
  const { finite } = verbGroupOf(outline, node);
  const governor =
    key === 'ser' || key === 'verdade' || key === 'certo' || key === 'fato' ? (finite ? 'saber' : key) : key;
  const identified = key === 'ser' && !finite && node.word.features.VerbForm === 'Inf' && !link;
  const stance = identified ? suspended(setting, key) : governed(setting, governor, link, finite);
  if (finite) {
    const clauses = readClauses(outline, node, {
      ...stance,
      from: undefined,
      subject: childOf(verb, 'cop') ? undefined : setting.subject,
      expectsSubjunctive: stance.standing === ASSERTED,
    });
    const asked = surface.filter(({ fillers, role }) => fillers[0].asks && role !== 'subject');
    return {
      clauses: clauses.map((clause) => ({
        ...clause,
        slots: [...clause.slots, ...asked.filter(({ role }) => fillersOf(clause.slots, role).length === 0)],
      })),
      auxiliary: false,
      lowered: undefined,
    };
  }
  const object = surface.find(({ role }) => role === 'object');
  const recipient = surface.find(({ role }) => role === 'a');
  const controller =
    VERBS.objectControl(key) ||
    !isVerb(verb) ||
    (link !== '' &&
      object?.fillers[0].asks === undefined &&
      object !== undefined &&
      !VERBS.aspectual(key) &&
      !VERBS.modal(`${key}_${link}`))
      ? (object ?? recipient)
      : undefined;
  const lowered = controller ? undefined : object;
  const shared = surface.filter((slot) => slot !== controller && slot.role !== 'subject');
  const subject = controller
    ? slotOf('subject', controller.fillers)
    : isVerb(verb) || setting.subject?.fillers[0].text
      ? setting.subject
      : undefined;
  const modal = VERBS.modal(`${key}_${link}`) ?? VERBS.modal(key);
  const auxiliary = modal
    ? !controller
    : !identified && !controller && (VERBS.aspectual(key) || VERBS.aspectual(`${key}_${link}`));
  const passive = node.word.features.VerbForm === 'Part' && !/^(?:ter|haver)$/.test(key);
  const impersonal =
    modal &&
    subject?.fillers[0].sort === 'pronoun' &&
    subject.fillers[0].text === '' &&
    (outline.asking || !isVerb(verb) || key !== modal);
  const inherited: Setting = {
    ...stance,
    subject: impersonal ? undefined : subject,
    shared,
    passive,
    from: controller ? undefined : setting.from,
  };
  const clauses = readClauses(outline, node, inherited);
  const ceased = VERBS.ceasing(`${key}_${link}`) || VERBS.ceasing(key);
  const history = (clause: Clause): Clause[] => {
    const slots = clause.slots.filter(({ role }) => role !== 'time');
    return clause.negated
      ? [
          { ...clause, slots, tense: 'present' },
          { ...clause, slots, negated: false, tense: 'past', telling: '' },
        ]
      : [clause];
  };
  // What someone "deixou de" do was not done then, and is not done now.
  const dropped = (clause: Clause): Clause[] => [
    clause,
    ...history(clause).slice(0, clause.negated && clause.tense === 'past' ? 1 : 0),
  ];
  return {
    clauses:
      ceased && stance.negated
        ? clauses.flatMap(history)
        : key === 'deixar' && link === 'de'
          ? clauses.flatMap(dropped)
          : clauses,
    auxiliary,
    lowered,
  };
}
