import { Command } from 'commander';
import { addAnnotation } from './annotate.ts';
import { addEvaluate } from './evaluate.ts';
import { addParse } from './parse.ts';
import { addPrompt } from './prompt.ts';
import { addTag } from './tag.ts';
import { addTreebankCommands } from './treebank.ts';

/** Its actions are asynchronous, and throw QuadrilhaError for faults that the user can mend. */
export function labCommand(): Command {
  const lab = new Command('lab').description('tools for linguists: tags, grammars of your own, treebanks and scores');
  for (const add of [addTag, addParse, addPrompt, addTreebankCommands, addAnnotation, addEvaluate]) add(lab);
  return lab;
}
