import type { Tree } from '../tree.ts';
import { textOf, type ViewNode, type ViewOptions, viewOf } from './view.ts';

const COMMANDS: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\textquotedbl{}',
  '∅': '$\\emptyset$',
  '\ufffd': '?',
};

/** A `forest` environment, which needs the two packages that its first line names. */
export function drawLatex(tree: Tree, options: ViewOptions = {}): string {
  const { root, movements } = viewOf(tree, options);
  const named = [...new Set(movements.flatMap(({ from, to }) => [from, to]))];
  const nameOf = (node: ViewNode): string => `end${named.indexOf(node)}`;

  function bracket(node: ViewNode, indent: string): string {
    const text = escapeLatex(textOf(node.pieces));
    const content = node.kind === 'label' ? text.replace(/'$/, () => "$'$") : text;
    const keys = (node.kind === 'folded' ? ', roof' : '') + (named.includes(node) ? `, name=${nameOf(node)}` : '');
    const separator = node.children.length > 1 ? `\n${indent}  ` : ' ';
    return `[{${content}}${keys}${node.children.map((child) => separator + bracket(child, `${indent}  `)).join('')}]`;
  }

  return [
    '% \\usepackage[T1]{fontenc} \\usepackage[linguistics]{forest}',
    '\\begin{forest}',
    bracket(root, ''),
    ...movements.map(({ from, to }) => `\\draw[->, dashed] (${nameOf(from)}) to[out=south, in=south] (${nameOf(to)});`),
    '\\end{forest}',
  ].join('\n');
}

function escapeLatex(text: string): string {
  return text.replace(/[\\~^<>|"∅\ufffd#$%&_{}]/g, (character) => COMMANDS[character] ?? `\\${character}`);
}
