import { isDataTable, tableWriter } from './html-table.ts';
import { type HtmlElement, type HtmlNode, visibleTree } from './html-tree.ts';
import { escapeText, heading, joinBlocks } from './markdown.ts';

const BLOCK_TAGS = new Set(
  `address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form
   h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary table td th tr ul`.split(/\s+/),
);

/** Stand-ins for the ends of struck text, until its block is whole. No escaped text holds a control character. */
const [STRIKE, UNSTRIKE] = ['\u0001', '\u0002'];
const STRUCK_SEAM = new RegExp(`${UNSTRIKE}( *)${STRIKE}`, 'g');
const STRUCK_RUN = new RegExp(`${STRIKE}([^${UNSTRIKE}]*)${UNSTRIKE}`, 'g');

/** Markdown allows no space just inside `~~`, and no two runs side by side. */
function finishLine(line: string): string {
  return line
    .replace(/ +/g, ' ')
    .replace(STRUCK_SEAM, '$1')
    .replace(STRUCK_RUN, (_, text: string) => text.replace(/\S(?:.*\S)?/, '~~$&~~'))
    .replace(/ +/g, ' ')
    .trim();
}

function listItem(marker: string, blocks: readonly string[]): string {
  return marker + blocks.join('\n').replaceAll('\n', `\n${' '.repeat(marker.length)}`);
}

export function htmlToMarkdown(name: string, html: string): string {
  const writeTable = tableWriter(name, lineOf);

  function lineOf(element: HtmlElement): string {
    return blocksOf(element).join(' ').replace(/\s+/g, ' ');
  }

  function list(element: HtmlElement): string {
    let number = Math.max(0, Number.parseInt(element.attributes.start ?? '1', 10) || 0);
    const items = element.children.map((child) => {
      const blocks = blocksOf({ tag: 'div', attributes: {}, children: [child] });
      if (blocks.length === 0) return '';
      if ('text' in child || child.tag !== 'li') return listItem('   ', blocks);
      return listItem(element.tag === 'ol' ? `${number++}. ` : '- ', blocks);
    });
    return items.filter(Boolean).join('\n');
  }

  function blocksOf(root: HtmlElement): string[] {
    const blocks: string[] = [];
    let text = '';
    const endBlock = (next = ''): void => {
      const paragraphs = text
        .split('\n')
        .map(finishLine)
        .join('\n')
        .split(/\n{2,}/);
      for (const block of [...paragraphs.map((paragraph) => paragraph.trim()), next]) if (block) blocks.push(block);
      text = '';
    };

    function visit(node: HtmlNode): void {
      if ('text' in node) {
        const lines = (node.keepsLines ? node.text.split('\n') : [node.text]).map(escapeText);
        text += lines.map((line) => (node.struck ? STRIKE + line + UNSTRIKE : line)).join('\n');
      } else if (node.tag === 'br') text += '\n';
      else if (/^h[1-6]$/.test(node.tag)) {
        const title = lineOf(node);
        endBlock(title && heading(Number(node.tag[1]), title));
      } else if (node.tag === 'ul' || node.tag === 'ol') endBlock(list(node));
      else if (node.tag === 'table' && isDataTable(node)) endBlock(writeTable(node));
      else if (node.tag === 'dt') {
        endBlock();
        text = `${lineOf(node).replace(/:$/, '')}: `;
      } else if (BLOCK_TAGS.has(node.tag)) {
        // A definition goes on the line of its term.
        if (node.tag !== 'dd') endBlock();
        node.children.forEach(visit);
        endBlock();
      } else node.children.forEach(visit);
    }

    root.children.forEach(visit);
    endBlock();
    return blocks;
  }

  return joinBlocks(blocksOf(visibleTree(name, html)));
}
