// The list of levels, the streak and Challenge a friend, which load on first use.

import { loadTools } from '../core/engine';
import { openStore } from '../core/store';
import { showDialog } from '../dialogs/frame';
import { styleSheet } from '../../lib/elements';
import { today } from '../../lib/today';
import styles from '../../styles/levels.css';
import type { Ui } from '../ui/ui';
import { invitation } from './friend';
import { levelList } from './levels';

const sheet = styleSheet(styles);

export async function levels(ui: Ui): Promise<void> {
  const overview = (await openStore()).progress(ui.game.name, today());
  ui.adopt(sheet);
  if (overview) showDialog(ui, 'levels', (close) => levelList(ui, overview, close));
}

export async function streak(ui: Ui): Promise<number> {
  return (await openStore()).progress(ui.game.name, today())?.streak ?? 0;
}

export async function friend(ui: Ui): Promise<void> {
  const content = invitation(ui, await loadTools());
  showDialog(ui, 'friend', () => content);
}
