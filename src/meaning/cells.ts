import { ASSERTED, BE, BLANK_PHRASE, type Phrase, slotOf } from './clause.ts';
import { readSentence } from './clauses.ts';
import { readMoment } from './dates.ts';
import { type DraftArgument, draftArgument } from './drafts.ts';
import type { Outline } from './outline.ts';
import { quantityOf } from './quantities.ts';
import type { Recorder } from './recorder.ts';
import type { SentenceWords } from './sentence-words.ts';
import type { Thing } from './thing.ts';

export interface CellOutline {
  readonly name: Outline | undefined;
  readonly values: readonly Outline[];
}

/**
 * A cell as one phrase that keeps all its words. A fragment gives the tagger little to go by, so what the cell is
 * follows from all of its words: a time if any names one, a name if all are capitalised.
 */
function phraseOf(outline: Outline, heading: boolean): Phrase {
  const { nodes, forms, keys, analysis } = outline;
  const bracket = forms.indexOf('(');
  const last = bracket > 0 ? bracket - 1 : nodes.length - 1;
  const parsed = readSentence(outline).fragments[0]?.fillers[0] ?? { ...BLANK_PHRASE, sort: 'clause' };
  const terms = outline.terms(0, last);
  const moment = readMoment(forms.slice(0, last + 1), keys.slice(0, last + 1));
  const capitals = forms.slice(0, last + 1).every((form, index) => /^\p{Lu}/u.test(form) || !outline.isContent(index));
  const named = !heading && capitals && terms.length > 0 && (terms.length > 1 || nodes[0].word.tag !== 'NOUN');
  const number = nodes.slice(0, last + 1).find(({ word }) => /^\d/.test(word.form) || word.tag === 'NUM');
  const counted =
    number &&
    number.index <= 3 &&
    (number.index === 0 || !/^(?:NOUN|PROPN)$/.test(nodes[0].word.tag) || forms[0].endsWith('$'));
  const quantity = counted ? quantityOf(outline, number, number.index) : undefined;
  const timed =
    Object.keys(moment).length > 0 &&
    !(quantity?.unit && quantity.unit !== 'duration') &&
    (parsed.sort === 'time' || !named) &&
    (parsed.sort === 'time' || terms.length <= 3 || counted);
  const sort = timed ? 'time' : named ? 'name' : parsed.sort === 'clause' && terms.length > 2 ? 'clause' : 'noun';
  const text = analysis.text.slice(0, nodes[last].word.token.end - analysis.start);
  const spelled = terms.map((term) => ({ ...term, key: term.exact ? term.key : term.spelling, exact: true }));
  return {
    ...parsed,
    sort,
    text,
    extent: analysis.text,
    start: 0,
    end: 0,
    kinds: sort === 'name' ? parsed.kinds : terms.slice(0, 1),
    names:
      sort === 'name' ? (parsed.sort === 'name' && parsed.names.length === terms.length ? parsed.names : spelled) : [],
    traits: sort === 'name' ? parsed.traits : terms.slice(1),
    determiner: sort === 'name' ? 'bare' : 'indefinite',
    aliases: [],
    quantity: timed && quantity?.unit !== 'duration' ? undefined : quantity,
    moment: timed ? moment : undefined,
  };
}

/**
 * A field or cell is an event named by its heading: "Peso: 30%" is peso(30%). It belongs to its row's first cell or,
 * for a field, to its own name, so that "Coxinha: R$ 8" can be asked from either side.
 */
export function recordCells(
  cells: readonly CellOutline[],
  recorder: Recorder,
  words: SentenceWords,
  listed: boolean,
): void {
  const refer = (phrase: Phrase, role: string): (readonly [Phrase, Thing])[] =>
    recorder.refer(phrase, { role, taken: [] }).map((thing) => [phrase, thing] as const);
  const read = cells.map(({ name, values }, column) => ({
    name: name && phraseOf(name, true),
    range: words.rangeIn(cells.length > 1 ? name : undefined)(0, Infinity),
    values: values.flatMap((value) =>
      refer(phraseOf(value, false), column === 0 && cells.length > 1 ? 'subject' : 'object'),
    ),
  }));
  const drafts = (
    number: number,
    role: string,
    weak: boolean,
    referred: readonly (readonly [Phrase, Thing])[],
  ): DraftArgument[] =>
    referred.map(([phrase, thing]) =>
      draftArgument(number, { ...slotOf(role, []), weak }, phrase, thing, phrase.sort !== 'name'),
    );

  read.forEach(({ name, values, range }, column) => {
    const frame = {
      tense: 'none',
      negated: false,
      standing: ASSERTED,
      conditional: false,
      opening: '',
      telling: '',
      ...range,
    } as const;
    const [title] = cells.length === 1 && !listed && cells[0].name ? [phraseOf(cells[0].name, false)] : [];
    const owners = title ? refer(title, 'modifier') : column > 0 ? read[0].values : (read[1]?.values ?? []);
    const predicate = name?.kinds[0]?.key ?? '';
    recorder.events.push({
      kind: 'field',
      predicate,
      lemma: predicate,
      ...frame,
      arguments: [
        ...drafts(0, 'subject', false, values),
        ...drafts(1, 'de', true, owners),
        ...(name?.slots ?? []).flatMap(({ role, fillers }) =>
          drafts(
            2,
            role,
            false,
            fillers.flatMap((filler) => refer(filler, role)),
          ),
        ),
      ],
    });
    if (name?.sort !== 'noun' || (column > 0 && values[0]?.[0].sort !== 'name')) return;
    for (const [phrase, thing] of values) {
      recorder.referents.describe(thing, { ...name, traits: [] });
      const described = [
        ...drafts(0, 'subject', false, [[phrase, thing]]),
        ...drafts(1, 'object', false, [[name, thing]]),
      ];
      if (phrase.sort === 'name' && !listed)
        recorder.events.push({ kind: 'noun', predicate: BE, lemma: BE, ...frame, arguments: described });
    }
  });
}
