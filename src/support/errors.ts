/** A fault that the user can mend. Its message names the cause in one line, and is shown without a stack. */
export class QuadrilhaError extends Error {
  override readonly name = 'QuadrilhaError';
}
