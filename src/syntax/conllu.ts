import { QuadrilhaError } from '../support/errors.ts';
import { formatFeatures, parseFeatures } from '../words/features.ts';
import type { Token } from '../words/types.ts';
import { type Analysis, type AttachedWord, ROOT } from './analysis.ts';

/** CoNLL-U allows one root, so the later pieces of an overlong sentence hang from the first. */
export function writeConllu({ text, words }: Analysis): string {
  const root = words.findIndex((word) => word.head === ROOT);
  let output = `# text = ${text.replace(/\s+/g, ' ')}\n`;
  for (let first = 0, end = 1; first < words.length; first = end++) {
    const { token } = words[first];
    while (words[end]?.token === token) end++;
    const spacing = words[end]?.token.start === token.end ? 'SpaceAfter=No' : '_';
    const split = end - first > 1;
    if (split) output += `${first + 1}-${end}\t${token.text}\t_\t_\t_\t_\t_\t_\t_\t${spacing}\n`;
    for (let index = first; index < end; index++) {
      const { form, lemma, tag, features, head, relation } = words[index];
      const arc = head === ROOT && index !== root ? `${root + 1}\tparataxis` : `${head + 1}\t${relation}`;
      output += `${index + 1}\t${form}\t${lemma}\t${tag}\t_\t${formatFeatures(features)}\t${arc}\t_\t`;
      output += `${split ? '_' : spacing}\n`;
    }
  }
  return `${output}\n`;
}

/** Reads the trees of a CoNLL-U file. Each one's text is rebuilt from its tokens, and starts at offset 0. */
export function readConllu(source: string, file = 'input'): Analysis[] {
  const analyses: Analysis[] = [];
  let words: AttachedWord[] = [];
  let text = '';
  let token: Token = { text: '', start: 0, end: 0 };
  let lastOfToken = 0;

  [...source.split(/\r?\n/), ''].forEach((line, index) => {
    const fault = (cause: string): Error => new QuadrilhaError(`${file}:${index + 1}: ${cause}`);
    if (line.trim() === '') {
      if (!isForest(words)) throw fault('the heads of the sentence above do not form a tree');
      if (words.length > 0) analyses.push({ text: text.trimEnd(), start: 0, end: token.end, words });
      [words, text, lastOfToken] = [[], '', 0];
      return;
    }
    if (line.startsWith('#') || /^\d+\.\d+\t/.test(line)) return;
    const columns = line.split('\t');
    if (columns.length !== 10) throw fault(`expected 10 tab-separated columns, found ${columns.length}`);
    const [id, form, lemma, tag, , features, head, relation, , misc] = columns;
    const [from, to] = id.split('-').map(Number);
    if (from !== words.length + 1) throw fault(`expected word number ${words.length + 1}`);
    if (from > lastOfToken) {
      token = { text: form, start: text.length, end: text.length + form.length };
      text += misc.includes('SpaceAfter=No') ? form : `${form} `;
      lastOfToken = to ?? from;
    }
    if (to !== undefined) return;
    if (!/^\d+$/.test(head)) throw fault('the head is not a number');
    words.push({ form, token, lemma, tag, features: parseFeatures(features), head: Number(head) - 1, relation });
  });
  return analyses;
}

function isForest(words: readonly AttachedWord[]): boolean {
  const reachedFrom = new Int32Array(words.length).fill(-1);
  return words.every((_, start) => {
    let at = start;
    for (; at !== ROOT && reachedFrom[at] === -1; at = words[at].head) reachedFrom[at] = start;
    return at === ROOT || reachedFrom[at] < start;
  });
}
