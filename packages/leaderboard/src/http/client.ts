import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import ipaddr from 'ipaddr.js';

/** `Bindings` is missing when `fetch` is called with no socket behind it. */
export type HttpContext = Context<{ Bindings?: Partial<HttpBindings> }>;

const TRANSLATED = ipaddr.IPv6.parseCIDR('64:ff9b::/96');

/** Proxies may add a port, brackets or quotes. The whole is tried first, since IPv6 can seem to end in a port. */
function addressIn(text: string): string | undefined {
  const whole = text.trim().replace(/^"(.*)"$/, '$1');
  const withoutPort = whole.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  return [whole, withoutPort].find((address) => ipaddr.isValid(address));
}

/** Who a request counts against: an IPv4 address, or an IPv6 network, since one home has a whole /64. */
export function clientOf(context: HttpContext, proxies: number): string {
  const forwarded = proxies ? (context.req.header('X-Forwarded-For')?.split(',') ?? []) : [];
  // Counted from the right, since a client can write anything on the left.
  const address = addressIn(forwarded.slice(-proxies)[0] ?? context.env?.incoming?.socket.remoteAddress ?? '');
  if (!address) return 'unknown';
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  // A translator to IPv6 puts every IPv4 client in this one network.
  if (parsed.match(TRANSLATED)) return parsed.toByteArray().slice(-4).join('.');
  return parsed.parts.slice(0, 4).join(':');
}
