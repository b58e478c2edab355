// A practice set or a game's levels, as a file to upload to a course platform.

import { packagedPage, zipPackage } from '../../lib/scorm';
import { bake } from './offline-file';

/** `settings` has `practice`, or `game` for all of that game's levels. */
export async function scormPackage(title: string, settings: URLSearchParams): Promise<Blob> {
  const page = await bake(...packagedPage(settings));
  return new Blob([zipPackage(title, page)], { type: 'application/zip' });
}
