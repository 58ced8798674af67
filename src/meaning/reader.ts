import { cellOf, fieldOf, textOfCells, verdictIn } from '../documents/fields.ts';
import type { Cell, Passage } from '../documents/passage.ts';
import type { Analysis } from '../syntax/analysis.ts';
import type { Parser } from '../syntax/parser.ts';
import { splitSentences } from '../words/sentences.ts';
import { finished } from './drafts.ts';
import type { Occasion, SentenceFacts } from './facts.ts';
import { sentencesMeant } from './glosses.ts';
import {
  completedLead,
  hasFiniteVerb,
  isOpenEnded,
  isSpeaker,
  isStatement,
  pluralNounOf,
  ruleOf,
  textOfItem,
} from './items.ts';
import { isVerb, Outline } from './outline.ts';
import { inOneLine, Transcript } from './transcript.ts';
import { VERBS, WORDS } from './word-classes.ts';

/** In words, with the full stop. */
const LONGEST_RUN_IN = 5;
/** In words: "Não pode". */
const LONGEST_RULE = 2;

/** Reads the passages of one part of a document, in order, into facts. */
export function readPassages(passages: readonly Passage[], parser: Parser, occasion: Occasion): SentenceFacts[] {
  const prose = passages.map((passage) =>
    passage.kind === 'prose' || passage.kind === 'item' ? sentencesMeant(passage.text) : [],
  );
  const analyses = parser.parse(prose.flat());
  const transcript = new Transcript(parser, occasion);
  const reader = new Reader(transcript);
  let next = 0;
  passages.forEach((passage, index) => {
    next += prose[index].length;
    reader.read(passage, analyses.slice(next - prose[index].length, next));
  });
  return finished(transcript.sentences, occasion.today);
}

/** Tells from a passage's layout which sentences it amounts to. */
class Reader {
  #inTable = false;
  #depth = 0;

  constructor(readonly transcript: Transcript) {}

  read(passage: Passage, analyses: readonly Analysis[]): void {
    const outlines = analyses.map((analysis) => new Outline(analysis, false));
    if (this.#inTable && passage.kind !== 'row') this.transcript.discourse.endTable();
    // An item's own list has ended.
    if (passage.headings.length < this.#depth) this.transcript.discourse.nextSection();
    [this.#inTable, this.#depth] = [passage.kind === 'row', passage.headings.length];
    if (passage.kind === 'heading') this.transcript.heading(passage);
    else if (passage.kind === 'row') this.#row(passage, passage.cells);
    else if (passage.kind === 'field') this.#field(passage, passage.cell);
    else if (passage.kind === 'item' && outlines.length === 1 && !hasFiniteVerb(outlines[0]))
      this.#item(passage, passage.lead, outlines[0]);
    else this.#paragraph(passage, outlines);
    this.transcript.endPassage();
  }

  /** A few words with no verb that open a paragraph are its heading: "Anuidade. O valor fica em R$ 120." */
  #paragraph(passage: Passage, outlines: readonly Outline[]): void {
    let titled = passage;
    for (const outline of outlines) {
      // "Preço: R$ 30." may stand among the sentences of a paragraph.
      const cell = outlines.length > 1 && !hasFiniteVerb(outline) && fieldOf(inOneLine(outline.analysis.text), false);
      if (cell) {
        this.transcript.cells({ ...titled, text: inOneLine(outline.analysis.text) }, [cell]);
        continue;
      }
      this.transcript.sentence(titled, outline, 'statement');
      const isTitle = titled === passage && outline.nodes.length <= LONGEST_RUN_IN && !outline.nodes.some(isVerb);
      if (
        isTitle &&
        outline.nodes.some((_, index) => outline.isContent(index) && outline.nodes[index].word.tag !== 'NUM')
      )
        titled = { ...passage, headings: [...passage.headings, outline.analysis.text] };
    }
  }

  #prose(passage: Passage, text: string): void {
    for (const analysis of this.transcript.parser.parse(sentencesMeant(text)))
      this.transcript.sentence(passage, new Outline(analysis, false), 'statement');
  }

  /** A cell that says yes or no is a sentence of its own, so that the row is not found by what it denies. */
  #row(passage: Passage, cells: readonly Cell[]): void {
    const ticked = cells.slice(1).filter(({ name, text }) => name && verdictIn(text)?.rest === '');
    const plain = cells.filter((cell) => !ticked.includes(cell));
    this.transcript.cells({ ...passage, text: textOfCells(plain) }, plain);
    for (const cell of ticked)
      this.transcript.tick(
        { ...passage, text: textOfCells([cells[0], cell]) },
        cell.name,
        verdictIn(cell.text)?.holds ?? false,
        cells[0],
      );
  }

  /** "Atenção: a aula mudou." and "Ana disse: vou sair." look like fields, and are prose. */
  #field(passage: Passage, cell: Cell): void {
    const verdict = verdictIn(cell.text);
    if (verdict?.rest === '') {
      this.transcript.tick(passage, cell.name, verdict.holds);
      return;
    }
    const name = this.transcript.outline(cell.name);
    if (name && name.nodes.length > 1 && hasFiniteVerb(name)) {
      this.#prose(passage, passage.text);
      return;
    }
    // "Preço: R$ 30. O filme narra uma greve." has a value, and then prose.
    const [first, second] = splitSentences(cell.text);
    const value = this.transcript.outline(second ? first.text : cell.text);
    const stated = value !== undefined && isStatement(value);
    if (stated && name && isSpeaker(name)) {
      this.transcript.speaking(name, () => this.#prose(passage, cell.text));
      return;
    }
    const own = second && !stated ? cellOf(cell.name, first.text) : cell;
    this.transcript.cells(own === cell ? passage : { ...passage, text: `${cell.name}: ${first.text}` }, [own]);
    const prose = stated ? cell.text : cell.text.slice(second?.start ?? Infinity);
    if (prose) this.#prose({ ...passage, headings: [...passage.headings, cell.name] }, prose);
  }

  /** An item with no verb completes its lead ("O aluno deve trazer:"), or is one of what the lead or heading names. */
  #item(passage: Passage, lead: string | undefined, outline: Outline): void {
    const mark = verdictIn(passage.text);
    const ticked = mark?.rest && !outline.keys.some((key) => WORDS.negation(key) || VERBS.modal(key));
    // In a section or under a lead, "✅" is a mere bullet.
    if (ticked && (!mark.holds || (passage.headings.length === 1 && !lead)))
      this.transcript.tick(passage, mark.rest, mark.holds);
    if (ticked && !mark.holds) return;
    const title = lead ?? passage.headings.at(-1);
    const clause = this.#clauseOf(title ?? '', lead === undefined);
    const name = clause ? pluralNounOf(clause) : title;
    const sentence = clause && completedLead(clause, outline);
    const completed = sentence ? this.transcript.outline(sentence) : undefined;
    const text = textOfItem(outline);
    if (completed) this.transcript.sentence(passage, completed, 'statement');
    if (name) this.transcript.cells(passage, [{ name, text, values: [text] }], true);
    else if (!completed) this.transcript.sentence(passage, outline, 'statement');
  }

  /** The start of the sentence that a lead's or a heading's items complete. */
  #clauseOf(title: string, heading: boolean): Outline | undefined {
    const outline = this.transcript.outline(title);
    if (!outline) return undefined;
    const rule = ruleOf(outline);
    if (rule && (outline.nodes.length <= LONGEST_RULE || !hasFiniteVerb(outline))) return this.transcript.outline(rule);
    return (heading ? isOpenEnded(outline) : hasFiniteVerb(outline)) ? outline : undefined;
  }
}
