import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/index.ts';
import { type Serving, serve } from './serving.ts';

async function started(options: readonly string[] = [], token = ''): Promise<Serving> {
  const serving = await serve(options, token);
  onTestFinished(() => void serving.child.kill());
  return serving;
}

/** Unlike `fetch`, this sends the headers as given, and no body. */
async function statusOf(url: string, method: string, headers: Record<string, string>): Promise<number> {
  const sent = request(url, { method, headers });
  sent.flushHeaders();
  const [response] = await once(sent, 'response');
  sent.destroy();
  return response.statusCode;
}

test('serves the page and the samples on loopback, and stops cleanly on SIGTERM', async () => {
  const { url, child, ended } = await started();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain('<html lang="pt-BR">');
  const answer = await fetch(`${url}api/messages`, { method: 'POST', body: '{"text":"Quem Raimundo amava?"}' });
  expect((await answer.json()).reply.answers).toEqual([{ text: 'Maria' }]);
  expect(await statusOf(url, 'GET', { host: 'example.test' })).toBe(403);
  expect(await statusOf(`${url}api/sources`, 'POST', { 'content-length': String(LIMITS.fileBytes + 1) })).toBe(413);
  child.kill('SIGTERM');
  expect(await ended).toEqual({ code: 0, errors: '' });
});

test('a stalled upload does not keep it from stopping', async () => {
  const { url, child, ended } = await started();
  const upload = request(`${url}api/sources`, {
    method: 'POST',
    headers: { 'content-length': '100', expect: '100-continue' },
  });
  upload.on('error', () => {}).flushHeaders();
  await once(upload, 'continue');
  child.kill('SIGTERM');
  expect(await ended).toEqual({ code: 0, errors: '' });
});

test('names a port that is in use', async () => {
  const { port } = new URL((await started()).url);
  expect(await (await started(['--port', port])).ended).toEqual({
    code: 1,
    errors: `quadrilha: port ${port} is in use; choose another with --port\n`,
  });
});

test.each([
  [['--host', '127.0.0.2'], '', /^quadrilha: serving on 127\.0\.0\.2 needs a token: set WEB_TOKEN.*\n$/],
  [[], 'curto', /^quadrilha: WEB_TOKEN must be at least 16.*\n$/],
  [['--port', '70000'], '', /^quadrilha: --port must be a whole number up to 65535\n$/],
])('refuses to start with %j and the token %j', async (options, token, cause) => {
  expect(await (await started(options, token)).ended).toEqual({ code: 1, errors: expect.stringMatching(cause) });
});
