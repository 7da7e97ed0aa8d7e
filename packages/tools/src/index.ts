export { CallSigner } from './call-signer.ts';
export { gathered } from './files/chunks.ts';
export { contentOf } from './files/content.ts';
export { FileReader } from './files/file-reader.ts';
export type { FileOwner, FileStore, NewFile, StoredFile } from './files/file-store.ts';
export { tidyFileName, tidyMediaType } from './files/media.ts';
export { checkHttpTool } from './http/check-tool.ts';
export { HttpTransport } from './http/http-transport.ts';
export type { OutgoingCall, ToolOver, Transport } from './transport.ts';
