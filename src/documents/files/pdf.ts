import { constants, inflateSync } from 'node:zlib';
import { getDocumentProxy } from 'unpdf';
import { LIMITS } from '../../support/limits.ts';
import { layOut } from './pdf-blocks.ts';
import { type Fragment, linesOf, withoutRunningLines } from './pdf-lines.ts';
import { checkUnpackedSize, refusal } from './refusal.ts';

/** What fonts with no map to Unicode give instead of letters. */
const UNREADABLE = /[\p{Cc}\p{Co}\ufffd]/gu;
const MOST_UNREADABLE = 0.1;
/** How far before a stream its dictionary is looked for. */
const DICTIONARY_BYTES = 1000;

export async function pdfToMarkdown(name: string, bytes: Buffer): Promise<string> {
  checkStreams(name, bytes);
  const pages = await readPages(bytes).catch((error: Error) => {
    const locked = error.name === 'PasswordException';
    throw refusal(
      name,
      locked ? 'o PDF tem senha; salve uma cópia sem senha' : 'o arquivo está corrompido ou não é um PDF',
    );
  });
  const lines = withoutRunningLines(pages.map(linesOf));
  const text = lines.map((line) => line.text).join('');
  if (!/[^\s\d]/.test(text)) {
    throw refusal(name, 'o PDF não tem texto, parece digitalizado; passe-o antes por um programa de OCR');
  }
  if ((text.match(UNREADABLE)?.length ?? 0) > text.length * MOST_UNREADABLE) {
    throw refusal(name, 'as fontes do PDF não deixam extrair o texto; passe-o antes por um programa de OCR');
  }
  return layOut(lines);
}

async function readPages(bytes: Buffer): Promise<Fragment[][]> {
  // PDF.js takes over the array that it is given, and would print its warnings on standard output.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  try {
    const pages: Fragment[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const viewport = page.getViewport({ scale: 1 });
      const { items } = await page.getTextContent();
      pages.push(
        items
          .filter((item) => 'str' in item)
          .map(({ str, transform, width, height, fontName }) => {
            const [left, baseline] = viewport.convertToViewportPoint(transform[4], transform[5]);
            return { text: str, left, right: left + width, baseline, size: height, font: fontName };
          }),
      );
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

/** PDF.js inflates without bound, so the streams that it may read (all but images) are measured first. */
function checkStreams(name: string, bytes: Buffer): void {
  let unpacked = 0;
  let position = 0;
  for (let start = bytes.indexOf('stream'); start >= 0; start = bytes.indexOf('stream', position)) {
    const end = bytes.indexOf('endstream', start);
    const dictionary = bytes.toString('latin1', Math.max(position, start - DICTIONARY_BYTES), start);
    position = end < 0 ? bytes.length : end + 'endstream'.length;
    if (/\/Subtype\s*\/Image/.test(dictionary)) continue;
    unpacked += inflatedSize(bytes.subarray(bytes.indexOf('\n', start) + 1, position));
    checkUnpackedSize(name, unpacked);
  }
}

/** A stream may be deflated twice over. One that is not deflated unpacks to nothing. */
function inflatedSize(stream: Buffer): number {
  try {
    const options = { maxOutputLength: LIMITS.unpackedBytes, finishFlush: constants.Z_SYNC_FLUSH };
    const inflated = inflateSync(stream, options);
    return inflated.length && inflated.length + inflatedSize(inflated);
  } catch (error) {
    return error instanceof RangeError ? Number.POSITIVE_INFINITY : 0;
  }
}
