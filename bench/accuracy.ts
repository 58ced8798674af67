import { scoreAttachments } from '../src/lab/scores/words.ts';
import { fold } from '../src/support/fold.ts';
import { type Analysis, ROOT } from '../src/syntax/analysis.ts';
import { readData, readTreebank } from '../src/training/corpora.ts';
import { agreement, descends } from '../test/syntax/agreement.ts';
import { faultsOf } from '../test/syntax/schema.ts';
import { type Bench, mintaka } from './inputs.ts';
import { library } from './library.ts';
import { report } from './timing.ts';

const LONGEST_ASKED = 8;

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}% of ${whole}`;

function parsed(golds: readonly Analysis[]): Analysis[] {
  return library.parse(golds.map(({ text }) => text).join('\n'), { lines: true });
}

/** With no capitals, accents or final stop. */
function carelessly(gold: Analysis): Analysis {
  const last = gold.words.length - 1;
  const stop = last > 0 && /^[.?!]$/.test(gold.words[last].form) && !gold.words.some(({ head }) => head === last);
  const words = gold.words.slice(0, stop ? last : undefined).map((word) => ({ ...word, form: fold(word.form) }));
  return { ...gold, words, text: fold(stop ? gold.text.slice(0, -1) : gold.text) };
}

function las(golds: readonly Analysis[]): number {
  return scoreAttachments(golds, parsed(golds)).labelled;
}

/** Bosque's extracts, each joined into one line. A sentence's id is its extract's and a number. */
function paragraphsOf(conllu: string): string[][] {
  const paragraphs = new Map<string, string[]>();
  for (const block of conllu.split('\n\n')) {
    const [extract, text] = [/sent_id = (\S+)-\d+/, /# text = (.*)/].map((line) => line.exec(block)?.[1]);
    if (extract && text) paragraphs.set(extract, [...(paragraphs.get(extract) ?? []), text]);
  }
  return [...paragraphs.values()];
}

function splitting(paragraphs: readonly string[][]): string {
  let [ends, whole, total] = [0, 0, 0];
  for (const texts of paragraphs) {
    const given = library.parse(texts.join(' '));
    const expected = texts.map((_, last) => texts.slice(0, last + 1).join(' ').length);
    ends += given.filter(({ end }) => expected.includes(end)).length;
    whole += given.filter(({ text }) => texts.includes(text)).length;
    total += given.length + texts.length;
  }
  return [ends, whole].map((shared) => ((200 * shared) / total).toFixed(1)).join(', ');
}

/** The main clause's subject and object, each asked for by the other, where both are short noun phrases. */
function plainQuestions(gold: Analysis): { question: string; head: string }[] {
  const { words, text } = gold;
  const verb = words.findIndex(({ head, tag }) => head === ROOT && tag === 'VERB');
  const under = (relation: string): number =>
    words.findIndex((word) => word.head === verb && word.relation === relation);
  const [subject, object] = [under('nsubj'), under('obj')];
  const phrase = (head: number): string | undefined => {
    const own = words.filter((_, at) => descends(gold, at, head));
    const plain = own.length <= LONGEST_ASKED && own[0].tag !== 'ADP' && own.every(({ tag }) => tag !== 'PUNCT');
    if (!plain || !/^(?:NOUN|PROPN)$/.test(words[head].tag)) return undefined;
    const written = text.slice(own[0].token.start, own[own.length - 1].token.end);
    return own[0].tag === 'PROPN' ? written : written[0].toLowerCase() + written.slice(1);
  };
  const complex = words.some(
    ({ head, relation, lemma }) => head === verb && (/^(?:aux|expl)/.test(relation) || lemma === 'não'),
  );
  if (verb < 0 || subject < 0 || object < 0 || complex) return [];
  const [who, what, does] = [phrase(subject), phrase(object), words[verb].form.toLowerCase()];
  return [
    ...(what && /^(?:NOUN|PROPN)$/.test(words[subject].tag)
      ? [{ question: `Quem ${does} ${what}?`, head: words[subject].form }]
      : []),
    ...(who && /^(?:NOUN|PROPN)$/.test(words[object].tag)
      ? [{ question: `O que ${who} ${does}?`, head: words[object].form }]
      : []),
  ];
}

async function askPlainly(golds: readonly Analysis[]): Promise<string> {
  let [right, total] = [0, 0];
  for (const gold of golds)
    for (const { question, head } of plainQuestions(gold)) {
      const base = await library.open(':memory:');
      await base.learn(gold.text);
      const { answers } = await base.conversation().ask(question);
      await base.close();
      total++;
      if (answers.some(({ text }) => fold(text).includes(fold(head)))) right++;
    }
  return percent(right, total);
}

export async function accuracy(bench: Bench): Promise<void> {
  for (const name of ['bosque-dev', 'bosque-test']) {
    const golds = readTreebank(bench.data, name);
    const given = parsed(golds);
    report(
      `${name}: LAS, as written and careless`,
      `${las(golds).toFixed(1)}, ${las(golds.map(carelessly)).toFixed(1)}`,
    );
    report(
      '  F1 of sentence ends, and of whole sentences',
      splitting(paragraphsOf(readData(bench.data, `treebanks/${name}.conllu`))),
    );
    report('  SBJ phrases, F1', agreement(golds, given, ['SBJ'], ['nsubj', 'csubj']).toFixed(1));
    report('  OBJ phrases, F1', agreement(golds, given, ['OBJ'], ['obj', 'ccomp']).toFixed(1));
    report('  whole and lawful trees', lawful(golds.map(({ text }) => text)));
    report('  plain subject and object questions', await askPlainly(golds));
  }
  report('Mintaka: whole and lawful trees', lawful(mintaka(bench)));
}

function lawful(lines: readonly string[]): string {
  const whole = library
    .parse(lines.join('\n'), { lines: true })
    .filter(({ tree }) => tree.kind !== 'phrase' || tree.category !== 'FRAG');
  return percent(whole.filter((sentence) => faultsOf(sentence.tree, sentence).length === 0).length, lines.length);
}
