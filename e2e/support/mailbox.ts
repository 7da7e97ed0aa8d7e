import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll } from 'vitest';

/** An SMTP server for the tests of one file. `env` has the settings that send a platform's mail to `mails`. */
export async function startMailbox(options = {}) {
  const mails = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, done) => void simpleParser(stream).then((mail) => done(void mails.push(mail)), done),
    ...options,
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => new Promise((resolve) => smtp.close(resolve)));
  const url = `smtp://127.0.0.1:${smtp.server.address().port}`;
  return { mails, env: { KEELSON_SMTP_URL: url, KEELSON_MAIL_FROM: 'keelson@example.com' } };
}
