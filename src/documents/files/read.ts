import { extname } from 'node:path';
import { type DecodeOptions, decodeText } from './decode.ts';
import { joinHyphens } from './hyphens.ts';
import { checkFileSize, refusal } from './refusal.ts';

type Reader = (name: string, bytes: Buffer, options: DecodeOptions) => Promise<string>;

const text: Reader = async (name, bytes, options) => joinHyphens(await decodeText(name, bytes, options));
const html: Reader = async (name, bytes, options) =>
  joinHyphens((await import('./html.ts')).htmlToMarkdown(name, await decodeText(name, bytes, options)));
const csv: Reader = async (name, bytes, options) =>
  (await import('./csv.ts')).csvToMarkdown(name, await decodeText(name, bytes, options));
const pdf: Reader = async (name, bytes) => (await import('./pdf.ts')).pdfToMarkdown(name, bytes);
const docx: Reader = async (name, bytes) => (await import('./docx.ts')).docxToMarkdown(name, bytes);

const READERS: ReadonlyMap<string, Reader> = new Map(
  Object.entries({ txt: text, text, md: text, markdown: text, html, htm: html, xhtml: html, csv, tsv: csv, pdf, docx }),
);

/** Formats that people will try, with the one to save them as. Some are text, and would be learned as prose. */
const SAVE_AS: readonly (readonly [RegExp, string])[] = [
  [/^(?:doc|odt|rtf|pages|epub|tex)$/, 'DOCX ou PDF'],
  [/^(?:xlsx?|ods|numbers|json|jsonl|xml|ya?ml)$/, 'CSV'],
  [/^(?:pptx?|odp|key)$/, 'PDF'],
];

function extensionOf(name: string): string {
  return extname(name).slice(1).toLowerCase();
}

export function hasSupportedExtension(name: string): boolean {
  return READERS.has(extensionOf(name));
}

function readerFor(name: string, bytes: Buffer): Reader {
  // A PDF can be all ASCII, so under another name it would pass for text.
  if (bytes.toString('latin1', 0, 5) === '%PDF-') return pdf;
  const extension = extensionOf(name);
  const advice = SAVE_AS.find(([extensions]) => extensions.test(extension));
  if (advice) throw refusal(name, `não leio o formato .${extension}; salve o arquivo como ${advice[1]}`);
  return READERS.get(extension) ?? text;
}

/** A file as Markdown. The extension of its name picks the format, and one that is not known means plain text. */
export async function readDocument(name: string, bytes: Uint8Array, options: DecodeOptions = {}): Promise<string> {
  checkFileSize(name, bytes.length);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return readerFor(name, buffer)(name, buffer, options);
}
