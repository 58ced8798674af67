import { defineConfig } from 'vitest/config';

/** The tests that need Chromium, which `npm test` leaves out. */
export default defineConfig({
  test: {
    include: ['test/web/*.browser.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
