import type { BaseMessageOptions } from 'discord.js';
import { counted } from '../dialogue/wording.ts';
import { QuadrilhaError } from '../support/errors.ts';
import { baseOf, shardOf } from './bases.ts';
import type { Caller, Desk } from './desk.ts';
import type { Place, Shown } from './protocol.ts';
import { pageOf, saying, sending } from './replies.ts';
import { wholeBase } from './threads.ts';

interface Action {
  /** Whether its result takes the place of the button's message. Otherwise only who pressed it sees the result. */
  readonly replaces?: true;
  run(parameters: readonly string[], caller: Caller, desk: Desk): Promise<BaseMessageOptions>;
}

const OUTDATED = 'Essa resposta ficou antiga. Peça de novo.';

/** An earlier reply, provided that all it drew on may still be read here. */
async function recalled(id: string, caller: Caller, desk: Desk): Promise<{ shown: Shown; place: Place }> {
  const shown = desk.replies.recall(id);
  if (!shown || !(await desk.originals.allStand(caller, shown.origins))) throw new QuadrilhaError(OUTDATED);
  const [place, ids] = [await desk.placeOf(caller), shown.origins.map((origin) => origin.id)];
  const readable = await desk.knowledge.threads.working.run('origins', place, ids);
  if (readable.length < ids.length) throw new QuadrilhaError(OUTDATED);
  return { shown, place };
}

function showing(task: 'drawQuestion' | 'sqlFiles'): Action['run'] {
  return async ([id], caller, desk) => {
    const { shown, place } = await recalled(id, caller, desk);
    if (!shown.workings) throw new QuadrilhaError(OUTDATED);
    return sending(await desk.knowledge.threads.working.run(task, place, shown.workings));
  };
}

/** A process erases only in the servers of its own shards, where it knows what is being written. */
async function erase([reach]: readonly string[], caller: Caller, desk: Desk): Promise<BaseMessageOptions> {
  const { client, threads, writes } = desk.knowledge;
  const [here, authorId] = [baseOf(client, caller), caller.person.id];
  const bases = reach === 'here' ? [] : await threads.working.run('bases', wholeBase(here), authorId);
  const shards = bases.map((base) => shardOf(client, base) ?? -1);
  const served = bases.filter((_, index) => client.ws.shards.has(shards[index]));
  const total = { sources: 0, questions: 0 };
  for (const base of new Set([here, ...served])) {
    const { sources, questions } = await writes.purge(base, { authorId });
    total.sources += sources;
    total.questions += questions;
  }
  await threads.answering.run('dropConversations', wholeBase(here), authorId);
  const left = shards.some((shard) => shard >= 0 && !client.ws.shards.has(shard))
    ? ' Há dados seus em lugares que não alcanço daqui: repita o comando neles, ou fale com quem mantém o bot.'
    : '';
  return saying(
    `Apaguei ${counted(total.sources, 'texto', 'textos')} e ${counted(total.questions, 'pergunta', 'perguntas')}.${left}`,
  );
}

export const ACTIONS: Readonly<Record<string, Action>> = {
  tree: { run: showing('drawQuestion') },
  sql: { run: showing('sqlFiles') },
  page: {
    replaces: true,
    run: async ([id, number], caller, desk) => pageOf(id, (await recalled(id, caller, desk)).shown, Number(number)),
  },
  forget: {
    replaces: true,
    async run([id], caller, desk) {
      await desk.requireTeacher(caller);
      const forgotten = await desk.knowledge.threads.working.run('forget', await desk.placeOf(caller), Number(id));
      return saying(forgotten ? 'Esqueci. Use /desfazer para voltar atrás.' : 'Não encontrei mais essa fonte.');
    },
  },
  erase: { replaces: true, run: erase },
};
