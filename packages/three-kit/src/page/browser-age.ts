/**
 * Safari gained the first of these in 16.4, and Chrome 110 and Firefox 115 gained the second.
 * A build copies this function's text into the page, so it keeps to syntax that any browser reads.
 */
export function isTooOld(): boolean {
  return !('CompressionStream' in window && 'toSorted' in Array.prototype);
}
