/** The panel beside the chat. What it shows follows from one message's stages and the state of its switches. */
import type { Detail, Labels, ShownReading, Stages } from '../shapes.ts';
import { byId, chosen, offer } from './dom.ts';
import { reveal } from './lighting.ts';
import { showQuery } from './query.ts';
import { relight, showRelations } from './relations.ts';
import { fitTree, showTree, zoomTree } from './tree.ts';
import { showWords } from './words.ts';

const ZOOM_STEP = 1.25;
/** With more words than this, the sentence is set smaller to leave room for its tree. */
const LONG_SENTENCE = 16;

let stages: Stages;

function sentence(): Stages['sentences'][number] {
  return stages.sentences[Number(chosen('sentences'))];
}

function reading(): ShownReading {
  return sentence().readings[Number(chosen('readings'))];
}

/** How a reading differs from the first. */
function contrast({ words, cost }: ShownReading, first: ShownReading): string {
  if (words === first.words) return 'A mais provável, de onde saem as relações.';
  const changes = words.flatMap(({ form, head, tag }, index) => {
    if (tag === 'PUNCT' || head === first.words[index]?.head) return [];
    return words[head] ? `“${form}” liga-se a “${words[head].form}”` : `“${form}” é o núcleo`;
  });
  const times = Number(Math.exp(cost).toPrecision(2));
  const odds =
    times < 2
      ? 'Quase tão provável quanto a 1ª.'
      : `${Math.round(times).toLocaleString('pt-BR')} vezes menos provável.`;
  return changes.length > 0 ? `Aqui ${changes.slice(0, 2).join(' e ')}. ${odds}` : odds;
}

function showDrawing(): void {
  showTree(reading().drawings?.[chosen('labels') as Labels][chosen('detail') as Detail]);
  relight();
  reveal('instant');
}

function showReading(): void {
  byId('reading-note').textContent = contrast(reading(), sentence().readings[0]);
  showWords(reading().words);
  showDrawing();
}

function showSentence(): void {
  const { text, readings } = sentence();
  const index = Number(chosen('sentences'));
  byId('sentence').textContent = text;
  byId('shown').classList.toggle('long', readings[0].words.length > LONG_SENTENCE);
  byId('ambiguity').hidden = readings.length < 2;
  offer(
    'readings',
    readings.map((_, at) => `${at + 1}ª leitura`),
  );
  const relations = stages.relations.filter((relation) => relation.sentence === index || relation.sentence < 0);
  showRelations(relations, readings.length > 1);
  showReading();
}

export function showStages(next: Stages): void {
  if (next.sentences.length === 0) return;
  stages = next;
  byId('tour').hidden = true;
  byId('shown').hidden = false;
  offer(
    'sentences',
    stages.sentences.map((_, at) => `${at + 1}ª frase`),
  );
  showSentence();
  showQuery(stages);
  byId('stages').scrollTo(0, 0);
}

export function startStages(): void {
  byId('sentences').addEventListener('change', showSentence);
  byId('readings').addEventListener('change', showReading);
  for (const id of ['labels', 'detail']) byId(id).addEventListener('change', showDrawing);
  byId('smaller').addEventListener('click', () => zoomTree(1 / ZOOM_STEP));
  byId('larger').addEventListener('click', () => zoomTree(ZOOM_STEP));
  // On a phone the panel is drawn while hidden, when nothing in it can be measured.
  new ResizeObserver(() => {
    fitTree();
    relight();
  }).observe(byId('stages'));
}
