import { describe, expect, it } from 'vitest';
import { Guard } from './guard.ts';

// The guard only judges text: nothing here opens a socket.
const admits = (allow: string[], address: string, hostname = 'tool.test') => {
  try {
    return new Guard(allow).admit(hostname, [address]).length === 1;
  } catch (error) {
    expect(error).toMatchObject({ kind: 'refused', sent: false });
    return false;
  }
};

describe('the guard', () => {
  it.each(
    `0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 127.0.0.1 127.255.0.9 169.254.1.1 100.64.0.1
     224.0.0.1 240.0.0.1 255.255.255.255 192.0.0.8 198.18.0.1 203.0.113.5
     :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd12::1 fec0::1 ff02::1 2001:db8::1 2001::1 100::1 4000::1
     ::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::808:808 2002:c0a8:101::1`.split(
      /\s+/,
    ),
  )('refuses %s', (address) => expect(admits([], address)).toBe(false));

  it.each([
    '8.8.8.8',
    '172.32.0.1',
    '100.128.0.1',
    '2606:4700::1',
    '::ffff:8.8.8.8',
    '64:ff9b::808:808',
    '2002:808:808::',
  ])('admits %s', (address) => expect(admits([], address)).toBe(true));

  it.each([
    ['10.0.0.0/8', '10.200.0.1', '192.168.0.1'],
    ['10.0.0.0/8', '::ffff:10.0.0.1', '2002:a00:1::'],
    [' 127.0.0.1 ', '127.0.0.1', '127.0.0.2'],
    ['[::1]', '::1', '127.0.0.1'],
    ['fd00::/8', 'fd12::1', 'fc00::1'],
  ])('lets %j cover %s and not %s', (entry, covered, other) => {
    expect([admits([entry, ''], covered), admits([entry], other)]).toEqual([true, false]);
  });

  it('allows a host by its whole name', () => {
    const hosts = ['billing.corp', 'billing.corp.', 'x.billing.corp', 'billing.corp.test'];
    expect(hosts.map((host) => admits(['Billing.Corp'], '10.0.0.1', host))).toEqual([true, true, false, false]);
  });

  it('keeps only the permitted addresses of a host', () => {
    expect(new Guard([]).admit('tool.test', ['10.0.0.1', '8.8.8.8', '::1'])).toEqual(['8.8.8.8']);
  });

  it.each([
    '10.0.0.0/33',
    '10.0.0.0/',
    '10.0.0.0/8/8',
    '10.1',
    '010.0.0.1',
    '300.1.1.1',
    'http://a',
    'a:80',
    'a/b',
    '*.corp',
    'a b',
  ])('rejects the entry %j', (entry) =>
    expect(() => new Guard([entry])).toThrow(`KEELSON_EGRESS_ALLOW has the entry "${entry}"`),
  );
});
