import { cellOf, fieldOf } from '../documents/fields.ts';
import type { Cell, Passage } from '../documents/passage.ts';
import type { Analysis } from '../syntax/analysis.ts';
import type { Parser } from '../syntax/parser.ts';
import { sentenceOf, splitSentences } from '../words/sentences.ts';
import { tokenise } from '../words/tokens.ts';
import { type CellOutline, recordCells } from './cells.ts';
import { readSentence } from './clauses.ts';
import { Discourse } from './discourse.ts';
import { type DraftSentence, finished } from './drafts.ts';
import type { Occasion, SentenceFacts } from './facts.ts';
import { indexWords, wordsOfThings } from './index-words.ts';
import {
  completedLead,
  hasFiniteVerb,
  isOpenEnded,
  isStatement,
  pluralNounOf,
  ruleOf,
  textOfItem,
  withoutInterjection,
} from './items.ts';
import { PERSON } from './kinds.ts';
import { gather } from './lists.ts';
import { isVerb, Outline } from './outline.ts';
import { Recorder } from './recorder.ts';
import { positionOf } from './references.ts';
import { Referents } from './referents.ts';
import { SentenceWords, spaced } from './sentence-words.ts';
import type { Thing } from './thing.ts';

/** A sentence of more words gives no facts, since no parse of it can be trusted. It is still stored and found. */
const LONGEST_READ = 400;

/** In words, with the full stop. */
const LONGEST_RUN_IN = 5;
/** In words: "Não pode". */
const LONGEST_RULE = 2;

function inOneLine(text: string): string {
  return text.includes('\n') ? text.replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space)) : text;
}

/** Whether there is a question mark among the marks that end a text. */
function isQuestion(text: string): boolean {
  const mark = text.lastIndexOf('?');
  return mark >= 0 && /^[\s!]*$/.test(text.slice(mark + 1));
}

/** Reads the passages of one part of a document, in order, into facts. */
export function readPassages(passages: readonly Passage[], parser: Parser, occasion: Occasion): SentenceFacts[] {
  const prose = passages.map((passage) =>
    passage.kind === 'prose' || passage.kind === 'item' ? splitSentences(passage.text) : [],
  );
  const analyses = parser.parse(prose.flat());
  const reader = new Reader(parser, occasion);
  let next = 0;
  passages.forEach((passage, index) => {
    next += prose[index].length;
    reader.read(passage, analyses.slice(next - prose[index].length, next));
  });
  return finished(reader.sentences, occasion.today);
}

type Surroundings = Pick<DraftSentence, 'headings' | 'context'>;

class Reader {
  readonly sentences: DraftSentence[] = [];
  readonly #discourse = new Discourse();
  readonly #referents: Referents;
  readonly #outlines = new Map<string, Outline | undefined>();
  /** The words of a question that the next sentences answer. */
  #asked: readonly string[] = [];
  /** The subject of the text's first sentence, which is what the text is about. */
  #introduced: readonly Thing[] = [];
  #inTable = false;

  constructor(
    readonly parser: Parser,
    readonly occasion: Occasion,
  ) {
    this.#referents = new Referents(this.#discourse, occasion);
  }

  read(passage: Passage, analyses: readonly Analysis[]): void {
    const outlines = analyses.map((analysis) => new Outline(analysis, false));
    if (this.#inTable && passage.kind !== 'row') this.#discourse.endTable();
    this.#inTable = passage.kind === 'row';
    if (passage.kind === 'heading') this.#heading(passage);
    else if (passage.kind === 'row') this.#cells(passage, passage.cells);
    else if (passage.kind === 'field') this.#field(passage, passage.cell);
    else if (passage.kind === 'item' && outlines.length === 1 && !hasFiniteVerb(outlines[0]))
      this.#item(passage, passage.lead, outlines[0]);
    else this.#paragraph(passage, outlines);
    if (this.sentences.at(-1)?.kind !== 'question') this.#asked = [];
  }

  /** A few words with no verb that open a paragraph are its heading: "Anuidade. O valor fica em R$ 120." */
  #paragraph(passage: Passage, outlines: readonly Outline[]): void {
    let titled = passage;
    for (const outline of outlines) {
      // "Preço: R$ 30." may stand among the sentences of a paragraph.
      const cell = outlines.length > 1 && !hasFiniteVerb(outline) && fieldOf(inOneLine(outline.analysis.text), false);
      if (cell) {
        this.#cells({ ...titled, text: inOneLine(outline.analysis.text) }, [cell]);
        continue;
      }
      this.#sentence(titled, outline, 'statement');
      const isTitle = titled === passage && outline.nodes.length <= LONGEST_RUN_IN && !outline.nodes.some(isVerb);
      if (
        isTitle &&
        outline.nodes.some((_, index) => outline.isContent(index) && outline.nodes[index].word.tag !== 'NUM')
      )
        titled = { ...passage, headings: [...passage.headings, outline.analysis.text] };
    }
  }

