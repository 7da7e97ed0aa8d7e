import { createTransport } from 'nodemailer';
import type { Settings } from './settings.ts';

export interface Mail {
  to: readonly string[];
  subject: string;
  text: string;
  /** The same for each try, so that a mailbox can drop a repeat. */
  messageId?: string;
}

const TIMEOUT_MS = 15_000;

/** Sends plain text through the operator's SMTP server. */
export async function sendMail({ mail }: Settings, { to, ...message }: Mail): Promise<void> {
  if (!mail) throw new Error('The operator has not set KEELSON_SMTP_URL');
  const transport = createTransport({
    url: mail.url,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  await transport.sendMail({ ...message, from: mail.from, to: [...to] });
}
