import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { accuracy } from './accuracy.ts';
import { asking } from './asking.ts';
import { learning } from './learning.ts';
import { parsing } from './parsing.ts';

const PARTS = { accuracy, parsing, learning, asking, discord: () => import('./discord.ts') };

program
  .name('npm run bench --')
  .description('Measures the built product. It needs taskset and GNU time.')
  .argument('<data>', 'the folder of corpora that grammar/MODEL.md describes')
  .addArgument(new Argument('[parts...]').choices(Object.keys(PARTS)).default(Object.keys(PARTS), 'all'))
  .option('--peer <command>', 'a parser to time beside ours; it is given a text file')
  .option('--keep <folder>', 'keep the databases here, and use them again')
  .action(async (data: string, parts: (keyof typeof PARTS)[], { peer, keep }: { peer?: string; keep?: string }) => {
    const work = keep ?? mkdtempSync(join(tmpdir(), 'quadrilha-bench-'));
    mkdirSync(work, { recursive: true });
    try {
      for (const part of parts) await PARTS[part]({ data, work, peer: peer?.split(' ') });
    } finally {
      if (!keep) rmSync(work, { recursive: true });
    }
  });
await program.parseAsync();
