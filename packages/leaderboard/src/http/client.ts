import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import ipaddr from 'ipaddr.js';

/** `Bindings` is missing when `fetch` is called with no socket behind it. */
export type HttpContext = Context<{ Bindings?: Partial<HttpBindings> }>;

/** Who a request counts against: an IPv4 address, or an IPv6 network, since one home has a whole /64. */
export function clientOf(context: HttpContext, proxies: number): string {
  const forwarded = proxies ? (context.req.header('X-Forwarded-For')?.split(',') ?? []) : [];
  // Counted from the right, since a client can write anything on the left.
  const address = forwarded.slice(-proxies)[0]?.trim() ?? context.env?.incoming?.socket.remoteAddress ?? '';
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
