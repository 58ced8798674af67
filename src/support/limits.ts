const MEGABYTE = 1024 * 1024;

/** Every limit on input. Each is set above real use, and past one the input is refused at once, with the cause. */
export const LIMITS = {
  /** The size of one file, in bytes. */
  fileBytes: 64 * MEGABYTE,
  /** What a compressed file (DOCX, PDF) may unpack to, in bytes. */
  unpackedBytes: 128 * MEGABYTE,
  /** The XML of a DOCX file (its text and formatting, without images), in bytes. Reading takes 120 times as much memory. */
  docxMarkupBytes: 16 * MEGABYTE,
  /** The cells of a CSV file. */
  tableCells: 3_000_000,
  /** How deep the elements of an HTML or DOCX file may nest. */
  markupDepth: 500,
  /** The length of one text given to `learn`, in characters. */
  textCharacters: 64 * MEGABYTE,
  /** The length of a question, in characters. */
  questionCharacters: 1_000,
  /** How many answers one question returns. */
  answers: 10_000,
  /** For how many days forgetting, replacing and correcting can be undone. */
  undoDays: 30,
} as const;
