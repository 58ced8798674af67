import { byId, element, scrolling } from './dom.ts';

/** A tree is fitted to its box within these scales. One that would be smaller scrolls instead, and stays legible. */
const [SMALLEST_FIT, LARGEST_FIT] = [0.85, 1.7];
const [SMALLEST_ZOOM, LARGEST_ZOOM] = [0.25, 4];
/** The share of the window's height that a fitted tree may take. */
const HEIGHT_SHARE = 0.52;
/** A tree this wide and low takes the panel's whole width, and the relations go below it. */
const FLAT = { width: 640, height: 360 };

let zoom = 1;

/** The drawing as nested lists, for a screen reader. */
function outline(node: Element): HTMLElement {
  const own = [...node.querySelectorAll(':scope > text')].map(({ textContent }) => textContent).join(' ');
  const below = [...node.querySelectorAll(':scope > g')].map(outline);
  return element('li', {}, own, below.length > 0 && element('ul', {}, ...below));
}

export function fitTree(): void {
  const svg = byId('tree').querySelector('svg');
  if (!svg) return;
  const { width, height } = svg.viewBox.baseVal;
  byId('shown').classList.toggle('flat', width > FLAT.width && height < FLAT.height);
  const fit = Math.min(byId('tree').clientWidth / width, (innerHeight * HEIGHT_SHARE) / height);
  svg.style.width = `${Math.floor(width * zoom * Math.min(LARGEST_FIT, Math.max(SMALLEST_FIT, fit)))}px`;
}

export function zoomTree(factor: number): void {
  zoom = Math.min(LARGEST_ZOOM, Math.max(SMALLEST_ZOOM, zoom * factor));
  fitTree();
}

export function showTree(drawing: string | undefined): void {
  if (drawing === undefined) {
    byId('tree').replaceChildren(element('p', { class: 'note' }, 'Esta árvore é grande demais para desenhar.'));
    return;
  }
  // The only markup that the page takes from the server, which has escaped the words in it.
  const svg = new DOMParser().parseFromString(drawing, 'image/svg+xml').documentElement;
  const nodes = [...svg.querySelectorAll(':scope > g:not(.movement)')].map(outline);
  const box = scrolling('Desenho da árvore', svg);
  byId('tree').replaceChildren(box, element('ul', { class: 'unseen', 'aria-label': 'A árvore em lista' }, ...nodes));
  zoom = 1;
  fitTree();
}
