import { fail, ok, type Result } from '@puzzle/engine';

/** Text for a link: gzip, whose checksum shows a link that a messenger cut short, then base64url. */
export async function packText(text: string): Promise<string> {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undoes `packText`, and stops as soon as the text passes `maxBytes`. The error is `too-large` or `damaged`. */
export async function unpackText(packed: string, maxBytes: number): Promise<Result<string>> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > maxBytes) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (sign) => sign.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    return ok(await new Response(unpacked).text());
  } catch {
    return size > maxBytes ? fail('too-large', `text is over ${maxBytes} bytes`) : fail('damaged', 'text is damaged');
  }
}
