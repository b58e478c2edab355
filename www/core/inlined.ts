import { fromBase85 } from '../lib/base85';

/** An asset that an offline file carries, gzipped. */
export function inlined(text: string, length: number): () => Promise<ArrayBuffer> {
  return () => {
    const packed = new Blob([fromBase85(text, length)]);
    return new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  };
}
