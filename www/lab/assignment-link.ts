// An assignment in an address: `#assignment1.` and then its JSON, deflated and in base64url. It
// stands after the `#`, so no server sees it or limits its length.

import { Problem } from '../core/problem';
import { asText } from '../lib/storage';
import type { Trial } from './contest';
import { LANGUAGES, type Language } from './starters';
import { MEASURES, type Measure } from './statistics';

const VERSION = 1;
const MAX_MEGABYTES = 1;

/** The mean must be at least `value`, or for steps at most. */
export interface Goal {
  measure: Measure;
  value: number;
}

export interface Assignment {
  title: string;
  brief: string;
  trial: Trial;
  goals: Goal[];
  language: Language;
  code: string;
}

export async function pack(assignment: Assignment): Promise<string> {
  const json = new Blob([JSON.stringify(assignment)]);
  if (json.size > MAX_MEGABYTES * 2 ** 20)
    throw new Problem('error-too-large', { megabytes: MAX_MEGABYTES });
  const bytes = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer(),
  );
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#assignment${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Nothing if the address holds no assignment. The caller checks the trial. */
export async function unpack(hash: string): Promise<Assignment | undefined> {
  if (!hash.startsWith('#assignment')) return undefined;
  const [, version = '', data = ''] = /^#assignment(\d+)\.(.*)/.exec(hash) ?? [];
  if (Number(version) > VERSION) throw new Problem('lab-link-newer');
  let size = 0;
  const limit = new TransformStream<Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) throw new RangeError('too large');
      controller.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(
      atob(data.replaceAll('-', '+').replaceAll('_', '/')),
      (character) => character.charCodeAt(0),
    );
    return read(
      (await new Response(
        new Blob([bytes])
          .stream()
          .pipeThrough(new DecompressionStream('deflate'))
          .pipeThrough(limit),
      ).json()) as Assignment,
    );
  } catch {
    throw size > MAX_MEGABYTES * 2 ** 20
      ? new Problem('error-too-large', { megabytes: MAX_MEGABYTES })
      : new Problem('lab-link-damaged');
  }
}

function read({ title, brief, trial, goals, language, code }: Assignment): Assignment {
  const isSound =
    LANGUAGES.includes(language) &&
    goals.every(({ measure, value }) => MEASURES.includes(measure) && Number.isFinite(value));
  if (!isSound) throw new TypeError('not an assignment');
  [title, brief, code, trial.game, ...Object.values(trial.options)].forEach(asText);
  return { title, brief, trial, goals, language, code };
}
