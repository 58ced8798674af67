import { ASSERTED } from '../meaning/clause.ts';
import { spellDay } from '../meaning/dates.ts';
import type { Match } from '../store/answers.ts';
import type { Cited } from '../store/catalogue.ts';
import type { Undone } from '../store/writer.ts';
import type { Learned } from './learning.ts';
import type { Acknowledgement, Reply } from './reply.ts';
import { type Answer, contentKeys } from './selection.ts';

const PAGE = 25;
/** Up to this many answers are each retold in a sentence, if those are short. */
const RETOLD = 3;
const LONGEST_RETELLING = 140;

export function sentenceCase(text: string): string {
  const capitalised = /^\p{Ll}+(?:[\s,-]|$)/u.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
  return /[.!?]$/.test(text) ? capitalised : `${capitalised}.`;
}

export function listed(texts: readonly string[]): string {
  return texts.length > 1 ? `${texts.slice(0, -1).join(', ')} e ${texts[texts.length - 1]}` : (texts[0] ?? '');
}

export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString('pt-BR')} ${count === 1 ? one : many}`;
}

/** The clause that answers, on its own: "Raimundo amava Maria." What is only said or supposed keeps its whole sentence. */
export function retold(
  match: Pick<Match, 'opening' | 'telling' | 'standing' | 'conditional' | 'sentence'>,
): string | undefined {
  if (match.standing !== ASSERTED || match.conditional === 1) return match.sentence;
  const text = `${match.opening} ${match.telling}`;
  return match.opening &&
    match.telling &&
    text.length <= LONGEST_RETELLING &&
    !/\b(?:eu|me|meu|minha|hoje|ontem|amanhã)\b/iu.test(text)
    ? sentenceCase(text)
    : undefined;
}

export function provenance({ source, taught }: Cited): string {
  return `${source}, ${spellDay(taught, true)}`;
}

/** The pages of a reply that gives answers. */
export function answerPages(answers: readonly Answer[]): string[] {
  const tellings = answers.map(({ match, text }) => {
    const telling = retold(match);
    const keys = contentKeys(telling ?? '');
    return match.standing !== ASSERTED || contentKeys(text).every((key) => keys.includes(key)) ? telling : undefined;
  });
  const different = [...new Set(tellings)];
  if (different.length <= RETOLD && !different.includes(undefined)) return [different.join(' ')];
  const texts = answers.map(({ text }) => text);
  if (texts.length <= PAGE) return [sentenceCase(listed(texts))];
  const count = Math.ceil(texts.length / PAGE);
  return Array.from(
    { length: count },
    (_, page) =>
      `São ${counted(texts.length, 'resposta', 'respostas')} (página ${page + 1} de ${count}): ${listed(texts.slice(page * PAGE, (page + 1) * PAGE))}.`,
  );
}

/** Newest first, each with where and when it was taught. */
export function conflictText(answers: readonly Answer[]): string {
  return `As fontes divergem. ${answers.map(({ text, match }, index) => `${index === 0 ? 'A mais recente diz' : 'Antes'}: ${text} (${provenance(match)}).`).join(' ')}`;
}

export const SMALL_TALK: Readonly<Record<string, string>> = {
  greeting: 'Olá! Ensine-me algo com uma frase, ou faça uma pergunta.',
  thanks: 'De nada!',
  farewell: 'Até logo!',
  assent: 'Certo.',
  help: 'Eu aprendo frases e documentos, e respondo a perguntas só com o que aprendi, citando a frase. Use /ajuda para ver os comandos.',
  more: 'Não há mais respostas.',
  nothing: 'Não entendi. Escreva uma frase para eu aprender, ou uma pergunta como "Quem Raimundo amava?".',
};

/** What came of learning a document. */
export function learnedText({ outcome, sentences, understood, facts }: Learned): string {
  if (outcome === 'unchanged') return 'eu já conhecia este texto.';
  const replaced = outcome === 'replaced' ? ' A versão anterior foi substituída.' : '';
  return `${counted(facts, 'fato', 'fatos')}, de ${understood.toLocaleString('pt-BR')} entre ${counted(sentences, 'frase', 'frases')}.${replaced}`;
}

export function undoneText(undone: Undone | undefined): string {
  if (!undone) return 'Não há nada para desfazer.';
  const removed = undone.removed.length > 0 ? ` Retirei o que aprendi em: ${listed(undone.removed)}.` : '';
  return `Desfeito.${removed}${undone.restored.length > 0 ? ` Voltei a saber: ${listed(undone.restored.slice(0, 10))}` : ''}`;
}

/** What the sentences under a reply are. */
export function evidenceHeading(kind: (Reply | Acknowledgement)['kind']): string | undefined {
  return kind === 'unknown' ? 'Frases mais próximas, que não respondem à pergunta:' : undefined;
}
