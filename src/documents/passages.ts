import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { pattern } from '../meaning/lexicon.ts';
import { composed } from '../support/fold.ts';
import { cellOf, fieldOf, hasValue, textOfCells, timedLine } from './fields.ts';
import type { Passage } from './passage.ts';
import { plainTable } from './tables.ts';

/** A document is read in parts of about this many characters. Pronouns do not reach across parts. */
const PART = 48_000;
/** Markdown's emphasis rules take quadratic time, so a longer line is taken as it stands. */
const LONGEST_MARKED_LINE = 5_000;
const DEEPEST_NESTING = 24;
const SPOILER = /\|\|/g;
const DECORATION = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Variation_Selector}|\u200d/gu;
const TOO_DEEP = new RegExp(
  `^(?:[ \t]*(?:>|[-*+] |\\d+[.)] )){${DEEPEST_NESTING},}|^[ \t]{${4 * DEEPEST_NESTING},}`,
  'gm',
);
const FENCE = /^ {0,3}(?:```|~~~)/gm;
/** The bullets and numerals of lists that Markdown does not know. */
const BULLET = /^[•▪◦·]\s*|^(?:[a-z]\)|\d\d?[.)](?= \p{Lu})|[IVX]{1,5} ?[-–—.)])\s+/u;
/** A short line all in bold serves as a heading, below all of Markdown's. */
const BOLD_LINE = /^(\*\*|__)[^*\n]{1,60}(?<![.!?])\1:?$/;
const BOLD_LEVEL = 7;
/** In words: an item this short may be the title of the list inside it. */
const LONGEST_TITLE = 4;
const questionLabel = pattern('question label');
const messageStamp = pattern('message stamp');
const provisionLabel = pattern('provision label');

function textOfToken(token: MarkedToken): string {
  if (token.type === 'del' || token.type === 'image' || token.type === 'html') return '';
  if (token.type === 'br') return '\n';
  if (token.type === 'link') {
    const label = textOf(token.tokens);
    return token.href.endsWith(label) ? label : `${label} (${token.href})`;
  }
  if ('tokens' in token && token.tokens) return textOf(token.tokens);
  return 'text' in token ? token.text : '';
}

function textOf(tokens: readonly Token[]): string {
  return (tokens as MarkedToken[]).map(textOfToken).join('');
}

function withoutMarkup(text: string): string {
  const marked = /[*_`~[<\\]/.test(text) && text.length <= LONGEST_MARKED_LINE;
  return (marked ? textOf(Lexer.lexInline(text)) : text)
    .replace(SPOILER, '')
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
    .trim();
}

