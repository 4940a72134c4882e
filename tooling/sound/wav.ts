/** A 16-bit stereo WAV file, in base 64. */
export function wav(buffer: AudioBuffer): string {
  const channels = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const samples = new Int16Array(2 * buffer.length).map((_, index) => channels[index % 2][index >> 1] * 32_767);
  const words = (...values: number[]): Uint8Array => new Uint8Array(Uint32Array.from(values).buffer);
  const letters = (text: string): Uint8Array => new TextEncoder().encode(text);
  const pcmInStereo = 1 + (2 << 16);
  const bytesAFrameAndBitsASample = 4 + (16 << 16);
  const parts = [
    letters('RIFF'),
    words(36 + samples.byteLength),
    letters('WAVEfmt '),
    words(16, pcmInStereo, buffer.sampleRate, 4 * buffer.sampleRate, bytesAFrameAndBitsASample),
    letters('data'),
    words(samples.byteLength),
    new Uint8Array(samples.buffer),
  ];
  let text = '';
  for (const bytes of parts) {
    for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return btoa(text);
}