  #heading(passage: Passage): void {
    this.#discourse.nextSection();
    this.#asked = [];
    const outline = this.#outline(passage.text);
    if (outline) this.#sentence(passage, outline, 'heading');
  }

  #prose(passage: Passage, text: string): void {
    for (const analysis of this.parser.parse(splitSentences(text)))
      this.#sentence(passage, new Outline(analysis, false), 'statement');
  }

  /** "Atenção: a aula mudou." and "Ana disse: vou sair." look like fields, and are prose. */
  #field(passage: Passage, cell: Cell): void {
    const name = this.#outline(cell.name);
    if (name && name.nodes.length > 1 && hasFiniteVerb(name)) {
      this.#prose(passage, passage.text);
      return;
    }
    // "Preço: R$ 30. O filme narra uma greve." has a value, and then prose.
    const [first, second] = splitSentences(cell.text);
    const value = this.#outline(second ? first.text : cell.text);
    const stated = value !== undefined && isStatement(value);
    const own = second && !stated ? cellOf(cell.name, first.text) : cell;
    this.#cells(own === cell ? passage : { ...passage, text: `${cell.name}: ${first.text}` }, [own]);
    const prose = stated ? cell.text : cell.text.slice(second?.start ?? Infinity);
    if (prose) this.#prose({ ...passage, headings: [...passage.headings, cell.name] }, prose);
  }

  /** An item with no verb completes its lead ("O aluno deve trazer:"), or is one of what the lead or heading names. */
  #item(passage: Passage, lead: string | undefined, outline: Outline): void {
    const title = lead ?? passage.headings.at(-1);
    const clause = this.#clauseOf(title ?? '', lead === undefined);
    const name = clause ? pluralNounOf(clause) : title;
    const sentence = clause && completedLead(clause, outline);
    const completed = sentence ? this.#outline(sentence) : undefined;
    const text = textOfItem(outline);
    if (completed) this.#sentence(passage, completed, 'statement');
    if (name) this.#cells(passage, [{ name, text, values: [text] }], true);
    else if (!completed) this.#sentence(passage, outline, 'statement');
  }

  /** The start of the sentence that a lead's or a heading's items complete. */
  #clauseOf(title: string, heading: boolean): Outline | undefined {
    const outline = this.#outline(title);
    if (!outline) return undefined;
    const rule = ruleOf(outline);
    if (rule && (outline.nodes.length <= LONGEST_RULE || !hasFiniteVerb(outline))) return this.#outline(rule);
    return (heading ? isOpenEnded(outline) : hasFiniteVerb(outline)) ? outline : undefined;
  }

  /** A heading, a lead or a cell, parsed as one sentence and only once. */
  #outline(text: string): Outline | undefined {
    if (!this.#outlines.has(text)) {
      const tokens = tokenise(text).slice(0, LONGEST_READ);
      const analysis = tokens.length > 0 ? this.parser.parse([sentenceOf(text, tokens)])[0] : undefined;
      this.#outlines.set(text, analysis && new Outline(withoutInterjection(analysis), false));
    }
    return this.#outlines.get(text);
  }

  #cells(passage: Passage, cells: readonly Cell[], listed = false): void {
    const outlines = cells.map(
      (cell): CellOutline => ({
        name: this.#outline(cell.name),
        values: cell.values.flatMap((value) => this.#outline(value) ?? []),
      }),
    );
    const words = new SentenceWords(outlines.flatMap(({ name, values }) => (name ? [name, ...values] : values)));
    const context = this.#context(passage);
    const recorder = new Recorder(this.#referents, words.rangeIn(undefined));
    recordCells(outlines, recorder, words, listed);
    this.#add(passage, passage.text, cells.length > 1 ? 'row' : 'field', words, context, recorder);
  }

  #sentence(passage: Passage, outline: Outline, kind: 'statement' | 'heading'): void {
    const words = new SentenceWords([outline]);
    const context = this.#context(passage);
    const recorder = new Recorder(this.#referents, words.rangeIn(outline));
    const text = inOneLine(outline.analysis.text);
    const question = isQuestion(text);
    if (!question && outline.nodes.length <= LONGEST_READ) {
      const { clauses, fragments } = readSentence(outline);
      for (const clause of clauses) recorder.record(clause);
      const things = gather(fragments, ({ fillers }) => recorder.references.referAll(fillers, positionOf('subject')));
      if (kind === 'heading') this.#discourse.topic = things[0];
    }
    this.#add(passage, text, question ? 'question' : kind, words, context, recorder);
    if (question) this.#asked = words.keys;
  }

  #context(passage: Passage): Surroundings {
    this.#discourse.nextSentence();
    const titles = 'lead' in passage && passage.lead ? [...passage.headings, passage.lead] : passage.headings;
    const terms = gather(titles, (title) => this.#outline(title)?.terms(0, Infinity) ?? []);
    const keys = terms.map(({ key }) => key).concat(this.#asked);
    const recent = passage.kind === 'row' ? [] : this.#discourse.recent();
    return { headings: spaced([...new Set(keys)]), context: wordsOfThings(recent.concat(this.#introduced)) };
  }

  #add(
    { spoiler }: Passage,
    text: string,
    kind: DraftSentence['kind'],
    words: SentenceWords,
    { headings, context }: Surroundings,
    recorder: Recorder,
  ): void {
    const { events, kinds } = recorder;
    const { mentions } = this.#referents;
    const all = indexWords(words.keys, recorder, this.occasion.today);
    this.sentences.push({ text, kind, spoiler, words: all, headings, context, events, mentions, kinds });
    this.#referents.mentions = [];
    if (this.#introduced.length === 0 && kind === 'statement' && events.some((event) => event.kind === 'verb'))
      this.#introduce();
  }

  /** Under a title, a first subject such as "a associação" is the group for which the text says "nós". */
  #introduce(): void {
    this.#introduced = this.#discourse.subjects();
    if (this.sentences[0].kind !== 'heading') return;
    this.#discourse.group = this.#introduced.find(
      ({ real }) => real.category !== PERSON && real.phrase.determiner === 'definite',
    );
  }
}
