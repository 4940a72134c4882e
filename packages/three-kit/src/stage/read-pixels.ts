/** The canvas holds each colour multiplied by its opacity, and `ImageData` does not. */
function unmultiply(bytes: Uint8ClampedArray): void {
  for (let alpha = 3; alpha < bytes.length; alpha += 4) {
    if (bytes[alpha] === 0 || bytes[alpha] === 255) continue;
    for (let channel = alpha - 3; channel < alpha; channel++) bytes[channel] *= 255 / bytes[alpha];
  }
}

/**
 * Copies the canvas's bottom left corner as it is now, bottom row first, without making the page wait for the GPU.
 * It gives nothing if the context is lost meanwhile.
 */
export async function readPixels(
  gl: WebGL2RenderingContext,
  width: number,
  height: number,
): Promise<ImageData | undefined> {
  const image = new ImageData(width, height);
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, image.data.length, gl.STREAM_READ);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return undefined;
  gl.flush();

  let status: GLenum = gl.TIMEOUT_EXPIRED;
  while (status === gl.TIMEOUT_EXPIRED) {
    // Fetching the copy waits for all that the GPU has been given, which is least as a frame begins.
    await new Promise(requestAnimationFrame);
    status = gl.clientWaitSync(fence, 0, 0);
  }
  if (status === gl.WAIT_FAILED) return undefined;

  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, image.data);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  gl.deleteBuffer(buffer);
  gl.deleteSync(fence);
  unmultiply(image.data);
  return image;
}