/** The next blank line from `from` or, if none is near, the next end of a line. */
function nextBreak(text: string, from: number): number {
  const blank = text.slice(from, from + PART).indexOf('\n\n');
  const end = blank >= 0 ? from + blank : text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** Cuts at a blank line where it can, and never inside a fenced block or a table. */
function endOfPart(text: string, start: number): number {
  for (let from = start + PART; from < text.length; ) {
    const end = nextBreak(text, from);
    const fenced = (text.slice(start, end).match(FENCE)?.length ?? 0) % 2 === 1;
    if (!fenced && !text.startsWith('\n|', end)) return end;
    const close = text.slice(end).search(fenced ? FENCE : /\n(?!\|)/);
    if (close < 0) break;
    from = end + close + (fenced ? '```\n'.length : 0);
  }
  return text.length;
}

function isProse(token: MarkedToken): token is Tokens.Paragraph | Tokens.Text | Tokens.Code {
  return (
    token.type === 'paragraph' ||
    token.type === 'text' ||
    (token.type === 'code' && token.codeBlockStyle === 'indented')
  );
}

/** Whether a line carries on the sentence that the line before it left open. */
function continues(previous: string | undefined, line: string): boolean {
  return previous !== undefined && !/[.!?:]$/.test(previous) && !/^\p{Lu}/u.test(line);
}

/** The words with which a line of prose introduces a list, if it does. */
function leadIn(line: string): string | undefined {
  return line.endsWith(':')
    ? line
        .replace(provisionLabel(), '')
        .replace(/^.*[.!?] /, '')
        .slice(0, -1)
    : undefined;
}

/** With a colon it may be the start of its items' sentence, unless those have lists of their own. */
function isTitleOf(line: string, { items }: Tokens.List): boolean {
  const deep = items.some(({ tokens }) => tokens.some(({ type }) => type === 'list'));
  return line.split(' ').length <= LONGEST_TITLE && !/[.!?]$|: /.test(line) && (deep || !line.endsWith(':'));
}

class Walker {
  passages: Passage[] = [];
  #headings: string[] = [];
  #levels: number[] = [];
  #lead: string | undefined;

  walk(tokens: readonly Token[], lead?: string, inList = false): void {
    for (const token of tokens as MarkedToken[]) {
      const earlier = this.#lead;
      if (token.type !== 'space') this.#lead = undefined;
      if (token.type === 'heading') this.#heading(token.text, token.depth);
      else if (token.type === 'blockquote') this.walk(token.tokens, lead, inList);
      else if (token.type === 'list') for (const item of token.items) this.#item(item, earlier ?? lead);
      else if (token.type === 'table') this.#table(token);
      else if (isProse(token)) this.#paragraph(token.text, lead, inList);
    }
  }

  #table({ header, rows }: Tokens.Table): void {
    const [names, ...plain] = plainTable([header, ...rows].map((row) => row.map(({ text }) => text)));
    const columns = names.map(withoutMarkup);
    for (const row of plain) this.#row(columns, row);
  }

  /** An item that only names its own list is that list's heading. */
  #item({ tokens }: Tokens.ListItem, lead: string | undefined): void {
    const [first, ...rest] = tokens as MarkedToken[];
    const inner = rest.find((token) => token.type === 'list');
    const titled = inner && isProse(first) && isTitleOf(withoutMarkup(first.text), inner);
    if (!titled) {
      this.walk(tokens, lead, true);
      return;
    }
    const [headings, levels] = [this.#headings, this.#levels];
    this.walk([first], lead, true);
    this.#heading(first.text, Math.max(BOLD_LEVEL, ...levels) + 1);
    this.#lead = undefined;
    this.walk(rest, undefined, true);
    [this.#headings, this.#levels] = [headings, levels];
  }

  #setting(raw: string): { headings: readonly string[]; spoiler: boolean } {
    return { headings: this.#headings, spoiler: raw.includes('||') };
  }

  #heading(raw: string, level: number): void {
    const text = withoutMarkup(raw)
      .replace(DECORATION, '')
      .replace(/^\s*\d+[.)]\s+|:$/g, '')
      .trim();
    const kept = this.#levels.filter((above) => above < level).length;
    this.#headings = this.#headings.slice(0, kept);
    if (text) this.passages.push({ kind: 'heading', text, ...this.#setting(raw) });
    this.#headings = [...this.#headings, text];
    this.#levels = [...this.#levels.slice(0, kept), level];
  }

  #row(names: readonly string[], raws: readonly string[]): void {
    const cells = raws.map((raw, column) => cellOf(names[column], withoutMarkup(raw))).filter(hasValue);
    const text = textOfCells(cells);
    if (cells.length > 0) this.passages.push({ kind: 'row', text, cells, ...this.#setting(raws.join()) });
  }

  #paragraph(raw: string, lead: string | undefined, inList: boolean): void {
    const setting = this.#setting(raw);
    if (!inList && BOLD_LINE.test(raw.trim()) && !fieldOf(withoutMarkup(raw), false)) {
      this.#heading(raw, BOLD_LEVEL);
      return;
    }
    let prose: string[] = [];
    const flush = (): void => {
      const text = prose.join('\n');
      if (text)
        this.passages.push(inList ? { kind: 'item', text, lead, ...setting } : { kind: 'prose', text, ...setting });
      prose = [];
    };
    for (const each of withoutMarkup(raw).split('\n')) {
      const bullet = BULLET.exec(each.trim())?.[0];
      const line = each.trim().slice(bullet?.length).replace(questionLabel(), '').replace(messageStamp(), '');
      const opens =
        bullet !== undefined || timedLine().test(line) || messageStamp().test(each) || !continues(prose.at(-1), line);
      const cell = opens ? fieldOf(line.replace(DECORATION, '').trim(), inList || bullet !== undefined) : undefined;
      if (cell || bullet) flush();
      if (cell) this.passages.push({ kind: 'field', text: line, cell, lead: lead ?? this.#lead, ...setting });
      else if (bullet) this.passages.push({ kind: 'item', text: line, lead: this.#lead, ...setting });
      else if (line) {
        prose.push(line);
        this.#lead = leadIn(line);
      }
    }
    flush();
  }
}

/** Reads plain text or Markdown. Code blocks and struck text are left out. */
export function* passagesOf(document: string): Generator<Passage[]> {
  const walker = new Walker();
  const text = document.replace(/\r\n?/g, '\n');
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = endOfPart(text, start);
    const flattened = composed(text.slice(start, end)).replace(TOO_DEEP, '');
    walker.walk(new Lexer({ gfm: true }).blockTokens(flattened, []));
    if (walker.passages.length > 0) yield walker.passages;
    walker.passages = [];
  }
}
