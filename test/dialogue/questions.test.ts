import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openTestBase } from '../support/database.ts';

const blocks = readFileSync(new URL('questions.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n\n')
  .slice(1);

test.each(blocks.map((block) => block.split('\n')).map(([name, text, ...turns]) => [name, text, turns]))(
  '%s',
  async (_, text, turns) => {
    const base = await openTestBase();
    await base.learn(text.replaceAll('\\n', '\n'), { source: 'caso' });
    const conversation = base.conversation();
    const given = [];
    for (const [question] of turns.map((turn) => turn.split(' => '))) {
      const { kind, answers } = await conversation.ask(question);
      given.push(
        `${question} => ${kind === 'answer' ? answers.map((answer) => answer.text).join(' + ') : kind.toUpperCase()}`,
      );
    }
    await base.close();
    expect(given).toEqual(turns);
  },
);
