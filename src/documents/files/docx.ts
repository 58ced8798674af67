import { Readable } from 'node:stream';
import JSZip from 'jszip';
import mammoth from 'mammoth';
import { QuadrilhaError } from '../../support/errors.ts';
import { LIMITS } from '../../support/limits.ts';
import { htmlToMarkdown } from './html.ts';
import { checkUnpackedSize, refusal } from './refusal.ts';

/** Word keeps both old .doc files and encrypted .docx files in this container. */
const COMPOUND_FILE = Buffer.from('d0cf11e0', 'hex');
const ATTACHMENT = /^word\/(?:media|embeddings|fonts)\//;
/** Note marks would stick to the word before them, and links back from the notes are not text. */
const NOTE_LINKS = /<a href="#(?:foot|end)note-[^"]*"[^>]*>[^<]*<\/a>/g;

export async function docxToMarkdown(name: string, bytes: Buffer): Promise<string> {
  if (bytes.subarray(0, 4).equals(COMPOUND_FILE)) {
    throw refusal(name, 'o documento tem senha ou está no formato antigo do Word; salve-o como DOCX, sem senha');
  }
  try {
    await checkArchive(name, bytes);
    const { value } = await mammoth.convertToHtml(
      { buffer: bytes },
      {
        styleMap: ["p[style-name='Title'] => h1:fresh"],
        includeEmbeddedStyleMap: false,
        convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
      },
    );
    return htmlToMarkdown(name, value.replace(NOTE_LINKS, ''));
  } catch (error) {
    throw error instanceof QuadrilhaError ? error : refusal(name, 'o arquivo está corrompido ou não é um DOCX');
  }
}

/** Counts what really comes out, and keeps none of it: the sizes that an archive declares may be false. */
async function checkArchive(name: string, bytes: Buffer): Promise<void> {
  let unpacked = 0;
  let markup = 0;
  for (const entry of Object.values((await JSZip.loadAsync(bytes)).files)) {
    if (entry.dir) continue;
    for await (const chunk of new Readable().wrap(entry.nodeStream())) {
      unpacked += chunk.length;
      if (!ATTACHMENT.test(entry.name)) markup += chunk.length;
      checkUnpackedSize(name, unpacked);
      checkUnpackedSize(name, markup, LIMITS.docxMarkupBytes);
    }
  }
}
