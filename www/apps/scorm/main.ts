// The page of a SCORM package. All that it keeps, the course platform keeps for it.

import sources from 'virtual:texts/platform';
import type { AgentArcadeElement } from '../../element/api';
import { storage } from '../../element/core/storage';
import { styleSheet } from '../../lib/elements';
import { Texts, preferredLang } from '../../lib/lang';
import styles from '../../styles/scorm.css';
import { showGame } from '../site/page';
import { playLevels } from './levels';
import { Memory } from './memory';
import { Platform } from './platform';
import { practise } from './practice';

/** Completes the settings, shows the element, and reports what is done in it. */
export type Activity = (page: {
  settings: Map<string, string>;
  platform?: Platform;
  memory: Memory;
  show: () => AgentArcadeElement;
}) => Promise<void>;

/** The address is not read, since the platform's parameters are not our options. */
export async function showPackage(baked: URLSearchParams): Promise<void> {
  const [settings, memory] = [new Map(baked), new Memory()];
  Object.assign(storage, memory.storage);
  const words = new Texts(preferredLang(settings.get('lang')), sources);
  const warning = Object.assign(document.createElement('p'), { className: 'warning' });
  warning.setAttribute('role', 'alert');

  const platform = await Platform.connect();
  if (!platform) warning.textContent = words.say('platform-absent');
  else
    platform.onCommit = (isSaved) =>
      void (warning.textContent = isSaved ? '' : words.say('platform-not-saved'));

  let element: AgentArcadeElement | undefined;
  const show = (): AgentArcadeElement => {
    if (element) return element;
    element = showGame(settings, true);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet(styles)];
    document.body.prepend(warning);
    return element;
  };
  const activity = settings.has('practice') ? practise : playLevels;
  // What was kept and is refused gives way to a fresh start. If that fails too, the element says why.
  await activity({ settings, platform, memory, show }).catch(show);
}
