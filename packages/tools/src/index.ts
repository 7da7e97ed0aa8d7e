export { CallSigner } from './call-signer.ts';
export { checkHttpTool } from './http/check-tool.ts';
export { HttpTransport } from './http/http-transport.ts';
export type { OutgoingCall, ToolOver, Transport } from './transport.ts';
