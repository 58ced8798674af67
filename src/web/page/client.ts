/** Calls to the API. A failure throws an error whose message is fit to show. */
import type { ListedSource, Said, SourceContents, Stages, Taught } from '../shapes.ts';
import { byId } from './dom.ts';

const TOKEN = 'token';

function askForToken(): Promise<boolean> {
  const gate = byId<HTMLDialogElement>('gate');
  gate.returnValue = '';
  gate.showModal();
  return new Promise((resolve) => {
    const done = (): void => {
      if (gate.returnValue) sessionStorage.setItem(TOKEN, byId<HTMLInputElement>('token').value);
      resolve(gate.returnValue !== '');
    };
    gate.addEventListener('close', done, { once: true });
  });
}

async function call<Result>(method: string, path: string, body?: string | Blob): Promise<Result> {
  const token = sessionStorage.getItem(TOKEN);
  const headers: HeadersInit = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(`api/${path}`, { method, headers, body }).catch(() => {
    throw new Error('Não consegui falar com o servidor. Veja se “quadrilha serve” ainda está rodando.');
  });
  if (response.status === 401) {
    if (token) byId('gate-title').textContent = 'Chave errada. Tente de novo';
    if (await askForToken()) return call(method, path, body);
  }
  const result = await response.json();
  if (!response.ok) throw new Error(result.error);
  return result;
}

let conversation: string | undefined;

export const client = {
  async say(text: string): Promise<Said> {
    const said = await call<Said>('POST', 'messages', JSON.stringify({ text, conversation, explain: true }));
    conversation = said.conversation;
    return said;
  },
  analyse: (text: string): Promise<Stages> => call('POST', 'analyses', JSON.stringify({ text })),
  sources: (search: string): Promise<ListedSource[]> => call('GET', `sources?${new URLSearchParams({ search })}`),
  contents: (id: number): Promise<SourceContents> => call('GET', `sources/${id}`),
  learn: (name: string, body: Blob): Promise<Taught> => call('POST', `sources?${new URLSearchParams({ name })}`, body),
  forget: (id: number): Promise<ListedSource> => call('DELETE', `sources/${id}`),
  undo: (): Promise<{ text: string }> => call('POST', 'undo'),
};
