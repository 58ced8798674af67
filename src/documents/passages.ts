import { Lexer, type MarkedToken, type Token } from 'marked';
import { composed } from '../support/fold.ts';
import { cellOf, fieldOf } from './fields.ts';
import type { Passage } from './passage.ts';

/** A document is read in parts of about this many characters. Pronouns do not reach across parts. */
const PART = 48_000;
/** Markdown's emphasis rules take quadratic time, so a longer line is taken as it stands. */
const LONGEST_MARKED_LINE = 5_000;
const DEEPEST_NESTING = 24;
const SPOILER = /\|\|/g;
const DECORATION = /\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Variation_Selector}|\u200d/gu;
const QUESTION_LABEL = /^(?:P|R|Q|A|Pergunta|Resposta)\s?[:.)]\s+/;

function textOf(tokens: readonly Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === 'del' || token.type === 'image' || token.type === 'html') return '';
      if (token.type === 'br') return '\n';
      const inner = 'tokens' in token && token.tokens ? textOf(token.tokens) : 'text' in token ? token.text : '';
      return token.type === 'link' && !token.href.endsWith(inner) ? `${inner} (${token.href})` : inner;
    })
    .join('');
}

function withoutMarkup(text: string): string {
  const marked = /[*_`~[<\\]/.test(text) && text.length <= LONGEST_MARKED_LINE;
  return (marked ? textOf(Lexer.lexInline(text)) : text)
    .replace(SPOILER, '')
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
    .trim();
}

/** Cuts at a blank line where it can, and never inside a fenced block or a table. */
function* partsOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    let end = start + PART;
    for (; end < text.length; end++) {
      const blank = text.slice(end, end + PART).indexOf('\n\n');
      end = blank >= 0 ? end + blank : text.indexOf('\n', end);
      if (end < 0) end = text.length;
      const fences = text.slice(start, end).match(/^ {0,3}(?:```|~~~)/gm)?.length ?? 0;
      if (fences % 2 === 1) end = Math.max(end, text.slice(end).search(/^ {0,3}(?:```|~~~)/m) + end + 3 || text.length);
      else if (text.startsWith('\n|', end)) end += text.slice(end).search(/\n(?!\|)|$/) - 1;
      else break;
    }
    yield text.slice(start, end);
    start = end;
  }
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
      else if (token.type === 'list') for (const item of token.items) this.walk(item.tokens, earlier ?? lead, true);
      else if (token.type === 'table') {
        const names = token.header.map(({ text }) => withoutMarkup(text));
        for (const row of token.rows)
          this.#row(
            names,
            row.map(({ text }) => text),
          );
      } else if (
        token.type === 'paragraph' ||
        token.type === 'text' ||
        (token.type === 'code' && token.codeBlockStyle === 'indented')
      ) {
        this.#paragraph(token.text, lead, inList);
      }
    }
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
    [this.#headings, this.#levels] = [
      [...this.#headings, text],
      [...this.#levels.slice(0, kept), level],
    ];
  }

  #row(names: readonly string[], raws: readonly string[]): void {
    const cells = raws
      .map((raw, column) => cellOf(names[column], withoutMarkup(raw)))
      .filter(({ text }) => /[\p{L}\d]/u.test(text));
    const text = cells.map((cell) => (cell.name ? `${cell.name}: ${cell.text}` : cell.text)).join('; ');
    if (cells.length > 0) this.passages.push({ kind: 'row', text, cells, ...this.#setting(raws.join()) });
  }

  #paragraph(raw: string, lead: string | undefined, inList: boolean): void {
    const setting = this.#setting(raw);
    if (!inList && /^(\*\*|__)[^*\n]{1,60}(?<![.!?])\1:?$/.test(raw.trim()) && !fieldOf(withoutMarkup(raw), false)) {
      this.#heading(raw, 7);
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
      const bullet = /^[•▪◦·]\s*|^(?:[a-z]\)|[IVX]{1,5} ?[-–—.)])\s+/.exec(each.trim())?.[0];
      const line = each.trim().slice(bullet?.length).replace(QUESTION_LABEL, '');
      const unfinished = prose.length > 0 && !/[.!?:]$/.test(prose[prose.length - 1]) && !/^\p{Lu}/u.test(line);
      const cell =
        unfinished && !bullet
          ? undefined
          : fieldOf(line.replace(DECORATION, '').trim(), inList || bullet !== undefined);
      if (cell || bullet) flush();
      if (cell) this.passages.push({ kind: 'field', text: line, cell, lead: lead ?? this.#lead, ...setting });
      else if (bullet) this.passages.push({ kind: 'item', text: line, lead: this.#lead, ...setting });
      else if (line) {
        prose.push(line);
        const introduces = line.endsWith(':') || (inList && line.split(' ').length <= 4);
        this.#lead = introduces ? line.replace(/^.*[.!?] /, '').replace(/:$/, '') : undefined;
      }
    }
    flush();
  }
}

/** Reads plain text or Markdown. Code blocks and struck text are left out. */
export function* passagesOf(document: string): Generator<Passage[]> {
  const walker = new Walker();
  for (const part of partsOf(document.replace(/\r\n?/g, '\n'))) {
    const flattened = composed(part).replace(
      new RegExp(`^(?:[ \t]*(?:>|[-*+] |\\d+[.)] )){${DEEPEST_NESTING},}|^[ \t]{${4 * DEEPEST_NESTING},}`, 'gm'),
      '',
    );
    walker.walk(new Lexer({ gfm: true }).blockTokens(flattened, []));
    if (walker.passages.length > 0) yield walker.passages;
    walker.passages = [];
  }
}
