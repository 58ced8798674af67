import { readGrammar } from '../support/grammar-file.ts';
import { lazy } from '../support/lazy.ts';
import type { Analysis } from '../syntax/analysis.ts';
import { parseFeatures } from '../words/features.ts';
import type { Generator } from './generator.ts';
import type { Random } from './random.ts';
import { type Sketch, sizeOf, sketchOf } from './sketch.ts';

const CHANCES = {
  statement: 0.15,
  polar: 0.12,
  added: 0.25,
  inPlace: 0.12,
  name: 0.25,
  cleft: 0.12,
  inverted: 0.35,
  pruned: 0.3,
};
const LONGEST = 18;
const KEPT = /^(?:nsubj|i?obj|obl|xcomp|ccomp|aux|cop|expl|advmod|det|case|amod|nummod|nmod|flat|fixed)/;
const PRUNED = /^(?:obl$|nmod|amod|acl|advcl|appos|conj)/;

const replacements = lazy(() =>
  readGrammar('training/questions.txt').map(({ text, section }) => {
    const [relation, symbol] = text.split(/\s+/);
    return { section, relation, symbol };
  }),
);

function hasPunctuation({ tag, before, after }: Sketch): boolean {
  return tag === 'PUNCT' || [...before, ...after].some(hasPunctuation);
}

/** Drops what is set off by punctuation, and some other modifiers. */
function shortened(sketch: Sketch, random: Random): Sketch {
  const side = (dependents: readonly Sketch[]): Sketch[] =>
    dependents
      .filter(({ tag, relation }) => tag !== 'PUNCT' && relation !== 'parataxis')
      .filter((each) => !PRUNED.test(each.relation) || !(hasPunctuation(each) || random.chance(CHANCES.pruned)))
      .map((each) => shortened(each, random));
  return { ...sketch, before: side(sketch.before), after: side(sketch.after) };
}

function punctuated(clause: Sketch, form: string): Sketch {
  const mark = {
    form,
    lemma: form,
    tag: 'PUNCT',
    features: parseFeatures('_'),
    relation: 'punct',
    before: [],
    after: [],
  };
  return { ...clause, after: [...clause.after, mark] };
}

const isSubject = ({ relation }: Sketch): boolean => relation.startsWith('nsubj');
const isNominal = ({ tag }: Sketch): boolean => tag === 'NOUN' || tag === 'PROPN';
const markersOf = ({ before }: Sketch): Sketch[] => before.filter(({ relation }) => relation === 'case');

/** A main clause with a subject before its verb, cut down to what a person might type. */
function plainClause(sentence: Analysis, generator: Generator, random: Random): Sketch | undefined {
  const root = sentence.words.findIndex(({ relation }) => relation === 'root');
  if (root < 0 || sentence.text.includes('?')) return undefined;
  const whole = shortened(sketchOf(sentence.words, root), random);
  const subject = whole.before.findIndex(isSubject);
  if (subject < 0 || !isNominal(whole.before[subject])) return undefined;
  const renamed = (each: Sketch): Sketch =>
    /^(?:nsubj|obj)/.test(each.relation) &&
    each.features.Number === 'Sing' &&
    isNominal(each) &&
    markersOf(each).length === 0 &&
    random.chance(CHANCES.name)
      ? generator.expand(`PERSON.${each.features.Gender === 'Fem' ? 'f' : 'm'}`, each.relation, random)
      : each;
  const kept = (side: readonly Sketch[]): Sketch[] => side.filter(({ relation }) => KEPT.test(relation)).map(renamed);
  const clause = { ...whole, before: kept(whole.before.slice(subject)), after: kept(whole.after) };
  return sizeOf(clause) <= LONGEST ? clause : undefined;
}

/** Turns a treebank sentence into a short statement or a question, when it has a suitable main clause. */
export function transformed(sentence: Analysis, generator: Generator, random: Random): Sketch | undefined {
  const clause = plainClause(sentence, generator, random);
  if (!clause) return undefined;
  if (random.chance(CHANCES.statement)) return punctuated(clause, '.');
  if (random.chance(CHANCES.polar)) return punctuated(clause, '?');
  const section = random.chance(CHANCES.added) ? 'added' : random.chance(CHANCES.inPlace) ? 'in place' : 'fronted';
  const rules = replacements().filter((rule) => rule.section === section);
  if (section === 'added') {
    const { symbol, relation } = random.pick(rules);
    return punctuated(fronted(generator.expand(symbol, relation, random), clause, generator, random), '?');
  }
  if (clause.tag !== 'VERB') return undefined;

  // The gap may be inside an infinitive: "O que Ana quer vender?"
  const inner = clause.after.find(({ relation, tag }) => relation === 'xcomp' && tag === 'VERB');
  const gap = random.pick([clause.before[0], ...clause.after, ...(inner?.after ?? [])].filter(isNominal));
  const markers = gap ? markersOf(gap) : [];
  const rule = rules.find(({ relation }) => (markers.length > 0 ? 'obl' : gap?.relation.split(':')[0]) === relation);
  if (!rule || (rule.relation === 'obl' && markers.length === 0)) return undefined;
  const asked = generator.expand(
    rule.symbol.replace('$n', gap.features.Number === 'Plur' ? 'p' : 's'),
    gap.relation,
    random,
  );
  const phrase = { ...asked, before: [...markers, ...asked.before] };
  if (section === 'in place') return punctuated(replaced(clause, gap, [phrase]), '?');
  const relation = inner?.after.includes(gap) ? `${gap.relation}^xcomp` : gap.relation;
  return punctuated(fronted({ ...phrase, relation }, replaced(clause, gap, []), generator, random), '?');
}

function replaced(sketch: Sketch, old: Sketch, replacement: readonly Sketch[]): Sketch {
  const side = (dependents: readonly Sketch[]): Sketch[] =>
    dependents.flatMap((each) => (each === old ? replacement : [replaced(each, old, replacement)]));
  return { ...sketch, before: side(sketch.before), after: side(sketch.after) };
}

function fronted(phrase: Sketch, clause: Sketch, generator: Generator, random: Random): Sketch {
  const front = random.chance(CHANCES.cleft) ? [phrase, generator.expand('CLEFT', 'discourse', random)] : [phrase];
  const subject = clause.before.find(isSubject);
  // After a bare "quem", a phrase that follows the verb is its object, so the subject stays where it is.
  const reversible = phrase.relation.startsWith('obj') && phrase.form === 'quem';
  const inverts =
    clause.tag === 'VERB' && !reversible && !clause.after.some(({ relation }) => /obj|comp/.test(relation));
  if (
    !subject ||
    !inverts ||
    !random.chance(phrase.relation.startsWith('obj') ? CHANCES.inverted / 3 : CHANCES.inverted)
  ) {
    return { ...clause, before: [...front, ...clause.before] };
  }
  return {
    ...clause,
    before: [...front, ...clause.before.filter((each) => each !== subject)],
    after: [subject, ...clause.after],
  };
}
