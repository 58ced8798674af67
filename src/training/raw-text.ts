import { HOME_TREEBANK } from '../words/form-features.ts';
import { splitSentences } from '../words/sentences.ts';
import { readData, type Treebank } from './corpora.ts';
import { Random } from './random.ts';

const TOKENS = { fewest: 3, most: 70 };
/** Wikipedia has thousands of articles made from one template. This many sentences of each pattern are kept. */
const REPEATS = 3;

/** The sentences without annotation, shuffled. The other treebanks' are among them, to be labelled in the home style. */
export function readRawSentences(folder: string, treebanks: readonly Treebank[]): string[] {
  const paragraphs = [
    ...readData(folder, 'text/wikipedia.txt').split('\n'),
    ...readData(folder, 'text/machado.txt')
      .split(/\n\s*\n/)
      .map((paragraph) => paragraph.replace(/\s+/g, ' ')),
  ];
  const patterns = new Map<string, number>();
  const sentences = treebanks.flatMap(({ name, sentences }) =>
    name === HOME_TREEBANK || name === 'dantestocks' ? [] : sentences.map(({ text }) => text),
  );
  for (const paragraph of paragraphs) {
    for (const { text, tokens } of splitSentences(paragraph)) {
      if (tokens.length < TOKENS.fewest || tokens.length > TOKENS.most) continue;
      const pattern = text.replace(/[\p{Lu}\d]\S*\s*/gu, '');
      const seen = patterns.get(pattern) ?? 0;
      patterns.set(pattern, seen + 1);
      if (seen < REPEATS) sentences.push(text);
    }
  }
  return new Random(1).shuffle(sentences);
}
