import { intentOf } from '../../dialogue/message.ts';
import type { Evidence } from '../../dialogue/reply.ts';
import { counted, evidenceHeading, SMALL_TALK } from '../../dialogue/wording.ts';
import type { KnowledgeBase } from '../../library/knowledge-base.ts';
import { LIMITS } from '../../support/limits.ts';
import { hasSpoiler, inert, inertPieces, MESSAGE_CHARACTERS, withoutBars } from '../markup.ts';
import type { Place, Shown } from '../protocol.ts';
import { takeTurn } from './conversations.ts';
import { originsOf } from './origins.ts';

export interface Asked {
  readonly question: string;
  /** A command's options are not shown in the channel, so its reply repeats the question. */
  readonly byCommand: boolean;
}

/** Together they leave room in a message for the first quotation. */
const ECHO_CHARACTERS = 200;
const ANSWER_CHARACTERS = 1_000;
const QUOTE_CHARACTERS = 420;
const QUOTED_SENTENCES = 3;
const NOTE_CHARACTERS = 100;

const INTRODUCTION = 'Eu respondo a perguntas com o que me ensinaram, e cito a frase. Veja como em /ajuda.';
/** The terminal's wording invites statements, which here teach nothing. */
const TALK: Readonly<Record<string, string>> = {
  ...SMALL_TALK,
  greeting: `Olá! ${INTRODUCTION}`,
  help: INTRODUCTION,
  nothing: 'Não entendi. Faça uma pergunta, como "Quando é a reunião?", ou veja /ajuda.',
  more: 'Quando há mais respostas, elas ficam nos botões abaixo da lista.',
};

function quotation({ sentence, source, link }: Evidence, spoiler: boolean): string {
  return `> ${inert(sentence, QUOTE_CHARACTERS, spoiler)}\n-# ${inert(source, 80, spoiler)} · ${link}`;
}

/** `opening`, and as many of the sentences as fit under it. */
function withQuotations(opening: readonly string[], evidence: readonly Evidence[], spoiler: boolean): string {
  const lines = [...opening];
  for (const each of evidence.slice(0, QUOTED_SENTENCES)) {
    const quoted = quotation(each, spoiler);
    if ([...lines, quoted].join('\n').length > MESSAGE_CHARACTERS - NOTE_CHARACTERS) break;
    lines.push(quoted);
  }
  const more = evidence.length - (lines.length - opening.length);
  return [...lines, ...(more > 0 ? [`-# e mais ${counted(more, 'frase', 'frases')}`] : [])].join('\n');
}

export async function ask(
  base: KnowledgeBase,
  { question, byCommand }: Asked,
  place: Place,
): Promise<Shown & { readonly unanswered: boolean }> {
  const intent = intentOf(withoutBars(question).slice(0, LIMITS.questionCharacters));
  if (intent.kind === 'talk') return { pages: [TALK[intent.topic]], origins: [], unanswered: false };
  const { reply, explanation, spoiler } = await takeTurn(base, place, question);
  const echo = byCommand ? [`-# Pergunta: ${inert(withoutBars(question), ECHO_CHARACTERS, hasSpoiler(question))}`] : [];
  const [first, ...rest] = reply.pages.flatMap((page) => inertPieces(page, ANSWER_CHARACTERS, spoiler));
  const heading = reply.evidence.length > 0 ? evidenceHeading(reply.kind) : undefined;
  const hint = reply.kind === 'unknown' && intent.kind !== 'question' ? '\n-# Para me ensinar, use /ensinar.' : '';
  const opening = [...echo, first, ...(heading ? [heading] : [])];
  const parsed = question.length <= LIMITS.questionCharacters ? explanation : undefined;
  return {
    pages: [withQuotations(opening, reply.evidence, spoiler) + hint, ...rest.map((page) => [...echo, page].join('\n'))],
    origins: await originsOf(base, reply.evidence),
    workings: parsed && { trees: parsed.sentences.map(({ tree }) => tree), sql: reply.sql, spoiler },
    unanswered: reply.kind === 'unknown' && parsed !== undefined,
  };
}
