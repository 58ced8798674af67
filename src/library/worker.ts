import { TASKS } from './tasks.ts';

export const { write, read } = TASKS;
