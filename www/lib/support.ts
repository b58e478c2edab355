// Whether this browser can run the games. It is written so that any browser can run this.
/* eslint-disable no-var */

export function isSupported(): boolean {
  // A module with one function, which returns a SIMD vector.
  // prettier-ignore
  var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  return (
    typeof WebAssembly === 'object' &&
    WebAssembly.validate(new Uint8Array(simd)) &&
    // The first came with Chrome 100, and the second with Firefox 113 and Safari 16.4.
    typeof AbortSignal === 'function' &&
    'throwIfAborted' in AbortSignal.prototype &&
    typeof DecompressionStream === 'function' &&
    'adoptedStyleSheets' in document
  );
}
