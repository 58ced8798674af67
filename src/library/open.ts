import { migrate } from '../store/schema.ts';
import { sqliteEngine } from '../store/sqlite.ts';
import { type Access, KnowledgeBase } from './knowledge-base.ts';

/** Opens, and creates if need be, a database: `:memory:` or the path of an SQLite file. */
export async function open(location: string, access: Access = {}): Promise<KnowledgeBase> {
  const engine = sqliteEngine(location);
  try {
    await migrate(engine);
  } catch (error) {
    await engine.db.destroy();
    throw error;
  }
  return new KnowledgeBase(engine, access);
}
