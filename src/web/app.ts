import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { getMimeType } from 'hono/utils/mime';
import type { KnowledgeBase } from '../index.ts';
import { packageFile } from '../support/files.ts';
import { api } from './api.ts';
import { isOwnName, refuseForeignHost, refuseForeignOrigin, requireToken, strictHeaders } from './guards.ts';

export interface Exposure {
  /** The address that the server listens on. */
  readonly host: string;
  readonly token: string | undefined;
}

function font(family: string): string {
  return createRequire(import.meta.url).resolve(
    `@fontsource-variable/${family}/files/${family}-latin-wght-normal.woff2`,
  );
}

/** No path comes from a request, so nothing else on the disk can be reached. */
const FILES: Readonly<Record<string, string>> = {
  '/': packageFile('dist', 'page', 'index.html'),
  '/main.js': packageFile('dist', 'page', 'main.js'),
  '/style.css': packageFile('dist', 'page', 'style.css'),
  '/icon.svg': packageFile('dist', 'page', 'icon.svg'),
  '/sans.woff2': font('atkinson-hyperlegible-next'),
  '/serif.woff2': font('lora'),
};

/** The page and its API. The page holds no data, so only the API asks for the token. */
export function application(base: KnowledgeBase, { host, token }: Exposure): Hono {
  const app = new Hono().use(strictHeaders, refuseForeignOrigin, (context, next) => {
    context.header('Cache-Control', 'no-store');
    return next();
  });
  // On a network the machine has names that we cannot know, and the token stands guard instead.
  if (isOwnName(host)) app.use(refuseForeignHost);
  if (token) app.use('/api/*', requireToken(token));
  for (const [path, file] of Object.entries(FILES))
    app.get(path, async (context) =>
      context.body(await readFile(file), 200, { 'Content-Type': getMimeType(file) ?? '' }),
    );
  return app
    .route('/api', api(base))
    .notFound((context) => context.json({ error: 'Este endereço não existe.' }, 404))
    .onError((error, context) => {
      if (error instanceof HTTPException) return context.json({ error: error.message }, error.status);
      // By name, since an error from a worker thread has lost its class.
      if (error.name === 'QuadrilhaError') return context.json({ error: error.message }, 400);
      if (!context.req.raw.signal.aborted) console.error(error);
      return context.json({ error: 'Algo falhou no servidor. A causa está no terminal dele.' }, 500);
    });
}
