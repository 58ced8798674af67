import type { Evidence } from '../../index.ts';
import { LIMITS } from '../../support/limits.ts';
import type { Said, Stages } from '../shapes.ts';
import { client } from './client.ts';
import { button, byId, element } from './dom.ts';
import { type Outcome, report, undo, undoButton } from './notices.ts';
import { learn, openSources } from './sources.ts';
import { showStages } from './stages.ts';
import { counted } from './terms.ts';
import { showView } from './views.ts';

const SHOWN_SENTENCES = 3;
const LISTED_SENTENCES = 50;
const HELP =
  'Escreva uma pergunta, ou uma frase para eu aprender. “Não, o líder é Saulo.” corrige um fato, e /desfazer volta atrás. “Só analisar” mostra as etapas sem guardar nada. Os documentos ficam em Fontes.';

const log = byId('log');
const input = byId<HTMLTextAreaElement>('message');

function quotation({ sentence, source }: Evidence): HTMLElement {
  return element('blockquote', {}, element('p', { class: 'quoted' }, sentence), element('cite', {}, source));
}

function evidenceOf({ reply: { evidence }, evidenceHeading }: Said): Outcome {
  const quotations = evidence.slice(0, SHOWN_SENTENCES + LISTED_SENTENCES).map(quotation);
  const more = quotations.splice(SHOWN_SENTENCES);
  const summary = element('summary', {}, `Mais ${counted(more.length, 'frase', 'frases')}`);
  return [
    ...(evidenceHeading && evidence.length > 0 ? [element('p', { class: 'note' }, evidenceHeading)] : []),
    ...quotations,
    ...(more.length > 0 ? [element('details', {}, summary, ...more)] : []),
  ];
}

function pagesOf([page, ...later]: readonly string[]): HTMLElement[] {
  const text = element('p', { class: 'reply', tabindex: '-1' }, page);
  const turn = (): void => {
    const next = pagesOf(later);
    more.replaceWith(...next);
    next[0].focus();
  };
  const more = button('link', turn, 'Mais respostas');
  return later.length > 0 ? [text, more] : [text];
}

/** Shows the stages now, and gives the button that brings them back. */
function stagesButton(stages: Stages): HTMLElement {
  const show = (): void => {
    log.querySelector('[aria-current]')?.removeAttribute('aria-current');
    made.ariaCurrent = 'true';
    showStages(stages);
  };
  const visit = (): void => {
    showView('stages');
    show();
    byId('stages').focus();
  };
  const made = button('link', visit, 'Ver a análise');
  show();
  return made;
}

async function say(text: string): Promise<Outcome> {
  const said = await client.say(text);
  const { reply, stages } = said;
  const taught = reply.kind === 'learned' || reply.kind === 'corrected';
  const actions = [stages && stagesButton(stages), said.changed && undoButton(log, () => input.focus())];
  return [...pagesOf(reply.pages), ...(taught ? [] : evidenceOf(said)), element('footer', {}, ...actions)];
}

async function analyse(text: string): Promise<Outcome> {
  const stages = await client.analyse(text);
  showView('stages');
  return [element('p', {}, 'Analisei, sem guardar nada.'), element('footer', {}, stagesButton(stages))];
}

/** Replies name the terminal's commands, so those work here too. */
function command(text: string): Promise<void> {
  const [name, ...words] = text.split(/\s+/);
  if (name === '/desfazer') return undo(log);
  if (/^\/(?:fontes|fatos|esquecer|carregar)$/.test(name)) return openSources(words.join(' '));
  return report(log, '', async () => [HELP]);
}

function send(text: string, action: string): Promise<void> {
  if (action === 'say' && text.length > LIMITS.questionCharacters && !text.endsWith('?'))
    return learn('', new Blob([text]));
  log.append(element('p', { class: 'mine' }, element('span', { class: 'unseen' }, 'Você: '), text));
  if (text.startsWith('/')) return command(text);
  return report(log, 'Lendo…', () => (action === 'say' ? say(text) : analyse(text)));
}

export function startChat(): void {
  const form = byId<HTMLFormElement>('composer');
  // One at a time, since a follow-up needs the turn before it.
  let turns = Promise.resolve();
  const submit = (text: string, action: string): void => {
    if (text) turns = turns.then(() => send(text, action));
    input.focus();
  };
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    submit(input.value.trim(), event.submitter?.getAttribute('value') ?? 'say');
    form.reset();
  });
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  for (const example of byId('welcome').querySelectorAll('button'))
    example.addEventListener('click', () => submit(example.textContent, example.value));
}
