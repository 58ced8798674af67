import { QuadrilhaError } from '../../support/errors.ts';
import { LIMITS } from '../../support/limits.ts';

/** Names come from users and end up in terminals and chats, so the message is kept to one line of plain text. */
export function refusal(name: string, cause: string): QuadrilhaError {
  return new QuadrilhaError(`${name}: ${cause}.`.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' '));
}

function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MB`;
}

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw refusal(name, `o arquivo passa do limite de ${megabytes(LIMITS.fileBytes)}; divida-o em partes`);
  }
}

export function checkUnpackedSize(name: string, bytes: number, limit: number = LIMITS.unpackedBytes): void {
  if (bytes > limit) {
    throw refusal(name, `o conteúdo expandido passa do limite de ${megabytes(limit)}`);
  }
}
