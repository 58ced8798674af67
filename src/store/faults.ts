import { QuadrilhaError } from '../support/errors.ts';

/** The database could not do what was asked of it. What it held before is still there. */
export class DatabaseFault extends QuadrilhaError {}

/** For upkeep that a later call will do again: its failure must not be taken for that of the work which it follows. */
export async function ifPossible(upkeep: Promise<unknown>): Promise<void> {
  try {
    await upkeep;
  } catch (error) {
    if (!(error instanceof DatabaseFault)) throw error;
  }
}
