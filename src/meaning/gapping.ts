/** "Alice bebeu suco, e Breno, água", "e Wilson também", "mas Carmem não": clauses whose verb is understood. */
import { BE, type Clause, clauseWith, fillersOf, type Phrase, phraseWith, type Slot, slotWith } from './clause.ts';
import { marked } from './markers.ts';
import { BY, OF, WORD } from './named-words.ts';
import { childOf, isClausal, isVerb, type Node, type Outline, typeOf, typeTest } from './outline.ts';
import { hasLostVerb, readSlot } from './slots.ts';
import { WORDS } from './word-classes.ts';

const mayHostGap = typeTest('obj', 'obl', 'conj');
const isAdjoined = typeTest('conj', 'parataxis');

const ACTIVE_ROLES: Readonly<Record<string, string>> = { subject: 'object', [BY]: 'subject' };

function gappedConjuncts(node: Node): Node[] {
  const found = node.dependents.filter(
    (each) => isAdjoined(each) && !isClausal(each) && (isVerb(node) || hasLostVerb(each)),
  );
  for (const host of node.dependents) {
    if (!mayHostGap(host) || isClausal(host)) continue;
    for (const each of host.dependents) if (isAdjoined(each) && !isClausal(each) && hasLostVerb(each)) found.push(each);
  }
  return found;
}

function particlesOf(outline: Outline, conjunct: Node): string[] {
  return [conjunct, ...conjunct.dependents].map((each) => outline.key(each));
}

/** "..., e sim Rui", "..., foi Rui" */
function isPutRight(outline: Outline, conjunct: Node): boolean {
  return particlesOf(outline, conjunct).some((key) => WORDS.contrast(key) || key === BE);
}

/** "Não foi Ana que quebrou o vaso" */
function isDeniedCleft(outline: Outline, verb: Node): boolean {
  const [cleft, subject] = [childOf(verb, 'discourse'), childOf(verb, 'nsubj')];
  return (
    cleft !== undefined &&
    subject !== undefined &&
    outline.key(cleft) === BE &&
    outline.firsts[subject.index] === cleft.index + 1
  );
}

function followsComma(outline: Outline, conjunct: Node, dependent: Node): boolean {
  return dependent.index > conjunct.index && outline.formBefore(dependent) === ',';
}

/** The phrases that hang from the conjunct only because their verb is missing. */
function strandedOn(outline: Outline, conjunct: Node): Node[] {
  return conjunct.dependents.filter((each) => {
    if (each.word.tag === 'PUNCT' || typeOf(each) === 'conj') return false;
    return typeOf(each) === 'orphan' || followsComma(outline, conjunct, each);
  });
}

function opensWithSubject(outline: Outline, conjunct: Node, stranded: readonly Node[]): boolean {
  if (childOf(conjunct, 'nsubj') || stranded.some((each) => followsComma(outline, conjunct, each))) return true;
  if (stranded.length > 0 && conjunct.word.tag === 'PROPN') return true;
  if (isPutRight(outline, conjunct) && conjunct.parent && isDeniedCleft(outline, conjunct.parent)) return true;
  return particlesOf(outline, conjunct).some(WORDS.echo) || outline.keys[outline.lasts[conjunct.index]] === WORD.not;
}

function withoutStranded(phrase: Phrase): Phrase {
  const aliases = phrase.aliases.filter(({ end }) => end <= phrase.end);
  return phraseWith(phrase, { aliases, notes: [], slots: phrase.slots.filter(({ role }) => role === OF) });
}

/** The roles that the conjunct does spell out, as the words stand. */
function remnantsOf(outline: Outline, conjunct: Node): Slot[] {
  const subject = childOf(conjunct, 'nsubj');
  const stranded = strandedOn(outline, conjunct);
  const firstRole = opensWithSubject(outline, conjunct, stranded) ? 'subject' : 'object';
  return (subject ? [subject, conjunct] : [conjunct, ...stranded])
    .filter(({ word }) => word.tag !== 'ADV' && word.tag !== 'INTJ')
    .map((each, index) => {
      const from = subject && each === conjunct ? outline.lasts[subject.index] + 1 : undefined;
      const slot = readSlot(outline, marked(outline, each, from));
      if (index > 0) return slotWith(slot, { role: slot.role || 'object' });
      const fillers = stranded.length > 0 ? slot.fillers.map(withoutStranded) : slot.fillers;
      return slotWith(slot, { role: slot.role || firstRole, fillers });
    });
}

function gappedClause(outline: Outline, conjunct: Node, model: Clause): Clause | undefined {
  const passive = fillersOf(model.slots, 'object')[0] === model.opening[0];
  const slots = remnantsOf(outline, conjunct).map((slot) =>
    slotWith(slot, {
      role: (passive && ACTIVE_ROLES[slot.role]) || slot.role,
      fillers: slot.fillers.map((filler) => phraseWith(filler, { contrary: false })),
    }),
  );
  if (slots.length === 0) return undefined;
  const particles = particlesOf(outline, conjunct);
  const kept = model.slots.filter(({ role, weak }) => !weak && !slots.some((slot) => slot.role === role));
  return clauseWith(model, {
    negated: particles.some(WORDS.negation) || (model.negated && !isPutRight(outline, conjunct)),
    slots: [...kept, ...slots],
    opening: [],
    telling: '',
    first: outline.firsts[conjunct.index],
    last: outline.lasts[conjunct.index],
  });
}

/** The verb that is understood is that of the nearest of `models` before the conjunct. */
export function gappedClauses(outline: Outline, node: Node, models: readonly Clause[]): Clause[] {
  const modelFor = ({ index }: Node): Clause =>
    models.findLast(({ verbAt }) => verbAt < outline.startOf(index)) ?? models[0];
  return gappedConjuncts(node)
    .map((conjunct) => gappedClause(outline, conjunct, modelFor(conjunct)))
    .filter((clause) => clause !== undefined);
}
