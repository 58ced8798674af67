import { BLANK_PHRASE, type Moment, type Phrase, phraseWith, type Quantity, type Term, termOfKey } from './clause.ts';
import { readSentence } from './clauses.ts';
import { readMoment } from './dates.ts';
import { DURATION } from './numbers.ts';
import type { Outline } from './outline.ts';
import { quantityOf } from './quantities.ts';
import { isCapitalised, startsWithDigit } from './shapes.ts';

/** The number of "até cerca de 30" still counts the cell. */
const LATEST_NUMBER = 3;
const LONGEST_TIME = 3;
const LONGEST_NOUN = 2;

/** What a cell is known to be. */
type Use = 'heading' | 'person' | 'value';

/** What the parser and the words up to any bracket say of a cell. */
interface Evidence {
  readonly parsed: Phrase;
  readonly terms: readonly Term[];
  readonly moment: Moment;
  readonly named: boolean;
  readonly counted: boolean;
  readonly quantity: Quantity | undefined;
}

function isAllName(outline: Outline, last: number, terms: readonly Term[], personal: boolean): boolean {
  const capitals = outline.forms.every(
    (form, index) => index > last || isCapitalised(form) || !outline.isContent(index),
  );
  return capitals && terms.length > 0 && (personal || terms.length > 1 || outline.nodes[0].word.tag !== 'NOUN');
}

/** "30 dias" and "R$ 30" are amounts; "Sala 30" is not. */
function countingNumber({ nodes, forms }: Outline, last: number): number | undefined {
  const index = nodes.findIndex(({ word }) => startsWithDigit(word.form) || word.tag === 'NUM');
  if (index < 0 || index > Math.min(last, LATEST_NUMBER)) return undefined;
  const { tag } = nodes[0].word;
  const labelled = index > 0 && (tag === 'NOUN' || tag === 'PROPN') && !forms[0].endsWith('$');
  return labelled ? undefined : index;
}

function evidenceOf(outline: Outline, last: number, use: Use): Evidence {
  const terms = outline.terms(0, last);
  const number = countingNumber(outline, last);
  return {
    parsed: readSentence(outline).fragments[0]?.fillers[0] ?? phraseWith(BLANK_PHRASE, { sort: 'clause' }),
    terms,
    moment: readMoment(outline.forms.slice(0, last + 1), outline.keys.slice(0, last + 1)),
    named: use !== 'heading' && isAllName(outline, last, terms, use === 'person'),
    counted: number !== undefined,
    quantity: number === undefined ? undefined : quantityOf(outline, outline.nodes[number], number),
  };
}

function isTime({ parsed, terms, moment, named, counted, quantity }: Evidence): boolean {
  if (Object.keys(moment).length === 0 || (quantity?.unit && quantity.unit !== DURATION)) return false;
  // "Item 1999" and "Sala 2010" have a number, and no year.
  if (!counted && parsed.sort !== 'time' && Object.keys(moment).join() === 'year') return false;
  return parsed.sort === 'time' || (!named && (counted || terms.length <= LONGEST_TIME));
}

function namesOf({ parsed, terms }: Evidence): readonly Term[] {
  if (parsed.sort === 'name' && parsed.names.length === terms.length) return parsed.names;
  return terms.map(({ key, spelling, exact }) => ({ key: exact ? key : spelling, spelling, exact: true }));
}

function contentOf(evidence: Evidence): Partial<Phrase> {
  const { parsed, terms, moment, named, quantity } = evidence;
  // A question may give "Ciências" as a name, which keeps its plural.
  const kinds =
    terms.length === 1 && terms[0].key !== terms[0].spelling
      ? [terms[0], termOfKey(terms[0].spelling)]
      : terms.slice(0, 1);
  const common = { kinds, names: [], traits: terms.slice(1), determiner: 'indefinite' } as const;
  if (isTime(evidence)) return { ...common, sort: 'time', moment, quantity: quantity?.unit ? quantity : undefined };
  if (named) return { sort: 'name', names: namesOf(evidence), determiner: 'bare', moment: undefined, quantity };
  const sort = parsed.sort === 'clause' && terms.length > LONGEST_NOUN ? 'clause' : 'noun';
  return { ...common, sort, moment: undefined, quantity };
}

/**
 * A cell as one phrase that keeps all its words. A fragment gives the tagger little to go by, so what the cell is
 * follows from all of its words: a time if any names one, a name if all are capitalised and it is no heading.
 */
export function phraseOfCell(outline: Outline, use: Use): Phrase {
  const bracket = outline.forms.indexOf('(');
  const last = (bracket > 0 ? bracket : outline.nodes.length) - 1;
  const evidence = evidenceOf(outline, last, use);
  const extent = outline.analysis.text;
  const text = extent.slice(0, outline.endOf(last));
  return phraseWith(evidence.parsed, { text, extent, start: 0, end: 0, aliases: [], ...contentOf(evidence) });
}
