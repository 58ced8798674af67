/** What Discord refuses. */
import type { Body, Upload } from './world.ts';

export const FILE_BYTES = 10 * 1024 * 1024;
export const DEADLINE_MILLISECONDS = 3_000;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

function demand(holds: boolean, what: string): void {
  if (!holds) throw new Refusal(400, 50035, `Invalid Form Body: ${what}`);
}

function fits(text: string | undefined, most: number): boolean {
  return text !== undefined && text.length > 0 && text.length <= most && text.isWellFormed();
}

export function checkMessage({ content, components = [] }: Body, uploads: readonly Upload[]): void {
  if (!content && uploads.length === 0) throw new Refusal(400, 50006, 'Cannot send an empty message');
  if (uploads.some(({ bytes }) => bytes.length > FILE_BYTES)) throw new Refusal(413, 40005, 'Request entity too large');
  demand(!content || fits(content, 2_000), 'content');
  demand(uploads.length <= 10, 'files');
  demand(
    components.length <= 5 && components.every((row) => row.components.length > 0 && row.components.length <= 5),
    'rows',
  );
  const buttons = components.flatMap((row) => row.components);
  demand(
    buttons.every(({ label, custom_id }) => fits(label, 80) && fits(custom_id, 100)),
    'buttons',
  );
  demand(new Set(buttons.map(({ custom_id }) => custom_id)).size === buttons.length, 'repeated custom_id');
}

export function checkChoices({ choices = [] }: Body): void {
  demand(choices.length <= 25 && choices.every(({ name, value }) => fits(name, 100) && fits(value, 100)), 'choices');
}

export interface Command {
  readonly name: string;
  readonly type?: number;
  readonly description?: string;
  readonly required?: boolean;
  readonly options?: readonly Command[];
}

function checkNames({ name, description, options = [] }: Command): void {
  demand(/^[-_\p{Ll}\p{N}]{1,32}$/u.test(name) && fits(description, 100), name);
  demand(
    options.length <= 25 && options.every(({ required }, at) => !required || at === 0 || !!options[at - 1].required),
    name,
  );
  options.forEach(checkNames);
}

export function checkCommands(commands: readonly Command[]): void {
  for (const command of commands) {
    if (command.type === 3) demand(fits(command.name, 32) && !command.description, command.name);
    else checkNames(command);
  }
}
