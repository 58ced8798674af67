import { connect } from '../store/connect.ts';
import { ifPossible } from '../store/faults.ts';
import { refresh } from '../store/rebuilding.ts';
import { ANALYSER } from './analyser.ts';
import { type Access, KnowledgeBase } from './knowledge-base.ts';

/**
 * Opens, and creates if need be, a database: `:memory:`, the path of an SQLite file or a postgres:// URL. Sources that
 * another analyser read are first derived again, and `onRebuilding` hears how many of them are done, from 0 to 1.
 */
export async function open(
  location: string,
  access: Access = {},
  onRebuilding?: (done: number) => void,
): Promise<KnowledgeBase> {
  const engine = await connect(location);
  try {
    // A database that cannot be written still answers, from the facts that it has.
    await ifPossible(refresh(engine, ANALYSER, false, onRebuilding));
  } catch (error) {
    await engine.db.destroy();
    throw error;
  }
  return new KnowledgeBase(engine, access);
}
