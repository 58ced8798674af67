import type { Cell, Passage } from '../documents/passage.ts';
import { LIMITS } from '../support/limits.ts';
import type { Parser } from '../syntax/parser.ts';
import { sentenceOf } from '../words/sentences.ts';
import { tokenise } from '../words/tokens.ts';
import { phraseOfCell } from './cell-phrases.ts';
import { type CellOutline, recordCells } from './cells.ts';
import { DOUBTED } from './clause.ts';
import { readSentence } from './clauses.ts';
import { Discourse } from './discourse.ts';
import type { DraftSentence } from './drafts.ts';
import type { Occasion } from './facts.ts';
import { indexWords, wordsOfThings } from './index-words.ts';
import { withoutInterjection } from './items.ts';
import { PERSON } from './kinds.ts';
import { gather } from './lists.ts';
import { Outline } from './outline.ts';
import { Recorder } from './recorder.ts';
import { positionOf } from './references.ts';
import { Referents } from './referents.ts';
import { SentenceWords, spaced } from './sentence-words.ts';
import type { Thing } from './thing.ts';
import { claimOf, recordTick } from './ticks.ts';
import { WORDS } from './word-classes.ts';

type Surroundings = Pick<DraftSentence, 'headings' | 'context'>;

export function inOneLine(text: string): string {
  return text.includes('\n') ? text.replace(/\s+/g, (space) => (space.includes('\n') ? ' ' : space)) : text;
}

/** Whether there is a question mark among the marks that end a text. */
function isQuestion(text: string): boolean {
  const mark = text.lastIndexOf('?');
  return mark >= 0 && /^[\s!]*$/.test(text.slice(mark + 1));
}

/** The sentences of one part of a document as they are written down, each with its facts and surroundings. */
export class Transcript {
  readonly sentences: DraftSentence[] = [];
  readonly discourse = new Discourse();
  readonly #referents: Referents;
  readonly #outlines = new Map<string, Outline | undefined>();
  /** The words of a question that the next sentences answer. */
  #asked: readonly string[] = [];
  /** The subject of the text's first sentence, which is what the text is about. */
  #introduced: readonly Thing[] = [];
  /** Who is being quoted, as their sentences open when they are cited. */
  #label = '';

  constructor(
    readonly parser: Parser,
    readonly occasion: Occasion,
  ) {
    this.#referents = new Referents(this.discourse, occasion);
  }

  /** Unless a passage ends in a question, what follows it answers none. */
  endPassage(): void {
    if (this.sentences.at(-1)?.kind !== 'question') this.#asked = [];
  }

  /** In what `read` writes down, "eu" is the one named, and not the text's author. */
  speaking(name: Outline, read: () => void): void {
    [this.#referents.speaker] = this.#referents.find(phraseOfCell(name, 'person'), positionOf('subject'), []);
    this.#label = `${name.analysis.text}: `;
    read();
    [this.#referents.speaker, this.#label] = [undefined, ''];
  }

  heading(passage: Passage): void {
    this.discourse.nextSection();
    this.#asked = [];
    const outline = this.outline(passage.text);
    if (outline) this.sentence(passage, outline, 'heading');
  }

  tick(passage: Passage, name: string, holds: boolean, holder?: Cell): void {
    const heading = this.outline(name.toLowerCase().replace(/\?$/, ''));
    const claim = heading && this.outline(claimOf(heading));
    if (!claim) return;
    const cell = holder && this.#cellOutline(holder);
    const words = new SentenceWords([...(cell?.name ? [cell.name] : []), ...(cell?.values ?? []), claim]);
    const context = this.#context(passage);
    const recorder = new Recorder(this.#referents, words.rangeIn(undefined));
    recordTick(claim, holds, cell?.values.length ? cell : undefined, recorder);
    this.#add(passage, passage.text, holder ? 'row' : 'field', words, context, recorder);
  }

  #cellOutline({ name, values }: Cell): CellOutline {
    return { name: this.outline(name), values: values.flatMap((value) => this.outline(value) ?? []) };
  }

  /** A heading, a lead or a cell, parsed as one sentence and only once. */
  outline(text: string): Outline | undefined {
    if (!this.#outlines.has(text)) {
      const tokens = tokenise(text).slice(0, LIMITS.wordsRead);
      const analysis = tokens.length > 0 ? this.parser.parse([sentenceOf(text, tokens)])[0] : undefined;
      this.#outlines.set(text, analysis && new Outline(withoutInterjection(analysis), false));
    }
    return this.#outlines.get(text);
  }

  cells(passage: Passage, cells: readonly Cell[], listed = false): void {
    const outlines = cells.map((cell) => this.#cellOutline(cell));
    const words = new SentenceWords(outlines.flatMap(({ name, values }) => (name ? [name, ...values] : values)));
    const context = this.#context(passage);
    const recorder = new Recorder(this.#referents, words.rangeIn(undefined));
    recordCells(outlines, recorder, words, listed);
    this.#add(passage, passage.text, cells.length > 1 ? 'row' : 'field', words, context, recorder);
  }

  sentence(passage: Passage, outline: Outline, kind: 'statement' | 'heading'): void {
    const words = new SentenceWords([outline]);
    const context = this.#context(passage);
    const recorder = new Recorder(this.#referents, words.rangeIn(outline));
    const text = this.#label + inOneLine(outline.analysis.text);
    const question = isQuestion(text);
    if (!question && outline.nodes.length <= LIMITS.wordsRead) {
      const { clauses, fragments } = readSentence(outline);
      const untrue = WORDS.untrueHeading(this.outline(passage.headings.at(-1) ?? '')?.keys[0] ?? '');
      for (const clause of clauses) recorder.record(clause, untrue ? DOUBTED : clause.standing);
      const things = gather(fragments, ({ fillers }) => recorder.references.referAll(fillers, positionOf('subject')));
      if (kind === 'heading') this.discourse.topic = things[0];
    }
    this.#add(passage, text, question ? 'question' : kind, words, context, recorder);
    if (question) this.#asked = words.keys;
  }

  #context(passage: Passage): Surroundings {
    this.discourse.nextSentence();
    const titles = 'lead' in passage && passage.lead ? [...passage.headings, passage.lead] : passage.headings;
    const terms = gather(titles, (title) => this.outline(title)?.terms(0, Infinity) ?? []);
    const keys = terms.map(({ key }) => key).concat(this.#asked);
    const recent = passage.kind === 'row' ? [] : this.discourse.recent();
    const sectioned = passage.kind === 'field' && passage.headings.length > 1;
    return {
      headings: spaced([...new Set(keys)]),
      context: wordsOfThings(sectioned ? recent : recent.concat(this.#introduced)),
    };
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
    this.#introduced = this.discourse.subjects();
    if (this.sentences[0].kind !== 'heading') return;
    this.discourse.group = this.#introduced.find(
      ({ real }) => real.category !== PERSON && real.phrase.determiner === 'definite',
    );
  }
}
