import type { MiddlewareHandler } from 'hono';
import { HttpError } from '../http-error';
import type { HttpContext } from './client';

/** How much of a refused body is read to keep its connection, and how long its sender may pause. */
const DISCARD_BYTES = 32 * 1_048_576;
const DISCARD_PAUSE_MS = 1000;

const utf8 = new TextDecoder('utf-8', { fatal: true });

type Reader = ReadableStreamDefaultReader<Uint8Array>;

async function readsToEnd(reader: Reader): Promise<boolean> {
  for (let bytes = 0; bytes <= DISCARD_BYTES; ) {
    let timer: NodeJS.Timeout | undefined;
    const paused = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), DISCARD_PAUSE_MS);
    });
    const chunk = await Promise.race([reader.read(), paused]).catch(() => undefined);
    clearTimeout(timer);
    if (!chunk) return false;
    if (chunk.done) return true;
    bytes += chunk.value.length;
  }
  return false;
}

/** The next request on a connection comes after the rest of this body. So it is read, or the client is told to leave. */
async function discardRest(context: HttpContext, reader: Reader): Promise<void> {
  if (!(await readsToEnd(reader))) context.header('Connection', 'close');
}

/** For every answer that is given without reading the body, such as a 413, a 429 or a 404. */
export const discardUnreadBody: MiddlewareHandler = async (context, next) => {
  await next();
  const { raw } = context.req;
  if (raw.method === 'GET' || raw.bodyUsed || !raw.body) return;
  await discardRest(context, raw.body.getReader());
};

/** Gives nothing for a body over the limit. */
async function readBytes(context: HttpContext, maxBytes: number): Promise<Uint8Array | undefined> {
  const { raw } = context.req;
  const declared = raw.headers.has('transfer-encoding') ? null : raw.headers.get('content-length');
  // Much quicker than a stream, which @hono/node-server then never makes.
  if (declared !== null) return Number(declared) > maxBytes ? undefined : new Uint8Array(await raw.arrayBuffer());
  if (!raw.body) return new Uint8Array();
  const reader = raw.body.getReader();
  const chunks: Uint8Array[] = [];
  for (let bytes = 0; bytes <= maxBytes; ) {
    const { done, value } = await reader.read();
    if (done) return Buffer.concat(chunks);
    chunks.push(value);
    bytes += value.length;
  }
  await discardRest(context, reader);
  return undefined;
}

export async function readBody(context: HttpContext, maxBytes: number): Promise<string> {
  const bytes = await readBytes(context, maxBytes);
  if (!bytes) throw new HttpError(413, 'body-limit', `body is over the size limit of ${maxBytes} bytes`);
  try {
    return utf8.decode(bytes);
  } catch {
    throw new HttpError(400, 'invalid-json', 'body is not UTF-8');
  }
}
