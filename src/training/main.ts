import { mkdirSync, writeFileSync } from 'node:fs';
import { packageFile } from '../support/files.ts';
import { startRun } from './run.ts';
import { fitRanker, rankingExamples, writeRanker } from './span-ranker.ts';
import { trainStudent } from './student.ts';
import { labelRawText, trainTeacher } from './teacher.ts';

const [data, work = '.training'] = process.argv.slice(2);
if (!data) {
  console.error('usage: npm run train -- DATA_FOLDER [WORK_FOLDER]\ngrammar/MODEL.md says what DATA_FOLDER holds.');
  process.exit(1);
}
mkdirSync(work, { recursive: true });
const run = startRun(data, work);
trainTeacher(run);
labelRawText(run);
trainStudent(run);
writeFileSync(packageFile('grammar', 'meaning', 'spans.txt'), writeRanker(fitRanker(rankingExamples(data))));
