import ipaddr from 'ipaddr.js';

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');

/** The IPv4 address at which a packet for this IPv6 address ends up, if there is one. */
function embeddedIn(address: ipaddr.IPv6): ipaddr.IPv4 | undefined {
  if (address.range() === '6to4') return new ipaddr.IPv4(address.toByteArray().slice(2, 6));
  if (address.isIPv4MappedAddress() || address.match(NAT64)) return new ipaddr.IPv4(address.toByteArray().slice(12));
  return undefined;
}

/** Names the range of an address that is not on the public internet. Ranges are restricted unless known to be public. */
export function restrictedRangeOf(address: ipaddr.IPv4 | ipaddr.IPv6): string | undefined {
  const range = address.range();
  if (address instanceof ipaddr.IPv6) {
    const embedded = embeddedIn(address);
    if (embedded) return restrictedRangeOf(embedded);
    if (range === 'unicast' && !address.match(GLOBAL_UNICAST)) return 'reserved';
  }
  return range === 'unicast' ? undefined : range;
}
