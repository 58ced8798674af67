export { type DecodeOptions, decodeStream, decodeText } from './decode.ts';
export { type FoundDocuments, findDocuments, readDocumentFile } from './paths.ts';
export { readDocument } from './read.ts';
export { checkFileSize } from './refusal.ts';
