import { counted } from '../../dialogue/wording.ts';
import type { KnowledgeBase, StoredFact } from '../../library/knowledge-base.ts';
import { describeFact } from '../../meaning/listing.ts';
import type { Source, SourceFilter } from '../../store/catalogue.ts';
import type { Origin } from '../../store/holdings.ts';
import { LIMITS } from '../../support/limits.ts';
import { clipped, hasSpoiler, inert, oneLine, paged, withoutBars } from '../markup.ts';
import type { Shown } from '../protocol.ts';
import { isSpoiler, openAmong, originsOf } from './origins.ts';

const LINE_CHARACTERS = 300;
const PREVIEWED_FACTS = 5;
const SUGGESTIONS = 10;
const SUGGESTION_CHARACTERS = 100;
const LISTED_QUESTIONS = 60;
const NO_SOURCES = 'Não encontrei fontes.';

async function factLines(
  base: KnowledgeBase,
  filter: SourceFilter,
  limit: number,
): Promise<{ lines: string[]; origins: Origin[] }> {
  const facts: StoredFact[] = [];
  for await (const fact of base.facts(filter)) if (facts.push(fact) === limit) break;
  const origins = await originsOf(base, facts);
  const isOpen = openAmong(origins);
  return { lines: facts.map((fact) => `- ${inert(describeFact(fact), LINE_CHARACTERS, !isOpen(fact))}`), origins };
}

function sourceLine(source: Source): string {
  const text = inert(`${source.name}: “${clipped(source.opening, 80)}”`, LINE_CHARACTERS, isSpoiler(source));
  return `#${source.id} ${text} (${counted(source.facts, 'fato', 'fatos')}) ${source.link}`;
}

function listing(title: string, lines: readonly string[], whenEmpty: string): string[] {
  if (lines.length === 0) return [whenEmpty];
  const cut = lines.length === LIMITS.listedLines ? ` (só ${lines.length}; busque por palavras, ou use /exportar)` : '';
  return paged(`**${title}**${cut}`, lines);
}

export async function facts(base: KnowledgeBase, search: string): Promise<Shown> {
  const { lines, origins } = await factLines(base, { search }, LIMITS.listedLines);
  return { pages: listing('Fatos', lines, 'Não encontrei fatos.'), origins };
}

export async function sources(base: KnowledgeBase, search: string): Promise<Shown> {
  const found = await base.sources({ search }, LIMITS.listedLines);
  return { pages: listing('Fontes', found.map(sourceLine), NO_SOURCES), origins: found };
}

/** What forgetting would take, if `choice` is a source's number or words that fit only one. */
export async function preview(base: KnowledgeBase, choice: string): Promise<Shown & { readonly sourceId?: number }> {
  const number = /^#(\d{1,15})$/.exec(choice.trim());
  const found = await base.sources(number ? { id: Number(number[1]) } : { search: choice }, LIMITS.listedLines);
  if (found.length !== 1)
    return { pages: listing('Diga qual destas, pelo número', found.map(sourceLine), NO_SOURCES), origins: found };
  const [source] = found;
  const { lines } = await factLines(base, { id: source.id }, PREVIEWED_FACTS);
  return { pages: [[`Esquecer ${sourceLine(source)} ?`, ...lines].join('\n')], origins: found, sourceId: source.id };
}

/** A suggestion cannot be covered, so a spoiler's shows only who taught it. */
export async function suggestions(base: KnowledgeBase, search: string): Promise<{ label: string; origin: Origin }[]> {
  return (await base.sources({ search }, SUGGESTIONS)).map((source) => {
    const about = isSpoiler(source) ? `spoiler de ${source.author}` : `${source.name}: ${source.opening}`;
    const label = oneLine(`#${source.id} (${counted(source.facts, 'fato', 'fatos')}) ${about}`);
    return { label: clipped(label, SUGGESTION_CHARACTERS), origin: source };
  });
}

/** Leaves out those that have been answered since. */
export async function openQuestions(base: KnowledgeBase): Promise<Shown> {
  const lines: string[] = [];
  for (const { text, count } of await base.unanswered.list(LISTED_QUESTIONS)) {
    if ((await base.conversation().ask(withoutBars(text))).kind !== 'unknown') continue;
    const times = count > 1 ? ` (${count} vezes)` : '';
    lines.push(`- ${inert(withoutBars(text), LINE_CHARACTERS, hasSpoiler(text))}${times}`);
  }
  return { pages: listing('Perguntas que não sei responder', lines, 'Não há perguntas sem resposta.'), origins: [] };
}
