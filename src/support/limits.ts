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
  /** A sentence of more words gives no facts, since no parse of it can be trusted. It is still stored and found. */
  wordsRead: 400,
  /** The length of a question, in characters. */
  questionCharacters: 1_000,
  /** How many readings of one sentence may be asked for. */
  readings: 100,
  /** How many sentences may hold all the words of a question that names nothing. With more, it is too vague. */
  sentencesWithoutName: 2_000,
  /** How many answers one question returns. */
  answers: 10_000,
  /** The body of a request to the page's API, other than a document, in bytes. */
  requestBytes: 16 * 1024,
  /** How many conversations the page's server, or the Discord bot, remembers. The least recently used go first. */
  conversations: 2_000,
  /** For how many seconds a call waits for a database that is locked, or for a server that is restarting. */
  databaseWaitSeconds: 15,
  /** For how many seconds one statement may run on PostgreSQL. */
  statementSeconds: 30,
  /** For how many days forgetting, replacing and correcting can be undone. */
  undoDays: 30,
  /** For how many days a question that had no answer is kept. */
  unansweredDays: 30,
  /** How many commands, buttons and messages one person may send the Discord bot in a minute. */
  requestsAMinute: 20,
  /** How many suggestions they may ask for in a minute. Discord asks at almost every key. */
  suggestionsAMinute: 120,
  /** How many replies with buttons it remembers. */
  repliesWithButtons: 2_000,
  /** For how many minutes it remembers such a reply, or a silent conversation. */
  conversationMinutes: 60,
  /** How many facts or sources it lists. */
  listedLines: 300,
  /** The size of its export before compression, in characters. */
  exportCharacters: 128 * MEGABYTE,
} as const;
