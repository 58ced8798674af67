import { createRequire } from 'node:module';
import type { Tree } from '../tree.ts';
import { drawSvg, withDefaultColours } from './svg.ts';
import type { ViewOptions } from './view.ts';

const ZOOM = 2;
const LONGEST_SIDE = 4096;

/** The SVG drawing on white, at twice its size so that it stays sharp when enlarged. */
export async function drawPng(tree: Tree, options: ViewOptions = {}): Promise<Buffer> {
  const svg = withDefaultColours(drawSvg(tree, options));
  const { Resvg, renderAsync } = await import('@resvg/resvg-js');
  const fontFile = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  const { width, height } = new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' });
  const image = await renderAsync(svg, {
    background: 'white',
    font: { fontFiles: [fontFile], loadSystemFonts: false },
    fitTo: { mode: 'zoom', value: Math.min(ZOOM, LONGEST_SIDE / Math.max(width, height)) },
  });
  return image.asPng();
}
