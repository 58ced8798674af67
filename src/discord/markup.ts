/** Users' text on its way into a Discord message. */

export const MESSAGE_CHARACTERS = 2_000;
/** Discord covers a file whose name starts with this. */
export const SPOILER_FILE = 'SPOILER_';

/** An address, or a sign that Discord would read as markup, a mention or an emoji. */
const SPECIAL = /(https?:\/\/[\w./?&=%#+:~-]*[\w/])|[\\*_~`|<>[\]@]|:(?=\w+:|\/\/)|^[#+-]|(?<=^\d+)\./g;

/** One line, with no marks that reorder the screen. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** At most twice as long as the text. An address stays a link to itself, without a preview. */
function escaped(line: string): string {
  return line.replace(SPECIAL, (sign, address?: string) =>
    address ? `<${address}>` : sign === '@' ? '@\u200b' : `\\${sign}`,
  );
}

const BARS = '||';

function covered(markup: string, spoiler: boolean): string {
  return spoiler && markup ? BARS + markup + BARS : markup;
}

export function hasSpoiler(text: string): boolean {
  return text.includes(BARS);
}

export function withoutBars(text: string): string {
  return text.replaceAll(BARS, '');
}

/** The text as one inert line of at most `length` characters, covered if it is a spoiler. */
export function inert(text: string, length: number, spoiler = false): string {
  const [line, room] = [oneLine(text), length - 2 * BARS.length];
  let markup = escaped(line);
  for (let kept = room; markup.length > room; kept -= Math.ceil((markup.length - room) / 2))
    markup = escaped(clipped(line, kept));
  return covered(markup, spoiler);
}

/** The same, with nothing left out: a long text is cut between words into several lines. */
export function inertPieces(text: string, length: number, spoiler: boolean): string[] {
  const [line, room] = [oneLine(text), length - 2 * BARS.length];
  const half = Math.floor(room / 2);
  const pieces = escaped(line).length <= room ? [line] : cutBetweenWords(line, half);
  return pieces.map((piece) => covered(escaped(piece), spoiler));
}

function cutBetweenWords(line: string, length: number): string[] {
  const pieces: string[] = [];
  for (let rest = line; rest; ) {
    const space = rest.length <= length ? rest.length : rest.lastIndexOf(' ', length);
    const piece = space > 0 ? rest.slice(0, space) : rest.slice(0, length).replace(/\p{Cs}$/u, '');
    pieces.push(piece);
    rest = rest.slice(piece.length).trimStart();
  }
  return pieces;
}

const LINES_A_PAGE = 15;

/** Fills messages with lines that are already inert. Each starts with the heading. */
export function paged(heading: string, lines: readonly string[]): string[] {
  const pages: string[][] = [[heading]];
  for (const line of lines) {
    const page = pages[pages.length - 1];
    if (page.length > LINES_A_PAGE || [...page, line].join('\n').length > MESSAGE_CHARACTERS)
      pages.push([heading, line]);
    else page.push(line);
  }
  return pages.map((page) => page.join('\n'));
}
