import { Keelson, KeelsonError } from '@keelson/sdk';
import { findDevServers, type DevServer } from '../dev/beacon.ts';
import { UsageError } from '../failure.ts';

function addressOf(given: string): string {
  const url = /^https?:\/\//i.test(given) && URL.canParse(given) ? new URL(given) : undefined;
  if (!url || url.username || url.password) {
    throw new UsageError('KEELSON_URL: Expected an address such as https://keelson.example.com');
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

async function onlyDevServer(): Promise<DevServer> {
  const [server, ...others] = await findDevServers();
  if (!server) {
    const advice = 'Start one with "keelson dev", or set KEELSON_URL and KEELSON_API_KEY';
    throw new KeelsonError('unreachable', `No local server is running. ${advice}`);
  }
  if (others.length === 0) return server;
  const urls = [server, ...others].map(({ url }) => url).join(', ');
  throw new UsageError(`Several dev servers are running. Set KEELSON_URL to one of: ${urls}`);
}

/** A dev server's key goes only to the address that it gave itself. */
async function devKeyFor(url: string): Promise<string> {
  const server = (await findDevServers()).find((found) => found.url === url);
  if (!server) throw new UsageError(`Set KEELSON_API_KEY to a key for ${url}`);
  return server.apiKey;
}

export async function connect(): Promise<Keelson> {
  const givenUrl = process.env.KEELSON_URL?.trim();
  const givenKey = process.env.KEELSON_API_KEY?.trim();
  // The error of `fetch` for a bad header would print the key.
  if (givenKey && /[^!-~]/.test(givenKey)) throw new UsageError('KEELSON_API_KEY: A key is one word of ASCII');
  if (!givenUrl) {
    const { url, apiKey } = await onlyDevServer();
    return new Keelson({ url, apiKey: givenKey || apiKey });
  }
  const url = addressOf(givenUrl);
  return new Keelson({ url, apiKey: givenKey || (await devKeyFor(url)) });
}
