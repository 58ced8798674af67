/** All that the bot says in its own words. */
import { ASSERTED } from '../meaning/clause.ts';
import { spellDay } from '../meaning/dates.ts';
import { describeFact, type Fact } from '../meaning/listing.ts';
import type { Asked } from '../questions/gaps.ts';
import { FORMS } from '../questions/word-classes.ts';
import type { Match } from '../store/answers.ts';
import type { Cited } from '../store/catalogue.ts';
import type { Undone } from '../store/writer.ts';
import { contains } from './content.ts';
import type { Learned } from './learning.ts';
import { QUOTED } from './quoting.ts';
import type { Acknowledgement, Reply } from './reply.ts';
import type { Answer } from './selection.ts';

const PAGE = 25;
/** Up to this many answers are each retold in a sentence, if those are short. */
const RETOLD = 3;
const LONGEST_RETELLING = 140;
/** More facts than this are counted, and not listed. */
export const LISTED_FACTS = 8;
const LISTED_RESTORED = 10;

function sentenceCase(text: string): string {
  const capitalised = /^\p{Ll}+(?:[\s,-]|$)/u.test(text) ? text[0].toUpperCase() + text.slice(1) : text;
  return /[.!?]$/.test(text) ? capitalised : `${capitalised}.`;
}

function listed(texts: readonly string[]): string {
  return texts.length > 1 ? `${texts.slice(0, -1).join(', ')} e ${texts[texts.length - 1]}` : (texts[0] ?? '');
}

