import type { ShownRelation } from '../shapes.ts';
import { button, byId, element, setPressed } from './dom.ts';
import { light, reveal, toneOf } from './lighting.ts';
import { roleName } from './terms.ts';

/** The relation that stays lit when nothing is pointed at. */
let held: ShownRelation | undefined;

export function relight(): void {
  light(held?.phrases ?? []);
}

function card(relation: ShownRelation): HTMLButtonElement {
  const phrases = relation.phrases.map((phrase) =>
    element(
      'span',
      { class: 'phrase', 'data-tone': toneOf(phrase) },
      element('small', {}, ` ${roleName(phrase.role)} `),
      element('span', {}, phrase.text),
    ),
  );
  const hold = (): void => {
    held = held === relation ? undefined : relation;
    for (const other of byId('relations').querySelectorAll('button'))
      setPressed(other, other === made && held !== undefined);
    relight();
  };
  const made = button('relation', hold, element('code', {}, relation.text), ...phrases);
  setPressed(made, held === relation);
  for (const event of ['pointerenter', 'focus'])
    made.addEventListener(event, () => {
      light(relation.phrases);
      reveal('auto');
    });
  for (const event of ['pointerleave', 'blur']) made.addEventListener(event, relight);
  return made;
}

export function showRelations(relations: readonly ShownRelation[], isAmbiguous: boolean): void {
  held = relations[0];
  byId('relations').replaceChildren(...relations.map((relation) => element('li', {}, card(relation))));
  byId('relations-note').textContent =
    relations.length > 0
      ? `${isAmbiguous ? 'São as da 1ª leitura. ' : ''}Aponte para ver na árvore.`
      : 'Não li nenhuma relação nesta frase.';
}
