import { expect, test } from 'vitest';
import { BOOK } from '../../src/store/view.ts';
import { openTestBase } from '../support/database.ts';

const PADDING = 'Choveu.\n\n'.repeat(BOOK);
const STORY = 'Eva assinou o contrato. Ivo pintou o barco. O rio Azul tem 300 km. O rio Verde tem 200 km.';

async function replies(base, questions) {
  const given = [];
  for (const question of questions) {
    const { kind, answers } = await base.conversation().ask(question);
    given.push(answers.map(({ text }) => text).join(' + ') || kind);
  }
  return given;
}

test('a short text is believed on a looser match than a book', async () => {
  const base = await openTestBase();
  const [short, long] = [base.as({ base: 'short' }), base.as({ base: 'long' })];
  await short.learn(STORY);
  await long.learn(PADDING + STORY);
  const questions = ['Quem pintou o barco?', 'Quem pintou o barco enorme?', 'Qual é o rio mais longo?'];
  expect(await replies(short, questions)).toEqual(['Ivo', 'Ivo', 'o rio Azul']);
  expect(await replies(long, questions)).toEqual(['Ivo', 'unknown', 'unknown']);

  await long.learn('Olga assinou o contrato.');
  expect(await replies(long, ['Quem assinou o contrato?', 'O que Eva assinou?'])).toEqual(['Olga', 'o contrato']);
  await base.close();
}, 60_000);

test('a book that the reader cannot see changes no answer', async () => {
  const base = await openTestBase();
  await base.as({ scope: 'staff' }).learn(PADDING + STORY);
  const member = base.as({ scope: 'general' });
  await member.learn('Olga pintou o barco.');
  expect(await replies(member, ['Quem pintou o barco enorme?', 'Quem assinou o contrato?'])).toEqual([
    'Olga',
    'unknown',
  ]);
  await base.close();
}, 60_000);
