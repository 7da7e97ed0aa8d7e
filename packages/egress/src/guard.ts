import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import ipaddr from 'ipaddr.js';
import { restrictedRangeOf } from './address-range.ts';
import { EgressError } from './error.ts';

type Network = [ipaddr.IPv4 | ipaddr.IPv6, number];

const HOSTNAME = /^([\w-]+\.)*[\w-]+$/;

const withoutRootDot = (hostname: string): string => hostname.replace(/\.$/, '');

function parseNetwork(entry: string): Network | undefined {
  const [written = '', bits] = entry.split('/');
  const address = written.replace(/^\[(.*)\]$/, '$1');
  // Node's test is the strict one: ipaddr.js alone would read `10.1` or `010.0.0.1` as some other address.
  if (!isIP(address)) return undefined;
  const cidr = bits === undefined ? `${address}/${isIP(address) === 4 ? 32 : 128}` : entry;
  return ipaddr.isValidCIDR(cidr) ? ipaddr.parseCIDR(cidr) : undefined;
}

function parseHostname(entry: string): string {
  const hostname = /[/\\?#]/.test(entry) ? '' : withoutRootDot(domainToASCII(entry));
  if (HOSTNAME.test(hostname) && !isIP(hostname)) return hostname;
  throw new Error(
    `KEELSON_EGRESS_ALLOW has the entry "${entry}". Expected a host name, an IP address or a CIDR range ` +
      'such as 10.0.0.0/8, with no scheme, port, path or wildcard.',
  );
}

/** Decides which addresses tenants may reach: public ones, and those that the operator allows. */
export class Guard {
  readonly #hostnames = new Set<string>();
  readonly #networks: Network[] = [];

  constructor(allow: string[]) {
    for (const entry of allow.map((text) => text.trim()).filter(Boolean)) {
      const network = parseNetwork(entry);
      if (network) this.#networks.push(network);
      else this.#hostnames.add(parseHostname(entry));
    }
  }

  /** Those of a host's addresses that may be dialled. Throws if there is none. */
  admit(hostname: string, addresses: [string, ...string[]]): [string, ...string[]] {
    if (this.#hostnames.has(withoutRootDot(hostname))) return addresses;
    const [first, ...others] = addresses.filter((address) => this.#permits(address));
    if (first !== undefined) return [first, ...others];
    // The address stays out of the message, which tenants read: it would map the operator's network for them.
    throw new EgressError(
      'refused',
      false,
      `${hostname} is not a public address (${restrictedRangeOf(ipaddr.parse(addresses[0]))}). ` +
        `The operator can allow it by adding ${hostname}, or its CIDR range, to KEELSON_EGRESS_ALLOW.`,
    );
  }

  #permits(text: string): boolean {
    const address = ipaddr.parse(text);
    if (restrictedRangeOf(address) === undefined) return true;
    return [address, ipaddr.process(text)].some((form) =>
      this.#networks.some(([base, bits]) => form.kind() === base.kind() && form.match(base, bits)),
    );
  }
}
