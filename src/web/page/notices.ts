/** Entries in a log that wait for the server, and then give the outcome or its cause. */
import { client } from './client.ts';
import { button, element } from './dom.ts';

export type Outcome = readonly (Node | string)[];

export async function report(log: HTMLElement, waiting: string, work: () => Promise<Outcome>): Promise<void> {
  const entry = element('div', { class: 'notice waiting' }, waiting);
  log.append(entry);
  entry.scrollIntoView({ block: 'nearest' });
  try {
    entry.replaceChildren(...(await work()));
  } catch (error) {
    entry.replaceChildren((error as Error).message);
    entry.classList.add('failed');
  }
  entry.classList.remove('waiting');
  entry.scrollIntoView({ block: 'nearest' });
}

/** The server takes back only the latest change, so each change withdraws the offer that came with the one before. */
function withdrawUndo(): void {
  document.querySelector('.undo')?.remove();
}

export function undo(log: HTMLElement): Promise<void> {
  withdrawUndo();
  return report(log, 'Desfazendo…', async () => [(await client.undo()).text]);
}

export function undoButton(log: HTMLElement, afterwards: () => unknown): HTMLElement {
  withdrawUndo();
  return button('undo link', () => undo(log).then(afterwards), 'Desfazer');
}
