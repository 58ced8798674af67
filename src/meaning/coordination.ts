import { type Clause, fillersOf, type Slot } from './clause.ts';
import { readClauses, type Setting } from './clauses.ts';
import { marked } from './markers.ts';
import { childOf, childrenOf, isClausal, isVerb, type Node, type Outline, typeOf } from './outline.ts';
import { readSlot } from './phrases.ts';
import { PLAIN, type Stance, suspended } from './standing.ts';
import { verbGroupOf } from './verb-group.ts';
import { VERBS, WORDS } from './word-classes.ts';

const weakly = (slot: Slot): Slot => ({ ...slot, weak: true });

/** The clauses coordinated with `first`, which gets back any object that they share with it. */
export function conjoinedClauses(
  outline: Outline,
  node: Node,
  setting: Setting,
  stance: Stance,
  first: readonly Clause[],
): { first: Clause[]; others: Clause[] } {
  const conjuncts = childrenOf(node, 'conj').filter(isClausal);
  const [head] = first;
  if (conjuncts.length === 0 || !head) return { first: [...first], others: [] };

  const fronted = head.slots.filter(
    ({ role, fillers, weak }) => !weak && /^(?:time|em|place)$/.test(role) && fillers[0].end <= head.verbAt,
  );
  const either = conjuncts.some((each) =>
    childrenOf(each, 'cc').some((link) => WORDS.disjunction(outline.spelling(link))),
  );

  const others = conjuncts.flatMap((each) => {
    const { finite } = verbGroupOf(outline, each);
    const independent = childOf(each, 'nsubj') !== undefined;
    const base: Setting = finite
      ? {
          ...setting,
          ...(setting.from !== undefined && PLAIN),
          from: undefined,
          shared: fronted.map(weakly),
          conditional: independent ? setting.conditional : stance.conditional,
        }
      : {
          ...setting,
          ...stance,
          from: undefined,
          negated: stance.negated && !verbGroupOf(outline, each).negated,
          shared: [...(setting.shared ?? []), ...fronted],
        };
    // "Disse que saiu, mas o porteiro negou": with no "que" of its own, the contrast is the writer's.
    const contrasts =
      independent &&
      childOf(node, 'mark') &&
      !childOf(each, 'mark') &&
      childrenOf(each, 'cc').some((link) => WORDS.contrast(outline.key(link)));
    if (contrasts && setting.standing === 'dizer') return readClauses(outline, each, PLAIN);
    const attributed =
      finite && head.slots.some(({ role }) => role === 'source') ? suspended(base, stance.standing) : base;
    const elided =
      !childOf(each, 'xcomp') &&
      !childOf(each, 'obj') &&
      (VERBS.modal(outline.key(each)) || outline.key(each) === 'conseguir');
    const attempt = childOf(node, 'xcomp');
    if (!elided || !attempt || independent || VERBS.modal(outline.key(each)))
      return readClauses(outline, each, either ? suspended(attributed, 'ou') : attributed);
    // "Tentou abrir o cofre, mas não conseguiu."
    const { negated, tense } = verbGroupOf(outline, each);
    return readClauses(outline, attempt, { ...attributed, negated, tense });
  });

  // "Descascou, cortou e fritou as batatas": bare verbs share the last one's object.
  const object = others.at(-1)?.slots.find(({ role, weak }) => role === 'object' && !weak);
  const completed = (clause: Clause): Clause => {
    const bare =
      clause.slots.every(({ role, weak }) => role === 'subject' || weak) &&
      !VERBS.intransitive(clause.predicate.key) &&
      !clause.reflexive;
    return object && bare && fillersOf(clause.slots, 'object').length === 0
      ? { ...clause, telling: '', slots: [...clause.slots, object] }
      : clause;
  };
  const doubted = (clause: Clause): Clause => (either ? suspended(clause, 'ou') : clause);
  return { first: first.map(completed).map(doubted), others: others.map(completed) };
}

/** "Alice bebeu suco, e Breno, água", "e Wilson também", "mas Carmem não": the verb is understood. */
export function gappedClauses(outline: Outline, node: Node, model: Clause | undefined): Clause[] {
  if (!model) return [];
  const hosts = [
    node,
    ...node.dependents.filter((each) => /^(?:obj|obl|conj)$/.test(typeOf(each)) && !isClausal(each)),
  ];
  const isGapped = (each: Node, host: Node): boolean =>
    /^(?:conj|parataxis)$/.test(typeOf(each)) &&
    !isClausal(each) &&
    ((host === node && isVerb(node)) ||
      (childOf(each, 'orphan') !== undefined && !childOf(each, 'case')) ||
      childOf(each, 'nsubj') !== undefined);
  return hosts
    .flatMap((host) => host.dependents.filter((each) => isGapped(each, host)))
    .flatMap((conjunct) => {
      const subject = childOf(conjunct, 'nsubj');
      const afterComma = (each: Node): boolean =>
        each.index > conjunct.index && outline.forms[outline.firsts[each.index] - 1] === ',';
      const rest = conjunct.dependents.filter(
        (each) =>
          each.word.tag !== 'PUNCT' && typeOf(each) !== 'conj' && (typeOf(each) === 'orphan' || afterComma(each)),
      );
      const particles = [conjunct, ...conjunct.dependents].map((each) => outline.key(each));
      const echoes =
        particles.some((key) => /^(?:tambem|tampouco)$/.test(key)) ||
        outline.keys[outline.lasts[conjunct.index]] === 'nao';
      const remnants = (subject ? [subject, conjunct] : [conjunct, ...rest])
        .filter(({ word }) => word.tag !== 'ADV' && word.tag !== 'INTJ')
        .map((each) =>
          readSlot(
            outline,
            marked(outline, each, subject && each === conjunct ? outline.lasts[subject.index] + 1 : undefined),
          ),
        )
        .map((slot, index) => ({
          ...slot,
          role:
            slot.role ||
            (index === 0
              ? rest.some(afterComma) || subject || echoes || (rest.length > 0 && conjunct.word.tag === 'PROPN')
                ? 'subject'
                : 'object'
              : 'object'),
          fillers:
            index === 0 && rest.length > 0
              ? slot.fillers.map((filler) => ({
                  ...filler,
                  aliases: [],
                  notes: [],
                  slots: filler.slots.filter(({ role }) => role === 'de'),
                }))
              : slot.fillers,
        }));
      if (remnants.length === 0) return [];
      const passive = fillersOf(model.slots, 'object')[0] === model.opening[0];
      const slots = remnants.map(({ role, fillers, ...slot }) => ({
        ...slot,
        role: passive && role === 'subject' ? 'object' : role,
        fillers: fillers.map((filler) => ({ ...filler, contrary: false })),
      }));
      const replaced = new Set(slots.map(({ role }) => role));
      const negated = particles.some(WORDS.negation) || (model.negated && !particles.some(WORDS.contrast));
      const kept = model.slots.filter(({ role, weak }) => !weak && !replaced.has(role));
      const span = { first: outline.firsts[conjunct.index], last: outline.lasts[conjunct.index] };
      return [{ ...model, ...span, negated, slots: [...kept, ...slots], opening: [], telling: '' }];
    });
}
