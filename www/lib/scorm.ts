// What a SCORM 1.2 package holds: one single file, and a manifest that names it.

import { strToU8, zipSync } from 'fflate';
import { gamesOf } from './baking';
import { escapeAttribute } from './snippets';

/** The baked setting by which a single file knows that it is in a package. */
export const PACKAGED = 'scorm';
/** The single file that has the AI of every game. */
export const ALL_GAMES = 'all';
const MAX_TITLE_LENGTH = 200;

/** The name of the single file that can run these settings, and what to bake into it. */
export function packagedPage(given: URLSearchParams): [file: string, settings: URLSearchParams] {
  const isSet = given.has('practice');
  // Anything else could change the start, play for the student, or say who the student is.
  const names = [...(isSet ? ['practice', 'exercises'] : ['game', 'agent']), 'lang', 'theme'];
  const settings = new URLSearchParams([...given].filter(([name]) => names.includes(name)));
  if (!isSet) {
    // Without New game there is no way to the other levels, and a link into a platform leads nowhere.
    const hidden = given.get('hide')?.split(/[\s,]+/) ?? [];
    const kept = hidden.filter((part) => !['', 'new', 'all', 'share'].includes(part));
    settings.set('hide', [...kept, 'share'].join());
    settings.set('view', 'play');
  }
  settings.set('embed', '1');
  settings.set(PACKAGED, '1');
  return [isSet ? fileOfSet(given) : (given.get('game') ?? ''), settings];
}

/** Any file deals any set's questions, but an exercise may need the AI of its game. */
function fileOfSet(given: URLSearchParams): string {
  const [game = 'tictactoe', ...others] = gamesOf(given);
  return others.length || !game ? ALL_GAMES : game;
}

function manifest(title: string): string {
  // XML has no way to write a control character.
  const letters = [...title.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF\s]+/gu, ' ').trim()];
  const name = escapeAttribute(letters.slice(0, MAX_TITLE_LENGTH).join('') || 'Agent Arcade');
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="agent-arcade" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="activity" identifierref="page">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

export function zipPackage(title: string, page: string): Uint8Array<ArrayBuffer> {
  const files = { 'imsmanifest.xml': strToU8(manifest(title)), 'index.html': strToU8(page) };
  // Most of the page is compressed already, so more effort would only hold the browser up.
  return zipSync(files, { level: 1 });
}
