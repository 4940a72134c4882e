import { expect, test } from 'vitest';
import { clientOf } from '../src/http/client';

const clientFor = (forwarded: string, proxies = 1) => clientOf({ req: { header: () => forwarded } }, proxies);

test.each([
  ['192.0.2.1:5678', '192.0.2.1'],
  ['[192.0.2.1]:5678', '192.0.2.1'],
  ['::ffff:192.0.2.1:5678', '192.0.2.1'],
  ['[::ffff:192.0.2.1]:5678', '192.0.2.1'],
  ['[::1]:5678', '::1'],
  ['[2001:db8::1]', '2001:db8::2'],
  ['[2001:DB8::1]:443', '2001:db8::2'],
  ['"[2001:db8::1]:443"', '2001:db8::2'],
  ['2001:db8::1:54321', '2001:db8::2'],
  ['2001:db8:1:2:3:4:5:6:443', '2001:db8:1:2::'],
  ['2001:db8:1:2:3:4:5:443', '2001:db8:1:2::'],
  ['[fe80::1%eth0]:443', 'fe80::1'],
  ['64:ff9b::192.0.2.1', '192.0.2.1'],
  ['198.51.100.7:1,192.0.2.1:2', '192.0.2.1'],
])('%s counts as %s', (forwarded, plain) => {
  expect(clientFor(forwarded)).toBe(clientFor(plain));
  expect(clientFor(forwarded)).not.toBe('unknown');
});

test('each proxy may write a port', () => {
  expect(clientFor('198.51.100.7, 192.0.2.1:5678, [2001:db8::1]:443', 2)).toBe('192.0.2.1');
});

test.each(['', 'unknown', 'unix:', 'games.example:443', '192.0.2.1:http', '[]:1'])('"%s" is no address', (text) => {
  expect(clientFor(text)).toBe('unknown');
});
