/** What a phrase's head and determiners say of it. */
import type { Determiner, Phrase, Sort, Term } from './clause.ts';
import { isClassified } from './kinds.ts';
import { OF, WORD } from './named-words.ts';
import { type Node, type Outline, typeTest } from './outline.ts';
import { startsWithDigit } from './shapes.ts';
import { WORDS } from './word-classes.ts';

const isModifier = typeTest('nmod', 'acl', 'amod');
const isLowerCase = ({ word: { form } }: Node): boolean => form === form.toLowerCase();

export function determinerOf(outline: Outline, node: Node, given: readonly Node[]): Determiner {
  const determiners = WORDS.nounStandIn(node.word.lemma) || WORDS.demonstrative(outline.key(node)) ? [node] : given;
  if (determiners.length === 0) return 'bare';
  const keys = determiners.map((determiner) => outline.key(determiner));
  if (keys.some(WORDS.demonstrative)) return 'demonstrative';
  if (keys.some(WORDS.universal)) return 'universal';
  if (keys.some(WORDS.indefinite)) return 'indefinite';
  const definite = determiners.some(({ word }) => word.lemma === WORD.the || word.features.PronType === 'Prs');
  return definite ? 'definite' : 'indefinite';
}

export function questionKindOf(outline: Outline, node: Node, determiners: readonly Node[]): string | undefined {
  let kind = WORDS.questionKind(outline.spelling(node));
  for (const determiner of determiners) kind ??= WORDS.questionKind(outline.spelling(determiner));
  return kind;
}

function isName(outline: Outline, node: Node, parts: readonly Node[], determiners: readonly Node[]): boolean {
  if (outline.startsLongName(node)) return true;
  if (node.word.tag !== 'PROPN' || determiners.some(({ word }) => word.lemma === WORD.one)) return false;
  const title = parts.some((part) => part.word.relation === 'appos' && !isLowerCase(part)) && isLowerCase(node);
  return !title;
}

function sortOfPronoun(spelling: string, parts: readonly Node[]): Sort {
  if (WORDS.speaker(spelling)) return 'speaker';
  if (parts.some(isModifier)) return 'noun';
  if (WORDS.anyone(spelling)) return 'anyone';
  return WORDS.personal(spelling) ? 'pronoun' : 'noun';
}

export function sortOf(outline: Outline, node: Node, parts: readonly Node[], determiners: readonly Node[]): Sort {
  const { tag } = node.word;
  const spelling = outline.spelling(node);
  // "Nada menos do que oito" denies nothing.
  const emphatic = WORDS.degree(outline.keys[node.index + 1] ?? '') === 'less';
  if ((WORDS.negative(spelling) && !emphatic) || determiners.some((each) => WORDS.negative(outline.spelling(each))))
    return 'none';
  if (isName(outline, node, parts, determiners)) return 'name';
  if (tag === 'PRON' || tag === 'DET') return sortOfPronoun(spelling, parts);
  const onlyDetermined = parts.length > 0 && determiners.length === parts.length;
  // "os dois" refers back; "os dois gatos" does not come here.
  if (onlyDetermined && tag === 'NUM' && outline.key(node) === '2') return 'pronoun';
  if (onlyDetermined && spelling === WORD.people && parts.length === 1) return 'anyone';
  return (tag === 'ADJ' && determiners.length === 0) || tag === 'ADV' || tag === 'VERB' ? 'quality' : 'noun';
}

/** The words of a name. After a title or a common noun and "de", they only describe: "Universidade de São Paulo". */
export function nameTerms(outline: Outline, node: Node): Pick<Phrase, 'kinds' | 'names' | 'traits'> {
  const { spellings, keys, forms } = outline;
  const last = outline.lastOfName(node);
  const names: Term[] = [];
  let link = -1;
  for (let at = node.index; at <= last; at++) {
    const spelling = spellings[at];
    if (spelling === OF && link < 0) link = names.length;
    // With a stop, "A." is an initial.
    const small = last > node.index && WORDS.nameLink(spelling) && !forms[at].endsWith('.');
    if (small || !/[\p{L}\p{N}]/u.test(spelling)) continue;
    names.push({ key: startsWithDigit(spelling) ? keys[at] : spelling, spelling: keys[at], exact: true });
  }
  if (names.length < 2) return { kinds: [], names, traits: [] };
  const { key, spelling } = names[0];
  if (WORDS.title(key)) return { kinds: [], names: names.slice(1), traits: [] };
  if (!isClassified(key) && node.word.tag !== 'NOUN') return { kinds: [], names, traits: [] };
  return { kinds: [{ key, spelling, exact: false }], names, traits: link > 0 ? names.slice(link) : [] };
}
