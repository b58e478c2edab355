// Writes a lesson's options as Embed would, so that a glance at the code tells no answer and no cave.

import { strToU8, zlibSync } from 'fflate';

function base64url(bytes: Uint8Array): string {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function veil(given: URLSearchParams): URLSearchParams {
  const [options, answer, load] = [
    new URLSearchParams(given),
    given.get('answer'),
    given.get('load'),
  ];
  if (answer) options.set('answer', `key:${base64url(strToU8(answer))}`);
  if (load?.startsWith('{')) options.set('load', `replay1.${base64url(zlibSync(strToU8(load)))}`);
  return options;
}
