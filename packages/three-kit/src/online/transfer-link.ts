import { t } from '@lingui/core/macro';
import { fail, ok, type Result } from '@puzzle/engine';
import { MAX_TRANSFER_BYTES } from './transfer';

const MAX_MEGABYTES = MAX_TRANSFER_BYTES / 1e6;

/** Gzip, whose checksum shows a link that a messenger cut short, then base64url. */
export async function toFragment(text: string): Promise<string> {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export const tooLarge = (source: string): Result<never> =>
  fail('too-large', t`${source} is over ${MAX_MEGABYTES} MB, which is more than any progress.`);

export async function fromFragment(fragment: string, source: string): Promise<Result<string>> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > MAX_TRANSFER_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(fragment.replaceAll('-', '+').replaceAll('_', '/')), (sign) =>
      sign.charCodeAt(0),
    );
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    return ok(await new Response(unpacked).text());
  } catch {
    return size > MAX_TRANSFER_BYTES ? tooLarge(source) : fail('damaged', t`${source} is damaged or cut short.`);
  }
}