export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString('pt-BR')} ${count === 1 ? one : many}`;
}

/** The clause that answers, on its own: "Raimundo amava Maria." What is only said or supposed keeps its sentence. */
function retold({ opening, telling, standing, conditional, sentence }: Match): string | undefined {
  if (standing !== ASSERTED || conditional === 1) return sentence;
  const text = `${opening} ${telling}`;
  if (!opening || !telling || text.length > LONGEST_RETELLING) return undefined;
  const words = text.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  return words.some(FORMS.ofTheMoment) ? undefined : sentenceCase(text);
}

function provenance({ source, taught }: Cited): string {
  return `${source}, ${spellDay(taught, true)}`;
}

/** The pages of a reply that gives answers. */
export function answerPages(answers: readonly Answer[]): string[] {
  const [{ match: first, text: phrase }] = answers;
  const excerpt = first.standing === QUOTED && phrase.length < first.sentence.length - 1;
  if (excerpt) return [`O trecho que parece responder é: “${phrase}”.`];
  const tellings = answers.map(({ match, text }) => {
    const telling = retold(match);
    // "Que fruta Ana comprou?" is not answered by all of her shopping.
    if (
      match.standing === ASSERTED &&
      answers.length === 1 &&
      [` e ${text}`, `${text} e `].some((part) => telling?.includes(part))
    )
      return undefined;
    return match.standing !== ASSERTED || contains(telling ?? '', text) ? telling : undefined;
  });
  const different = [...new Set(tellings)];
  if (different.length <= RETOLD && !different.includes(undefined)) return [different.join(' ')];
  const texts = answers.map(({ text }) => text);
  if (texts.length <= PAGE) return [sentenceCase(listed(texts))];
  const count = Math.ceil(texts.length / PAGE);
  const total = counted(texts.length, 'resposta', 'respostas');
  return Array.from({ length: count }, (_, page) => {
    const shown = listed(texts.slice(page * PAGE, (page + 1) * PAGE));
    return `São ${total} (página ${page + 1} de ${count}): ${shown}.`;
  });
}

/** Newest first, each with where and when it was taught. */
export function conflictText(answers: readonly Answer[]): string {
  const [newest, ...older] = answers.map(({ text, match }) => `${text} (${provenance(match)}).`);
  return [`As fontes divergem. A mais recente diz: ${newest}`, ...older].join(' Antes: ');
}

/** `matches` come newest first. One side of a comparison would mislead on its own, and is not retold. */
export function verdictText(kind: 'yes' | 'no', matches: readonly Match[]): string {
  const [newest] = matches;
  const disputed = matches.some(
    ({ negated, predicate }) => predicate === newest.predicate && negated !== newest.negated,
  );
  return [
    kind === 'yes' ? 'Sim.' : 'Não.',
    // A document's own answer may be the bare word.
    !newest.measure && newest.sentence.includes(' ') && retold(newest),
    disputed && 'Mas um texto mais antigo diz o contrário.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function noneText(asked: Asked | undefined): string {
  if (asked?.want === 'person') return 'Ninguém.';
  return asked?.noun ? 'Nenhum.' : 'Nada.';
}

export function totalText(total: number, unit: string | null): string {
  if (unit !== 'real') return total.toLocaleString('pt-BR');
  return `R$ ${total.toLocaleString('pt-BR', { minimumFractionDigits: Number.isInteger(total) ? 0 : 2 })}`;
}

export function unknownText(suggestion: string | undefined): string {
  return suggestion ? `Não sei. Você quis dizer ${suggestion}?` : 'Não sei.';
}

/** For a question that takes for granted what a text denies. */
export function deniedText(denial: Match): string {
  return `Não sei. Pelo que aprendi, isso não aconteceu: ${retold(denial) ?? denial.sentence}`;
}

export function tooLongText(limit: number): string {
  return `A pergunta passa do limite de ${counted(limit, 'caractere', 'caracteres')}.`;
}

export const NOTHING_CORRECTED =
  'Não achei qual fato isso corrige, e não retirei nenhum. Para retirar um, use /esquecer.';

export const SMALL_TALK: Readonly<Record<string, string>> = {
  greeting: 'Olá! Ensine-me algo com uma frase, ou faça uma pergunta.',
  thanks: 'De nada!',
  farewell: 'Até logo!',
  assent: 'Certo.',
  undo: 'Para retirar o que você ensinou por último, use /desfazer. Para corrigir um fato, escreva "Não, ..." e a frase certa.',
  help: 'Eu aprendo frases e documentos, e respondo a perguntas só com o que aprendi, citando a frase. Use /ajuda para ver os comandos.',
  more: 'Não há mais respostas.',
  nothing: 'Não entendi. Escreva uma frase para eu aprender, ou uma pergunta como "Quem Raimundo amava?".',
};

/** What came of learning a message, of whose facts `first` are the first. */
export function understoodText({ outcome, facts, sentences }: Learned, first: readonly Fact[]): string {
  if (outcome === 'unchanged') return 'Eu já sabia disso.';
  if (first.length === 0) return 'Guardei o texto, mas não encontrei fatos nele.';
  if (first.length <= LISTED_FACTS) return `Aprendi: ${first.map(describeFact).join('; ')}.`;
  return `Aprendi: ${counted(facts, 'fato', 'fatos')} em ${counted(sentences, 'frase', 'frases')}.`;
}

function quotations(rows: readonly Cited[]): string {
  return [...new Set(rows.map((row) => `"${row.sentence}" (${provenance(row)})`))].join('; ');
}

export function correctedText(earlier: readonly Cited[]): string {
  return `Isso corrige ${quotations(earlier)}. Use /desfazer para voltar atrás.`;
}

export function contradictedText(earlier: readonly Cited[]): string {
  const choice = 'use /desfazer para retirar a nova, ou repita-a começando com "Não," para corrigir a antiga';
  return `Isso contradiz ${quotations(earlier)}. Guardei as duas versões: ${choice}.`;
}

/** What came of learning a document. */
export function learnedText({ outcome, sentences, understood, facts }: Learned): string {
  if (outcome === 'unchanged') return 'eu já conhecia este texto.';
  const replaced = outcome === 'replaced' ? ' A versão anterior foi substituída.' : '';
  const share = `${understood.toLocaleString('pt-BR')} entre ${counted(sentences, 'frase', 'frases')}`;
  return `${counted(facts, 'fato', 'fatos')}, de ${share}.${replaced}`;
}

export function undoneText(undone: Undone | undefined): string {
  if (!undone) return 'Não há nada para desfazer.';
  const removed = undone.removed.length > 0 ? ` Retirei o que aprendi em: ${listed(undone.removed)}.` : '';
  const restored = listed(undone.restored.slice(0, LISTED_RESTORED));
  return `Desfeito.${removed}${restored && ` Voltei a saber: ${restored}`}`;
}

/** What the sentences under a reply are. */
export function evidenceHeading(kind: (Reply | Acknowledgement)['kind']): string | undefined {
  return kind === 'unknown' ? 'Frases mais próximas, que não respondem à pergunta:' : undefined;
}
