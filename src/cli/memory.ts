/** How the command tunes V8. The library leaves that to its host. */
import { setFlagsFromString } from 'node:v8';

export function tuneV8(): void {
  // V8 lets the heap grow to four times what is in use, which for a large text is hundreds of megabytes of garbage.
  setFlagsFromString('--heap-growing-percent=30');
  // Node 20's also optimises eagerly, on a thread that competes with the work when there is one core.
  if (process.version.startsWith('v20.')) setFlagsFromString('--interrupt-budget=1000000');
}

/** Reading a large file leaves copies of it, which V8 would keep until the workers had taken their own memory. */
export async function collectGarbage(): Promise<void> {
  setFlagsFromString('--expose-gc');
  (await import('node:vm')).runInNewContext('gc')();
}
