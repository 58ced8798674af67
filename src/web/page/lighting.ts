/** Colours the phrases of a relation wherever their words appear: in the row of words and in the tree. */
import type { ShownPhrase } from '../shapes.ts';
import { byId } from './dom.ts';

const PADDING = { x: 4, y: 2 };

/** Names a colour of the style sheet. */
export function toneOf({ role }: ShownPhrase): string {
  return ['subject', 'verb', 'object'].includes(role) ? role : 'other';
}

/** SVG text has no background, so a shape is put behind it. */
function addBackdrop(text: SVGGraphicsElement, tone: string): void {
  const { x, y, width, height } = text.getBBox();
  const shape = document.createElementNS('http://www.w3.org/2000/svg', 'rect');
  const place = { x: x - PADDING.x, y: y - PADDING.y, width: width + 2 * PADDING.x, height: height + 2 * PADDING.y };
  for (const [name, value] of Object.entries({ ...place, rx: 5, 'data-tone': tone }))
    shape.setAttribute(name, String(value));
  text.ownerSVGElement?.prepend(shape);
}

export function light(phrases: readonly ShownPhrase[]): void {
  for (const shape of byId('tree').querySelectorAll('rect')) shape.remove();
  for (const node of byId('shown').querySelectorAll<HTMLElement | SVGElement>('[data-start]')) {
    const [start, end] = [Number(node.dataset.start), Number(node.dataset.end)];
    const phrase = phrases.find((each) => each.start <= start && end <= each.end);
    if (phrase) node.dataset.tone = toneOf(phrase);
    else delete node.dataset.tone;
  }
  for (const word of byId('tree').querySelectorAll<SVGTSpanElement>('tspan[data-tone]'))
    addBackdrop(word, word.dataset.tone ?? '');
}

function centre(box: Element | null, selector: string, behavior: ScrollBehavior): void {
  const lit = [...(box?.querySelectorAll(selector) ?? [])].map((node) => node.getBoundingClientRect());
  if (!box || lit.length === 0) return;
  const frame = box.getBoundingClientRect();
  const middle = (edges: number[]): number => (Math.min(...edges) + Math.max(...edges)) / 2;
  const offset = (from: 'left' | 'top', to: 'right' | 'bottom'): number =>
    middle(lit.flatMap((each) => [each[from], each[to]])) - middle([frame[from], frame[to]]);
  box.scrollBy({ behavior, left: offset('left', 'right'), top: offset('top', 'bottom') });
}

/** Scrolls a long sentence's words and tree to what is lit, and leaves the page where it is. */
export function reveal(behavior: ScrollBehavior): void {
  centre(byId('tree').querySelector('.scrolling'), 'rect', behavior);
  centre(byId('words'), '[data-tone]', behavior);
}
