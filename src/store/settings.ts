import type { View } from './view.ts';

/** Named values that belong to a base as a whole. */
export class Settings {
  constructor(readonly view: View) {}

  async get(name: string): Promise<string | undefined> {
    const { engine, base } = this.view;
    const settings = engine.db.selectFrom('setting').select('value');
    return (await settings.where('base', '=', base).where('name', '=', name).executeTakeFirst())?.value;
  }

  /** With no value, removes the setting. */
  async set(name: string, value: string | undefined): Promise<void> {
    const { engine, base } = this.view;
    if (value === undefined) {
      await engine.db.deleteFrom('setting').where('base', '=', base).where('name', '=', name).execute();
      return;
    }
    await engine.db
      .insertInto('setting')
      .values({ base, name, value })
      .onConflict((conflict) => conflict.columns(['base', 'name']).doUpdateSet({ value }))
      .execute();
  }
}
