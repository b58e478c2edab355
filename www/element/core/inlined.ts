import { decompress } from 'fzstd';
import { fromBase85 } from '../../lib/base85';

/** Assets that an offline file carries, packed by Zstandard. Each is a range of its bytes. */
export function archive(
  text: string,
  length: number,
): (start: number, end: number) => () => Promise<ArrayBuffer> {
  let bytes: Uint8Array | undefined;
  return (start, end) => () => {
    bytes ??= decompress(new Uint8Array(fromBase85(text, length)));
    return Promise.resolve(bytes.slice(start, end).buffer);
  };
}
