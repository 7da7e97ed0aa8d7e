import { httpUrl, stringifyJson, type WebhookResource } from '@keelson/contracts';
import { post } from './post.ts';
import { reveal, type Answer, type Sending } from './sending.ts';
import { wordingOf } from './wording.ts';

/** A section holds 3,000 characters, and escaping can make five of one. */
const MOST_CHARACTERS = 590;

/** A shorter part of a URL is a word such as "services", and no token. */
const TOKEN = /[\w%-]{9,}/g;

const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** In `mrkdwn`, a bare URL or `@here` would come alive even when escaped. */
const plain = (text: string): object => ({
  type: 'section',
  text: { type: 'plain_text', text: escape(text), emoji: false },
});

const link = (url: string): object => ({
  type: 'section',
  text: { type: 'mrkdwn', text: `<${escape(url)}|Open in Keelson>`, verbatim: true },
});

export function sendSlack(sending: Sending, slack: NonNullable<WebhookResource['slack']>): Promise<Answer> {
  const { notice, configuration } = sending;
  const url = reveal(sending, slack.url.secret);
  if (!httpUrl.safeParse(url).success) throw new Error(`The secret "${slack.url.secret}" is not the URL of a webhook`);
  const { headline, lines } = wordingOf(notice, configuration.tenantName, slack.details, MOST_CHARACTERS);
  const body = stringifyJson({
    text: escape(headline),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [...[headline, ...lines].map(plain), ...(notice.url ? [link(notice.url)] : [])],
  });
  const { pathname, search } = new URL(url);
  return post(sending, { url, body, fragments: (pathname + search).match(TOKEN) ?? [] });
}
