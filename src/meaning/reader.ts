import type { Cell, Passage } from '../documents/passage.ts';
import type { Analysis } from '../syntax/analysis.ts';
import type { Parser } from '../syntax/parser.ts';
import { type Sentence, sentenceOf, splitSentences } from '../words/sentences.ts';
import { tokenise } from '../words/tokens.ts';
import { type CellOutline, recordCells } from './cells.ts';
import { readSentence } from './clauses.ts';
import { Discourse } from './discourse.ts';
import { type DraftSentence, finished } from './drafts.ts';
import type { Occasion, SentenceFacts } from './facts.ts';
import { PERSON } from './kinds.ts';
import { isVerb, Outline } from './outline.ts';
import { Recorder } from './recorder.ts';
import { Referents, traitKeys } from './referents.ts';
import { SentenceWords, spaced } from './sentence-words.ts';
import type { Thing } from './thing.ts';

/** A sentence of more words gives no facts, since no parse of it can be trusted. It is still stored and found. */
const LONGEST_READ = 400;

const hasFiniteVerb = ({ nodes }: Outline): boolean =>
  nodes.some((node) => isVerb(node) && node.word.features.VerbForm === 'Fin');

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

/** A sentence about nobody or everybody is indexed under these, since it may answer for any name. */
const SWEEPING_WORDS: Readonly<Record<string, string>> = { none: 'ninguem', anyone: 'todo' };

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

  constructor(
    readonly parser: Parser,
    readonly occasion: Occasion,
  ) {
    this.#referents = new Referents(this.#discourse, occasion);
  }

  read(passage: Passage, analyses: readonly Analysis[]): void {
    const outlines = analyses.map((analysis) => new Outline(analysis, false));
    if (passage.kind === 'heading') {
      this.#discourse.nextSection();
      this.#asked = [];
      const outline = this.#outline(passage.text);
      if (outline) this.#sentence(passage, outline, 'heading');
    } else if (passage.kind === 'row') this.#cells(passage, passage.cells);
    else if (passage.kind === 'field') this.#field(passage, passage.cell);
    else if (passage.kind === 'item' && outlines.length === 1 && !hasFiniteVerb(outlines[0]))
      this.#item(passage, passage.lead, outlines[0]);
    else for (const outline of outlines) this.#sentence(passage, outline, 'statement');
    if (this.sentences.at(-1)?.kind !== 'question') this.#asked = [];
  }

  /** "Atenção: a aula mudou." and "Ana disse: vou sair." look like fields, and are prose. */
  #field(passage: Passage, cell: Cell): void {
    const [name, value] = [this.#outline(cell.name), this.#outline(cell.text)];
    const clause = (outline: Outline | undefined): boolean =>
      outline?.nodes.some(
        (node) =>
          !node.parent &&
          hasFiniteVerb(outline) &&
          outline.nodes.length > 2 &&
          (isVerb(node) || node.dependents.some(({ word }) => word.relation === 'cop')),
      ) ?? false;
    const sentences = (text: string): Outline[] =>
      this.parser.parse(splitSentences(text)).map((analysis) => new Outline(analysis, false));
    if (name && name.nodes.length > 1 && hasFiniteVerb(name))
      for (const outline of sentences(passage.text)) this.#sentence(passage, outline, 'statement');
    else {
      this.#cells(passage, [cell]);
      if (clause(value))
        for (const outline of sentences(cell.text))
          this.#sentence({ ...passage, headings: [...passage.headings, cell.name] }, outline, 'statement');
    }
  }

  /** An item with no verb completes its lead ("O aluno deve trazer:"), or is one of what the lead or heading names. */
  #item(passage: Passage, lead: string | undefined, outline: Outline): void {
    const text = outline.analysis.text.replace(/\s*[;.,]?(?: e| ou)?$/, '');
    const opening = lead ? this.#outline(lead) : undefined;
    const name =
      opening && hasFiniteVerb(opening)
        ? opening.forms[
            opening.nodes.findLastIndex(({ word }) => word.tag === 'NOUN' && word.features.Number === 'Plur')
          ]
        : (lead ?? passage.headings.at(-1));
    const stem = lead?.replace(/ (?:[oa]s? )?seguintes?\b.*$/, '') ?? '';
    const open =
      opening &&
      hasFiniteVerb(opening) &&
      (stem !== lead || !/^(?:NOUN|PROPN)$/.test(opening.nodes[opening.nodes.length - 1].word.tag));
    const first = outline.nodes[0].word.tag === 'PROPN' ? text[0] : text[0].toLowerCase();
    const completed = open ? this.#outline(`${stem} ${first}${text.slice(1)}.`) : undefined;
    if (completed) this.#sentence(passage, completed, 'statement');
    if (name) this.#cells(passage, [{ name, text, values: [text] }], true);
    else if (!completed) this.#sentence(passage, outline, 'statement');
  }

  #outline(text: string): Outline | undefined {
    if (!this.#outlines.has(text)) {
      const tokens = tokenise(text).slice(0, LONGEST_READ);
      const sentences: Sentence[] = tokens.length > 0 ? [sentenceOf(text, tokens)] : [];
      this.#outlines.set(text, this.parser.parse(sentences).map((analysis) => new Outline(analysis, false))[0]);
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
    this.#add(passage, passage.text, 'field', words, context, recorder);
  }

  #sentence(passage: Passage, outline: Outline, kind: 'statement' | 'heading'): void {
    const words = new SentenceWords([outline]);
    const context = this.#context(passage);
    const recorder = new Recorder(this.#referents, words.rangeIn(outline));
    const text = outline.analysis.text.replace(/\s*\n\s*/g, ' ');
    const question = /\?[\s!?]*$/.test(text);
    if (!question && outline.nodes.length <= LONGEST_READ) {
      const { clauses, fragments } = readSentence(outline);
      for (const clause of clauses) recorder.record(clause);
      const things = fragments.flatMap(({ fillers }) =>
        fillers.flatMap((phrase) => recorder.refer(phrase, { role: 'subject', taken: [] })),
      );
      if (kind === 'heading') [this.#discourse.topic] = things;
    }
    this.#add(passage, text, question ? 'question' : kind, words, context, recorder);
    if (question) this.#asked = words.keys;
  }

  #context(passage: Passage): Surroundings {
    this.#discourse.nextSentence();
    const titles = [...passage.headings, ('lead' in passage && passage.lead) || ''];
    const keys = titles
      .flatMap((title) => this.#outline(title) ?? [])
      .flatMap((outline) => outline.terms(0, outline.nodes.length - 1).map(({ key }) => key));
    const recent = passage.kind === 'row' ? [] : this.#discourse.recent();
    const about = [...recent, ...this.#introduced].flatMap(({ real }) =>
      [...real.labels].flatMap(([word, sort]) => (sort === 'trait' ? [] : word)),
    );
    return { headings: spaced(new Set([...keys, ...this.#asked])), context: spaced(new Set(about)) };
  }

  #add(
    { spoiler }: Passage,
    text: string,
    kind: DraftSentence['kind'],
    words: SentenceWords,
    context: Surroundings,
    recorder: Recorder,
  ): void {
    const own = new Set(words.keys);
    const referred = [...recorder.things].flatMap(({ real }) =>
      real.phrase.sort === 'time'
        ? traitKeys(real.phrase, this.occasion.today)
        : [...real.labels].flatMap(([word, sort]) => (sort === 'trait' && !real.names.includes(word) ? [] : word)),
    );
    const implied = recorder.events.flatMap(({ predicate, arguments: drafts }) => [
      predicate,
      ...drafts.flatMap(({ phrase }) =>
        phrase.quantity ? String(phrase.quantity.value) : (SWEEPING_WORDS[phrase.sort] ?? []),
      ),
    ]);
    const all = spaced([...words.keys, ...new Set([...referred, ...implied].filter((key) => key && !own.has(key)))]);
    this.sentences.push({
      text,
      kind,
      spoiler,
      words: all,
      ...context,
      events: recorder.events,
      mentions: this.#referents.mentions,
      kinds: recorder.kinds,
    });
    this.#referents.mentions = [];
    if (this.#introduced.length === 0 && kind === 'statement' && recorder.events.some(({ kind }) => kind === 'verb')) {
      this.#introduced = this.#discourse.subjects();
      this.#discourse.group = this.#introduced.find(
        ({ real }) =>
          real.category !== PERSON && real.phrase.determiner === 'definite' && this.sentences[0].kind === 'heading',
      );
    }
  }
}
