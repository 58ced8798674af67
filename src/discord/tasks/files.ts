import { gzipSync } from 'node:zlib';
import { type FactFormat, formatFacts } from '../../library/fact-formats.ts';
import type { KnowledgeBase, StoredFact } from '../../library/knowledge-base.ts';
import { parse } from '../../library/parsing.ts';
import { QuadrilhaError } from '../../support/errors.ts';
import { LIMITS } from '../../support/limits.ts';
import type { ViewOptions } from '../../syntax/drawing/view.ts';
import { drawPng } from '../../syntax/formats.ts';
import type { Tree } from '../../syntax/tree.ts';
import { hasSpoiler, SPOILER_FILE, withoutBars } from '../markup.ts';
import type { OutgoingFile, Workings } from '../protocol.ts';
import { isSpoiler } from './origins.ts';

const DRAWN_SENTENCES = 4;

function named(name: string, spoiler: boolean): string {
  return spoiler ? SPOILER_FILE + name : name;
}

function drawings(trees: readonly Tree[], spoiler: boolean, options: ViewOptions): Promise<OutgoingFile[]> {
  return Promise.all(
    trees.map(async (tree, index) => ({
      name: named(`arvore-${index + 1}.png`, spoiler),
      bytes: await drawPng(tree, options),
      description: 'Árvore sintática',
    })),
  );
}

export function drawQuestion(_: KnowledgeBase, { trees, spoiler }: Workings): Promise<OutgoingFile[]> {
  return drawings(trees, spoiler, {});
}

export function drawText(
  _: KnowledgeBase,
  { text, ...options }: ViewOptions & { text: string },
): Promise<OutgoingFile[]> {
  const trees = parse(withoutBars(text)).map(({ tree }) => tree);
  if (trees.length === 0 || trees.length > DRAWN_SENTENCES)
    throw new QuadrilhaError(`Escreva de uma a ${DRAWN_SENTENCES} frases.`);
  return drawings(trees, hasSpoiler(text), options);
}

/** A query's parameters can hold words of sources that the answer does not cite, so any spoiler in sight covers them. */
export async function sqlFiles(base: KnowledgeBase, { sql, spoiler }: Workings): Promise<OutgoingFile[]> {
  const covered = spoiler || (await base.origins()).some(isSpoiler);
  return [
    { name: named('consulta.sql', spoiler), bytes: Buffer.from(sql.text) },
    { name: named('parametros.json', covered), bytes: Buffer.from(JSON.stringify(sql.parameters)) },
  ];
}

export interface Export {
  readonly format: FactFormat;
  /** The most that Discord takes in one file. */
  readonly fileBytes: number;
}

async function exportFile(
  name: string,
  facts: AsyncIterable<StoredFact>,
  { format, fileBytes }: Export,
): Promise<OutgoingFile> {
  const tooLarge = new QuadrilhaError('Os fatos não cabem em um anexo do Discord. Exporte por partes, com palavras.');
  let text = '';
  for await (const line of formatFacts(facts, format)) {
    text += `${line}\n`;
    if (text.length > LIMITS.exportCharacters) throw tooLarge;
  }
  const bytes = Buffer.from(text);
  if (bytes.length <= fileBytes) return { name, bytes };
  const packed = gzipSync(bytes);
  if (packed.length > fileBytes) throw tooLarge;
  return { name: `${name}.gz`, bytes: packed };
}

/** Spoilers go in a covered file of their own. */
export async function exportFacts(base: KnowledgeBase, request: Export & { search: string }): Promise<OutgoingFile[]> {
  const origins = await base.origins();
  const files: OutgoingFile[] = [];
  for (const spoiler of [false, true]) {
    const chosen = origins.filter((origin) => isSpoiler(origin) === spoiler).sort((a, b) => a.id - b.id);
    async function* facts(): AsyncGenerator<StoredFact> {
      for (const { id } of chosen) yield* base.facts({ id, search: request.search });
    }
    if ((await facts().next()).done) continue;
    const name = named(`fatos.${request.format === 'text' ? 'txt' : request.format}`, spoiler);
    files.push(await exportFile(name, facts(), request));
  }
  return files;
}
