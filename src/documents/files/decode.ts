/** Bytes to text. The libraries load only for input that is not plain UTF-8, to keep commands quick to start. */
import { isAscii, isUtf8 } from 'node:buffer';
import { refusal } from './refusal.ts';

export interface DecodeOptions {
  /** Any name that iconv-lite knows, such as `windows-1252`. Without it, the encoding is detected. */
  readonly encoding?: string;
}

interface Decoder {
  write(bytes: Uint8Array): string;
  end(): string | undefined;
}

/** As much as the detector reads. */
const SAMPLE_BYTES = 200_000;
const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'];
/** Offered to the detector so that they are not taken for Windows-1252, but too alike to be used on a guess. */
const DOUBTFUL = ['mac-roman', 'cp850', 'windows-1251'];
/** A UTF-8 accent that was read as Windows-1252 ("Ã©"), or the mark that an earlier program left for a lost one. */
const DAMAGE = /Ã[¡¢£§©ª\u00ad³µº]|\ufffd/g;
const SWAPPED_MARK = '\ufffe';
const ACCENTS = /[à-ü]|\p{M}/gu;

export async function decodeText(name: string, bytes: Uint8Array, options: DecodeOptions = {}): Promise<string> {
  let text = '';
  for await (const piece of decodeStream(name, [bytes], options)) text += piece;
  return text;
}

export async function* decodeStream(
  name: string,
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: DecodeOptions = {},
): AsyncIterable<string> {
  let encoding = options.encoding;
  let decoder: Decoder | undefined;
  const decode = (step: () => string | undefined): string => {
    let text: string;
    try {
      text = step() ?? '';
    } catch {
      throw refusal(name, `há bytes inválidos em ${encoding}; indique a codificação certa com --encoding`);
    }
    if (text.includes('\0')) throw refusal(name, `lido como ${encoding}, é um arquivo binário, não um texto`);
    if (text.startsWith(SWAPPED_MARK) || (!options.encoding && isGarbled(text, encoding))) {
      throw refusal(name, `lido como ${encoding}, tem acentos corrompidos; corrija-o ou use --encoding`);
    }
    return text;
  };

  for await (const bytes of samples(chunks)) {
    // ASCII says nothing about the encoding, so the choice waits for the first other byte.
    if (!encoding && isAscii(bytes) && !bytes.includes(0)) {
      yield bytes.toString('latin1');
      continue;
    }
    encoding ??= await detectEncoding(name, bytes);
    decoder ??= await openDecoder(name, encoding);
    yield decode(() => decoder?.write(bytes));
  }
  yield decode(() => decoder?.end());
}

/** The same bytes, cut so that a piece is small enough to detect from and ends on a whole character if it can. */
async function* samples(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncIterable<Buffer> {
  let held = Buffer.alloc(0);
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; start += SAMPLE_BYTES) {
      const bytes = Buffer.concat([held, chunk.subarray(start, start + SAMPLE_BYTES)]);
      const whole = bytes.findLastIndex((byte) => byte < 0x80) + 1;
      const end = bytes.length - whole < SAMPLE_BYTES ? whole : bytes.length;
      held = bytes.subarray(end);
      if (end > 0) yield bytes.subarray(0, end);
    }
  }
  if (held.length > 0) yield held;
}

async function detectEncoding(name: string, sample: Uint8Array): Promise<string> {
  if (isUtf8(sample) && !sample.includes(0)) return 'utf-8';
  const { detect } = await import('jschardet');
  const found = detect(sample, { detectEncodings: [...UNICODE, 'windows-1252', ...DOUBTFUL] }).encoding;
  if (!found) throw refusal(name, 'é um arquivo binário, não um texto');
  const encoding = found.toLowerCase().replace(/-sig$/, '');
  // To the detector this name means either byte order, and to the decoder only little-endian.
  if (encoding === 'utf-16' && sample[0] === 0xfe) return 'utf-16be';
  if (/^(?:utf|windows-1252)/.test(encoding)) return encoding;
  throw refusal(name, `a codificação parece ser ${encoding}; confirme com --encoding ${encoding} ou indique outra`);
}

async function openDecoder(name: string, encoding: string): Promise<Decoder> {
  if (encoding === 'utf-8') {
    const decoder = new TextDecoder(encoding, { fatal: true });
    return { write: (bytes) => decoder.decode(bytes, { stream: true }), end: () => decoder.decode() };
  }
  const { encodingExists, getDecoder } = await import('iconv-lite');
  const unknown = `a codificação "${encoding}" não existe; tente --encoding utf-8 ou --encoding windows-1252`;
  if (!encodingExists(encoding)) throw refusal(name, unknown);
  return getDecoder(encoding, { fatal: true });
}

/** In Windows-1252 one mark betrays a file of mixed encodings. Sound Unicode text may quote a few. */
function isGarbled(text: string, encoding: string | undefined): boolean {
  const marks = text.match(DAMAGE)?.length ?? 0;
  return marks > 0 && (encoding === 'windows-1252' || marks > (text.match(ACCENTS)?.length ?? 0));
}
