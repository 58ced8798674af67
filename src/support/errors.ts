/** A message that quotes a huge piece of the input keeps this many characters of each end. */
const KEPT = 500;

/** A fault that the user can mend. Its message names the cause in one line, and is shown without a stack. */
export class QuadrilhaError extends Error {
  override readonly name = 'QuadrilhaError';

  constructor(message: string, options?: ErrorOptions) {
    super(message.length > 2 * KEPT ? `${message.slice(0, KEPT)}…${message.slice(-KEPT)}` : message, options);
  }
}
