// learn.js: the lessons, and the Teach page that maps them to the textbook.

import { lecturePage, lessonPage } from './lesson-page';
import { teachPage } from './teach-page';
import { isOn } from '../../lib/page-options';
import deckStyles from '../../styles/deck.css';
import styles from '../../styles/lessons.css';
import turnerStyles from '../../styles/turner.css';
import { readSettings, showFrame } from '../site/frame';

const settings = readSettings();
const isTeach = document.body.dataset.page === 'teach';
const isLecture = !isTeach && settings.get('view')?.trim().toLowerCase() === 'present';
const page = (isTeach ? teachPage : isLecture ? lecturePage : lessonPage)(settings, () =>
  refresh(),
);
const refresh = showFrame({
  styles: isLecture ? turnerStyles + deckStyles : styles,
  settings,
  kind: isLecture || isOn(settings.get('embed')) ? 'lesson framed' : 'lesson',
  current: () => (isTeach ? 'teach' : 'learn'),
  main: page,
});
