// The study view, which loads when it is first shown.

import { styleSheet } from '../../lib/elements';
import cards from '../../styles/cards.css';
import exercise from '../../styles/exercise.css';
import layout from '../../styles/layout.css';
import panels from '../../styles/panels.css';
import why from '../../styles/why.css';
import { layOut } from './layout';
import { tabsOf } from './tabs';
import type { ScreenMaker } from './ui';

const sheet = styleSheet(layout, cards, why, exercise, panels);

export const makeScreen: ScreenMaker = (ui) => {
  const tabs = tabsOf(ui);
  return {
    sheet,
    update: () => tabs.update(),
    panel: () => tabs.panel,
    render: () => layOut(ui, tabs),
  };
};
