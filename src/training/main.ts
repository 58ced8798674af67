import { mkdirSync } from 'node:fs';
import { startRun } from './run.ts';
import { labelRawText, trainTeacher } from './teacher.ts';

const [data, work = '.training'] = process.argv.slice(2);
mkdirSync(work, { recursive: true });
const run = startRun(data, work);
trainTeacher(run);
labelRawText(run);
