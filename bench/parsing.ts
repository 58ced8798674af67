import { readTreebank } from '../src/training/corpora.ts';
import { type Bench, dataText, inputOf, mintaka, spread, wikipedia } from './inputs.ts';
import { library } from './library.ts';
import { describeCost, medianRun, ONE_CORE, QUADRILHA, report, reportEach, runCommand } from './timing.ts';

/** About 250,000 words. */
const WIKIPEDIA_SHARE = 0.044;
const JOINED_SENTENCES = 8;

export async function parsing(bench: Bench): Promise<void> {
  const news = readTreebank(bench.data, 'bosque-dev').map(({ text }) => text);
  const chat = mintaka(bench).map((line) => line.toLowerCase().replace(/\?$/, ''));
  const long = spread([...news.keys()], news.length / JOINED_SENTENCES).map((first) =>
    news
      .slice(first, first + JOINED_SENTENCES)
      .map((sentence) => sentence.replace(/[.!?]/g, ''))
      .join(', e '),
  );
  const texts = {
    'chat lines': chat.join('\n\n'),
    news: news.join('\n\n'),
    'long sentences': long.join('\n\n'),
    'Dom Casmurro': dataText(bench, 'text/dom-casmurro.txt'),
    Wikipedia: wikipedia(bench, WIKIPEDIA_SHARE),
    'one sentence': news[0],
  };
  for (const [name, text] of Object.entries(texts)) {
    const { path, words } = inputOf(bench, 'parsed', text);
    const runs = name === 'one sentence' ? 5 : 1;
    const command = [...QUADRILHA, 'parse', '--to', 'brackets', path];
    const ours = medianRun([...ONE_CORE, ...command], runs);
    report(`parse, ${name}, ${words} words, one core`, describeCost(ours, words));
    if (name === 'Wikipedia') report('  on every core', describeCost(runCommand(command), words));
    if (!bench.peer) continue;
    const theirs = medianRun([...ONE_CORE, ...bench.peer, path], runs);
    report('  the peer', `${describeCost(theirs, words)}: ${(theirs.seconds / ours.seconds).toFixed(1)} times as long`);
  }

  library.parse(texts['long sentences']);
  await reportEach('parse(), warm, a news sentence', news, (text) => library.parse(text));
  await reportEach('parse(), warm, a chat line', spread(chat, 1000), (text) => library.parse(text));
  const trees = spread(news, 100).map((text) => library.parse(text)[0].tree);
  await reportEach('drawing as SVG', trees, (tree) => library.formatTree(tree, 'svg'));
  await reportEach('drawing as PNG', trees.slice(0, 20), (tree) => library.drawPng(tree));
}
