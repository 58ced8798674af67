import type { ShownWord } from '../shapes.ts';
import { button, byId, element } from './dom.ts';
import { className, featureNames } from './terms.ts';

const HINT = 'Escolha uma palavra para ver o lema, a flexão e a que ela se liga.';
const ARROWS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowRight: 1 };

function describe(word: ShownWord, words: readonly ShownWord[]): string {
  const head = words[word.head];
  const link = head ? `Liga-se a “${head.form}” (${word.relation}).` : 'É o núcleo da frase.';
  return `“${word.form}”: ${[`${className(word)} (${word.tag})`, ...featureNames(word)].join(', ')}. Lema: ${word.lemma}. ${link}`;
}

/** The words are one stop for Tab, and the arrow keys move among them. */
function wordButtons(words: readonly ShownWord[]): HTMLButtonElement[] {
  const buttons = words.map((word, index) => {
    const parts = [element('b', {}, word.form), ' ', element('small', {}, className(word))];
    const made = button('word', () => made.focus(), ...parts);
    Object.assign(made.dataset, { start: index, end: index + 1 });
    made.tabIndex = index === 0 ? 0 : -1;
    made.addEventListener('focus', () => {
      for (const other of buttons) other.tabIndex = other === made ? 0 : -1;
      byId('word-detail').textContent = describe(word, words);
    });
    made.addEventListener('keydown', ({ key }) => buttons[index + (ARROWS[key] ?? 0)]?.focus());
    return made;
  });
  return buttons;
}

export function showWords(words: readonly ShownWord[]): void {
  const buttons = wordButtons(words);
  const tokens = [...new Map(words.map(({ offset, token }) => [offset, token]))].map(([offset, token]) => {
    const own = buttons.filter((_, index) => words[index].offset === offset);
    if (own.length === 1) return element('li', {}, ...own);
    return element('li', { class: 'contraction' }, element('span', {}, `${token} =`), ...own);
  });
  byId('words').replaceChildren(...tokens);
  byId('word-detail').textContent = HINT;
}
