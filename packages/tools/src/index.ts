export { CallSigner } from './call-signer.ts';
export { checkHttpTool } from './http/check-tool.ts';
export { HttpTransport } from './http/http-transport.ts';
export type { OutgoingCall, Transport } from './transport.ts';
