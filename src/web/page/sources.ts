/** Teaching documents, and browsing and forgetting what was taught. */
import { checkFileSize } from '../../documents/files/refusal.ts';
import type { ListedSource } from '../shapes.ts';
import { client } from './client.ts';
import { button, byId, element, scrolling } from './dom.ts';
import { report, undoButton } from './notices.ts';
import { counted } from './terms.ts';
import { showView } from './views.ts';

const dialog = byId<HTMLDialogElement>('sources');
const search = byId<HTMLInputElement>('search');

function titleOf({ key, name, opening }: ListedSource): string {
  return key === null ? `“${opening}”` : name;
}

async function contentsOf({ id }: ListedSource): Promise<HTMLElement[]> {
  const { text, facts, partial } = await client.contents(id);
  return [
    scrolling('Texto', element('pre', {}, text)),
    scrolling('Fatos', ...facts.map((fact) => element('code', {}, fact))),
    ...(partial ? [element('p', { class: 'note' }, 'Esta fonte é longa, e aqui está só o começo.')] : []),
  ];
}

function forget(source: ListedSource): Promise<void> {
  return report(byId('outcomes'), 'Esquecendo…', async () => {
    await client.forget(source.id);
    await refresh();
    return [`Esqueci ${titleOf(source)}. `, undoButton(byId('outcomes'), refocus)];
  }).then(() => dialog.querySelector<HTMLElement>('.undo')?.focus());
}

function item(source: ListedSource): HTMLElement {
  const { sentences, facts, time } = source;
  const day = new Date(time).toLocaleDateString('pt-BR');
  const about = [counted(sentences, 'frase', 'frases'), counted(facts, 'fato', 'fatos'), day].join(' · ');
  const details = element(
    'details',
    {},
    element('summary', {}, element('b', {}, titleOf(source)), ' ', element('small', {}, about)),
  );
  details.addEventListener('toggle', () => report(details, 'Abrindo…', () => contentsOf(source)), { once: true });
  const forgetting = button('link', () => forget(source), 'Esquecer');
  forgetting.ariaLabel = `Esquecer ${titleOf(source)}`;
  return element('li', {}, details, forgetting);
}

async function refresh(): Promise<void> {
  const wanted = search.value;
  const note = (text: string): HTMLElement[] => [element('li', { class: 'note' }, text)];
  const items = await client.sources(wanted).then(
    (sources) => (sources.length > 0 ? sources.map(item) : note('Não encontrei fontes.')),
    (error: Error) => note(error.message),
  );
  // A slow answer to an earlier search must not replace a later one.
  if (wanted === search.value) byId('source-list').replaceChildren(...items);
}

/** The button that was pressed is gone, so the focus needs a new place. */
function refocus(): Promise<void> {
  (dialog.open ? search : byId('message')).focus();
  return refresh();
}

/** Reports where the user is looking: in the dialog if it is open, and otherwise in the chat. */
export function learn(name: string, content: Blob): Promise<void> {
  const log = byId(dialog.open ? 'outcomes' : 'log');
  if (!dialog.open) showView('chat');
  return report(log, `Lendo ${name || 'o texto'}…`, async () => {
    checkFileSize(name || 'texto colado', content.size);
    // A dropped folder looks like a file until it is read.
    const bytes = await content.arrayBuffer().catch(() => {
      throw new Error(`${name}: não consegui abrir. Se é uma pasta, arraste os arquivos dela.`);
    });
    const { text, outcome } = await client.learn(name, new Blob([bytes]));
    if (dialog.open) await refresh();
    return outcome === 'unchanged' ? [text] : [`${text} `, undoButton(log, refocus)];
  });
}

async function learnFiles(files: FileList | null | undefined): Promise<void> {
  for (const file of [...(files ?? [])]) await learn(file.name, file);
}

export function openSources(wanted = ''): Promise<void> {
  search.value = wanted;
  byId('outcomes').replaceChildren();
  dialog.showModal();
  return refresh();
}

function startDropping(): void {
  const showTarget = (isShown: boolean): boolean => document.body.classList.toggle('dropping', isShown);
  document.addEventListener('dragover', (event) => {
    if (showTarget(event.dataTransfer?.types.includes('Files') ?? false)) event.preventDefault();
  });
  document.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || showTarget(false));
  const take = (event: Event, files: FileList | undefined): void => {
    showTarget(false);
    if (!files?.length) return;
    event.preventDefault();
    learnFiles(files);
  };
  document.addEventListener('drop', (event) => take(event, event.dataTransfer?.files));
  // A word processor copies a picture of the text along with the text.
  document.addEventListener('paste', (event) => {
    if (!event.clipboardData?.types.includes('text/html')) take(event, event.clipboardData?.files);
  });
}

export function startSources(): void {
  const files = byId<HTMLInputElement>('files');
  byId('open-sources').addEventListener('click', () => openSources());
  search.addEventListener('input', refresh);
  byId('choose').addEventListener('click', () => files.click());
  files.addEventListener('change', () => {
    learnFiles(files.files);
    files.value = '';
  });
  byId('paste').addEventListener('submit', async (event) => {
    event.preventDefault();
    await learn(byId<HTMLInputElement>('pasted-name').value, new Blob([byId<HTMLTextAreaElement>('pasted').value]));
    if (!byId('outcomes').lastElementChild?.matches('.failed')) byId<HTMLFormElement>('paste').reset();
  });
  startDropping();
}
